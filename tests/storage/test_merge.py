"""What stands when two files hold the same thing, and each way in which another file comes."""

import os
import shutil
from datetime import date

import pytest

from klondike_qt.engine import Link
from klondike_qt.game.entries import Ending, Mark, Outcome
from klondike_qt.game.events import Arrival, Opened
from klondike_qt.game.results import Result
from klondike_qt.game.saved import StoreError
from klondike_qt.storage import backups, database, recovery, schema, strays
from klondike_qt.storage.merge import Brought
from klondike_qt.storage.trouble import TroubleKind
from support import stores
from support.games import hurry, new_game
from support.stores import (
    FILE,
    ONE,
    THREE,
    WINS,
    abandon,
    add_results,
    draw,
    everything,
    merge,
    merge_strays,
    posix_only,
    sql,
    tally,
    win,
)

LINE = WINS[0]


@pytest.fixture
def both(tmp_path):
    """Two games on copies of one file, ten seconds into a round."""

    def sit(name):
        return new_game("", stores.SqliteStore(tmp_path / name))

    game = sit("desktop")
    game.open(LINE.start)
    hurry(game, LINE.moves[:9])
    spend(game, 10)
    game.play(LINE.moves[9])
    game.store.close()
    shutil.copytree(tmp_path / "desktop", tmp_path / "laptop")
    games = sit("desktop"), sit("laptop")
    yield games
    for game in games:
        game.store.close()


def spend(game, seconds):
    game.clock.calendar += seconds
    game.clock.run(game, seconds)


def win_after(game, seconds):
    hurry(game, LINE.moves[game.round.cursor : -1])
    spend(game, seconds)
    assert game.play(LINE.moves[-1])


def draw_after(game, seconds):
    spend(game, seconds)
    draw(game)


def abandon_after(game, seconds):
    draw_after(game, seconds)
    game.new_deal()


def exchange(both):
    """Each merges what the other had. Returns the first, once both are seen to agree."""
    files = [game.store.path.parent.with_suffix(".sent") for game in both]
    for game, sent in zip(both, files, strict=True):
        stores.finish_backup()
        shutil.copytree(game.store.path.parent, sent, dirs_exist_ok=True)
    for game, sent in zip(both, reversed(files), strict=True):
        merge(game, sent / FILE)
        assert not merge(game, sent / FILE).anything
    one, other = ((g.store.statistics(ONE), g.store.history(ONE, 0, 99)) for g in both)
    assert one == other
    return both[0]


def test_the_record_that_extends_the_other_stands_and_comes_to_the_table(both):
    draw_after(both[1], 5)
    game = exchange(both)
    assert (game.round.cursor, game.round.seconds, game.round.record.parted) == (11, 15, [])


@pytest.mark.parametrize(
    ("here", "there", "outcome", "seconds"),
    [
        (win_after, win_after, Outcome.WON, 15),
        (abandon_after, win_after, Outcome.WON, 30),
        (win_after, draw_after, Outcome.WON, 15),
        (abandon_after, draw_after, Outcome.ABANDONED, 15),
    ],
)
def test_of_records_that_have_parted_one_stands_and_the_other_is_an_attempt(
    both, here, there, outcome, seconds
):
    here(both[0], 5)
    there(both[1], 20)
    game = exchange(both)
    [result], figures = game.store.history(ONE, 0, 9), game.store.statistics(ONE)
    assert (result.ending.outcome, result.ending.seconds, result.attempts) == (outcome, seconds, 2)
    assert (figures.played, figures.total_seconds, figures.first_tries) == (1, 35, (0, 1))


def test_with_no_ending_the_longer_play_stands_and_play_goes_on_from_it(both):
    draw_after(both[0], 5)
    draw_after(both[1], 20)
    game = exchange(both)
    assert (game.round.seconds, game.round.record.earlier_seconds()) == (30, 5)
    game.restart()
    draw(game)
    assert [attempt.cursor for attempt in exchange(both).round.record.all_attempts()] == [11, 11, 1]


def test_a_round_that_ended_elsewhere_leaves_the_table_and_can_be_brought_back(both):
    abandon_after(both[1], 5)
    game = exchange(both)
    assert (Opened(Arrival.DEALT) in game.told, game.replaced.start) == (True, LINE.start)
    game.bring_back()
    assert tally(exchange(both)) == (0, 0, 0)


def test_streaks_follow_the_order_of_play_across_machines(both):
    desktop, laptop = both
    for when, (game, doing) in enumerate([(desktop, win), (laptop, abandon), (desktop, win)] * 2):
        game.clock.calendar = 1_900_000_000 + when
        game.open(Link(500 + when, 1))
        doing(game) if doing is abandon else doing(game, WINS[1])
    figures = exchange(both).store.statistics(ONE)
    assert (figures.won, figures.streak, figures.best_streak) == (4, 1, 2)


def test_a_result_follows_those_that_were_merged_even_if_the_clock_is_behind(both):
    desktop, laptop = both
    laptop.clock.calendar += 10**6
    abandon(laptop)
    exchange(both)
    win(desktop, WINS[1])
    assert exchange(both).store.statistics(ONE).streak == 1


def test_a_reset_hides_only_what_it_saw_and_the_later_of_it_and_its_undoing_stands(both):
    desktop, laptop = both
    win_after(desktop, 5)
    exchange(both)
    win(laptop, WINS[1])
    desktop.ledger.reset_statistics(ONE)
    assert [r.start for r in exchange(both).store.history(ONE, 0, 9)] == [WINS[1].start]
    laptop.ledger.undo_reset(ONE)
    assert tally(exchange(both)) == (2, 0, 0)


def test_help_days_and_puzzles_are_pooled_and_settings_are_not(both):
    desktop, laptop = both
    day = laptop.clock.today()
    laptop.change(felt="red")
    laptop.note_advice()
    laptop.open_daily(day, THREE)
    laptop.store._run("INSERT INTO puzzle_tries VALUES ('idle-card-1', 5, 5, 1)")
    exchange(both)
    assert (desktop.round.mark, desktop.store.was_opened(THREE, day)) == (Mark.HELPED, True)
    assert sql(desktop.store.path, "SELECT puzzle FROM puzzle_tries") == [("idle-card-1",)]
    assert stores.stored(desktop.store.path.parent).settings.felt == "green"


def test_a_win_is_no_first_try_once_earlier_play_on_the_other_machine_is_known(both):
    desktop, laptop = both
    laptop.open(WINS[1].start._replace(variant="vegas"))
    draw(laptop)
    spend(desktop, 60)
    win(desktop, WINS[1])
    assert desktop.store.statistics(ONE).first_tries == (1, 1)
    assert exchange(both).store.statistics(ONE).first_tries == (0, 1)


@pytest.mark.parametrize(
    ("stands", "falls"), [("won 9", "lost 50"), ("lost 9", "abandoned 50"), ("lost 50", "lost 9")]
)
def test_of_an_earlier_releases_two_results_the_better_stands(both, stands, falls):
    for game, how in zip(both, (falls, stands), strict=True):
        outcome, seconds = how.split()
        ending = Ending(Outcome(outcome), 1, int(seconds), 0, Mark.CLEAN)
        add_results(game.store, [Result(7, Link(5, 1), ending, 1_700_000_000, "D")])
    assert [result.ending for result in exchange(both).store.history(ONE, 0, 9)] == [ending]


def test_an_earlier_releases_win_ends_the_round_that_was_played_on_here(both):
    desktop, laptop = both
    ending = Ending(Outcome.WON, len(LINE.moves), 99, 500, Mark.CLEAN)
    result = Result(laptop.round.id, LINE.start, ending, 1_700_000_000, "", date(2027, 1, 1))
    laptop.switch(THREE)
    laptop.store._run("DELETE FROM rounds WHERE id = ?", result.round_id)
    laptop.store._run("DELETE FROM records WHERE round = ?", result.round_id)
    add_results(laptop.store, [result])
    draw_after(desktop, 5)
    figures = exchange(both).store.statistics(ONE)
    assert (figures.played, figures.won, figures.best_seconds) == (1, 1, 99)
    assert desktop.store.history(ONE, 0, 9) == [result]
    assert [a.cursor for a in desktop.store.read_round(result.round_id).record.all_attempts()] == [
        11
    ]


def test_an_earlier_releases_win_ends_the_deal_that_lies_untouched_here(both):
    desktop, laptop = both
    desktop.switch(THREE)
    ending = Ending(Outcome.WON, 120, 99, 500, Mark.CLEAN)
    won = Result(desktop.round.id, desktop.round.start, ending, 1_700_000_000, "")
    add_results(laptop.store, [won])
    exchange(both)
    draw(desktop)
    desktop.new_deal()
    assert won in desktop.store.history(THREE, 0, 9)


def renamed_over(file, other):
    shutil.copy(other, file.with_name("incoming")).replace(file)


def written_over(file, other):
    shutil.copy(other, file)


@posix_only
@pytest.mark.parametrize("swap", [renamed_over, written_over])
@pytest.mark.parametrize("theirs", ["3.0", "2.0"])
def test_a_file_that_is_swapped_in_mid_round_is_merged(
    evening, start, file, tmp_path, swap, theirs
):
    other, came = stores.RELEASE_2_0 / FILE, 5
    if theirs == "3.0":
        laptop = stores.start(tmp_path / "laptop")
        laptop.change(sound=True)
        win(laptop, WINS[1])
        laptop.store.close()
        other, came = tmp_path / "laptop" / FILE, 1
    game = start()
    abandon(game)
    draw(game)
    swap(file, other)
    draw(game)
    [brought] = merge_strays(game)
    assert brought.results == len(sql(f"file:{other}?immutable=1", "SELECT 1 FROM results"))
    assert (tally(game)[0], game.round.cursor, game.store.repairs) == (1 + came, 2, [])
    assert stores.stored(file.parent) == everything(game.store)
    assert game.settings == evening.settings


@posix_only
def test_a_kill_straight_after_a_swap_leaves_the_old_file_to_merge(evening, start, file, tmp_path):
    win(laptop := stores.start(tmp_path / "laptop"), WINS[1])
    laptop.store.close()
    game = start()
    renamed_over(file, tmp_path / "laptop" / FILE)
    draw(game)
    merge_strays(game := stores.start(shutil.copytree(file.parent, tmp_path / "killed")))
    assert (tally(game), game.round.cursor) == ((2, 0, 0), 5)
    game.store.close()


@posix_only
def test_a_newer_file_that_is_swapped_in_is_left_alone(evening, start, file, tmp_path):
    newer = shutil.copy(file, tmp_path / "newer")
    sql(newer, f"PRAGMA user_version = {len(schema.MIGRATIONS) + 1}")
    draw(game := start())
    renamed_over(file, newer)
    draw(game)
    assert (game.store.trouble.kind, file.read_bytes()) == (TroubleKind.NEWER, newer.read_bytes())
    assert len(strays.beside(file)) == 1


def test_a_conflict_copy_is_merged_and_put_where_no_repair_finds_it(evening, start, file, tmp_path):
    win(laptop := stores.start(tmp_path / "laptop"), WINS[1])
    laptop.store.close()
    conflict = file.with_name("klondike.sync-conflict-20270101-120000-ABC.sqlite")
    before = shutil.copy(tmp_path / "laptop" / FILE, conflict).read_bytes()
    game = start()
    assert merge_strays(game) == [Brought(results=1, anything=True)]
    [kept] = file.parent.glob("backups/merged-*")
    assert (kept.read_bytes(), strays.beside(file)) == (before, [])
    assert kept not in backups.newest_first(file)


def test_play_goes_on_between_the_stretches_of_a_merge(both, monkeypatch):
    monkeypatch.setattr(database, "STRETCH", 0)
    monkeypatch.setattr(database, "AT_ONCE", 1)
    desktop, laptop = both
    for _ in range(4):
        abandon_after(laptop, 1)
    moves = 10
    for _ in desktop.store.merging(recovery.copy_in_memory(laptop.store.path), is_own=False):
        draw(desktop)
        moves += 1
    shared = desktop.store.read_round(desktop.round.id)
    assert (moves, tally(desktop)) == (14, (0, 0, 4))
    assert [attempt.cursor for attempt in shared.record.all_attempts()] == [14, 11]


@posix_only
def test_a_merge_stops_if_the_file_changes_under_it(both, monkeypatch):
    monkeypatch.setattr(database, "STRETCH", 0)
    monkeypatch.setattr(database, "AT_ONCE", 1)
    desktop, laptop = both
    abandon(laptop), abandon(laptop)
    stretches = desktop.store.merging(recovery.copy_in_memory(laptop.store.path), is_own=False)
    next(stretches)
    os.utime(desktop.store.path, (0, 0))
    with pytest.raises(StoreError):
        next(stretches)
