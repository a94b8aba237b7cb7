"""The habits that lose rounds. Each is a key and a predicate; the first that fits is blamed."""

from collections.abc import Callable
from enum import StrEnum

from klondike_qt.analysis.choices import Choice


class Habit(StrEnum):
    LOOK_FIRST = "look-first"
    IDLE_CARD = "idle-card"
    STOCK_SHIFT = "stock-shift"
    WRONG_COLUMN = "wrong-column"
    WRONG_KING = "wrong-king"
    EARLY_HOME = "early-home"
    MISSED_MOVE = "missed-move"
    GAVE_UP = "gave-up"  # What is left on the table. No move has it.


def _stock_shift(choice: Choice) -> bool:
    return choice.view.draw == 3 and bool(choice.card and choice.out_of_reach)


def _wrong_king(choice: Choice) -> bool:
    return choice.fills_space and all(choice.after.columns)


def _wrong_column(choice: Choice) -> bool:
    return bool(choice.rival) and not choice.is_idle


def _early_home(choice: Choice) -> bool:
    return bool(choice.orphan) and not (choice.from_waste and choice.view.draw == 3)


def _look_first(choice: Choice) -> bool:
    return bool(choice.card) and choice.could_look


def _idle_card(choice: Choice) -> bool:
    return choice.is_idle


def _missed_move(choice: Choice) -> bool:
    return bool(choice.plan.goal and not choice.depth) or not choice.card


_FITS: tuple[tuple[Habit, Callable[[Choice], bool]], ...] = (
    (Habit.WRONG_KING, _wrong_king),
    (Habit.WRONG_COLUMN, _wrong_column),
    (Habit.STOCK_SHIFT, _stock_shift),
    (Habit.EARLY_HOME, _early_home),
    (Habit.LOOK_FIRST, _look_first),
    (Habit.IDLE_CARD, _idle_card),
    (Habit.MISSED_MOVE, _missed_move),
)


def habit_of(choice: Choice) -> Habit | None:
    return next((habit for habit, fits in _FITS if fits(choice)), None)
