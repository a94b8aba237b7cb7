"""A round: a deal, a list of steps and a cursor."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from klondike_qt.engine import Link, Move, Position
from klondike_qt.engine.links import Challenge
from klondike_qt.engine.progress import Progress
from klondike_qt.engine.rules import Rules
from klondike_qt.engine.score import is_recycle, money, points, time_bonus
from klondike_qt.engine.views import view_of


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    ABANDONED = "abandoned"


class Mark(StrEnum):
    """How much of a round was the player's own."""

    CLEAN = "clean"
    HELPED = "helped"  # The coach said something about this deal. It sets no record.
    ASSISTED = "assisted"  # The coach played. Nor does it count for the daily streak.


class Step(NamedTuple):
    """What one Undo takes back: a move with the safe cards that followed it, or a Finish."""

    moves: tuple[Move, ...]
    finish: bool = False
    auto: bool = False  # The coach chose it.


class Daily(NamedTuple):
    day: date
    for_streak: bool  # A day played late, or assisted, shows as won but mends no streak.


class Ending(NamedTuple):
    """A round's figures as they were recorded. No later Undo changes them."""

    outcome: Outcome
    moves: int
    seconds: int
    score: int | None  # Points with the time bonus, or dollars. Release 1.0 kept none.
    mark: Mark


class Snapshot(NamedTuple):
    """All that follows from the steps up to some point, kept so that no move replays the rest."""

    position: Position
    progress: Progress = Progress()
    moves: int = 0
    points: int = 0
    recycles: int = 0

    def after(self, step: Step) -> "Snapshot":
        position, progress, moves, total, recycles = self
        for move in step.moves:
            before, position = position, position.apply(move)
            progress = progress.after(before, move, position)
            recycles += is_recycle(before, move)
            if not (step.finish and move.card is None):
                total = max(0, total + points(before, move, position, recycles))
        return Snapshot(position, progress, moves + len(step.moves), total, recycles)


def _new_id() -> int:
    # Random, so that rounds can begin while the data file is out of reach.
    return int.from_bytes(os.urandom(8)) >> 1


@dataclass(eq=False)
class Round:
    start: Link  # The deal or table, and the game. It has no moves.
    id: int = field(default_factory=_new_id)
    practice: bool = False
    is_copy: bool = False  # Practice that Show me how made. It is not stored.
    seconds: float = 0.0
    started: bool = False  # The clock has started. Restart clears this…
    played: bool = False  # …but not this.
    helped: bool = False
    assisted: bool = False  # Set once the coach's move is past taking back. See `mark`.
    was_stuck: bool = False  # It was restarted from a dead end.
    difficulty: str | None = None
    daily: Daily | None = None
    challenge: Challenge | None = None
    ending: Ending | None = None
    left_at: int | None = None  # Unix time when it last left the table.
    steps: list[Step] = field(default_factory=list)  # Only ever cut at the cursor, then added to.
    cursor: int = 0

    @cached_property
    def snapshots(self) -> list[Snapshot]:
        """One for each place of the cursor. Worked out late, so a waiting round slows no start."""
        return list(accumulate(self.steps, Snapshot.after, initial=Snapshot(self.start.opening())))

    @property
    def now(self) -> Snapshot:
        return self.snapshots[self.cursor]

    @property
    def position(self) -> Position:
        return self.now.position

    @property
    def view(self) -> Position:
        """The position, as far as the player has seen it."""
        return view_of(self.position, self.now.recycles > 0)

    @property
    def rules(self) -> Rules:
        return self.start.rules

    @property
    def move_count(self) -> int:
        return sum(len(step.moves) for step in self.steps[: self.cursor])

    @property
    def whole_seconds(self) -> int:
        return self.ending.seconds if self.ending else int(self.seconds)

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
        # A slip of the finger is forgiven: one Auto move, undone at once, was only a hint.
        if self.assisted or (self.cursor and self.steps[self.cursor - 1].auto):
            return Mark.ASSISTED
        return Mark.HELPED if self.helped else Mark.CLEAN

    @property
    def counts(self) -> bool:
        """Whether its result is still to come."""
        return not self.practice and self.ending is None

    @property
    def can_wait(self) -> bool:
        """Whether the player would miss it. A typed table is such a round, and an undone win."""
        return bool(self.played or self.steps or self.start.table) and not self.is_over

    @property
    def is_over(self) -> bool:
        return self.ending is not None and self.position.is_won

    def play(self, step: Step) -> None:
        """Adds a step at the cursor. An illegal one raises, and changes nothing."""
        snapshot = self.now.after(step)
        self.assisted = self.mark is Mark.ASSISTED
        self.steps[self.cursor :] = [step]
        self.cursor += 1
        self.snapshots[self.cursor :] = [snapshot]

    def replay(self, steps: Iterable[Step]) -> None:
        for step in steps:
            self.play(step)

    def end(self, outcome: Outcome) -> None:
        seconds = max(self.whole_seconds, int(self.started))  # No win took 0:00.
        has_bonus = outcome is Outcome.WON and not (self.rules.for_money or self.practice)
        score = self.score + (time_bonus(seconds) if has_bonus else 0)
        self.ending = Ending(outcome, self.now.moves, seconds, score, self.mark)

    def link(self) -> Link:
        """The link to this position: the moves that stand."""
        return self.start._replace(moves=moves_of(self.steps[: self.cursor]))


def moves_of(steps: Iterable[Step]) -> tuple[Move, ...]:
    return tuple(move for step in steps for move in step.moves)
