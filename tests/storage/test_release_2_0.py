"""Files that the real release 2.0 played, and what it showed of them. See their make.py."""

import csv
import json
import shutil
from datetime import UTC, datetime
from pathlib import Path

import pytest

from klondike_qt.engine.links import Challenge
from klondike_qt.engine.moves import write_moves
from klondike_qt.engine.rules import Rules
from klondike_qt.game.export import history_csv
from klondike_qt.storage import files
from support import stores
from support.games import case
from support.stores import ONE, RELEASE_2_0, THREE, draw, everything, merge, sql, stored, tally, win

SEEN = json.loads((RELEASE_2_0 / "seen.json").read_text())


@pytest.fixture
def old(file):
    return Path(shutil.copy(RELEASE_2_0 / "klondike.sqlite", file))


def opened(start, file):
    shutil.copy(RELEASE_2_0 / "klondike.sqlite", file)
    return start()


def restored(start, file):
    file.with_name("backups").mkdir()
    shutil.copy(
        RELEASE_2_0 / "klondike.sqlite", file.with_name("backups") / "000001-routine.sqlite"
    )
    return start()


def imported(start, file):
    merge(game := start(), RELEASE_2_0 / "klondike.sqlite")
    return game


@pytest.mark.parametrize("way", [opened, restored, imported])
def test_it_shows_what_release_2_0_showed(start, file, way):
    game = way(start, file)
    for rules in Rules:
        seen, figures = dict(SEEN["statistics"][rules.value]), game.ledger.statistics(rules)
        assert figures.waiting == seen.pop("in_progress")
        del seen["total_score"]  # It now has the waiting rounds' too, as the bank always had.
        assert json.loads(json.dumps(figures._asdict())).items() >= seen.items()
        history = game.store.history(rules, 0, 99)
        assert [[r.line, r.accuracy] for r in history] == SEEN["lines"][rules.value]
        rows = list(csv.reader(history_csv(game.store, rules).splitlines()))
        for row in rows[1:]:
            row[0] = f"{datetime.fromisoformat(row[0]).astimezone(UTC):%Y-%m-%d %H:%M:%S}"
        assert rows == list(csv.reader(SEEN["csv"][rules.value].splitlines()))
    assert game.ledger.bank(Rules.VEGAS_1) == SEEN["bank"]
    wins = game.store.daily_wins(ONE)
    assert {str(day): win.for_streak for day, win in wins.items()} == SEEN["daily_wins"]
    rounds = [game.store.read_round(each.id) for each in reversed(game.waiting())]
    assert [
        [str(r.link()), [write_moves(step.moves) for step in r.steps], r.seconds, r.mark]
        for r in rounds + [game.round] * (way is not imported)
    ] == SEEN["rounds"]
    assert Challenge(120, 300, helped=True) in [round_.challenge for round_ in rounds]
    assert stored(file.parent) == everything(game.store)


def test_what_was_on_offer_still_comes_back(old, start):
    game, back = start(), []
    before = game.ledger.statistics(ONE).abandoned
    while game.replaced:
        game.bring_back()
        back.append([str(game.round.link()), pytest.approx(game.round.seconds, abs=0.1)])
    assert back[::-1] == SEEN["replaced"] != []
    assert game.ledger.statistics(ONE).abandoned == before - 1


def test_its_rounds_have_no_whole_record_so_none_is_a_first_try(old, start):
    game = start()
    game.new_deal()
    assert [game.ledger.statistics(rules).first_tries for rules in (ONE, THREE)] == [(0, 0)] * 2


def test_nor_does_one_that_waits_at_a_dead_end_count_against_that_rate(old, start):
    link = case("dead-ends", dead_end="yes")
    [(round_,)] = sql(old, "SELECT id FROM rounds WHERE start = 'klondike://deal/121?draw=1'")
    changed = str(link.start), len(link.moves), round_
    sql(old, "UPDATE rounds SET start = ?, cursor = ? WHERE id = ?", *changed)
    for number, move in enumerate(link.moves, 1):
        sql(old, "REPLACE INTO steps VALUES (?, ?, ?, 0, 0)", round_, number, str(move))
    game = start()
    assert [each.id for each in game.waiting() if each.at_dead_end] == [round_]
    assert game.ledger.statistics(ONE).first_tries == (0, 0)
    game.end(round_)
    [latest] = game.store.history(ONE, 0, 1)
    assert (latest.round_id, latest.ending.outcome) == (round_, "lost")


def test_importing_the_backup_of_its_reset_gives_the_wins_before_and_after(old, start):
    game, backup = start(), RELEASE_2_0 / "before-reset.sqlite"
    assert tally(game, THREE)[0] == 1
    assert merge(game, backup).results == 2
    assert (tally(game, THREE)[0], merge(game, backup).anything) == (3, False)


def test_a_result_that_was_brought_back_since_the_upgrade_does_not_return(old, start):
    game = start()
    while game.replaced:
        game.bring_back()
    draw(game)
    before = everything(game.store)
    assert not merge(game, RELEASE_2_0 / "klondike.sqlite").anything
    assert everything(game.store) == before


def leave_its_log(file):
    shutil.copy(RELEASE_2_0 / "killed.sqlite-wal", files.sidecar(file, "-wal"))


@pytest.mark.parametrize("as_a_conflict", [False, True])
def test_the_log_that_a_kill_left_is_taken_in(start, file, as_a_conflict):
    path = file.with_name("klondike (laptop).sqlite") if as_a_conflict else file
    leave_its_log(shutil.copy(RELEASE_2_0 / "killed.sqlite", path))
    stores.merge_strays(game := start())
    game.switch(THREE)
    game.resume(game.waiting()[0].id)
    assert str(game.round.link()) == "klondike://deal/11?draw=1&moves=D.D"
    assert (tally(game), game.store.repairs) == ((1, 0, 0), [])


@pytest.mark.parametrize("doing", [lambda game: None, draw, win])
def test_its_log_is_not_replayed_over_the_upgraded_file(start, file, doing):
    leave_its_log(shutil.copy(RELEASE_2_0 / "killed.sqlite", file))
    doing(game := start())
    newer = everything(game.store)
    game.store.close()
    leave_its_log(file)
    assert stored(file.parent) == newer
