"""Values as they are stored. Each reader raises DamagedError for what no release wrote."""

from datetime import date
from typing import Any, TypeVar

from klondike_qt.game.entries import Ending, Mark, Outcome
from klondike_qt.storage.trouble import DamagedError

T = TypeVar("T")
Row = tuple[Any, ...]

ANY_SIGN = -(2**63)
_OUTCOMES = {"W": Outcome.WON, "L": Outcome.LOST, "A": Outcome.ABANDONED}
LETTERS = {outcome: letter for letter, outcome in _OUTCOMES.items()}
_MARKS = {mark.value: mark for mark in Mark}


def read_choice(value: object, choices: dict[Any, T]) -> T:
    if value not in choices:
        raise DamagedError(f"{value!r} is none of {list(choices)}")
    return choices[value]


def read_flag(value: object) -> bool:
    return read_choice(value, {0: False, 1: True})


def read_number(value: object, least: int = 0) -> int:
    if not isinstance(value, int) or value < least:
        raise DamagedError(f"{value!r} is not a whole number from {least}")
    return value


def read_signed(value: object) -> int | None:
    return None if value is None else read_number(value, ANY_SIGN)


def read_ending(outcome: object, moves: int, seconds: int, score: object, mark: object) -> Ending:
    figures = read_number(moves), read_number(seconds), read_signed(score)
    return Ending(read_choice(outcome, _OUTCOMES), *figures, read_choice(mark, _MARKS))


def read_text(value: object) -> str | None:
    return value if isinstance(value, str) else None


def read_day(value: object) -> date | None:
    if value is None:
        return None
    try:
        day = date.fromisoformat(str(value))
    except ValueError as error:
        raise DamagedError(f"{value!r} is not a date") from error
    if not date.min < day < date.max:  # The game counts a day on, and a day back.
        raise DamagedError(f"{value!r} is at the end of the calendar")
    return day


def places(count: int) -> str:
    """For that many values in a statement."""
    return f"({', '.join('?' * count)})"
