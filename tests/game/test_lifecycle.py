from datetime import timedelta

import pytest

from klondike_qt.engine import Link, read_link
from klondike_qt.engine.links import Challenge
from klondike_qt.engine.moves import DRAW
from klondike_qt.engine.rules import Rules
from klondike_qt.engine.views import view_of
from klondike_qt.game.catalogue import daily_deal
from klondike_qt.game.events import Arrival
from klondike_qt.game.ledger import DailyState
from klondike_qt.game.results import daily_streak
from klondike_qt.game.rounds import Kind
from klondike_qt.storage.store import SqliteStore
from support.games import auto_move, case, line, new_game, play, play_to, tally, waiting, win

DAY = 86_400
ONE, THREE = Rules.CLASSIC_1, Rules.CLASSIC_3
BEGUN = "klondike://deal/1?draw=1&moves=AHF.D.D"

ELSEWHERE = {
    "another game": lambda game: game.switch(Rules.VEGAS_1),
    "the daily deal": lambda game: game.open_daily(game.clock.today(), ONE),
    "a number": lambda game: game.open(Link(617, 1)),
    "a challenge": lambda game: game.open(Link(617, 1, challenge=Challenge(99, 300))),
    "a position": lambda game: game.open(Link(617, 1, (DRAW,))),
    "a position in the same deal": lambda game: game.open(Link(1, 1, (DRAW,))),
    "a table": lambda game: game.open(Link.to_table(Link(617, 1).position())),
}


def test_a_round_is_played_from_its_first_move():
    game = new_game()
    game.new_deal()
    assert tally(game) == {}
    game.play(DRAW)
    assert (tally(game), game.ledger.statistics(ONE).win_rate) == ({"waiting": 1}, None)


@pytest.mark.parametrize("go", ELSEWHERE.values(), ids=ELSEWHERE)
def test_whatever_is_opened_the_round_waits_and_the_streak_stands(go):
    game = new_game()
    win(game)
    play_to(game, read_link(BEGUN))
    game.clock.run(game, 8)
    first = game.round
    go(game)
    assert game.told[-1].waits is first
    play(game, "D")
    assert (game.waiting(), game.ledger.statistics(ONE).streak) == ([first.summary], 1)
    game.open(Link(1, 1))
    assert (line(game), game.round.seconds, game.round.kind is not Kind.DEAL) == (
        "AHF.D.D",
        8,
        False,
    )


def test_new_deal_in_practice_ends_no_round_that_is_out_of_sight():
    game = new_game("klondike://deal/617?moves=D")
    game.open(read_link("klondike://deal/1?draw=1&moves=AHF.D"))
    game.new_deal()
    game.play(DRAW)
    assert waiting(game) == [617]
    assert tally(game) == {"waiting": 2}


def test_a_deal_or_a_position_with_no_move_of_the_players_is_not_kept():
    game = new_game("5")
    for number in (6, 7, 8):
        game.open(Link(number, 1, (DRAW,)))
        if number != 7:
            play(game, "D")
        game.open(Link(number + 10, 3))
    assert waiting(game) == [8, 6]


def test_any_number_of_rounds_can_wait():
    game = new_game()
    for number in range(101, 161):
        play_to(game, Link(number, 1, (DRAW,)))
    game.open(Link(617, 1))
    assert (waiting(game), tally(game)) == (list(range(160, 100, -1)), {"waiting": 60})
    game.resume(game.waiting()[-1].id)
    assert game.round.link() == Link(101, 1, (DRAW,))


@pytest.mark.parametrize(
    ("link", "counted"),
    [
        (Link(617, 1, (DRAW,)), {"abandoned": 1}),
        (case("dead-ends", dead_end="yes"), {"lost": 1}),
        (case("finish", finish="yes"), {"won": 1}),
    ],
)
def test_a_waiting_round_can_be_ended_as_new_deal_would_end_it(link, counted):
    game = new_game(str(link))
    game.open(Link(5, 3))
    game.end(game.previous.id)
    assert (game.round.start.deal, game.previous, tally(game)) == (5, None, counted)
    game.bring_back()
    assert game.round.link() == (Link(5, 3) if "won" in counted else link)


def test_a_round_that_waits_at_a_dead_end_is_lost_until_it_is_undone_out_of_it():
    game = new_game()
    win(game)
    play_to(game, case("dead-ends", dead_end="yes"))
    game.switch(THREE)
    figures = game.ledger.statistics(ONE)
    assert (tally(game), figures.played, figures.streak) == ({"won": 1, "lost": 1}, 2, 0)
    assert game.previous.at_dead_end
    game.switch(ONE)
    assert game.stuck
    game.rewind(1)
    assert (tally(game), game.ledger.statistics(ONE).streak) == ({"won": 1, "waiting": 1}, 1)


def test_ending_a_round_that_waited_at_a_dead_end_changes_no_streak():
    game = new_game(str(case("dead-ends", dead_end="yes")))
    win(game)
    before = game.ledger.statistics(ONE)
    game.end(game.previous.id)
    after = game.ledger.statistics(ONE)
    assert (after.streak, after.lost, after.results) == (before.streak, before.lost, 2) == (1, 1, 2)


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("dead, outcome", [("yes", "lost"), ("no", "abandoned")])
def test_a_replaced_round_is_lost_only_at_a_dead_end(dead, outcome, restart):
    game = new_game(str(case("dead-ends", dead_end=dead)))
    if restart:
        game.restart()
    game.new_deal()
    assert tally(game) == {outcome: 1}


def test_a_dead_end_outlasts_a_restart_and_more_moves_but_not_an_undo():
    game = new_game(str(case("dead-ends", dead_end="yes")))
    game.restart()
    play(game, "D")
    game.new_deal()
    play_to(game, case("dead-ends", dead_end="yes"))
    game.rewind(1)
    game.new_deal()
    assert tally(game) == {"lost": 1, "abandoned": 1}


def test_new_deal_with_finish_on_offer_wins_first():
    game = new_game(str(case("finish", finish="yes")))
    first = game.round
    game.new_deal()
    assert (tally(game), game.told[-1].finished) == ({"won": 1}, first)
    assert game.store.history(ONE, 0, 1)[0].link().position().is_won


def test_quitting_ends_nothing(data_dir):
    game = new_game("klondike://deal/1?draw=3&moves=AHF.D.D", SqliteStore(data_dir))
    game.undo()
    game.clock.run(game, 7)
    game.save()
    game.store.close()
    game = new_game("", SqliteStore(data_dir))
    assert (game.first_arrival, line(game), game.round.seconds) == (Arrival.RESUMED, "AHF.D", 7)
    assert tally(game, THREE) == {"waiting": 1}
    game.redo()
    assert line(game) == "AHF.D.D"


def test_switching_resumes_that_games_latest_round_or_deals():
    game = new_game(BEGUN)
    play_to(game, Link(2, 1, (DRAW,)))
    for rules in list(Rules)[1:]:
        game.switch(rules)
        assert (game.told[-1].arrival, game.round.rules, line(game)) == (Arrival.DEALT, rules, "")
    game.switch(ONE)
    assert (game.told[-1].arrival, game.round.link()) == (Arrival.RESUMED, Link(2, 1, (DRAW,)))


def test_a_won_round_is_not_resumed_unless_it_was_undone():
    game = new_game()
    win(game)
    game.rewind(game.round.cursor - 30)
    undone = game.round.link()
    game.switch(THREE)
    game.switch(ONE)
    assert game.round.link() == undone
    game.new_deal()
    game.bring_back()
    assert (game.round.link(), tally(game)) == (undone, {"won": 1})
    for _ in range(30):
        game.redo()
    game.switch(THREE)
    game.switch(ONE)
    assert (game.told[-1].arrival, tally(game)) == (Arrival.DEALT, {"won": 1})


def test_a_replaced_round_comes_back_even_after_more_deals_and_a_quit(data_dir):
    game = new_game("klondike://deal/1?moves=AHF.D", SqliteStore(data_dir))
    game.clock.run(game, 30)
    game.new_deal()
    game.new_deal()
    game.switch(THREE)
    assert tally(game) == {"abandoned": 1}
    game.store.close()
    game = new_game("", SqliteStore(data_dir))
    game.bring_back()
    assert (game.round.start.deal, line(game), game.round.seconds) == (1, "AHF.D", 30)
    assert tally(game) == {"waiting": 1}


def test_the_next_move_ends_the_offer():
    game = new_game(BEGUN)
    game.new_deal()
    game.play(DRAW)
    assert (game.replaced, tally(game)) == (None, {"abandoned": 1, "waiting": 1})


def test_restart_is_the_same_round_and_no_loss():
    game = new_game("klondike://deal/1?moves=AHF.D")
    game.clock.run(game, 9)
    game.restart()
    game.restart()
    game.clock.run(game, 9)
    assert (line(game), game.round.seconds, tally(game)) == ("", 0, {"waiting": 1})
    game.switch(THREE)
    game.switch(ONE)
    game.new_deal()
    assert tally(game) == {"abandoned": 1}
    game.bring_back()
    assert (line(game), game.round.seconds, game.waiting()) == ("AHF.D", 9, [])


def test_in_vegas_restart_ends_the_round_and_each_round_costs_its_stake():
    game = new_game("klondike://deal/1/vegas")
    rules, bank = game.round.rules, game.ledger.bank
    assert (game.round.score, bank(rules)) == (0, 0)
    play(game, "AHF")
    assert (game.round.score, bank(rules)) == (-47, -47)
    game.restart()
    assert (tally(game, rules), bank(rules), line(game)) == ({"abandoned": 1}, -47, "")
    game.bring_back()
    assert (tally(game, rules), bank(rules), line(game)) == ({"waiting": 1}, -47, "AHF")
    game.restart()
    play(game, "D")
    game.undo()
    assert (bank(rules), bank(Rules.VEGAS_3)) == (-99, 0)


def test_a_position_link_is_practice_and_has_no_result():
    game = new_game(BEGUN)
    link = case("wins", 3)
    game.open(link._replace(moves=link.moves[:-1]))
    game.undo()
    game.redo()
    game.play(link.moves[-1])
    assert (game.position.is_won, tally(game, THREE), game.records) == (True, {}, None)
    game.resume(game.previous.id)
    assert (line(game), game.replaced, game.waiting()) == ("AHF.D.D", None, [])


def test_a_table_with_unknown_cards_is_filled_in_once():
    game = new_game()
    game.open(Link.to_table(view_of(Link(617, 1).position(), recycled=False)))
    filled = game.position
    assert (game.told[-1].arrival, filled.has_unknown_cards) == (Arrival.FILLED_IN, False)
    play(game, "AHF")
    game.restart()
    assert game.position == filled == read_link(str(game.round.start)).position()


def test_a_link_to_a_waiting_round_goes_to_it_and_brings_its_figures():
    game = new_game("klondike://deal/1?draw=3&moves=AHF")
    game.switch(ONE)
    game.open(Link(1, 3, challenge=Challenge(99, 300)))
    assert (line(game), game.round.challenge) == ("AHF", Challenge(99, 300))


def test_todays_deal_is_the_daily_deal_however_it_is_opened_but_only_in_classic():
    game = new_game()
    today = game.clock.today()
    number = daily_deal(today, THREE)
    game.open(Link(number, 3, challenge=Challenge(99, 300)))
    assert (game.round.daily, game.store.was_opened(THREE, today)) == (today, True)
    for other in (Link(number, 1), Link(number, 3, variant="vegas")):
        game.open(other)
        assert game.round.daily is None
    game.open_daily(today, Rules.VEGAS_3)
    assert game.round.start == Link(number, 3)


@pytest.mark.parametrize(
    "days_ago, days_taken, assisted, streak",
    [(0, 0, False, 1), (0, 1, False, 1), (1, 0, False, 0), (0, 2, False, 0), (0, 0, True, 0)],
)
def test_only_a_daily_deal_won_on_time_and_unassisted_joins_the_streak(
    days_ago, days_taken, assisted, streak, monkeypatch
):
    link = case("wins")
    monkeypatch.setattr("klondike_qt.game.model.daily_deal", lambda day, rules: link.deal)
    game = new_game()
    day = game.clock.today() - timedelta(days_ago)
    game.open_daily(day, ONE)
    assert game.ledger.daily_state(day, ONE) is DailyState.WAITING
    game.clock.calendar += days_taken * DAY
    play_to(game, link._replace(moves=link.moves[:-1]))
    assert game.ledger.daily_state(day, Rules.VEGAS_1) is DailyState.IN_PROGRESS
    auto_move(game, link.moves[-1]) if assisted else game.play(link.moves[-1])
    assert game.ledger.daily_state(day, ONE) is DailyState.WON
    assert daily_streak(game.ledger.daily_wins(ONE), day + timedelta(1)) == streak


def test_a_day_that_was_opened_in_time_counts_whatever_became_of_that_round(monkeypatch):
    link = case("wins")
    game = new_game()
    day = game.clock.today()
    monkeypatch.setattr(
        "klondike_qt.game.model.daily_deal", lambda asked, rules: link.deal if asked == day else 9
    )
    game.open_daily(day, ONE)
    game.new_deal()
    game.clock.calendar += DAY
    win(game)
    assert (game.round.daily, game.ledger.streak_to(day, ONE)) == (day, 1)


@pytest.mark.parametrize("played", ["", "D"])
def test_a_typed_table_waits_whatever_is_opened_after_it(played):
    game, table = new_game(BEGUN), Link.to_table(Link(617, 1).position())
    game.open(table)
    play(game, played)
    game.resume(game.previous.id)
    game.practise(Link(1, 1, (DRAW,)))
    play(game, "D")
    game.practise(table)  # A copy, as Play from here makes.
    game.new_deal()
    assert [summary.start for summary in game.waiting()].count(table) == 1
    game.open(table)
    assert line(game) == played
    game.new_deal()
    assert (game.replaced.start, waiting(game)) == (table, [1, 1])


def test_a_table_with_unknown_cards_resumes_as_it_was_filled_in():
    game, table = new_game(), Link.to_table(view_of(Link(617, 1).position(), recycled=False))
    game.open(table)
    filled = game.position
    game.new_deal()
    game.bring_back()
    game.switch(THREE)
    game.open(table)
    assert (game.told[-1].arrival, game.position, game.previous) == (Arrival.RESUMED, filled, None)
