"""Moves to suggest, each with its reason."""

from collections.abc import Sequence
from typing import NamedTuple

from klondike_qt.analysis.reasons import Reason, reason_for
from klondike_qt.engine import Move, Position
from klondike_qt.engine.verdicts import Prospect
from klondike_qt.solver import Cancel
from klondike_qt.solver.fair.player import Player


class Hint(NamedTuple):
    move: Move
    reason: Reason
    prospect: Prospect | None = None  # The view's, with the best play. A peek has none.
    is_lost: bool = False  # The view proves that the round can't be won.


def hints(view: Position, cancel: Cancel) -> list[Hint]:
    """The moves worth playing, best first. None if nothing can be gained."""
    player = Player(view.rules, cancel)
    lines, prospect = list(player.lines(view)), player.forecast.prospect(view)
    is_lost = not prospect.chance and player.forecast.is_lost(view)
    return [Hint(line[0], reason_for(view, line), prospect, is_lost) for line in lines]


def peek(position: Position, line: Sequence[Move]) -> Hint:
    """The first move of a winning line. Its reason names no card of the stock."""
    reason = reason_for(position, line)
    return Hint(line[0], reason._replace(card=None) if reason.card in position.stock else reason)
