import runpy
import shutil
from pathlib import Path
from xml.etree import ElementTree

from PySide6.QtCore import QTranslator

from klondike_qt.assets import asset
from support.games import case

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "make_translations.py"))
ENGLISH = asset("translations", "klondike_en.ts")


def messages(catalogue):
    contexts = ElementTree.parse(catalogue).iter("context")
    return {(c.findtext("name"), m.findtext("source")) for c in contexts for m in c.iter("message")}


def test_every_plural_has_its_english_forms(tmp_path, qapp):
    fresh = Path(shutil.copy(ENGLISH, tmp_path))
    SCRIPT["collect"](fresh)
    assert messages(fresh) == messages(ENGLISH), "run scripts/make_translations.py"
    english = QTranslator()
    english.load(str(ENGLISH.with_suffix(".qm")))
    for context, source in messages(fresh):
        forms = [english.translate(context, source, None, count) for count in (1, 2)]
        assert all(forms) and "(s)" not in "".join(forms), source


def test_translators_are_given_every_text_that_the_window_asks_for(tmp_path, qapp, sit):
    catalogue, asked = tmp_path / "klondike_de.ts", set()
    SCRIPT["collect"](catalogue)
    given = messages(catalogue)

    class Spy(QTranslator):
        def isEmpty(self):
            return False

        def translate(self, context, source, disambiguation=None, n=-1):
            asked.add((context, source))

    spy = Spy()
    qapp.installTranslator(spy)
    player = sit(case("finish", finish="yes"), show_score=True)
    player.keys("H 1 Return Return P P F U N")
    player.controller.sharing.open_text("0")
    for name in ("daily", "open_deal", "statistics", "settings", "help", "about"):
        getattr(player.window.commands, name).trigger()
        qapp.activeModalWidget().reject()
    qapp.removeTranslator(spy)
    # tr asks under each base class's name in turn, so one of them has to be known.
    known = {source for _, source in asked & given}
    ours = {source for context, source in asked if not context.startswith("Q")}
    assert len(ours) > 100
    assert ours - known == set()
