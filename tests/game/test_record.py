"""Attempts, first tries, and who chose each move."""

import pytest

from klondike_qt.engine import Link
from klondike_qt.engine.moves import DRAW
from klondike_qt.engine.rules import Rules
from klondike_qt.game.entries import Act, Chooser, Outcome, Step, Went
from klondike_qt.game.hand import Hand
from support.games import auto_move, case, hurry, new_game, play, play_to, win, with_two_places

ONE = Rules.CLASSIC_1
WIN = case("wins")


def deeds(game):
    return [deed for _, deed in game.round.record.line]


def test_the_record_has_each_move_who_chose_it_and_what_was_taken_back():
    game = new_game()
    game.open(Link(1, 1, (DRAW,)))
    game.note_advice()
    game.note_advice()
    auto_move(game, DRAW)
    game.undo()
    play(game, "D")
    game.restart()
    game.bring_back()
    link, coach, player = (Step((DRAW,), by=by) for by in reversed(Chooser))
    assert deeds(game) == [link, Act.ADVICE, coach, Went(1), player, Act.RESTART, Act.BRING_BACK]


def test_a_restart_from_a_dead_end_keeps_both_attempts_each_with_its_time():
    dead_end = case("dead-ends", dead_end="yes")
    game = new_game(str(dead_end))
    game.clock.run(game, 70)
    game.restart()
    play(game, "D")
    game.clock.run(game, 2)
    game.new_deal()
    [result] = game.store.history(ONE, 0, 9)
    assert (*result.ending[:3], result.attempts) == (Outcome.LOST, 1, 2, 2)
    attempts = game.store.read_round(result.round_id).record.all_attempts()
    assert [(a.moves, a.seconds) for a in attempts] == [(dead_end.moves, 70), ((DRAW,), 2)]
    assert game.ledger.statistics(ONE).total_seconds == 72


def test_the_records_are_those_of_the_last_attempt():
    game = new_game(str(WIN.start._replace(moves=(DRAW,))))
    game.clock.run(game, 500)
    game.restart()
    win(game, seconds=60)
    figures = game.ledger.statistics(ONE)
    assert (figures.best_seconds, figures.average_seconds, figures.total_seconds) == (60, 60, 560)


def up_to(test):
    """Plays the winning line to the first move that passes a test, and makes that move."""

    def go(game):
        for move in WIN.moves:
            before = game.round.now
            game.play(move)
            if test(before, move, game.round.now):
                return

    return go


def shows_nothing(before, move, after):
    return move.card and before.position.face_down == after.position.face_down


def played_elsewhere(link):
    def go(game):
        game.open(link)
        play(game, "D")
        game.open(WIN.start)

    return go


def undo(game):
    game.undo()


@pytest.mark.parametrize(
    ("doings", "is_first_try"),
    [
        ([], True),
        ([up_to(shows_nothing), undo], True),
        ([up_to(shows_nothing), undo, lambda game: game.redo()], True),
        ([up_to(lambda before, move, _: move == DRAW and before.recycles), undo], True),
        ([up_to(shows_nothing), lambda game: game.restart(), lambda game: game.bring_back()], True),
        ([up_to(shows_nothing), undo, undo], False),
        ([up_to(lambda before, move, after: move == DRAW), undo], False),
        ([up_to(lambda *step: step[1].card and not shows_nothing(*step)), undo], False),
        ([up_to(shows_nothing), lambda game: game.restart()], False),
        ([lambda game: game.note_advice()], False),
        ([played_elsewhere(WIN.start._replace(draw=3, variant="vegas"))], False),
        ([played_elsewhere(WIN.start._replace(moves=(DRAW,)))], False),
        ([played_elsewhere(Link(WIN.deal + 1, 1))], True),
    ],
)
def test_what_makes_a_first_try(doings, is_first_try):
    game = new_game(str(WIN.start))
    for doing in doings:
        doing(game)
    hurry(game, WIN.moves[game.round.cursor : -1])
    game.play(WIN.moves[-1])
    game.rewind(3)  # Nothing after the win changes it.
    game.new_deal()
    assert game.ledger.statistics(ONE).first_tries == (is_first_try, 1)


def test_the_same_deal_won_again_is_no_first_try():
    win(game := new_game())
    game.restart()
    win(game)
    assert game.ledger.statistics(ONE).first_tries == (1, 2)


def test_a_second_click_that_sends_a_card_to_its_next_place_is_no_undo():
    link, card, _ = with_two_places()
    play_to(game := new_game(), link)
    hand = Hand(game)
    hand.play_best(card)
    hand.play_best(card)
    assert (deeds(game)[-1].instead, game.round.record.in_one_go) == (True, True)
