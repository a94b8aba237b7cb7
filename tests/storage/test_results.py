from contextlib import closing
from datetime import date
from itertools import groupby

import pytest
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from klondike_qt.game.results import Result, Statistics, TrendPoint
from klondike_qt.game.rounds import Daily, Outcome
from klondike_qt.game.saved import StoreError
from klondike_qt.storage import files, schema
from klondike_qt.storage.result_book import ResultBook
from support.stores import WINS, abandon, draw, everything, facts, other_program, sql, stored, win

results = st.builds(
    Result,
    round_id=st.integers(0, 12),
    deal=st.integers(1, 1_000_000),
    draw=st.sampled_from([1, 1, 3]),
    outcome=st.sampled_from([Outcome.WON, *Outcome]),
    ended_at=st.integers(-10, 2**33),
    moves=st.integers(0, 300),
    seconds=st.integers(0, 900),
    assisted=st.booleans(),
    daily=st.none() | st.builds(Daily, st.dates(date(2027, 1, 1), date(2027, 1, 3)), st.booleans()),
    line=st.sampled_from(["", "D.AHF"]),
)


@hypothesis_settings(max_examples=80)
@given(st.lists(results | st.integers(0, 12), min_size=4, max_size=25), st.integers(0, 25))
def test_answers_are_the_same_whether_results_are_written_or_waiting(entries, written):
    book, ledger = ResultBook(), []
    with closing(files.connect(None)) as db:
        schema.migrate(db)
        for count, entry in enumerate(entries):
            round_id, result = (entry, None) if isinstance(entry, int) else (entry.round_id, entry)
            book.enter(round_id, result)
            ledger = [r for r in ledger if r.round_id != round_id] + [result] * bool(result)
            if count < written:
                book.write(db)
                book.written()

        ledger = [result for result in ledger if result.draw == 1]
        outcomes = [result.outcome for result in ledger]
        runs = [len(list(run)) * won for won, run in groupby(o is Outcome.WON for o in outcomes)]
        wins = [result for result in ledger if result.outcome is Outcome.WON]
        assert book.statistics(db, 1) == Statistics(
            *map(outcomes.count, Outcome),
            runs[-1] if runs else 0,
            max(runs, default=0),
            min((w.seconds for w in wins if not w.assisted), default=None),
            min((w.moves for w in wins if not w.assisted), default=None),
        )
        for skip in range(0, 15, 3):
            assert book.history(db, 1, skip, 3) == ledger[::-1][skip : skip + 3]
        assert book.trend(db, 1, 99) == [TrendPoint(r.ended_at, 1, r in wins) for r in ledger]
        sizes = [point.rounds for point in book.trend(db, 1, 3)]
        assert (len(sizes), sum(sizes)) == (min(3, len(ledger)), len(ledger))
        assert max(sizes, default=0) - min(sizes, default=0) <= 1
        dailies = [w.daily for w in wins if w.daily]
        assert book.daily_wins(db, 1) == {d.day: (d.day, True) in dailies for d in dailies}


def test_a_stored_win_can_be_replayed(evening, start):
    assert [result.link() for result in start().store.history(1, 0, 9)] == [WINS[0]]


def test_bringing_a_round_back_withdraws_its_result(start, data_dir):
    game = start()
    abandon(game)
    assert len(stored(data_dir)[-1][0]) == 1
    game.bring_back()
    assert stored(data_dir)[-1] == [[], []]


@pytest.mark.parametrize(
    "fault",
    [
        "outcome = 'WW'",
        "deal = 0",
        "seconds = -1",
        "seconds = 'x'",
        "moves = NULL",
        "ended_at = 1.5",
        "assisted = 9",
        "draw = 2",
    ],
)
def test_an_invalid_result_is_left_out_of_every_answer(start, file, fault):
    game = start()
    win(game)
    win(game, WINS[1])
    game.store.close()
    sql(file, f"UPDATE results SET {fault} WHERE number = 1")
    game = start()
    assert game.store.statistics(1) == Statistics(1, 0, 0, 1, 1, 1, len(WINS[1].moves))
    assert [result.deal for result in game.store.history(1, 0, 9)] == [WINS[1].deal]
    assert [point.rounds for point in game.store.trend(1, 9)] == [1]
    assert (game.store.trouble, game.store.repairs) == (None, [])


@pytest.mark.parametrize("line", [None, "D.D", b"\x78\x9c junk"])
def test_a_result_with_a_spoilt_line_and_date_still_counts(evening, start, file, line):
    sql(file, "UPDATE results SET line = ?, daily = 'soon'", line)
    store = start().store
    assert store.history(1, 0, 9) == [evening[-1][0][0]._replace(line="")]
    assert (store.statistics(1).won, store.daily_wins(1)) == (1, {})


def test_a_reset_keeps_a_backup_the_round_and_the_other_mode(evening, start, data_dir):
    game = start()
    game.set_draw(3)
    abandon(game)
    game.set_draw(1)
    round_ = facts(game.round)
    game.store.reset_statistics(1)
    assert game.statistics(1) == Statistics(in_progress=1)
    assert (game.statistics(3).abandoned, facts(game.round)) == (1, round_)
    assert stored(data_dir) == everything(game.store)

    for _ in range(7):  # Routine backups don't push it out.
        game.store.close()
        draw(game := start())
    [backup] = data_dir.glob("backups/*-before-reset-of-draw-1.sqlite")
    assert sql(backup, "SELECT outcome FROM results WHERE draw = 1") == [("W",)]


def test_a_reset_with_no_backup_is_refused(start, data_dir):
    game = start()
    win(game)
    (data_dir / "backups").write_text("in the way")
    with pytest.raises(StoreError, match="exists"):
        game.store.reset_statistics(1)
    assert game.statistics(1).won == 1


def test_a_reset_of_a_locked_file_is_refused(evening, start, file):
    game = start()
    with other_program(file, "BEGIN IMMEDIATE"), pytest.raises(StoreError, match="locked"):
        game.store.reset_statistics(1)
    assert game.statistics(1).won == 1
