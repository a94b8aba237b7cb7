"""The habits that lose rounds. Each is a key and a predicate; the first that fits is blamed."""

from collections.abc import Callable
from enum import StrEnum

from klondike_qt.analysis.choices import Choice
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


def _wrong_king(choice: Choice) -> bool:
    return choice.takes_last_space


def _wrong_column(choice: Choice) -> bool:
    """With the stock unseen, only a rival that lies deeper is sure to have been the better one."""
    wanted = choice.rival or (choice.waiting_twin and not choice.could_look)
    return bool(wanted or choice.deeper) and not choice.is_idle


def _stock_shift(choice: Choice) -> bool:
    if not choice.shifts:
        return False
    if choice.is_idle:  # Nearly any card shifts something, so the loss must be a plain one.
        return bool(choice.shifted_away) and any(map(choice.plan.moves, choice.out_of_reach))
    return bool(choice.shifted_away) or choice.to.is_foundation


def _early_home(choice: Choice) -> bool:
    """A card from the waste in draw 3 may be taken for the shift, wherever it goes."""
    if choice.from_waste and choice.view.draw > 1:
        return False
    return bool(choice.orphan) or (choice.is_unsafe and not choice.could_look)


def _look_first(choice: Choice) -> bool:
    return bool(choice.card) and choice.could_look


def _idle_card(choice: Choice) -> bool:
    return choice.is_idle


def _missed_move(choice: Choice) -> bool:
    """Drew past a card that the plan plays, or passed over or blocked a way to turn one up."""
    plan = choice.plan
    drew_past = not choice.card and any(map(plan.moves, choice.view.waste[-1:]))
    passed_over = not choice.depth and DRAW not in plan.line
    return drew_past or bool(plan.digger and (passed_over or choice.broken))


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
