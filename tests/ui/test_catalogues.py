"""Holds each language that has a file to the source's text and to the English help."""

import runpy
from pathlib import Path

import pytest
from PySide6.QtCore import QTranslator

from klondike_qt.assets import asset
from klondike_qt.ui import translation
from support import catalogues
from support.catalogues import Message
from support.fit import Mnemonics, faults_at_320_px, misfits
from support.tour import speaking, tour

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "make_translations.py"))
LANGUAGES = sorted(path.stem.partition("_")[2] for path in asset("translations").glob("*.ts"))
UPDATE = "run scripts/make_translations.py, and see docs/translating.md"


def written(language):
    return catalogues.read(asset("translations", f"klondike_{language}.ts"))


@pytest.fixture(scope="module")
def blank(tmp_path_factory):
    """The empty catalogue that the source gives today, by language."""
    if not SCRIPT["CAN_COLLECT"]:
        pytest.skip(SCRIPT["TOO_OLD"])
    folder = tmp_path_factory.mktemp("catalogues")
    paths = {code: folder / f"klondike_{code}.ts" for code in {*LANGUAGES, "de"}}
    SCRIPT["collect"](*paths.values())
    return {code: catalogues.read(path) for code, path in paths.items()}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_is_translated_and_sound(language, blank):
    own, wanted = written(language), blank[language]
    assert own.keys() == wanted.keys(), UPDATE
    assert [key for key, message in own.items() if not message.finished] == []
    untranslated = {key: each._replace(forms=(each.source,)) for key, each in blank["de"].items()}
    defined = catalogues.labels((untranslated | own).values())  # English has only its plurals.
    faults = {key: catalogues.faults(own[key], len(wanted[key].forms), defined) for key in own}
    assert {key: found for key, found in faults.items() if found} == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_compiled_file_is_up_to_date(language, qapp):
    assert language in translation.shipped(), "it needs a .qm file, and a place in OWN_NAMES"
    compiled = translation.catalogue(language)
    for key, message in written(language).items():
        counts = range(2, 12) if message.plural else [-1]  # 0 takes the last form in Polish.
        forms = tuple(dict.fromkeys(compiled.translate(*key, count) for count in (1, *counts)))
        assert forms == tuple(dict.fromkeys(message.forms)), UPDATE


@pytest.mark.parametrize("language", [code for code in LANGUAGES if code != "en"])
def test_the_help_follows_the_english(language):
    english, own = (
        {path.name: path.read_text(encoding="utf-8") for path in asset("help", code).glob("*")}
        for code in ("en", language)
    )
    assert own.keys() == english.keys()
    faults = {name: catalogues.page_faults(english[name], own[name]) for name in own}
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_fits_at_320_px_and_no_mnemonics_clash(language, english):
    with speaking(language):
        assert faults_at_320_px() == []


def test_every_text_on_show_is_offered_to_translators_and_bad_ones_are_caught(blank, english, qapp):
    asked, given = set(), {key[:2] for key in blank["de"]}
    bad = {
        "Paused": "W" * 20,
        "Resume": "W" * 40,
        "Green": "W" * 40,
        "&Redo": "&Uh",
        "Re&view": "&W",
    }

    class Spy(QTranslator):
        def isEmpty(self):
            return False

        def translate(self, context, source, disambiguation=None, n=-1):
            asked.add((context, source))
            return bad.get(source)

    spy, cut, mnemonics = Spy(), {}, Mnemonics()
    qapp.installTranslator(spy)
    try:
        for name, top in tour((320, 568)):
            cut[name] = misfits(top)
            mnemonics.note(name, top)
    finally:
        qapp.removeTranslator(spy)
    # tr asks under each base class's name in turn, so one of them has to be known.
    known = {source for _, source in asked & given}
    ours = {source for context, source in asked if not context.startswith("Q")}
    assert len(ours) > 200
    assert ours - known == set()
    assert {name for name in cut if cut[name]} == {"paused", "settings"}
    assert [clash.partition(",")[0] for clash in mnemonics.clashes()] == ["in &Move", "in history"]


@pytest.mark.parametrize(
    ("source", "forms", "fault"),
    [
        ("Drew {card:the}.", ["{card:Akk} gezogen."], None),
        ("Drew {card:the}.", ["{karte} gezogen."], "placeholders"),
        ("Drew {card:the}.", ["{card:dat} gezogen."], "not defined"),
        ("Drew {card:the}.", ["{card gezogen."], "brace"),
        ("Deal {0}", ["Spiel {}"], "placeholders"),
        ("%n card(s)", ["%n Karten"], "2 form(s)"),
        ("%n card(s)", ["Eine Karte", "%n Karten"], "%n"),
        ("%n move(s)", ["%n Zug|dat:%n Zug", "%n Züge"], "label"),
        ("&Undo", ["Zurück"], "one &"),
        ("&Undo", ["&元に戻す"], "one &"),
        ("&Undo", ["元に戻す(&U)"], None),
        ("Undo", ["&Zurück"], "no mnemonic"),
    ],
)
def test_a_faulty_text_is_caught(source, forms, fault):
    names = ["Ass|akk: das Ass|dat: dem Ass", "Bube|akk: den Buben"]
    cards = [Message("cards", "a|the: the a", "", "", False, (name,), True) for name in names]
    message = Message("names", source, "", "", "%n" in source, tuple(forms), True)
    found = catalogues.faults(message, 2, catalogues.labels(cards))
    assert [fault in each for each in found] == ([True] if fault else [])


def test_a_stale_or_altered_page_is_caught():
    english = '<p><b>Drag</b> a <a href="rules.html">card</a>.</p>'
    page = catalogues.stamp(english) + '<p><a href="rules.html">Karte</a> <b>ziehen</b>.</p>'
    assert catalogues.page_faults(english, page) == []
    assert catalogues.page_faults(english.replace("Drag", "Move"), page)
    assert catalogues.page_faults(english, page.replace("rules", "regeln"))
    assert catalogues.page_faults(english, page + "<p>Mehr.</p>")
