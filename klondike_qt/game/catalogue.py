"""Chooses deals from the shipped tables, so that no new deal waits for the solver."""

from datetime import date
from functools import cache
from random import Random

from klondike_qt.assets import asset
from klondike_qt.engine.deals import LAST_DEAL
from klondike_qt.engine.rules import CLASSIC, Rules

FIRST_DAY = date(2026, 12, 1)
BANDS = ("easy", "medium", "hard")
KINDS = ("any", "winnable", *BANDS)


def pick_deal(kind: str, rules: Rules, rng: Random) -> int:
    """A deal number. Every kind but "any" is known to be winnable."""
    if kind not in KINDS:
        raise ValueError(f"the kinds of deal are {', '.join(KINDS)}, not {kind!r}")
    if kind == "any":
        return rng.randint(1, LAST_DEAL)
    bands = BANDS if kind == "winnable" else (kind,)
    return int(rng.choice([number for band in bands for number in table(band, rules)]))


def difficulty_of(number: int, rules: Rules) -> str | None:
    """The band of a deal that is in one."""
    return next((band for band in BANDS if str(number) in table(band, rules)), None)


def daily_deal(day: date, rules: Rules) -> int:
    """The day's deal, the same everywhere and for ever. Days outside the table wrap round."""
    numbers = table("daily", daily_rules(rules))
    return int(numbers[(day.toordinal() - FIRST_DAY.toordinal()) % len(numbers)])


def daily_rules(rules: Rules) -> Rules:
    """The daily deal is classic, in the player's draw mode."""
    return rules.but(variant=CLASSIC)


def table_name(name: str, rules: Rules) -> str:
    return f"{rules.variant}-draw-{rules.draw}-{name}.txt".removeprefix(f"{CLASSIC}-")


@cache
def table(name: str, rules: Rules) -> list[str]:
    """The numbers of one band, or of the daily deals, left as text to be quick to read."""
    return asset("deals", table_name(name, rules)).read_text(encoding="ascii").split()
