import pytest

from klondike_qt.engine import Card, Move
from klondike_qt.engine.cards import Pile
from klondike_qt.engine.moves import DRAW, read_moves
from klondike_qt.engine.progress import Progress
from klondike_qt.game.entries import Step
from klondike_qt.game.events import Refusal
from klondike_qt.game.hand import Hand
from klondike_qt.game.rounds import Snapshot
from support.games import case, line, new_game, play, with_two_places
from support.tables import table


def test_clicking_again_tries_the_next_place_and_replaces_the_move():
    link, card, places = with_two_places()
    game = new_game(str(link))
    hand = Hand(game)
    for expected in (*places, places[0]):
        hand.play_best(card)
        assert game.round.link().moves == (*link.moves, expected)
    game.undo()
    assert game.round.link() == link


def test_any_other_action_ends_the_cycle():
    link, card, places = with_two_places()
    game = new_game(str(link))
    hand = Hand(game)
    hand.play_best(card)
    game.undo()
    game.redo()
    hand.play_best(card)
    assert game.round.link().moves == (*link.moves, *places)


@pytest.mark.parametrize("card, why", [("QH", Refusal.NO_MOVE), ("AH", Refusal.NO_OTHER_MOVE)])
def test_a_card_with_nowhere_to_go_is_refused_by_name(card, why):
    game = new_game()
    hand = Hand(game)
    hand.play_best(Card.parse(card))
    hand.play_best(Card.parse(card))
    assert (game.told[-1].why, game.told[-1].card) == (why, Card.parse(card))


def test_a_drop_on_any_foundation_goes_to_the_cards_own():
    game = new_game()
    Hand(game).drop(Card.parse("AH"), Pile.CLUBS)
    assert line(game) == "AHF"


def test_safe_cards_follow_in_the_same_step_and_never_after_undo():
    game = new_game()
    game.change(auto_home=True)
    game.play(DRAW)
    assert line(game) == "D.AHF"
    game.undo()
    assert line(game) == ""


def test_a_card_just_brought_down_stays_down():
    game = new_game()
    position = table("3S", "KH", home="2H", stock="9C")
    game.round.snapshots[-1] = Snapshot(position, Progress(most_home=2))
    game.change(auto_home=True)
    play(game, "2H1.D")
    assert game.position.foundations == (0, 0, 1, 0)


@pytest.mark.parametrize("restart", [False, True])
def test_so_does_one_that_was_home_when_a_table_was_pasted(restart):
    game = new_game(
        "klondike://table/-KCQDJCTD9S.-TS9D8S.-.-KHQCJH.-KDQSJDTC.-KSQHJSTH9C.7S-8D"
        "?draw=1&waste=9H&home=8C7D8H6S"
    )
    if restart:
        play(game, "D")
        game.restart()
    game.change(auto_home=True)
    play(game, "7D2")
    assert game.position.pile_of(Card.parse("7D")).is_column
    game.change(auto_home=False)
    play(game, "7DF")
    assert game.round.now.progress.brought_down  # Sending it back is no progress either.


@pytest.mark.parametrize("draw", [1, 3])
def test_finish_counts_its_moves_and_is_one_undo(draw):
    link = case("finish", draw, kind="draws needed")
    game = new_game(str(link))
    needed = len(game.finish_moves)
    game.finish()
    assert game.position.is_won
    assert (game.round.now.moves, game.round.mark) == (len(link.moves) + needed, "clean")
    game.undo()
    assert game.round.link() == link


def test_no_moves_left_waits_for_an_idle_pass_and_undo_clears_it():
    game = new_game(str(case("dead-ends", kind="only draws remain")))
    while game.round.now.progress.idle_draws:
        game.undo()
    position = game.position
    for _ in position.stock + position.waste:
        assert not game.stuck
        game.play(DRAW)
    game.play(DRAW)
    assert game.stuck
    game.play(DRAW)
    game.undo()
    assert not game.stuck


@pytest.mark.parametrize(
    "position, moves, score",
    [
        (table("8H", waste="7S"), "7S1", 505),
        (table(waste="AS"), "ASF", 510),
        (table("9C | AS"), "ASF", 515),
        (table("8H", "9C | 7S"), "7S1", 505),
        (table("8H", "8D 7S"), "7S1", 500),
        (table("3H", home="2S"), "2S1", 485),
        (table(stock="9C"), "D.D.D.D", 300),
        (table(stock="9C"), ".".join("D" * 12), 0),
        (table(stock="9C", draw=3), "D.D.D.D", 500),
        (table(stock="9C", draw=3), ".".join("D" * 8), 460),
    ],
)
def test_score(position, moves, score):
    assert Snapshot(position, points=500).after(Step(read_moves(moves))).points == score


def test_the_recycles_of_finish_are_free():
    step = Step((DRAW, DRAW, Move.parse("ASF")), finish=True)
    assert Snapshot(table(waste="AS 2S"), points=500).after(step).points == 510


def test_undo_cannot_farm_score():
    game = new_game()
    for _ in range(3):
        game.undo()
        play(game, "AHF")
    assert game.round.now.points == 15


def test_a_loss_of_points_is_told_but_not_of_money():
    for variant, lost in (("", 15), ("/three-pass", 15), ("/vegas", 0)):
        game = new_game(f"klondike://deal/1{variant}?draw=3&moves=AHF")
        game.round.snapshots[-1] = Snapshot(table("3S", home="2H"), points=99)
        play(game, "2H1")
        assert game.told[-1].points_lost == lost
