"""Plays fresh shuffles as the fair player advises, to measure it and to fit its odds."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random
from typing import NamedTuple

from klondike_qt.engine.cards import DECK
from klondike_qt.engine.deals import lay_out
from klondike_qt.engine.moves import DRAW, Move
from klondike_qt.engine.position import Position
from klondike_qt.engine.rules import Rules
from klondike_qt.engine.verdicts import Prospect
from klondike_qt.engine.views import view_of
from klondike_qt.solver.fair.boards import is_in_step, shows_a_card
from klondike_qt.solver.fair.player import Player

Turn = tuple[Position, Move | None]  # A view, and what is played there. The last has no move.


class Result(NamedTuple):
    """Of a round, in wins and dollars."""

    won: float
    money: float


def shuffled(rules: Rules, seed: object, number: int) -> Position:
    """A fresh shuffle, which is none of the numbered deals and was not trained on."""
    return lay_out(Random(f"{seed}/{number}").sample(DECK, 52), rules)


def follow(player: Player, position: Position) -> Iterator[Turn]:
    """It asks again after every move, as someone who keeps pressing Hint does."""
    met, recycled = set(), False
    while (view := view_of(position, recycled)) not in met:
        met.add(view)
        move = player.best_move(view)
        yield view, move
        if not move:
            return
        recycled |= move.card is None and not position.stock
        position = position.apply(move)
    raise RuntimeError(f"the advice loops at {position}")


def results_less_luck(player: Player, turns: list[Turn]) -> list[tuple[Position, Result]]:
    """The round's result, less the luck that is still to come, at the deal and as cards show.

    That luck is taken at a glance, and averages nothing however good or bad the network is. So
    these have the same mean as the results, and a fraction of their spread.
    """
    end = Prospect.if_stopped(turns[-1][0])
    found, result = [], Result(end.chance, end.money or 0)
    for view, move, after in reversed(_surprises(turns)):
        found.append((after, result))
        mean, seen = player.forecast.glance(view, move), player.forecast.glance(after)
        luck = seen.chance - mean.chance, (seen.money or 0) - (mean.money or 0)
        result = Result(result.won - luck[0], result.money - luck[1])
    return [(turns[0][0], result), *reversed(found)]


def _surprises(turns: list[Turn]) -> list[tuple[Position, Move, Position]]:
    """The moves that show a card. A free look through the stock counts as one, to save time."""
    found: list[tuple[Position, Move, Position]] = []
    for (view, move), (after, _) in pairwise(turns):
        if move and shows_a_card(view, move):
            if move == DRAW and is_in_step(view) and found and found[-1][1:] == (DRAW, view):
                view, *_ = found.pop()
            found.append((view, move, after))
    return found
