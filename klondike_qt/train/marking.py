"""Marks an answer to a puzzle. The solver is loaded by the first question, not before.

Ask on a background thread. Each question may raise CancelledError or WeightsError.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from klondike_qt.engine import Move
from klondike_qt.train.marks import Mark, Outcome
from klondike_qt.train.puzzle import Puzzle

if TYPE_CHECKING:
    from klondike_qt.solver import Cancel

__all__ = ["Mark", "Outcome", "completed", "mark"]


def mark(puzzle: Puzzle, line: Sequence[Move], cancel: "Cancel") -> Mark:
    """Of all the moves played so far. Ask after each, and stop at the first that is not GO_ON."""
    from klondike_qt.train.marker import Marker

    return Marker(puzzle, cancel).mark(tuple(line))


def completed(puzzle: Puzzle, cancel: "Cancel") -> Puzzle:
    """With a right line that ends where the choice is plain, for one of the player's own.

    A round keeps the coach's next line, which may be just an ace home, or the whole way to a win.
    """
    from klondike_qt.train.marker import Marker

    return Marker(puzzle, cancel).completed()
