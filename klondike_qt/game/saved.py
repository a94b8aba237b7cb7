"""What outlives the program, and what the game asks of the store that keeps it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Protocol

from klondike_qt.engine import Link
from klondike_qt.engine.rules import Rules
from klondike_qt.game.results import DailyWin, Result, Statistics, TrendPoint
from klondike_qt.game.rounds import Round
from klondike_qt.game.settings import Settings


@dataclass
class Saved:
    rounds: list[Round] = field(default_factory=list)  # The last is on the table. The rest wait.
    replaced: list[Round] = field(default_factory=list)  # On offer until the next move.
    settings: Settings = field(default_factory=Settings)


class StoreError(Exception):
    """The store could not do what the player asked for. The message gives the system's reason."""


class Store(Protocol):
    """Trouble with the file makes only `reset_statistics` raise.

    Answers include whatever is still waiting to be written.
    """

    def load(self) -> Saved: ...

    def save(
        self, saved: Saved, ended: Sequence[Result] = (), withdrawn: int | None = None
    ) -> None:
        """Writes what changed, adds results and removes a round's result, all or nothing."""

    def note_help(self, start: Link) -> None:
        """Remembers, for good, that the coach has helped with a deal in its game."""

    def was_helped(self, start: Link) -> bool: ...

    def note_accuracy(self, round_id: int, accuracy: float) -> None:
        """Adds to a result, if the round has one."""

    def statistics(self, rules: Rules) -> Statistics: ...

    def history(self, rules: Rules, skip: int, count: int) -> list[Result]:
        """Results, newest first."""

    def trend(self, rules: Rules, most_points: int) -> list[TrendPoint]:
        """All results, oldest first, in runs of about equal length."""

    def daily_wins(self, rules: Rules) -> dict[date, DailyWin]:
        """For each day won, its first win that counts for the streak, or else its first."""

    def reset_statistics(self, rules: Rules) -> None:
        """Backs up, then removes one game's results."""
