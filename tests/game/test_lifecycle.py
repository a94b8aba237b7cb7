from datetime import timedelta

import pytest

from klondike_qt.engine import Link, Move, read_link
from klondike_qt.engine.links import Challenge
from klondike_qt.engine.moves import DRAW
from klondike_qt.engine.reasons import Reason, Why
from klondike_qt.game.catalogue import daily_deal
from klondike_qt.game.events import Arrival
from klondike_qt.game.results import Records, Statistics, daily_streak
from klondike_qt.storage.store import SqliteStore
from support.games import case, line, new_game, play, play_to, win

DAY = 86_400


def test_a_round_is_played_from_its_first_move():
    game = new_game()
    game.new_deal()
    assert game.statistics(1) == Statistics()
    game.play(DRAW)
    assert (game.statistics(1).played, game.statistics(1).win_rate) == (1, None)


@pytest.mark.parametrize("dead, lost, abandoned", [("yes", 1, 0), ("no", 0, 1)])
def test_a_replaced_round_is_lost_only_at_a_dead_end(dead, lost, abandoned):
    game = new_game(str(case("dead-ends", dead_end=dead)))
    game.new_deal()
    assert game.statistics(1) == Statistics(lost=lost, abandoned=abandoned)


def test_quitting_ends_nothing(data_dir):
    game = new_game("klondike://deal/1?draw=3&moves=AHF.D.D", SqliteStore(data_dir))
    game.undo()
    game.clock.run(game, 7)
    game.save()
    game.store.close()
    game = new_game("", SqliteStore(data_dir))
    assert (game.arrival, line(game), game.round.seconds) == (Arrival.RESUMED, "AHF.D", 7)
    assert game.statistics(3) == Statistics(in_progress=1)
    game.redo()
    assert line(game) == "AHF.D.D"


def test_each_mode_has_its_own_round():
    game = new_game("klondike://deal/1?draw=1&moves=AHF")
    game.set_draw(3)
    assert (game.arrival, game.round.draw, line(game)) == (Arrival.DEALT, 3, "")
    game.set_draw(1)
    assert (game.arrival, game.round.deal, line(game)) == (Arrival.RESUMED, 1, "AHF")


def test_a_won_round_is_not_resumed():
    game = new_game()
    win(game)
    game.set_draw(3)
    game.set_draw(1)
    assert game.arrival is Arrival.DEALT


def test_a_replaced_round_comes_back_even_after_more_deals_and_a_quit(data_dir):
    game = new_game("klondike://deal/1?moves=AHF.D", SqliteStore(data_dir))
    game.clock.run(game, 30)
    game.new_deal()
    game.new_deal()
    assert game.statistics(1).abandoned == 1
    game.store.close()
    game = new_game("", SqliteStore(data_dir))
    game.bring_back()
    assert (game.round.deal, line(game), game.round.seconds) == (1, "AHF.D", 30)
    assert game.statistics(1) == Statistics(in_progress=1)


def test_the_next_move_ends_the_offer():
    game = new_game("klondike://deal/1?moves=AHF")
    game.new_deal()
    game.play(DRAW)
    assert game.shelved is None
    assert game.statistics(1) == Statistics(abandoned=1, in_progress=1)


def test_restart_is_the_same_round_and_no_loss():
    game = new_game("klondike://deal/1?moves=AHF.D")
    game.clock.run(game, 9)
    game.restart()
    game.restart()
    game.clock.run(game, 9)
    assert (line(game), game.round.seconds) == ("", 0)
    assert game.statistics(1) == Statistics(in_progress=1)
    game.new_deal()
    assert game.statistics(1) == Statistics(abandoned=1)
    game.bring_back()
    assert (line(game), game.round.seconds) == ("AHF.D", 9)


def test_winning_again_after_undo_changes_nothing():
    game = new_game()
    link = win(game)
    counted = game.statistics(1)
    assert counted == Statistics(1, 0, 0, 1, 1, 60, len(link.moves))
    game.undo()
    game.clock.run(game, 5)
    game.play(link.moves[-1])
    game.undo()
    game.new_deal()
    assert game.statistics(1) == counted


def test_a_won_deal_played_again_can_set_records():
    game = new_game()
    win(game, seconds=60)
    assert game.records == Records(True, True)
    game.restart()
    win(game, seconds=50)
    assert game.records == Records(best_time=True)
    assert (game.statistics(1).won, game.statistics(1).best_seconds) == (2, 50)


def test_an_assisted_win_counts_but_sets_no_record_even_after_restart():
    game = new_game(str(case("wins").deal))
    game.play(DRAW, Reason(Why.REACHES))
    game.play(DRAW, Reason(Why.REACHES))
    assert [event.first_assist for event in game.events[-2:]] == [True, False]
    game.restart()
    win(game)
    assert game.records == Records()
    assert game.statistics(1) == Statistics(won=1, streak=1, best_streak=1)


def test_a_position_link_is_practice_and_ends_nothing():
    game = new_game("klondike://deal/1?moves=AHF")
    link = case("wins", 3)
    game.open(link._replace(moves=link.moves[:-1]))
    game.undo()
    game.redo()
    game.play(link.moves[-1])
    assert game.position.is_won
    assert game.statistics(3) == Statistics()
    game.set_practising(False)
    assert (game.round.deal, line(game), game.shelved) == (1, "AHF", None)


def test_unfinished_practice_waits_too():
    game = new_game()
    game.open(read_link("klondike://deal/2?moves=D.D"))
    game.set_practising(False)
    game.set_practising(True)
    assert (game.round.deal, line(game)) == (2, "D.D")


def test_a_link_to_the_round_in_progress_goes_to_it_and_brings_its_figures():
    game = new_game("klondike://deal/1?draw=3&moves=AHF")
    game.set_draw(1)
    game.open(Link(1, 3, challenge=Challenge(99, 300)))
    assert (line(game), game.round.challenge) == ("AHF", Challenge(99, 300))


def test_todays_deal_is_the_daily_deal_however_it_is_opened():
    game = new_game()
    today = game.clock.today()
    game.open(Link(daily_deal(today, 3), 3, challenge=Challenge(99, 300)))
    assert game.round.daily == (today, True)
    game.open(Link(daily_deal(today, 3), 1))
    assert game.round.daily is None


def test_the_clock_runs_only_in_play():
    game = new_game()
    run = game.clock.run
    run(game, 10)
    game.play(DRAW)
    run(game, 3)
    for hold in (game.set_paused, game.set_away):
        hold(True)
        run(game, 10)
        hold(False)
    game.undo()
    run(game, 2)
    assert game.round.seconds == 5


def test_no_move_is_made_while_paused():
    game = new_game(str(case("finish", finish="yes")))
    game.undo()
    game.redo()
    before = line(game)
    game.set_paused(True)
    for command in (game.undo, game.finish, game.send_safe_cards):
        command()
    assert not game.play(game.position.legal_moves()[0])
    assert line(game) == before


def test_sleep_and_jumps_of_the_system_clock_leave_the_time_alone():
    game = new_game("klondike://deal/1?moves=D")
    game.clock.run(game, 3)
    game.clock.calendar -= 400 * DAY
    game.clock.now += 3600  # Asleep, on a system whose monotonic clock counts that.
    game.tick()
    game.clock.run(game, 2)
    assert game.round.seconds == 5


def test_the_clock_is_saved_as_it_runs(data_dir):
    game = new_game("klondike://deal/1?moves=D", SqliteStore(data_dir))
    game.clock.run(game, 29)
    assert SqliteStore(data_dir).load().seats[1].round.seconds > 29 - 10


def test_a_round_past_ten_thousand_moves_plays_saves_and_undoes(data_dir):
    game = new_game("1", SqliteStore(data_dir))
    play(game, ".".join("D" * 10_050))
    game.store.close()
    game = new_game("", SqliteStore(data_dir))
    game.undo()
    game.play(Move.parse("AHF"))
    assert game.round.standing.moves == 10_050


@pytest.mark.parametrize(
    "days_ago, days_taken, streak", [(0, 0, 1), (0, 1, 1), (1, 0, 0), (0, 2, 0)]
)
def test_only_a_daily_deal_won_on_time_joins_the_streak(days_ago, days_taken, streak, monkeypatch):
    link = case("wins")
    monkeypatch.setattr("klondike_qt.game.model.daily_deal", lambda day, draw: link.deal)
    game = new_game()
    day = game.clock.today() - timedelta(days_ago)
    game.open_daily(day, 1)
    game.clock.calendar += days_taken * DAY
    play_to(game, link)
    assert game.store.daily_wins(1) == {day: bool(streak)}
    assert daily_streak(game.store.daily_wins(1), day + timedelta(1)) == streak
