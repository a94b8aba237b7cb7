"""Verdicts on one round's positions, found with as few searches as can be."""

from collections.abc import Sequence
from typing import NamedTuple

from klondike_qt.analysis.hints import Hint, peek
from klondike_qt.engine import Link, Move, Position
from klondike_qt.engine.position import positions_along
from klondike_qt.solver import Cancel, Verdict, solve
from klondike_qt.solver.exact.repair import repair

PATIENCE = 5.0  # Seconds for a search.

Line = tuple[Move, ...]


class Finding(NamedTuple):
    verdict: Verdict
    line: Line = ()
    hint: Hint | None = None  # The first move of that line.
    hopeless: bool = False  # The deal itself could never be won.


class KnownLines:
    """A known line is kept and mended, so that no harmless move turns "winnable" to "unknown"."""

    def __init__(self, patience: float | None = PATIENCE) -> None:
        self._patience = patience
        # Every position on a winning line. Newer lines overwrite older, so following can't loop.
        self._wins: dict[Position, tuple[Line, int]] = {}
        self._no_win: dict[Position, Verdict] = {}
        self._last_win: Position | None = None

    def after(self, link: Link, cancel: Cancel, undone: Sequence[Move] = ()) -> Finding:
        """The finding at the end of a link. `undone` are the moves that Redo would play."""
        *earlier, position = positions_along(link.opening(), link.moves)
        if any(self._no_win.get(before) is Verdict.UNWINNABLE for before in reversed(earlier)):
            return Finding(Verdict.UNWINNABLE)
        if position not in self._wins:
            for count, later in enumerate(positions_along(position, undone)):
                if later in self._wins:
                    way_back = (*undone[:count], *self._line(later))
                    self.keep(position, repair(later, self._line(later), position) or way_back)
                    break
        return self.at(position, cancel)

    def at(self, position: Position, cancel: Cancel) -> Finding:
        if position in self._no_win:
            return Finding(self._no_win[position])
        if position not in self._wins and not position.is_won:
            last = self._last_win
            line = repair(last, self._line(last), position) if last else None
            if not line:
                verdict, line, *_ = solve(position, seconds=self._patience, cancel=cancel)
                if verdict is not Verdict.WINNABLE:
                    if not cancel.is_set:
                        self._no_win[position] = verdict
                    return Finding(verdict)
            self.keep(position, line)
        self._last_win = position
        line = self._line(position)
        return Finding(Verdict.WINNABLE, line, peek(position, line) if line else None)

    def keep(self, position: Position, line: Line) -> None:
        """From now on, this is the way to win from each position along it."""
        for index, before in enumerate(positions_along(position, line)):
            self._wins[before] = line, index
            self._no_win.pop(before, None)

    def _line(self, position: Position) -> Line:
        line, index = self._wins.get(position, ((), 0))
        return line[index:]
