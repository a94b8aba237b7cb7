"""A round: a deal, a list of steps and a cursor."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from klondike_qt.engine import Link, Move, Position, deal
from klondike_qt.engine.links import Challenge
from klondike_qt.engine.progress import Progress
from klondike_qt.game.score import is_recycle, points


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    ABANDONED = "abandoned"


class Step(NamedTuple):
    """What one Undo takes back: a move with the safe cards that followed it, or a Finish."""

    moves: tuple[Move, ...]
    finish: bool = False


class Daily(NamedTuple):
    day: date
    on_time: bool  # A day played late shows as won, but mends no streak.


class Standing(NamedTuple):
    """All that follows from the steps up to some point, kept so that no move replays the rest."""

    position: Position
    progress: Progress = Progress()
    moves: int = 0
    score: int = 0
    recycles: int = 0

    def after(self, step: Step) -> "Standing":
        position, progress, moves, score, recycles = self
        for move in step.moves:
            before, position = position, position.apply(move)
            progress = progress.after(before, move, position)
            recycles += is_recycle(before, move)
            if not (step.finish and move.card is None):
                score = max(0, score + points(before, move, position, recycles))
        return Standing(position, progress, moves + len(step.moves), score, recycles)


def _new_id() -> int:
    # Random, so that rounds can begin while the data file is out of reach.
    return int.from_bytes(os.urandom(8)) >> 1


@dataclass(eq=False)
class Round:
    deal: int
    draw: int
    id: int = field(default_factory=_new_id)
    seconds: float = 0.0
    started: bool = False  # The clock has started. Restart clears this…
    played: bool = False  # …but not this.
    assisted: bool = False
    outcome: Outcome | None = None
    daily: Daily | None = None
    challenge: Challenge | None = None

    def __post_init__(self) -> None:
        self.steps: list[Step] = []  # Only ever cut at the cursor, then added to.
        self.cursor = 0
        self._opening = deal(self.deal, self.draw)

    @cached_property
    def standings(self) -> list[Standing]:
        """One for each place of the cursor. Worked out late, so a waiting round slows no start."""
        return list(accumulate(self.steps, Standing.after, initial=Standing(self._opening)))

    @property
    def standing(self) -> Standing:
        return self.standings[self.cursor]

    @property
    def position(self) -> Position:
        return self.standing.position

    def play(self, step: Step) -> None:
        """Adds a step at the cursor. An illegal one raises, and changes nothing."""
        standing = self.standing.after(step)
        self.steps[self.cursor :] = [step]
        self.cursor += 1
        self.standings[self.cursor :] = [standing]

    def replay(self, steps: Iterable[Step]) -> None:
        for step in steps:
            self.play(step)

    def restore(self, steps: list[Step], cursor: int) -> Position:
        """Takes a new round's stored steps, checked by the rules. Returns the cursor's position."""
        self.steps = steps
        self.seek(cursor)
        position = self._opening.after(move for step in steps[:cursor] for move in step.moves)
        position.after(move for step in steps[cursor:] for move in step.moves)
        return position

    def seek(self, cursor: int) -> None:
        if not 0 <= cursor <= len(self.steps):
            raise ValueError(f"there is no step {cursor} in a round of {len(self.steps)}")
        self.cursor = cursor

    def link(self) -> Link:
        """The link to this position: the moves that stand."""
        moves = (move for step in self.steps[: self.cursor] for move in step.moves)
        return Link(self.deal, self.draw, tuple(moves))
