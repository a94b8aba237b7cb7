"""One puzzle as it is played. What goes in and comes out is in its disguise."""

from collections.abc import Callable
from concurrent.futures import Future
from enum import Enum, auto
from functools import partial, reduce
from typing import TYPE_CHECKING, NamedTuple

from klondike_qt.engine import Move
from klondike_qt.game.coach import Worker
from klondike_qt.game.model import Game
from klondike_qt.game.saved import Try
from klondike_qt.game.trial import Table
from klondike_qt.solver.fair.errors import WeightsError
from klondike_qt.train.choosing import Posed
from klondike_qt.train.disguise import Disguise
from klondike_qt.train.marking import Mark, Outcome, completed, mark
from klondike_qt.train.puzzle import Line, Puzzle, is_showing

if TYPE_CHECKING:
    from klondike_qt.solver import Cancel


class Stage(Enum):
    ASKED = auto()
    WRONG = auto()
    RIGHT = auto()
    SHOWN = auto()
    NO_COACH = auto()
    FAULT = auto()


class Answer(NamedTuple):
    right: Line
    achieves: Mark
    wrong: Line
    spoils: Mark | None  # None where the mistake was to stop.


class Solving:
    """Play never waits for a mark: one that ends the try takes the table back to its move."""

    def __init__(self, game: Game, posed: Posed, worker: Worker, tell: Callable[[], None]) -> None:
        """`tell` is called when the coach has changed the stage."""
        self.posed, self._game, self._worker, self._tell = posed, game, worker, tell
        self._disguise = posed.disguise or Disguise()
        self.start = self._disguise.table(Table.at(posed.puzzle.link))
        self.stage, self.mark = Stage.ASKED, Mark(Outcome.GO_ON)
        self.line: Line = ()
        self.solved: bool | None = None  # By the first answer, which is the one that is kept.
        self.answer: Answer | None = None  # It is there by the time of any mark.
        self._passed = 0  # How many moves of the line have been marked.
        self._whole: Puzzle | None = None  # Only the worker's thread uses it.
        if posed.is_own:
            game.ledger.note_help(posed.puzzle.link.start)

    @property
    def table(self) -> Table:
        return reduce(Table.after, self.line, self.start)

    @property
    def takes_a_move(self) -> bool:
        return self.stage is Stage.ASKED and not is_showing(self.start.view.after(self.line))

    @property
    def is_open(self) -> bool:
        return self.stage in (Stage.ASKED, Stage.WRONG)

    def prepare(self) -> None:
        """Gets the coach's slowest work done while the player thinks."""
        self._worker.run(partial(self._work, ()), partial(self._take, ()))

    def play(self, move: Move) -> None:
        self.line += (move,)
        self._worker.run(partial(self._work, self.line), partial(self._take, self.line))

    def go_back(self, moves: int) -> None:
        """To the table after so many."""
        self._worker.cancel()
        self._passed, self.stage = min(self._passed, moves), Stage.ASKED
        self.line, unmarked = self.line[: self._passed], self.line[self._passed : moves]
        for move in unmarked:
            self.play(move)

    def show(self) -> None:
        self._worker.cancel()
        self._keep(solved=False)
        self.line, self.stage = (), Stage.SHOWN
        self.prepare()

    def _work(self, line: Line, cancel: "Cancel") -> Mark:
        disguise, puzzle = self._disguise, self.posed.puzzle
        if not self._whole:
            whole = completed(puzzle, cancel) if self.posed.is_own else puzzle
            achieves = disguise.mark(mark(whole, whole.right, cancel))
            spoils = disguise.mark(mark(whole, whole.wrong, cancel)) if whole.wrong else None
            right, wrong = map(disguise.line, (whole.right, whole.wrong))
            self.answer, self._whole = Answer(right, achieves, wrong, spoils), whole
        if not line:
            return Mark(Outcome.GO_ON)
        return disguise.mark(mark(self._whole, disguise.undone.line(line), cancel))

    def _take(self, line: Line, work: Future[Mark]) -> None:
        if isinstance(fault := work.exception(), WeightsError):
            self._end(Stage.NO_COACH)
        elif fault:
            self._end(Stage.FAULT)
            raise fault
        elif self.stage is Stage.SHOWN:
            self._end(Stage.SHOWN)
        elif (found := work.result()).outcome is Outcome.GO_ON:
            self._passed = max(self._passed, len(line))
        else:
            right = found.outcome is Outcome.RIGHT
            self.mark, self.line = found, line if right or found.is_idle else line[: found.at + 1]
            self._keep(solved=right)
            self._end(Stage.RIGHT if right else Stage.WRONG)

    def _end(self, stage: Stage) -> None:
        self._worker.cancel()
        self.stage = stage
        self._tell()

    def _keep(self, solved: bool) -> None:
        if self.solved is None:
            self.solved, now = solved, self._game.clock.wall()
            self._game.store.note_try(Try(self.posed.puzzle.key, int(now), solved))
