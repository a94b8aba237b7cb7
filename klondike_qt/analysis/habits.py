"""The habits that lose rounds. Each is a key and a predicate; the first that fits is blamed."""

from collections.abc import Callable
from enum import StrEnum

from klondike_qt.analysis.contrasts import Contrast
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


def _wrong_king(contrast: Contrast) -> bool:
    return contrast.takes_last_space


def _wrong_column(contrast: Contrast) -> bool:
    """With the stock unseen, only a rival that lies deeper is sure to have been the better one."""
    wanted = contrast.rival or (contrast.waiting_twin and not contrast.could_look)
    return bool(wanted or contrast.deeper) and not contrast.is_idle


def _stock_shift(contrast: Contrast) -> bool:
    if not contrast.shifts:
        return False
    if contrast.is_idle:  # Nearly any card shifts something, so the loss must be a plain one.
        return bool(contrast.shifted_away) and any(map(contrast.plan.moves, contrast.out_of_reach))
    return bool(contrast.shifted_away) or contrast.to.is_foundation


def _early_home(contrast: Contrast) -> bool:
    """A card from the waste in draw 3 may be taken for the shift, wherever it goes."""
    if contrast.from_waste and contrast.view.draw > 1:
        return False
    return bool(contrast.orphan) or (contrast.is_unsafe and not contrast.could_look)


def _look_first(contrast: Contrast) -> bool:
    return bool(contrast.card) and contrast.could_look


def _idle_card(contrast: Contrast) -> bool:
    return contrast.is_idle


def _missed_move(contrast: Contrast) -> bool:
    """Drew past a card that the plan plays, or passed over or blocked a way to turn one up."""
    plan = contrast.plan
    drew_past = not contrast.card and any(map(plan.moves, contrast.view.waste[-1:]))
    passed_over = not contrast.depth and DRAW not in plan.line
    return drew_past or bool(plan.digger and (passed_over or contrast.broken))


_FITS: tuple[tuple[Habit, Callable[[Contrast], bool]], ...] = (
    (Habit.WRONG_KING, _wrong_king),
    (Habit.WRONG_COLUMN, _wrong_column),
    (Habit.STOCK_SHIFT, _stock_shift),
    (Habit.EARLY_HOME, _early_home),
    (Habit.LOOK_FIRST, _look_first),
    (Habit.IDLE_CARD, _idle_card),
    (Habit.MISSED_MOVE, _missed_move),
)


def habit_of(contrast: Contrast) -> Habit | None:
    return next((habit for habit, fits in _FITS if fits(contrast)), None)
