"""The shortest win that a fixed amount of search finds."""

from klondike_qt.engine.moves import Move
from klondike_qt.engine.position import Position
from klondike_qt.solver.cancel import Cancel
from klondike_qt.solver.exact import build
from klondike_qt.solver.exact.abstract import lay_table, spell_out
from klondike_qt.solver.exact.ladder import decide
from klondike_qt.solver.exact.solving import make_budget, shorten

WIDTH = 3000
UNCOMPILED_WIDTH = 20  # About as long to wait.
_LATER_STARTS = (32, 24, 18, 12, 8, 4, 2)  # In card moves along the solver's line.
_NARROWER = 10  # How many times, from those starts.


def shortest_win(
    position: Position, *, width: int | None = None, cancel: Cancel | None = None
) -> tuple[Move, ...]:
    """Never longer than `solve`'s line, and empty if that finds none. It may raise CancelledError.

    The time grows with `width`, the tables kept at each length of line. No clock is read, so one
    width always gives one line.
    """
    width = width or (WIDTH if build.is_compiled() else UNCOMPILED_WIDTH)
    cancel = cancel or Cancel()
    budget = make_budget(cancel=cancel)
    winnable, plan = decide(position, budget)
    cancel.check()
    if not winnable:
        return ()
    plan = shorten(position, plan, budget)
    line = spell_out(position, plan)

    def improve(start: int, width: int) -> bool:
        """Whether a beam from that far along the plan finds a win that is as short."""
        nonlocal plan, line
        beam = build.kernel.Beam(lay_table(position), budget, width, len(line) + 1)
        if found := beam.win_after(plan[:start]):
            found = shorten(position, found, budget)
            if len(moves := spell_out(position, found)) < len(line):
                plan, line = found, moves
        cancel.check()
        return bool(found)

    if not improve(0, width):  # The beam has filled with lost tables, so start past the traps.
        for start in _LATER_STARTS:
            improve(start, 1 + width // _NARROWER)
    return line
