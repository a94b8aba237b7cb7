from contextlib import closing

from klondike_qt.game.saved import Try
from klondike_qt.storage.store import SqliteStore
from klondike_qt.train.schedule import DAY, due, progress_of
from support.games import new_game
from support.stores import FILE, merge, program, sql

HOUR = DAY // 24


def days_posed(answers):
    """To a player who sits down each day, and gives these answers to one puzzle."""
    tries, answers = [Try("a", 0, False)], iter(answers)
    for now in range(0, 400 * DAY, DAY):
        if due(progress_of(tries), now):
            tries.append(Try("a", now, next(answers, True)))
    return [each.tried_at // DAY for each in tries[1:]]


def test_a_failed_puzzle_returns_at_growing_intervals_and_a_failure_starts_it_over():
    assert days_posed([]) == [1, 4, 11, 32]
    assert days_posed([True, False]) == [1, 4, 5, 8, 15, 36]


def test_it_waits_most_of_a_day_and_one_that_was_solved_never_returns():
    progress = progress_of([Try("a", 0, False), Try("b", 0, True)])
    assert [due(progress, hours * HOUR) for hours in (12, 23, 9000)] == [[], ["a"], ["a"]]


def test_solving_it_on_two_machines_counts_once():
    tries = [Try("a", 0, False), Try("a", DAY, True), Try("a", DAY + HOUR, True)]
    assert due(progress_of(tries), 4 * DAY) == ["a"]


def test_a_try_survives_a_kill(tmp_path):
    code = """
import sys
from pathlib import Path
from klondike_qt.game.saved import Try
from klondike_qt.storage.store import SqliteStore
store = SqliteStore(Path(sys.argv[1]))
store.note_try(Try("a", 5, False))
print("saved")
input()
"""
    with program(code, tmp_path) as process:
        assert process.stdout.readline() == "saved\n"
    sql(tmp_path / FILE, "INSERT INTO puzzle_tries VALUES ('spoilt', 9, 'noon', 0)")
    with closing(SqliteStore(tmp_path)) as store:
        assert store.tries() == [Try("a", 5, False)]


def test_two_machines_end_with_the_same_tries_in_order_though_a_clock_was_put_back(tmp_path):
    desktop, laptop = (new_game("", SqliteStore(tmp_path / name)) for name in "ab")
    now = int(desktop.clock.wall())
    tries = [Try("a", now + DAY, False), Try("a", now + 2 * DAY, True), Try("a", now, False)]
    with closing(desktop.store), closing(laptop.store):
        desktop.store.note_try(tries[0])
        laptop.store.note_try(tries[1])
        merge(desktop, laptop.store.path)
        desktop.store.note_try(tries[2])
        for _ in range(2):
            merge(laptop, desktop.store.path)
        assert desktop.store.tries() == laptop.store.tries() == tries
