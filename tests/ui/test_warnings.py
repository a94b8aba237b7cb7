import sqlite3

from klondike_qt.desktop import crash_log
from klondike_qt.engine.rules import Rules
from klondike_qt.game.events import Notice
from klondike_qt.storage.trouble import Repair, RepairKind
from support import stores

BEGUN = "klondike://deal/1?draw=1&moves=AHF.D"


def test_a_mended_file_is_explained_and_the_cause_is_logged(sit, data_dir):
    stores.win(game := stores.start(data_dir))
    game.store.close()
    file = data_dir / stores.FILE
    file.write_bytes(file.read_bytes().replace(b"'integer'", b"'inaeger'"))
    player = sit("", stored=True)
    assert "have been mended" in player.warning
    assert "MENDED: the definition of" in (data_dir / crash_log.NAME).read_text()
    assert player.app.store.statistics(Rules.CLASSIC_1).won == 1


def test_each_repair_has_its_own_words_and_has_the_figures_read_again(sit, qtbot, data_dir):
    player, events = sit(""), []
    player.app.game.events.listen(events.append)
    player.app.store.repairs += [Repair(kind, data_dir) for kind in RepairKind]
    player.app.store.on_change()
    text = player.warning
    assert len(text.splitlines()) == len(RepairKind)
    qtbot.waitUntil(lambda: Notice.STATISTICS in events)


def test_a_locked_file_keeps_a_notice_up_until_saving_catches_up(sit, qtbot, data_dir):
    player = sit(BEGUN, stored=True)
    other = sqlite3.connect(data_dir / "klondike.sqlite", isolation_level=None)
    other.execute("BEGIN IMMEDIATE")
    player.keys("D")
    assert "another program has locked" in player.window.notice.text()
    other.close()
    qtbot.waitUntil(player.window.notice.isHidden, timeout=20_000)
    assert sit("", stored=True).line == "AHF.D.D"


def test_a_damaged_file_is_explained_in_one_sentence(sit, data_dir):
    sit(BEGUN, stored=True).app.close()
    (data_dir / "klondike.sqlite").write_bytes(b"junk" * 1000)
    text = sit("", stored=True).warning
    kept = text.rpartition(" ")[2]
    assert text.startswith("Your saved games were damaged")
    assert data_dir.joinpath(kept).read_bytes() == b"junk" * 1000
