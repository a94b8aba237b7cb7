"""Chooses deals from the shipped tables, so that no new deal waits for the solver."""

from datetime import date
from functools import cache
from random import Random

from klondike_qt.assets import asset
from klondike_qt.engine.deals import LAST_DEAL
from klondike_qt.engine.rules import DRAW_MODES

FIRST_DAY = date(2026, 12, 1)
BANDS = ("easy", "medium", "hard")
KINDS = ("any", "winnable", *BANDS)


def pick_deal(kind: str, draw: int, rng: Random) -> int:
    """A deal number. Every kind but "any" is known to be winnable."""
    if kind not in KINDS:
        raise ValueError(f"the kinds of deal are {', '.join(KINDS)}, not {kind!r}")
    if kind == "any":
        return rng.randint(1, LAST_DEAL)
    bands = BANDS if kind == "winnable" else (kind,)
    return rng.choice([number for band in bands for number in table(band, draw)])


def daily_deal(day: date, draw: int) -> int:
    """The day's deal, the same everywhere and for ever. Days outside the table wrap round."""
    numbers = table("daily", draw)
    return numbers[(day.toordinal() - FIRST_DAY.toordinal()) % len(numbers)]


def table_name(name: str, draw: int) -> str:
    return f"draw-{draw}-{name}.txt"


@cache
def table(name: str, draw: int) -> tuple[int, ...]:
    """The numbers of one band, or of the daily deals."""
    if draw not in DRAW_MODES:
        raise ValueError(f"draw is 1 or 3, not {draw}")
    return tuple(map(int, asset("deals", table_name(name, draw)).read_bytes().split()))
