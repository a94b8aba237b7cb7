import shutil
import threading
from unittest.mock import patch

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QProgressBar

from klondike_qt.storage import schema, strays
from klondike_qt.ui import upgrading
from klondike_qt.ui.dialogs.statistics.dialog import StatisticsDialog
from support import stores
from support.dialogs import click, says
from support.stores import FILE, RELEASE_2_0, WINS, everything, posix_only, sql, tally
from support.tour import speaking

BEGUN = "klondike://deal/1?draw=1&moves=AHF.D"
NEWS = "That brought 1 result. 1 unfinished round came with it."


@pytest.fixture
def laptop(tmp_path):
    """A file with a win and a round."""
    stores.win(game := stores.start(tmp_path / "laptop"), WINS[1])
    game.new_deal()
    stores.draw(game)
    game.store.close()
    return tmp_path / "laptop" / FILE


def merged(player):
    player.qtbot.waitUntil(lambda: not player.app.merger.busy)
    return player.warning


def import_(player, path):
    player.window.commands.statistics.trigger()
    dialog = player.window.findChild(StatisticsDialog)
    click(dialog, "Import…")
    chooser = dialog.findChild(QFileDialog)
    chooser.fileSelected.emit(str(path))
    chooser.reject()
    merged(player)
    return dialog


def test_a_conflict_copy_is_merged_at_the_start(sit, data_dir, laptop):
    data_dir.mkdir()
    shutil.copy(laptop, data_dir / "klondike (conflicted copy).sqlite")
    player = sit("", stored=True)
    assert merged(player) == f"klondike (conflicted copy).sqlite is merged. {NEWS}"
    assert (tally(player.game), strays.beside(data_dir / FILE)) == ((1, 0, 0), [])


def test_a_former_data_directory_is_merged_once_and_its_file_is_kept(sit, data_dir, laptop):
    player = sit("", stored=True)
    player.app.merger.take_strays(laptop.parent)
    assert (merged(player), tally(player.game)) == (f"{FILE} is merged. {NEWS}", (1, 0, 0))
    assert not laptop.exists() and list(data_dir.glob("backups/merged-*.sqlite"))


@posix_only
def test_a_file_that_is_replaced_under_the_game_is_merged(sit, qtbot, data_dir, laptop):
    player = sit(BEGUN, stored=True)
    shutil.copy(laptop, data_dir / "incoming").replace(data_dir / FILE)
    player.keys("D")
    qtbot.waitUntil(lambda: NEWS in (player.warning or ""))
    player.keys("D")
    assert (player.line, tally(player.game)) == ("AHF.D.D.D", (1, 0, 0))
    assert NEWS in player.warning


def test_the_news_outlasts_the_refusal_of_another_file(sit, data_dir, laptop):
    data_dir.mkdir()
    shutil.copy(laptop, data_dir / "klondike 1.sqlite")
    (data_dir / "klondike 2.sqlite").write_text("Dear Ann,")
    player = sit("", stored=True)
    assert merged(player) == f"klondike 1.sqlite is merged. {NEWS}"
    player.push("Close")
    assert player.warning.startswith("klondike 2.sqlite is not")


def test_a_copy_that_brings_nothing_needs_no_closing(sit, data_dir, laptop):
    player = sit(BEGUN, stored=True)
    stores.merge(player.game, laptop)
    shutil.copy(laptop, data_dir / "klondike 2.sqlite")
    player.app.merger.take_strays()
    assert merged(player) is None and player.status.endswith("It held nothing new.")


def test_import_says_what_it_brought_and_leaves_the_file_as_it_was(sit, laptop):
    before = sorted((path, path.read_bytes()) for path in laptop.parent.glob("*.*"))
    dialog = import_(sit(BEGUN, stored=True), laptop)
    assert says(dialog, f"klondike.sqlite is merged. {NEWS}", "Won: 1", "Waiting: 2")
    assert before == sorted((path, path.read_bytes()) for path in laptop.parent.glob("*.*"))


def test_importing_again_brings_nothing(sit, laptop):
    player = sit(BEGUN, stored=True)
    stores.merge(player.game, laptop)
    assert says(import_(player, laptop), "klondike.sqlite is merged. It held nothing new.")


def held(player):
    """All but the window's place, which is saved on a timer."""
    found = everything(player.game.store)
    return found._replace(settings=found.settings._replace(window=""))


def spoil_a_page(path):
    path.write_bytes(path.read_bytes()[:-8192] + b"\xff" * 8192)


def foreign(path):
    path.unlink()
    sql(path, "CREATE TABLE recipes (name)")


REFUSALS = [
    (spoil_a_page, "is damaged"),
    (lambda path: path.write_bytes(path.read_bytes()[:9000]), "is damaged"),
    (foreign, "is not a Klondike data file"),
    (lambda path: path.write_text("<b>deal</b>,draw\n"), "is not a Klondike data file"),
    (
        lambda path: sql(path, f"PRAGMA user_version = {len(schema.MIGRATIONS) + 1}"),
        "is from a newer",
    ),
]


@pytest.mark.parametrize("as_a_conflict", [False, True])
@pytest.mark.parametrize(("harm", "words"), REFUSALS)
def test_a_file_that_cannot_be_merged_is_named_and_neither_changes(
    sit, data_dir, laptop, harm, words, as_a_conflict
):
    harm(laptop)
    player = sit(BEGUN, stored=True)
    ours, theirs = held(player), laptop.read_bytes()
    if as_a_conflict:
        laptop = shutil.copy(laptop, data_dir / "klondike 2.sqlite")
        player.app.merger.take_strays()
        said = merged(player)
    else:
        said = import_(player, laptop).news.text()
    assert said.startswith(f"{laptop.name} {words}")
    assert (held(player), laptop.read_bytes()) == (ours, theirs)


@pytest.mark.parametrize("where", ["recovery.copy_in_memory", "strays.is_own"])
def test_a_fault_in_one_merge_does_not_hold_up_the_next(sit, qtbot, data_dir, laptop, where):
    player = sit("", stored=True)
    shutil.copy(laptop, data_dir / "klondike (conflicted copy).sqlite")
    fault = patch(f"klondike_qt.storage.{where}", side_effect=KeyError)
    with fault, qtbot.captureExceptions() as raised:
        player.app.merger.take_strays()
        merged(player)
    assert [kind for kind, *_ in raised] == [KeyError]
    import_(player, laptop)
    assert tally(player.game) == (1, 0, 0)


def test_the_file_in_use_and_a_missing_one_are_named(sit, data_dir):
    player = sit(BEGUN, stored=True)
    dialog = import_(player, data_dir / FILE)
    assert says(dialog, "klondike.sqlite is the file in use.")
    player.app.merger.take(data_dir / "gone.sqlite")
    merged(player)
    assert dialog.news.text().startswith("Could not merge gone.sqlite: ")


def test_a_long_upgrade_shows_that_it_is_at_work(english, data_dir, monkeypatch):
    data_dir.mkdir()
    shutil.copy(RELEASE_2_0 / FILE, data_dir)
    seen, migrate = threading.Event(), schema.migrate

    def look():
        if any(w.isVisible() and w.findChild(QProgressBar) for w in QApplication.topLevelWidgets()):
            seen.set()

    monkeypatch.setattr(schema, "migrate", lambda db: seen.wait(60) and migrate(db))
    monkeypatch.setattr(upgrading, "NOTICEABLE_MS", 0)
    timer = QTimer()
    timer.timeout.connect(look)
    timer.start()
    store = upgrading.open_older_store(data_dir)
    timer.stop()
    assert (seen.is_set(), store.statistics(stores.ONE).won) == (True, 5)
    store.close()


def test_a_change_of_language_ends_no_import_and_repeats_no_warning(sit, laptop, data_dir):
    data_dir.mkdir()
    (data_dir / FILE).write_bytes(b"junk" * 1000)
    with speaking("en"):
        player = sit(BEGUN, stored=True, language="en")
        assert "start afresh" in player.warning
        player.app.merger.take(laptop)
        player.game.change(language="de")
        player.app._follow_language()
        player.follow_window()
        assert FILE in merged(player) and len(player.window.panels.warnings) == 1
        assert tally(player.game)[0] == 1
