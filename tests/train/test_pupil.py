"""The pupil of benchmarks/pupil.py, uncompiled: it plays by the rules, and never peeks."""

from random import Random

import pytest
from pupil_dealer import Dealer, depths_of, spelled
from pupil_rules import Pupil
from pupil_table import Table

from klondike_qt.analysis.habits import Habit
from klondike_qt.engine import Position, deal
from klondike_qt.engine.moves import DRAW
from klondike_qt.engine.views import view_of


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.parametrize(("number", "without"), list(enumerate([None, None, *Habit], start=1)))
def test_the_engine_allows_its_round_and_each_choice_follows_from_the_view(number, without, draw):
    position, pupil, recycled = deal(number, draw), Pupil(without), False
    won, choices = Dealer(position).play(pupil)
    for line in choices:
        view = view_of(position, recycled)
        moves = spelled(line, position)
        assert spelled(pupil.choose(Table(view), depths_of(view)), position) == moves
        assert len([move for move in moves if move.card]) <= 4
        for move in moves:
            recycled |= move == DRAW and not position.stock
            position = position.apply(move)
    assert position.is_won == won


def shuffled(opening: Position, rng: Random, keep_stock: bool) -> Position:
    stock = [] if keep_stock else list(opening.stock)
    cards = [card for column in opening.columns for card in column[:-1]] + stock
    rng.shuffle(cards)
    columns = tuple((*(cards.pop() for _ in old[1:]), old[-1]) for old in opening.columns)
    return opening._replace(columns=columns, stock=tuple(cards) or opening.stock)


def until_a_card_shows(opening: Position, pupil: Pupil, past_draws: bool) -> list:
    moves = []
    for line in Dealer(opening).play(pupil)[1]:
        moves.append(line and line.moves())
        if line.card in depths_of(opening) if line else not past_draws:
            break
    return moves


@pytest.mark.parametrize("without", [None, Habit.LOOK_FIRST])
@pytest.mark.parametrize("number", range(1, 5))
def test_shuffling_the_unseen_cards_changes_no_move(number, without):
    opening, pupil, looks = deal(number, 3), Pupil(without), without is None
    other = shuffled(opening, Random(number), keep_stock=looks)
    assert other != opening
    assert until_a_card_shows(other, pupil, looks) == until_a_card_shows(opening, pupil, looks)


def test_it_looks_through_the_stock_before_it_moves():
    choices = Dealer(deal(617, 3)).play(Pupil())[1]
    assert choices[:8] == [None] * 8
    assert None not in choices[8:]
