import random
import sqlite3
from datetime import date

import pytest

from klondike_qt.engine import Link
from klondike_qt.engine.links import Challenge
from klondike_qt.engine.moves import DRAW
from klondike_qt.game.rounds import Daily, Step
from klondike_qt.game.settings import CHOICES, Settings
from klondike_qt.storage.trouble import Repair, RepairKind
from support import stores
from support.stores import WINS, abandon, draw, everything, facts, program, sql, stored, win


def test_a_first_run_has_nothing_to_report_and_leaves_one_file(data_dir):
    game = stores.start(data_dir / "not" / "yet")
    assert (game.store.trouble, game.store.repairs) == (None, [])
    game.store.close()
    assert {path.name for path in (data_dir / "not" / "yet").iterdir()} == {stores.FILE, "backups"}


def test_the_next_start_has_every_seat_shelf_and_step(start, data_dir):
    game = start()
    game.open(Link(617, 3, challenge=Challenge(120, 300)))
    game.round.daily = Daily(date(2027, 1, 2), on_time=False)
    game.round.seconds, game.round.assisted = 12.5, True
    draw(game, 3)
    game.restart()
    game.set_draw(1)
    abandon(game)
    game.open(WINS[0]._replace(moves=WINS[0].moves[:-3]))
    game.finish()
    game.undo()
    assert game.round.steps[-1].finish
    assert stored(data_dir) == everything(game.store)


def test_every_setting_is_kept(start, data_dir):
    game = start()
    for name, default in Settings._field_defaults.items():
        other = not default if isinstance(default, bool) else CHOICES.get(name, ["0123"])[-1]
        game.change(**{name: other})
    game.store.close()
    assert start().settings == game.settings != Settings()


def test_a_new_move_after_undo_cuts_the_stored_steps(start, data_dir):
    game = start()
    draw(game, 6)
    game.rewind(2)
    draw(game)
    game.store.close()
    assert len(start().round.steps) == 3


def test_replaced_rounds_leave_nothing_behind(start, file):
    game = start()
    for _ in range(5):
        abandon(game)
    draw(game)
    assert sql(file, "SELECT (SELECT count(*) FROM rounds), count(*) FROM steps") == [(1, 1)]


def test_a_store_in_memory_touches_no_disk(data_dir, monkeypatch):
    monkeypatch.chdir(data_dir)
    game = stores.start(None)
    win(game)
    assert game.statistics(1).won == 1
    game.store.back_up()
    game.store.reset_statistics(1)
    assert game.statistics(1).won == 0
    game.store.close()
    monkeypatch.undo()
    assert not list(data_dir.iterdir())


def test_a_closed_store_writes_nothing_more(start, data_dir):
    game = start()
    game.store.close()
    before = stored(data_dir)
    abandon(game)
    game.store.back_up()
    assert game.statistics(1).abandoned == 1
    assert stored(data_dir) == before


def test_a_round_past_10000_moves_saves_and_undoes_with_the_work_of_move_1(start, monkeypatch):
    work, connect = [], sqlite3.connect

    def counting(*arguments, **options):
        db = connect(*arguments, **options)
        db.set_progress_handler(lambda: work.append(1), 1)
        return db

    def work_of_a_move():
        work.clear()
        draw(game)
        return len(work)

    monkeypatch.setattr(sqlite3, "connect", counting)
    game = start()
    early = work_of_a_move()
    game.round.replay(Step((DRAW,)) for _ in range(10_000))
    game.save()
    assert 0 < work_of_a_move() <= early * 1.1
    game.undo()
    game.store.close()
    again = start()
    assert facts(again.round) == facts(game.round)
    again.undo()
    assert (again.round.cursor, len(again.round.steps)) == (10_000, 10_002)


PLAYER = """
import pathlib, sys
from support import stores
game, line = stores.start(pathlib.Path(sys.argv[1])), stores.WINS[0]
while True:
    game.open(line._replace(moves=()))
    for move in line.moves[game.round.cursor:]:
        game.play(move)
        print(game.statistics(1).won, game.round.cursor % len(line.moves))
"""


def test_a_kill_loses_no_step_that_was_shown_and_counts_each_win_once(start, data_dir):
    length, chance = len(WINS[0].moves), random.Random(3)
    for _ in range(4):
        with program(PLAYER, data_dir) as player:
            shown = [player.stdout.readline() for _ in range(chance.randint(100, 300))]
            player.kill()
            shown += [line for line in player.stdout if line.endswith("\n")]
        won, cursor = map(int, shown[-1].split())
        game = start()
        kept = game.statistics(1).won * length + game.round.cursor % length
        assert kept - (won * length + cursor) in (0, 1)
        assert (game.store.trouble, game.store.repairs) == (None, [])
        game.store.close()
    assert won >= 2


@pytest.mark.parametrize(
    "fault",
    [
        "UPDATE rounds SET deal = 0 WHERE id = ?",
        "UPDATE rounds SET deal = 'x' WHERE id = ?",
        "UPDATE rounds SET draw = 3 WHERE id = ?",
        "UPDATE rounds SET seat = 2 WHERE id = ?",
        "UPDATE rounds SET queue = NULL WHERE id = ?",
        "UPDATE rounds SET queue = 'x' WHERE id = ?",
        "UPDATE rounds SET shelved = 7 WHERE id = ?",
        "UPDATE rounds SET cursor = 6 WHERE id = ?",
        "UPDATE rounds SET cursor = 1.5 WHERE id = ?",
        "UPDATE rounds SET seconds = 9e999 WHERE id = ?",
        "UPDATE rounds SET seconds = NULL WHERE id = ?",
        "UPDATE rounds SET outcome = 'drawn' WHERE id = ?",
        "UPDATE rounds SET daily = '2027-02-30', on_time = 1 WHERE id = ?",
        "UPDATE rounds SET daily = '9999-12-31', on_time = 1 WHERE id = ?",
        "UPDATE rounds SET beat_moves = 100 WHERE id = ?",
        "UPDATE steps SET moves = 'KSF' WHERE round = ? AND number = 5",
        "UPDATE steps SET moves = CAST(x'ff' AS TEXT) WHERE round = ?",
        "UPDATE steps SET moves = '' WHERE round = ?",
        "DELETE FROM steps WHERE round = ? AND number = 2",
    ],
)
def test_an_invalid_round_alone_is_set_aside(evening, start, file, fault):
    seats, *_, settings, results = evening
    bad = seats[1][0]["id"]
    sql(file, fault, bad)
    game = start()
    assert [repair[:2] for repair in game.store.repairs] == [(RepairKind.ROUND_SET_ASIDE, file)]
    assert game.round.id != bad
    now = everything(game.store)
    assert (now[0][3], *now[-2:]) == (seats[3], settings, results)
    game.store.close()
    assert sql(file, "SELECT count(*) > 3 FROM steps WHERE round = ?", bad) == [(1,)]
    assert start().store.repairs == []


@pytest.mark.parametrize(
    ("name", "value"),
    [("speed", "warp"), ("sound", 2), ("window", b"x"), ("draw", 2), ("practising", None)],
)
def test_an_invalid_setting_alone_is_reset(evening, start, file, name, value):
    sql(file, "INSERT OR REPLACE INTO settings VALUES (?, ?)", name, value)
    game = start()
    assert game.store.repairs == [Repair(RepairKind.SETTING_RESET, name=name)]
    assert everything(game.store) == evening
    game.store.close()
    assert start().store.repairs == []


def test_a_setting_of_another_release_is_left_alone(evening, start, file):
    sql(file, "INSERT INTO settings VALUES ('music', 'jazz')")
    game = start()
    game.change(sound=True)
    assert game.store.repairs == []
    assert sql(file, "SELECT value FROM settings WHERE name = 'music'") == [("jazz",)]
