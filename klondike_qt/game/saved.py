"""What outlives the program, and what the game asks of the store that keeps it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import NamedTuple, Protocol

from klondike_qt.engine import Link, Move
from klondike_qt.engine.rules import Rules
from klondike_qt.game.record import Record
from klondike_qt.game.results import DailyWin, Result, Statistics
from klondike_qt.game.rounds import Round, Summary
from klondike_qt.game.settings import Settings
from klondike_qt.game.skill import Charge, Grade, Graded


@dataclass
class Saved:
    round: Round | None = None  # The one that the next start opens.
    replaced: list[int] = field(default_factory=list)  # On offer until the next move, latest last.
    settings: Settings = field(default_factory=Settings)


class Wanted(NamedTuple):
    """Which waiting rounds to list. Each field that is given narrows the list."""

    but: int | None = None  # Not this round.
    rules: Rules | None = None  # A numbered deal of this game.
    start: Link | None = None  # This deal, with its result still to come.
    origin: str | None = None  # Practice that was opened by this link.
    most: int = -1


class Try(NamedTuple):
    """The first answer to a puzzle, each time that it is posed."""

    puzzle: str
    tried_at: int  # Unix time.
    solved: bool


class Papers(Protocol):
    """An ended round as it was stored, for any thread to read. They compare by value."""

    def round(self) -> Round | None:
        """None if it is damaged."""

    def earlier(self) -> Iterator[Record]:
        """Each other play of its deal, in any game, that began before it ended."""


class StoreError(Exception):
    """The store could not do what the player asked for. The message gives the system's reason."""


class Store(Protocol):
    """Trouble with the file makes only a reset, and its undoing, raise.

    Answers include whatever is still waiting to be written.
    """

    path: Path | None  # Of the data file, if there is one.

    def load(self) -> Saved: ...

    def save(self, saved: Saved, *others: Round) -> None:
        """Writes what changed, with the results that follow from it, all or nothing.

        An untouched round is kept only for as long as it is `saved.round`.
        """

    def moment(self, wall: float) -> int:
        """The time in milliseconds, or later if need be to follow every moment that is stored."""

    def read_round(self, round_id: int) -> Round | None:
        """None if it has no record, or one that can't be read."""

    def summaries(self, round_ids: list[int]) -> list[Summary]: ...

    def waiting(self, wanted: Wanted) -> list[Summary]:
        """The latest first."""

    def note_help(self, deal: int) -> None:
        """Remembers, for good and for every game, that the coach has helped with a deal."""

    def was_helped(self, deal: int) -> bool: ...

    def note_day(self, rules: Rules, day: date) -> None:
        """Remembers, for good, that a daily deal was opened on its day."""

    def was_opened(self, rules: Rules, day: date) -> bool: ...

    def keep_par(self, start: Link, coach: int, line: tuple[Move, ...]) -> None: ...

    def par(self, start: Link, coach: int) -> tuple[Move, ...] | None:
        """The short win that this version of the coach found for a numbered deal."""

    def ungraded(self, coach: int) -> list[tuple[int, Rules]]:
        """The latest rounds that this version of the coach has yet to review, newest first."""

    def papers(self, round_id: int) -> Papers: ...

    def keep_grade(self, papers: Papers, coach: int, grade: Grade) -> None:
        """Does nothing if the round's papers have changed since."""

    def graded(self, rules: Rules, coach: int) -> tuple[list[Graded], int]:
        """The latest rounds that have a choice, oldest first, and how many are yet to review."""

    def charges(self, round_ids: Sequence[int]) -> list[Charge]: ...

    def mistakes(self, coach: int, least_cost: float) -> Iterator[tuple[Link, Charge]]:
        """In each game's latest rounds that are over and not hidden, the newest first."""

    def mistakes_in(self, start: Link) -> list[Charge]:
        """The costly moves in every such round of one deal, however old."""

    def note_try(self, try_: Try) -> None: ...

    def tries(self) -> list[Try]:
        """Oldest first."""

    def statistics(self, rules: Rules) -> Statistics: ...

    def history(self, rules: Rules, skip: int, count: int) -> list[Result]:
        """Results, newest first."""

    def daily_wins(self, rules: Rules) -> dict[date, DailyWin]:
        """For each day won, its first win that counts for the streak, or else its first."""

    def days_under_way(self, rules: Rules) -> set[date]: ...

    def reset_statistics(self, rules: Rules, moment: int) -> None:
        """Hides one game's results."""

    def undo_reset(self, rules: Rules, moment: int) -> None:
        """Shows the results that the game's latest reset hid."""

    def can_undo_reset(self, rules: Rules) -> bool: ...
