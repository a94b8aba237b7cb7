"""Is this position winnable, and how?"""

import math
from time import perf_counter
from typing import TYPE_CHECKING, NamedTuple

from klondike_qt.engine.moves import Move
from klondike_qt.engine.position import Position
from klondike_qt.engine.verdicts import Verdict as Verdict
from klondike_qt.solver.cancel import Cancel as Cancel
from klondike_qt.solver.exact import build
from klondike_qt.solver.exact.abstract import lay_table, spell_out
from klondike_qt.solver.exact.ladder import UNLIMITED, decide

if TYPE_CHECKING:
    from klondike_qt.solver.exact.kernel.budget import Budget

MEMORY = 256 * 2**20
_GRACE = 0.05  # Seconds to shorten a line that was found as the time ran out.
_WALKS = 3  # Passes of the shortener. More gain under one move.


VERDICTS = {True: Verdict.WINNABLE, False: Verdict.UNWINNABLE, None: Verdict.UNKNOWN}


class Solution(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...]  # From the position to the win; empty unless it is winnable.
    states: int
    seconds: float


def solve(
    position: Position,
    *,
    states: int | None = None,
    seconds: float | None = None,
    memory: int = MEMORY,
    cancel: Cancel | None = None,
) -> Solution:
    """Decides a position with every card known, or says unknown once a budget is spent.

    `memory` is in bytes. Raises ValueError for a negative budget or an impossible position.

    >>> from klondike_qt.engine import deal
    >>> solution = solve(deal(1, draw=3), states=100_000)
    >>> print(solution.verdict, deal(1, draw=3).after(solution.moves).is_won)
    winnable True
    """
    started = perf_counter()
    budget = make_budget(states, seconds, memory, cancel)
    winnable, plan = decide(position, budget)
    moves: tuple[Move, ...] = ()
    if winnable:
        left = None if seconds is None else max(started + seconds - perf_counter(), _GRACE)
        plan = shorten(position, plan, make_budget(seconds=left, cancel=cancel))
        moves = spell_out(position, plan)
    return Solution(VERDICTS[winnable], moves, budget.states_spent(), perf_counter() - started)


def shorten(position: Position, plan: list[int], budget: "Budget") -> list[int]:
    """A winning plan, played to the last card and rid of idle moves."""
    line = build.kernel.Plan(lay_table(position), plan)
    if not line.follow():
        raise RuntimeError("the solver's plan does not win")
    build.kernel.Shortener(line, budget).run(_WALKS)
    return line.line()


def make_budget(
    states: int | None = None,
    seconds: float | None = None,
    memory: int = MEMORY,
    cancel: Cancel | None = None,
) -> "Budget":
    for name, amount in (("states", states), ("seconds", seconds), ("memory", memory)):
        if amount is not None and not amount >= 0:
            raise ValueError(f"{name} must be zero or more, not {amount}")
    return build.kernel.Budget(
        UNLIMITED if states is None else int(min(states, UNLIMITED)),
        math.inf if seconds is None else seconds,
        int(min(memory, UNLIMITED)),
        (cancel or Cancel()).flag,
    )
