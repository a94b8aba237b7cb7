"""An attempt: one run from the deal, as a list of steps and a cursor."""

from dataclasses import dataclass, field
from typing import NamedTuple

from klondike_qt.engine import Move, Position
from klondike_qt.engine.progress import Progress
from klondike_qt.engine.score import is_recycle, points
from klondike_qt.engine.views import view_of
from klondike_qt.game.entries import Step, moves_of


class Snapshot(NamedTuple):
    """All that follows from the steps up to some point, kept so that no move replays the rest."""

    position: Position
    progress: Progress = Progress()
    moves: int = 0
    points: int = 0
    recycles: int = 0

    @staticmethod
    def opening(position: Position) -> "Snapshot":
        """A table may begin with cards at home."""
        return Snapshot(position, Progress(position.cards_home))

    @property
    def view(self) -> Position:
        """The position, as far as the player has seen it."""
        return view_of(self.position, self.recycles > 0)

    def after(self, step: Step) -> "Snapshot":
        position, progress, moves, total, recycles = self
        for move in step.moves:
            before, position = position, position.apply(move)
            progress = progress.after(before, move, position)
            recycles += is_recycle(before, move)
            if not (step.finish and move.card is None):
                total = max(0, total + points(before, move, position, recycles))
        return Snapshot(position, progress, moves + len(step.moves), total, recycles)


@dataclass
class Attempt:
    snapshots: list[Snapshot]  # One for each place of the cursor.
    steps: list[Step] = field(default_factory=list)  # Those past the cursor can be redone.
    cursor: int = 0
    seconds: float = 0.0
    started: bool = False  # Its clock has.
    left_at_dead_end: bool = False
    last_step: int = -1  # Where in the record its latest step is.

    @property
    def now(self) -> Snapshot:
        return self.snapshots[self.cursor]

    @property
    def moves(self) -> tuple[Move, ...]:
        """Those that stand."""
        return moves_of(self.steps[: self.cursor])

    def play(self, step: Step) -> None:
        """An illegal step raises, and changes nothing."""
        if (start := self.cursor - step.instead) < 0:
            raise ValueError("there is no step to replace")
        self.snapshots[start + 1 :] = [self.snapshots[start].after(step)]
        self.steps[start:] = [step]
        self.cursor = start + 1

    def go_to(self, cursor: int) -> None:
        if cursor > len(self.steps):
            raise ValueError(f"there is no step {cursor}")
        self.cursor = cursor

    def last_step_showed_a_card(self) -> bool:
        before, after = self.snapshots[self.cursor - 1].view, self.now.view
        drew = any(move.card is None for move in self.steps[self.cursor - 1].moves)
        stock_was_unseen = before.stock != self.snapshots[self.cursor - 1].position.stock
        return before.face_down != after.face_down or (drew and stock_was_unseen)
