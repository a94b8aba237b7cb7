from pathlib import Path
from random import Random

import pytest

from klondike_qt.engine import Card
from klondike_qt.engine.moves import DRAW
from klondike_qt.solver.fair.errors import WeightsError
from klondike_qt.train.choosing import Posed
from klondike_qt.train.disguise import Disguise
from klondike_qt.train.solving import Solving, Stage
from support.games import new_game
from support.puzzles import KING, SHIFT
from support.workers import SlowWorker


@pytest.fixture
def game():
    return new_game("617")


@pytest.fixture
def worker():
    return SlowWorker()


@pytest.fixture
def pose(game, worker):
    return lambda *posed, **more: Solving(game, Posed(*posed, **more), worker, lambda: None)


def play(solving, worker, line):
    for move in line:
        assert solving.takes_a_move
        solving.play(move)
    worker.answer()
    return solving.stage


def answers(game):
    return [each.solved for each in game.store.tries()]


def test_a_disguised_puzzle_has_the_same_answers_and_only_the_first_is_kept(game, worker, pose):
    disguise = Disguise.at_random(Random(1))
    solving = pose(SHIFT, disguise=disguise)
    assert play(solving, worker, disguise.line(SHIFT.wrong)) is Stage.WRONG
    assert disguise.card(Card.parse("AH")) in solving.mark.why.cards
    assert answers(game) == [False]
    solving.go_back(0)
    assert play(solving, worker, disguise.line(SHIFT.right)) is Stage.RIGHT
    assert solving.answer.right == solving.line
    assert solving.table.position.face_down == solving.start.position.face_down
    assert answers(game) == [False] and not game.store.was_helped(18)


def test_moves_made_before_a_mark_comes_are_taken_back_to_the_wrong_one(worker, pose):
    solving = pose(SHIFT)
    assert play(solving, worker, (*SHIFT.wrong, DRAW, DRAW)) is Stage.WRONG
    assert solving.line == SHIFT.wrong


def test_an_undo_before_the_mark_comes_does_not_let_a_wrong_move_through(worker, pose):
    solving = pose(SHIFT)
    for move in (*SHIFT.wrong, DRAW):
        solving.play(move)
    solving.go_back(1)
    assert play(solving, worker, ()) is Stage.WRONG


def test_an_own_puzzle_is_help_and_a_draw_shows_no_card(game, worker, pose):
    solving = pose(KING, is_own=True)
    assert game.store.was_helped(24) and not game.round.helped
    assert play(solving, worker, [DRAW]) is Stage.RIGHT
    assert (solving.table, answers(game)) == (solving.start, [True])


def test_being_shown_is_a_failure(game, worker, pose):
    solving = pose(KING)
    solving.show()
    assert (play(solving, worker, ()), answers(game)) == (Stage.SHOWN, [False])
    assert solving.answer.right == KING.right


def test_with_no_coach_nothing_is_held_against_the_player(game, worker, pose, monkeypatch):
    def fail(*_):
        raise WeightsError(Path("classic-1"), "is damaged")

    monkeypatch.setattr("klondike_qt.train.solving.mark", fail)
    assert (play(pose(KING), worker, KING.wrong), answers(game)) == (Stage.NO_COACH, [])
