"""A round: a deal, its record, and what is known of it besides."""

import os
from dataclasses import InitVar, dataclass, field
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from klondike_qt.engine import Link, Position
from klondike_qt.engine.dead_ends import is_dead_end
from klondike_qt.engine.links import Challenge
from klondike_qt.engine.rules import Rules
from klondike_qt.engine.score import money, time_bonus
from klondike_qt.game.attempts import Snapshot
from klondike_qt.game.entries import Ending, Mark, Outcome, Step
from klondike_qt.game.record import Line, Record

# For a dead end that an earlier release reached: before every result, so that streaks stay whole.
LONG_AGO = -1


class Kind(StrEnum):
    DEAL = "deal"  # A numbered deal from its start: the only kind that gives a result.
    PRACTICE = "practice"  # A position or a table.
    DEMONSTRATION = "demonstration"  # The copy that Show me how plays on. It is not stored.


class Summary(NamedTuple):
    """What a list says of a round, with no need to read its record."""

    id: int
    start: Link
    kind: Kind
    daily: date | None
    moves: int
    left_at: int | None
    at_dead_end: bool


def _new_id() -> int:
    # Random, so that rounds can begin on any machine, and while the data file is out of reach.
    return int.from_bytes(os.urandom(8)) >> 1


@dataclass(eq=False)
class Round:
    """A *moment* is a time that never runs back, even across machines: see `Store.moment`."""

    start: Link  # The deal or table, and the game. It has no moves.
    kind: Kind = Kind.DEAL
    id: int = field(default_factory=_new_id)
    origin: str | None = None  # The link that the player opened, if that made it practice.
    difficulty: str | None = None
    daily: date | None = None
    challenge: Challenge | None = None
    helped: bool = False
    left_at: int | None = None  # Unix time when it last left the table.
    began: int | None = None  # The moment of its first move.
    turn: int = 0  # The moment when it last came to the table.
    stuck_since: int | None = None  # The moment when it was found to be at a dead end.
    line: InitVar[Line] = ()

    def __post_init__(self, line: Line) -> None:
        self.record = Record(self.start.opening(), line)

    @property
    def steps(self) -> list[Step]:
        return self.record.attempt.steps

    @property
    def cursor(self) -> int:
        return self.record.attempt.cursor

    @property
    def snapshots(self) -> list[Snapshot]:
        return self.record.attempt.snapshots

    @property
    def now(self) -> Snapshot:
        return self.record.attempt.now

    @property
    def position(self) -> Position:
        return self.now.position

    @property
    def view(self) -> Position:
        return self.now.view

    @property
    def rules(self) -> Rules:
        return self.start.rules

    @property
    def seconds(self) -> float:
        return self.record.attempt.seconds

    @property
    def whole_seconds(self) -> int:
        return self.ending.seconds if self.ending else int(self.seconds)

    @property
    def played(self) -> bool:
        return self.record.played

    @property
    def ending(self) -> Ending | None:
        return self.record.ended and self.record.ended.ending

    @property
    def score(self) -> int:
        """Points so far, or what the round would pay if it ended now."""
        if self.rules.for_money:
            return money(self.position) if self.played else 0
        return self.now.points

    @property
    def mark(self) -> Mark:
        if self.ending:
            return self.ending.mark
        if self.record.assisted:
            return Mark.ASSISTED
        return Mark.HELPED if self.helped else Mark.CLEAN

    @property
    def counts(self) -> bool:
        """Whether its result is still to come."""
        return self.kind is Kind.DEAL and self.ending is None

    @property
    def is_touched(self) -> bool:
        """Whether it holds anything of the player's: a move, or a table that they gave."""
        is_their_table = self.origin is not None and self.start.table is not None
        return self.kind is not Kind.DEMONSTRATION and (self.played or is_their_table)

    @property
    def is_over(self) -> bool:
        """A win that has been undone is not."""
        return self.record.closed or self.position.is_won

    @property
    def waits(self) -> bool:
        """Whether it is kept for the player to come back to."""
        return self.is_touched and not self.is_over

    @property
    def summary(self) -> Summary:
        facts = self.id, self.start, self.kind, self.daily, self.now.moves, self.left_at
        return Summary(*facts, at_dead_end=self.stuck_since is not None)

    def is_at_dead_end(self) -> bool:
        return is_dead_end(self.position, self.now.progress.most_home)

    def figures_if(self, outcome: Outcome) -> Ending:
        seconds = max(int(self.seconds), int(self.record.attempt.started))  # No win took 0:00.
        has_bonus = outcome is Outcome.WON and self.kind is Kind.DEAL and not self.rules.for_money
        score = self.score + (time_bonus(seconds) if has_bonus else 0)
        return Ending(outcome, self.now.moves, seconds, score, self.mark)

    def link(self) -> Link:
        """The link to this position: the moves that stand."""
        return self.start._replace(moves=self.record.attempt.moves)
