"""What the coach asks about a round."""

from collections.abc import Sequence

from klondike_qt.analysis.hints import Hint, hints
from klondike_qt.analysis.known_lines import Finding, KnownLines, Line
from klondike_qt.analysis.losses import Loss, find_loss
from klondike_qt.engine import Link, Move, Position
from klondike_qt.solver import Cancel, Verdict
from klondike_qt.solver.exact.shortest import shortest_win
from klondike_qt.solver.fair.errors import WeightsError


class Analyst:
    """Remembers what it has found about the latest deal. Use it from one thread."""

    def __init__(self) -> None:
        self._start: Link | None = None
        self._lines = KnownLines()

    def hints(self, view: Position, cancel: Cancel) -> list[Hint] | None:
        """None if there is no coach, since its weights can't be had."""
        try:
            return hints(view, cancel)
        except WeightsError:
            return None

    def solve(self, link: Link, cancel: Cancel, undone: Sequence[Move] = ()) -> Finding:
        finding = self._lines_of(link).after(link, cancel, undone)
        if finding.verdict is not Verdict.UNWINNABLE:
            return finding
        return finding._replace(hopeless=self._is_hopeless(link, cancel))

    def follow_par(self, start: Link, kept: Line | None, cancel: Cancel) -> Line:
        """Makes par's line the one that peeks follow from the deal. Empty if no win is known."""
        lines, opening = self._lines_of(start), start.opening()
        if not kept and lines.at(opening, cancel).verdict is not Verdict.WINNABLE:
            return ()
        line = kept or shortest_win(opening, cancel=cancel)
        if line:
            lines.keep(opening, line)
        return line

    def what_lost(self, link: Link, cancel: Cancel) -> Loss | Verdict:
        """With no loss to name: still winnable, never winnable, or unknown."""
        lines = self._lines_of(link)
        if lines.after(link, cancel).verdict is Verdict.WINNABLE:
            return Verdict.WINNABLE
        if self._is_hopeless(link, cancel):
            return Verdict.UNWINNABLE
        return find_loss(link, lines, cancel) or Verdict.UNKNOWN

    def _is_hopeless(self, link: Link, cancel: Cancel) -> bool:
        return self._lines_of(link).at(link.opening(), cancel).verdict is Verdict.UNWINNABLE

    def _lines_of(self, link: Link) -> KnownLines:
        if link.start != self._start:
            self._start, self._lines = link.start, KnownLines()
        return self._lines
