"""Values as they are stored. Each reader raises ValueError for what no release wrote."""

from datetime import date

from klondike_qt.game.rounds import Daily, Outcome

LETTERS = {Outcome.WON: "W", Outcome.LOST: "L", Outcome.ABANDONED: "A"}
_OUTCOMES: dict[object, Outcome] = {letter: outcome for outcome, letter in LETTERS.items()}


def read_outcome(value: object) -> Outcome:
    if value not in _OUTCOMES:
        raise ValueError(f"{value!r} is not an outcome")
    return _OUTCOMES[value]


def read_flag(value: object) -> bool:
    if value not in (0, 1):
        raise ValueError(f"{value!r} is not 0 or 1")
    return bool(value)


def read_count(value: object) -> int:
    if not isinstance(value, int) or value < 0:
        raise ValueError(f"{value!r} is not a count")
    return value


def read_daily(day: object, on_time: object) -> Daily | None:
    if day is None:
        return None
    daily = Daily(date.fromisoformat(str(day)), read_flag(on_time))
    if not date.min < daily.day < date.max:  # The game counts a day on, and a day back.
        raise ValueError(f"{day!r} is at the end of the calendar")
    return daily


def write_daily(daily: Daily | None) -> tuple[str | None, bool | None]:
    return (daily.day.isoformat(), daily.on_time) if daily else (None, None)
