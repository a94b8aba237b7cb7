"""The habits that lose rounds. Each is a key and a predicate; the first that fits is blamed."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from klondike_qt.engine import Move, Position
from klondike_qt.engine.cards import KING, UNKNOWN
from klondike_qt.engine.moves import DRAW


class Habit(StrEnum):
    LOOK_FIRST = "look-first"
    IDLE_CARD = "idle-card"
    STOCK_SHIFT = "stock-shift"
    WRONG_COLUMN = "wrong-column"
    WRONG_KING = "wrong-king"
    EARLY_HOME = "early-home"
    MISSED_MOVE = "missed-move"
    GAVE_UP = "gave-up"  # What is left on the table. No move has it.


class Choice(NamedTuple):
    view: Position
    played: Move
    better: tuple[Move, ...]


_FITS: dict[Habit, Callable[[Choice], bool]] = {
    Habit.MISSED_MOVE: lambda c: c.played == DRAW,
    Habit.LOOK_FIRST: lambda c: (
        c.view.recycles_left != 0 and UNKNOWN in c.view.stock and c.better == (DRAW,)
    ),
    Habit.EARLY_HOME: lambda c: c.played.to.is_foundation,
    Habit.WRONG_KING: lambda c: bool(c.played.card and c.played.card.rank == KING),
    Habit.STOCK_SHIFT: lambda c: c.played.card in c.view.waste and c.view.draw == 3,
    Habit.IDLE_CARD: lambda c: c.played.card in c.view.waste,
    Habit.WRONG_COLUMN: lambda c: c.played.to.is_column,
}


def habit_of(choice: Choice) -> Habit | None:
    return next((habit for habit, fits in _FITS.items() if fits(choice)), None)
