"""What can be said of a position. These are here so that naming them loads no solver."""

from enum import StrEnum
from typing import NamedTuple

from klondike_qt.engine.position import Position
from klondike_qt.engine.score import money


class Verdict(StrEnum):
    """With every card known."""

    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


class Prospect(NamedTuple):
    """On what can be seen."""

    chance: float  # Of winning, from 0 to 1.
    money: float | None  # The expected result, in Vegas.

    @staticmethod
    def if_stopped(position: Position) -> "Prospect":
        paid = money(position) if position.rules.for_money else None
        return Prospect(float(position.is_won), paid)

    @property
    def value(self) -> float:
        """What moves are judged by: dollars in Vegas, and otherwise points of chance."""
        return self.chance * 100 if self.money is None else self.money
