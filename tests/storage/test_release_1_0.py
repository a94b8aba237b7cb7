"""Files that the real release 1.0 played, and what it showed of them. See their make.py."""

import csv
import json
import shutil
from datetime import UTC, date, datetime
from pathlib import Path

import pytest

from klondike_qt.engine import Link
from klondike_qt.engine.links import Challenge
from klondike_qt.engine.moves import write_moves
from klondike_qt.game.entries import Ending, Mark, Outcome
from klondike_qt.game.export import history_csv
from klondike_qt.game.results import daily_streak
from klondike_qt.game.rounds import Kind
from klondike_qt.game.settings import Settings
from klondike_qt.storage.trouble import RepairKind
from support.stores import ONE, RELEASE_1_0, THREE, everything, sql, stored

SEEN = json.loads((RELEASE_1_0 / "seen.json").read_text())
TODAY = date(2027, 1, 15)


@pytest.fixture
def old(file):
    return Path(shutil.copy(RELEASE_1_0 / "klondike.sqlite", file))


def rounds_in(file, store):
    return [
        store.read_round(n) for (n,) in sql(file, "SELECT id FROM rounds WHERE state != 'aside'")
    ]


def as_a_backup(file):
    file.with_name("backups").mkdir()
    file.rename(file.with_name("backups") / "000001-routine.sqlite")


def with_a_changed_view(file):
    file.write_bytes(file.read_bytes().replace(b"'integer'", b"'inaeger'", 1))


@pytest.mark.parametrize(
    ("befall", "repairs"),
    [
        (lambda file: None, []),
        (as_a_backup, [RepairKind.RESTORED]),
        (with_a_changed_view, [RepairKind.MENDED]),
    ],
)
def test_it_shows_what_release_1_0_showed(old, start, befall, repairs):
    befall(old)
    store = start().store
    assert (store.trouble, [repair.kind for repair in store.repairs]) == (None, repairs)
    for n, rules in enumerate((ONE, THREE)):
        seen = {name: v for name, v in SEEN["statistics"][n].items() if name != "in_progress"}
        assert store.statistics(rules)._asdict().items() >= seen.items()
        assert [result.line for result in store.history(rules, 0, 99)] == SEEN["lines"][n]
        rows = [row[:8] for row in csv.reader(history_csv(store, rules).splitlines())]
        for row in rows[1:]:
            row[0] = f"{datetime.fromisoformat(row[0]).astimezone(UTC):%Y-%m-%d %H:%M:%S}"
        assert rows == list(csv.reader(SEEN["csv"][n].splitlines()))
    wins = store.daily_wins(ONE)
    assert {str(day): win.for_streak for day, win in wins.items()} == SEEN["daily_wins"]
    assert daily_streak(wins, TODAY) == SEEN["daily_streak"] == 2
    rounds = {
        str(r.id): [str(r.link()), [write_moves(step.moves) for step in r.steps], r.seconds]
        for r in rounds_in(old, store)
    }
    restarted = store.load().round.record.attempts[0]
    moves = [write_moves(step.moves) for step in restarted.steps]
    first_attempt = [f"{store.load().round.start}&moves={'.'.join(moves)}", moves, 0]
    for round_id, seen in SEEN["rounds"].items():  # Release 1.0 didn't show its queue.
        assert rounds.get(round_id, first_attempt) == seen
    assert stored(old.parent) == everything(store)


def test_seats_and_the_queue_wait_and_shelves_are_on_offer(old, start):
    game = start()
    undone, daily = (game.store.read_round(each.id) for each in game.waiting())
    assert [r.start.deal for r in (daily, undone, game.round)] == [15, 230, 109]
    assert (daily.daily, daily.challenge) == (TODAY, Challenge(120, 300))
    assert (undone.cursor, undone.ending) == (40, Ending(Outcome.WON, 140, 104, None, Mark.CLEAN))
    abandoned, restarted = map(game.store.read_round, game.store.load().replaced)
    assert abandoned.ending == Ending(Outcome.ABANDONED, 3, 2, None, Mark.ASSISTED)
    assert (restarted.id, game.round.kind, game.round.cursor) == (game.round.id, Kind.PRACTICE, 0)
    game.bring_back()
    assert (game.round.start.deal, game.round.cursor) == (109, 20)


@pytest.mark.parametrize(
    ("practising", "draw", "deals"), [(0, 1, [230, 15]), (0, 3, [15, 230]), (1, 1, [15, 109])]
)
def test_the_seat_in_use_is_on_the_table(old, start, practising, draw, deals):
    sql(old, "REPLACE INTO settings VALUES ('practising', ?), ('draw', ?)", practising, draw)
    assert [(game := start()).previous.start.deal, game.round.start.deal] == deals


def test_a_win_whose_result_was_reset_still_has_its_figures(old, start):
    sql(old, "DELETE FROM results")
    assert (game := start()).store.read_round(game.previous.id).ending == Ending(
        Outcome.WON, 140, 104, None, Mark.CLEAN
    )


def test_old_wins_are_clean_or_assisted_with_no_score_and_help_is_remembered(old, start):
    sql(old, "UPDATE rounds SET deal = 201, cursor = 0 WHERE deal = 14")
    sql(old, "UPDATE rounds SET assisted = 1 WHERE deal = 15")
    store = start().store
    figures = store.statistics(ONE)
    assert (figures.won, figures.clean_wins, figures.high_score) == (5, 4, None)
    assert [n for n in range(1, 300) if store.was_helped(n)] == [13, 15, 201]
    marks = {round_.start.deal: round_.mark for round_ in rounds_in(old, store)}
    assert [marks[n] for n in (201, 15, 230)] == [Mark.HELPED, Mark.ASSISTED, Mark.CLEAN]


def test_what_is_set_aside_invalid_or_retired_stays_in_the_file(old, start):
    game = start()
    assert game.settings == Settings(felt="blue", show_verdict=True)
    game.new_deal()
    game.change(sound=True)
    game.store.close()
    aside = "SELECT start, count(*) FROM rounds JOIN records ON round = id WHERE state = 'aside'"
    assert sql(old, aside) == [(str(Link(12, 1)), 1)]
    assert sql(old, "SELECT deal FROM results WHERE seconds < 0") == [(102,)]
    assert sql(old, "SELECT value FROM settings WHERE name = 'plain_hints'") == [(1,)]


def test_the_header_tells_release_1_0_to_keep_out_from_the_first_moment(old, start):
    start()
    assert int.from_bytes(old.read_bytes()[60:64]) > 1
