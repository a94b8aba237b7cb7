"""Moves to suggest, each with its reason."""

from collections.abc import Sequence
from typing import NamedTuple

from klondike_qt.analysis.reasons import Reason, reason_for
from klondike_qt.engine import Move, Position
from klondike_qt.engine.verdicts import Prospect
from klondike_qt.solver import Cancel
from klondike_qt.solver.fair.player import Choice, Player


class Hint(NamedTuple):
    move: Move
    reason: Reason
    prospect: Prospect | None = None  # A peek has none.


def hints(view: Position, cancel: Cancel) -> list[Hint]:
    """The moves worth playing, best first. None if nothing can be gained."""
    return [hint_for(view, choice) for choice in Player(view.rules, cancel).choices(view)]


def hint_for(view: Position, choice: Choice) -> Hint:
    return Hint(choice.moves[0], reason_for(view, choice.moves), choice.prospect)


def peek(position: Position, line: Sequence[Move]) -> Hint:
    """The first move of a winning line. Its reason names no card of the stock."""
    reason = reason_for(position, line)
    return Hint(line[0], reason._replace(card=None) if reason.card in position.stock else reason)
