import os
from contextlib import closing
from datetime import date
from itertools import groupby
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from klondike_qt.engine import Link
from klondike_qt.game.entries import Ending, Mark, Outcome
from klondike_qt.game.results import DailyWin, Result, Statistics, Tally
from klondike_qt.game.saved import StoreError
from klondike_qt.storage import digests
from klondike_qt.storage.store import SqliteStore
from support.stores import (
    ONE,
    THREE,
    WINS,
    abandon,
    add_results,
    everything,
    facts,
    other_program,
    posix_only,
    sql,
    stored,
    tally,
    win,
)

results = st.builds(
    Result,
    start=st.builds(Link.to_deal, st.integers(1, 10**6), st.sampled_from([ONE, ONE, THREE])),
    ending=st.builds(
        Ending,
        outcome=st.sampled_from([Outcome.WON, *Outcome]),
        moves=st.integers(0, 300),
        seconds=st.integers(0, 900),
        score=st.none() | st.integers(-52, 900),
        mark=st.sampled_from([Mark.CLEAN, *Mark]),
    ),
    ended_at=st.integers(-10, 2**33),
    line=st.sampled_from(["", "D.AHF"]),
    daily=st.none() | st.dates(date(2027, 1, 1), date(2027, 1, 2)),
    difficulty=st.sampled_from([None, "easy", "hard"]),
    attempts=st.just(1),
    accuracy=st.none() | st.floats(0, 1),
)


def figures_of(ledger, lapsed=()):
    endings = [result.ending for result in ledger]
    outcomes = [ending.outcome for ending in endings]
    wins = [ending for ending in endings if ending.outcome is Outcome.WON]
    clean = [ending for ending in wins if ending.mark is Mark.CLEAN]
    in_a_row = groupby(r.ending.outcome is Outcome.WON for r in ledger if r not in lapsed)
    runs = [len(list(run)) * won for won, run in in_a_row]
    bands = {}
    for result in filter(lambda result: result.difficulty, ledger):
        bands.setdefault(result.difficulty, []).append(result.ending in wins)
    return Statistics(
        won=len(wins),
        clean_wins=len(clean),
        lost=outcomes.count(Outcome.LOST),
        abandoned=outcomes.count(Outcome.ABANDONED),
        streak=runs[-1] if runs else 0,
        best_streak=max(runs, default=0),
        best_seconds=min((ending.seconds for ending in clean), default=None),
        fewest_moves=min((ending.moves for ending in clean), default=None),
        high_score=max((e.score for e in clean if e.score is not None), default=None),
        total_score=sum(ending.score or 0 for ending in endings),
        total_seconds=sum(ending.seconds for ending in endings),
        winning_seconds=sum(ending.seconds for ending in wins),
        by_difficulty={band: Tally(sum(won), len(won)) for band, won in bands.items()},
        results=len(ledger),
    )


@pytest.mark.parametrize("digested", [2, 500])
@hypothesis_settings(max_examples=30)
@given(st.lists(st.tuples(results, st.booleans(), st.booleans()), min_size=4, max_size=25))
def test_every_answer_is_what_a_count_by_hand_gives(digested, entries):
    ledger, lapsed, on_its_day = [], [], []
    with closing(SqliteStore(None)) as store, patch.object(digests, "WORTH_KEEPING", digested):
        for number, (result, lapses, in_time) in enumerate(entries):
            ledger.append(result := result._replace(round_id=-number))
            lapsed += [result] * (lapses and result.ending.outcome is Outcome.ABANDONED)
            on_its_day += [result] * bool(in_time and result.daily)
            add_results(store, [result], result in on_its_day, result in lapsed)

        ledger = [result for result in ledger if result.start.rules is ONE]
        wins = [result for result in ledger if result.ending.outcome is Outcome.WON]
        assert store.statistics(ONE) == figures_of(ledger, lapsed)
        for skip in range(0, 15, 3):
            assert store.history(ONE, skip, 3) == ledger[::-1][skip : skip + 3]
        days = {}
        for w in sorted((w for w in wins if w.daily), key=lambda w: w not in on_its_day):
            days.setdefault(w.daily, DailyWin(w in on_its_day, w.ending))
        assert store.daily_wins(ONE) == days


def test_help_outlives_a_reset(start):
    game = start()
    game.store.note_help(617)
    game.ledger.reset_statistics(ONE)
    game.store.close()
    assert list(map(start().store.was_helped, (617, 618))) == [True, False]


def test_a_par_is_kept_for_its_game_and_its_coach_and_a_spoilt_one_is_not_given(start, file):
    store, link = start().store, WINS[0]
    store.keep_par(link.start, 3, link.moves)
    store.close()
    store, vegas = start().store, link.start._replace(variant="vegas")
    found = store.par(link.start, 3), store.par(link.start, 4), store.par(vegas, 3)
    assert found == (link.moves, None, None)
    sql(file, "UPDATE pars SET line = 'D.KSF'")
    assert store.par(link.start, 3) is None


def test_what_each_new_round_asks_costs_no_more_with_many_results(start):
    def work():
        steps = []
        store._file.db.set_progress_handler(lambda: steps.append(1), 1)
        assert (store.was_helped(9), store.daily_wins(ONE)) == (False, {})
        return len(steps)

    win(game := start())
    store, [model] = game.store, game.store.history(ONE, 0, 1)
    few = work()
    add_results(store, [model._replace(round_id=n) for n in range(500)])
    assert 0 < work() <= few * 1.5


def test_statistics_cost_no_more_with_many_results_and_a_spoilt_digest_is_passed_over(start, file):
    def work():
        steps = []
        store._file.db.set_progress_handler(lambda: steps.append(1), 1)
        return store.statistics(ONE), len(steps)

    win(game := start())
    store, [model] = game.store, game.store.history(ONE, 0, 1)
    _, few = work()
    add_results(store, [model._replace(round_id=n) for n in range(600)])
    figures, many = work()
    assert (figures.won, figures.best_streak, many <= few * 1.5) == (601, 601, True)
    store.close()
    sql(file, "UPDATE digests SET outcomes = 'W'")
    assert start().store.statistics(ONE) == figures


def test_a_stored_win_can_be_replayed(evening, start):
    assert [result.link() for result in start().store.history(ONE, 0, 9)] == [WINS[0]]


def test_bringing_a_round_back_withdraws_its_result(start, data_dir):
    game = start()
    abandon(game)
    assert len(stored(data_dir).results[ONE]) == 1
    game.bring_back()
    assert stored(data_dir).results[ONE] == []


@pytest.mark.parametrize(
    "fault",
    [
        "outcome = 'WW'",
        "deal = 0",
        "seconds = -1",
        "seconds = 'x'",
        "moves = NULL",
        "ended_at = 1.5",
        "mark = 9",
        "score = 'high'",
        "lapsed = NULL",
        "moment = 'soon'",
        "game = 'classic-2'",
    ],
)
def test_an_invalid_result_is_left_out_of_every_answer(start, file, fault):
    game = start()
    win(game)
    win(game, WINS[1])
    game.store.close()
    sql(file, f"UPDATE results SET {fault} WHERE number = 1")
    game = start()
    [result] = game.store.history(ONE, 0, 9)
    figures = figures_of([result])._replace(first_tries=(1, 1))
    assert (result.link(), game.store.statistics(ONE)) == (WINS[1], figures)
    assert (game.store.trouble, game.store.repairs) == (None, [])


@pytest.mark.parametrize("line", [None, "D.D", b"\x78\x9c junk"])
def test_a_result_with_a_spoilt_line_and_date_still_counts(evening, start, file, line):
    sql(file, "UPDATE results SET line = ?, daily = 'soon', accuracy = 7", line)
    store = start().store
    assert store.history(ONE, 0, 9) == [evening.results[ONE][0]._replace(line="")]
    assert (store.statistics(ONE).won, store.daily_wins(ONE)) == (1, {})


def test_a_reset_hides_one_games_results_and_deletes_nothing(evening, start, file):
    game = start()
    game.switch(THREE)
    abandon(game)
    game.switch(ONE)
    round_ = facts(game.round)
    game.ledger.reset_statistics(ONE)
    assert game.ledger.statistics(ONE) == Statistics(waiting=1)
    assert (game.ledger.statistics(THREE).abandoned, facts(game.round)) == (1, round_)
    assert stored(file.parent) == everything(game.store)
    assert sql(file, "SELECT outcome FROM results WHERE game = 'classic-1'") == [("W",)]


def test_resets_are_undone_one_by_one_and_later_rounds_stay(start):
    win(game := start())
    game.ledger.reset_statistics(ONE)
    game.new_deal()
    abandon(game)
    game.ledger.reset_statistics(ONE)
    win(game, WINS[1])
    game.store.close()
    game, tallies = start(), []
    while game.store.can_undo_reset(ONE):
        game.ledger.undo_reset(ONE)
        tallies.append(tally(game))
    assert (tallies, game.ledger.statistics(ONE).streak) == ([(1, 0, 1), (2, 0, 1)], 1)


@posix_only
def test_a_reset_stands_when_the_file_is_opened_again(start, file):
    win(game := start())
    game.switch(THREE)
    abandon(game)
    game.ledger.reset_statistics(ONE)
    os.utime(file, (0, 0))
    assert (tally(game), tally(game, THREE)) == ((0, 0, 0), (0, 0, 1))


def test_a_reset_of_a_locked_file_is_refused(evening, start, file):
    game = start()
    with other_program(file, "BEGIN IMMEDIATE"), pytest.raises(StoreError, match="locked"):
        game.ledger.reset_statistics(ONE)
    assert game.ledger.statistics(ONE).won == 1
