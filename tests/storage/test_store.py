import random
import shutil
import sqlite3
import zlib
from dataclasses import fields
from datetime import date

import pytest

from klondike_qt.engine import Link, deal
from klondike_qt.engine.links import Challenge
from klondike_qt.engine.moves import DRAW
from klondike_qt.engine.rules import Rules
from klondike_qt.game.entries import Act, Chooser, Ended, Ending, Entry, Mark, Outcome, Step, Went
from klondike_qt.game.rounds import Kind, Round
from klondike_qt.game.saved import Saved
from klondike_qt.game.settings import CHOICES, Settings
from klondike_qt.storage import round_rows
from klondike_qt.storage.trouble import Repair, RepairKind
from support import stores
from support.games import hurry
from support.stores import (
    ONE,
    WINS,
    abandon,
    draw,
    everything,
    facts,
    program,
    sql,
    stored,
    win,
)


def test_a_first_run_has_nothing_to_report_and_leaves_one_file(data_dir):
    game = stores.start(data_dir / "not" / "yet")
    assert (game.store.trouble, game.store.repairs) == (None, [])
    game.store.close()
    assert {path.name for path in (data_dir / "not" / "yet").iterdir()} == {stores.FILE, "backups"}


def test_the_next_start_has_every_round_and_step_in_order(start, data_dir):
    game = start()
    for rules in Rules:
        game.switch(rules)
        draw(game)
    game.resume(game.waiting()[3].id)
    game.open(WINS[0]._replace(moves=WINS[0].moves[:-3]))
    game.finish()
    game.undo()
    assert game.round.steps[-1].finish
    game.open(Link(617, 3, challenge=Challenge(120, 300)))
    draw(game, 3)
    game.restart()
    game.resume(game.waiting()[2].id)
    game.new_deal()
    assert [len(rounds) for rounds in everything(game.store)[:2]] == [8, 2]
    assert stored(data_dir) == everything(game.store)


@pytest.mark.parametrize("table", [None, deal(7, 3, "vegas").after([DRAW] * 9)])
def test_every_field_of_a_round_and_every_kind_of_entry_is_kept(start, data_dir, table):
    round_ = Round(
        Link.to_table(table) if table else Link(7, 3, variant="vegas"),
        Kind.PRACTICE,
        origin="klondike://deal/7",
        difficulty="hard",
        daily=date(2027, 1, 2),
        challenge=Challenge(120, 300, helped=True),
        helped=True,
        left_at=1_800_000_000,
        began=5,
        turn=6,
        stuck_since=7,
    )
    assert all(getattr(round_, field.name) != field.default for field in fields(Round))
    steps = [Step((DRAW,), by=by) for by in Chooser]
    steps += [Step((DRAW, DRAW), finish=True), Step((DRAW,), instead=True)]
    ended = Ended(Ending(Outcome.LOST, 2, 12, -52, Mark.HELPED), 1_800_000_000, 8, in_time=True)
    for deed in (*steps, Went(1), ended, Act.BRING_BACK, *(set(Act) - {Act.BRING_BACK}), steps[0]):
        round_.record.attempt.seconds += 1.25
        round_.record.add(deed)
    round_.record.parted = [(Entry(9, steps[1]),)]
    start().store.save(Saved(round_))
    assert stored(data_dir).rounds == [facts(round_)]


def test_a_query_writes_nothing_that_has_not_been_saved(start, file):
    game = start()
    hurry(game, [DRAW])
    game.store.statistics(ONE)
    assert sql(file, "SELECT entries FROM rounds") == [(0,)]


def test_only_the_round_on_the_table_is_read_at_the_start(evening, start, monkeypatch):
    read, round_of = [], round_rows.round_of
    monkeypatch.setattr(round_rows, "round_of", lambda *row: read.append(1) or round_of(*row))
    game = start()
    assert (len(game.waiting()), game.previous.moves, len(read)) == (1, 2, 1)


def test_every_connection_flushes_a_macs_disk(start):
    assert start().store._file.db.execute("PRAGMA fullfsync").fetchall() == [(1,)]


def test_a_result_goes_into_the_file_itself_which_is_what_a_sync_program_carries(
    start, file, tmp_path
):
    win(start())
    shutil.copy(file, tmp_path)
    assert len(stored(tmp_path).results[ONE]) == 1


def test_every_setting_is_kept(start, data_dir):
    game = start()
    for name, default in Settings._field_defaults.items():
        other = not default if isinstance(default, bool) else CHOICES.get(name, ["0123"])[-1]
        game.change(**{name: other})
    game.store.close()
    assert start().settings == game.settings != Settings()


def test_a_new_move_after_undo_ends_the_redo_and_keeps_the_undone_moves(start, data_dir):
    game = start()
    draw(game, 6)
    game.rewind(2)
    draw(game)
    game.store.close()
    round_ = start().round
    assert len(round_.steps) == 3
    assert [deed for _, deed in round_.record.line] == [
        *[Step((DRAW,))] * 6,
        Went(2),
        Step((DRAW,)),
    ]


def test_untouched_rounds_leave_nothing_behind(start, file):
    game = start()
    for _ in range(5):
        game.new_deal()
        game.note_advice()
        game.open(Link(5, 1, (DRAW,)))
    assert sql(file, "SELECT (SELECT count(*) FROM rounds), count(*) FROM records") == [(1, 1)]


def test_a_store_in_memory_touches_no_disk(data_dir, monkeypatch):
    monkeypatch.chdir(data_dir)
    game = stores.start(None)
    win(game)
    assert game.ledger.statistics(ONE).won == 1
    game.store.back_up()
    game.ledger.reset_statistics(ONE)
    assert game.ledger.statistics(ONE).won == 0
    game.store.close()
    monkeypatch.undo()
    assert not list(data_dir.iterdir())


def test_a_closed_store_writes_nothing_more(start, data_dir):
    game = start()
    game.store.close()
    before = stored(data_dir)
    abandon(game)
    game.store.back_up()
    assert game.ledger.statistics(ONE).abandoned == 1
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
    draw(game)
    early = work_of_a_move()
    hurry(game, [DRAW] * 9999)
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
        print(game.ledger.statistics(stores.ONE).won, game.round.cursor % len(line.moves))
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
        kept = game.ledger.statistics(ONE).won * length + game.round.cursor % length
        assert kept - (won * length + cursor) in (0, 1)
        assert (game.store.trouble, game.store.repairs) == (None, [])
        game.store.close()
    assert won >= 2


def ending_in(entry):
    packed = zlib.compress(("0 player D\n" * 5 + entry).encode())
    return f"UPDATE records SET entries = x'{packed.hex()}' WHERE round = ?"


@pytest.mark.parametrize(
    "fault",
    [
        "UPDATE rounds SET start = 'klondike://deal/0?draw=1' WHERE id = ?",
        "UPDATE rounds SET start = 617 WHERE id = ?",
        "UPDATE rounds SET start = NULL WHERE id = ?",
        "UPDATE rounds SET start = start || '&moves=D' WHERE id = ?",
        "UPDATE rounds SET kind = 'shelf' WHERE id = ?",
        "UPDATE rounds SET turn = 'x' WHERE id = ?",
        "UPDATE rounds SET helped = 7 WHERE id = ?",
        "UPDATE rounds SET left_at = 'noon' WHERE id = ?",
        "UPDATE rounds SET entries = 7 WHERE id = ?",
        "UPDATE rounds SET seconds = 9e999 WHERE id = ?",
        "UPDATE rounds SET seconds = NULL WHERE id = ?",
        "UPDATE rounds SET daily = '2027-02-30' WHERE id = ?",
        "UPDATE rounds SET daily = '9999-12-31' WHERE id = ?",
        "UPDATE rounds SET challenge = '100' WHERE id = ?",
        "UPDATE records SET entries = substr(entries, 1, 9) WHERE round = ?",
        "UPDATE records SET entries = '0 player D' WHERE round = ?",
        "UPDATE records SET part = 1 WHERE round = ?",
        *map(ending_in, ["0 player KSF", "0 player ", "0 to 6", "0 to -1", "0 bring-back", "x"]),
        *map(ending_in, ["0 nobody D", "0 player D twice", "0 end drawn 1 1 1 clean 1 1 0"]),
    ],
)
def test_an_invalid_round_alone_is_set_aside(evening, start, file, fault):
    bad = evening.rounds[-1]["id"]
    sql(file, fault, bad)
    game = start()
    assert [repair[:2] for repair in game.store.repairs] == [(RepairKind.ROUND_SET_ASIDE, file)]
    assert game.round.id != bad
    assert everything(game.store) == evening._replace(rounds=evening.rounds[:-1])
    game.store.close()
    assert sql(file, "SELECT count(*) FROM records WHERE round = ?", bad) == [(1,)]
    assert start().store.repairs == []


@pytest.mark.parametrize("fault", ["entries = 9", "kind = NULL"])
def test_a_waiting_round_that_cannot_be_read_is_set_aside_when_it_is_met(
    evening, start, file, fault
):
    sql(file, f"UPDATE rounds SET {fault} WHERE game = 'classic-3'")
    game = start()
    game.switch(stores.THREE)
    assert [repair.kind for repair in game.store.repairs] == [RepairKind.ROUND_SET_ASIDE]
    assert (game.round.played, len(game.waiting())) == (False, 1)


@pytest.mark.parametrize(
    ("name", "value"),
    [("speed", "warp"), ("sound", 2), ("window", b"x"), ("paused", None)],
)
def test_an_invalid_setting_alone_is_reset(evening, start, file, name, value):
    sql(file, "INSERT OR REPLACE INTO settings VALUES (?, ?)", name, value)
    game = start()
    assert game.store.repairs == [Repair(RepairKind.SETTING_RESET, cause=name)]
    assert everything(game.store) == evening
    game.store.close()
    assert start().store.repairs == []


def test_a_setting_of_another_release_is_left_alone(evening, start, file):
    sql(file, "INSERT INTO settings VALUES ('music', 'jazz')")
    game = start()
    game.change(sound=True)
    assert game.store.repairs == []
    assert sql(file, "SELECT value FROM settings WHERE name = 'music'") == [("jazz",)]
