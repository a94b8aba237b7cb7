"""What outlives the program, and what the game asks of the store that keeps it."""

from dataclasses import dataclass, field
from datetime import date
from typing import Protocol

from klondike_qt.game.results import Result, Statistics, TrendPoint
from klondike_qt.game.rounds import Round
from klondike_qt.game.settings import Settings

PRACTICE = 0  # The other seats go by their draw mode.


@dataclass
class Seat:
    round: Round | None = None
    shelved: Round | None = None  # Replaced or restarted, and on offer until the next move.


@dataclass
class Saved:
    seats: dict[int, Seat] = field(default_factory=lambda: {n: Seat() for n in (PRACTICE, 1, 3)})
    draw: int = 1
    practising: bool = False
    settings: Settings = field(default_factory=Settings)


class StoreError(Exception):
    """The store could not do what the player asked for. The message gives the system's reason."""


class Store(Protocol):
    """Only `reset_statistics` raises. Answers include whatever is still waiting to be written."""

    def load(self) -> Saved: ...

    def save(self, saved: Saved, ended: Result | None = None, withdrawn: int | None = None) -> None:
        """Writes what changed, adds a result and removes a round's result, all or nothing."""

    def statistics(self, draw: int) -> Statistics: ...

    def history(self, draw: int, skip: int, count: int) -> list[Result]:
        """Results, newest first."""

    def trend(self, draw: int, most_points: int) -> list[TrendPoint]:
        """All results, oldest first, in runs of about equal length."""

    def daily_wins(self, draw: int) -> dict[date, bool]:
        """The days whose deal was won, and whether on time."""

    def reset_statistics(self, draw: int) -> None:
        """Backs up, then removes one mode's results."""
