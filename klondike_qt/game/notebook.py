"""What the coach has learnt about one round, so that it searches as seldom as it can."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from klondike_qt.engine import Move, Position
from klondike_qt.game.events import Outlook
from klondike_qt.game.rounds import Round

Line = tuple[Move, ...]


class Answer(NamedTuple):
    outlook: Outlook
    line: Line = ()


class Searcher(Protocol):
    def start(self, position: Position, seconds: float, done: Callable[[Answer], None]) -> None:
        """Searches elsewhere, and calls back later, on the caller's thread."""

    def cancel(self) -> None: ...


class Notebook:
    def __init__(self) -> None:
        # Every position on a winning line. Newer lines overwrite older, so following can't loop.
        self._wins: dict[Position, tuple[Line, int]] = {}
        self._lost: set[Position] = set()
        self._unknown: dict[Position, float] = {}  # With the seconds that weren't enough.
        self._last_win: Position | None = None
        self.baffled = False  # The last search ran out of time.

    def outlook(self, position: Position) -> Outlook | None:
        if position.is_won or position in self._wins:
            return Outlook.WINNABLE
        if position in self._lost:
            return Outlook.LOST
        return Outlook.UNKNOWN if position in self._unknown else None

    def recall(self, position: Position, seconds: float) -> Answer | None:
        """The answer, unless a search of that length might improve on it."""
        outlook = self.outlook(position)
        if outlook is Outlook.WINNABLE:
            self._last_win = position
            return Answer(outlook, self._line(position))
        if outlook is Outlook.LOST:
            return Answer(outlook)
        if mended := self._mend(position):
            self.write(position, Answer(Outlook.WINNABLE, mended))
            return Answer(Outlook.WINNABLE, mended)
        return Answer(Outlook.UNKNOWN) if self._unknown.get(position, 0) >= seconds else None

    def write(self, position: Position, answer: Answer, seconds: float = 0) -> None:
        self.baffled = answer.outlook is Outlook.UNKNOWN
        if answer.outlook is Outlook.UNKNOWN:
            self._unknown[position] = seconds
        elif answer.outlook is Outlook.LOST:
            self._lost.add(position)
        else:
            self._last_win = position
            for index, move in enumerate(answer.line):
                self._wins[position] = answer.line, index
                position = position.apply(move)

    def follow(self, before: Position, after: Position) -> None:
        if before in self._lost:
            self._lost.add(after)
        elif after in self._wins:
            self._last_win = after

    def retrace(self, round_: Round) -> None:
        """After an Undo from a winnable position, the way back to it is a way to win."""
        position, undone = round_.position, round_.standings[round_.cursor + 1].position
        if position not in self._wins and undone in self._wins:
            self._last_win = undone
            redo = round_.steps[round_.cursor].moves + self._line(undone)
            self.write(position, Answer(Outlook.WINNABLE, self._mend(position) or redo))

    def _line(self, position: Position) -> Line:
        line, index = self._wins.get(position, ((), 0))
        return line[index:]

    def _mend(self, position: Position) -> Line | None:
        if self._last_win is None:
            return None
        from klondike_qt.solver.repair import repair  # The solver loads when first needed.

        return repair(self._last_win, self._line(self._last_win), position)
