"""Is this position winnable, and how?"""

import math
from enum import StrEnum
from time import perf_counter
from typing import TYPE_CHECKING, NamedTuple

from klondike_qt.engine.moves import Move
from klondike_qt.engine.position import Position
from klondike_qt.solver import build
from klondike_qt.solver.abstract import check, lay_table, real_moves
from klondike_qt.solver.kernel.codes import ALL_RULES

if TYPE_CHECKING:
    from klondike_qt.solver.kernel.budget import Budget

MEMORY = 256 * 2**20
_UNLIMITED = 2**62
_SLICE = 0.1  # Seconds between returns to Python, which is when it can act on Ctrl+C.
_GRACE = 0.05  # Seconds to shorten a line that was found as the time ran out.
_WALKS = 4


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


class Solution(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...]  # From the position to the win; empty unless it is winnable.
    states: int
    seconds: float


class Cancel:
    """Stops, from any thread, the searches that it was given to. It cannot be reset."""

    def __init__(self) -> None:
        self._flag = bytearray(1)

    def cancel(self) -> None:
        self._flag[0] = 1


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
    verdict, plan, visited = search(position, budget)
    moves: tuple[Move, ...] = ()
    if verdict is Verdict.WINNABLE:
        left = None if seconds is None else max(started + seconds - perf_counter(), _GRACE)
        line = build.kernel.Plan(lay_table(position), plan)
        if not line.follow():
            raise RuntimeError("the solver's plan does not win")
        build.kernel.Shortener(line, make_budget(seconds=left, cancel=cancel)).run(_WALKS)
        moves = real_moves(position, line.line())
    return Solution(verdict, moves, visited, perf_counter() - started)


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
        _UNLIMITED if states is None else int(min(states, _UNLIMITED)),
        math.inf if seconds is None else seconds,
        int(min(memory, _UNLIMITED)),
        (cancel or Cancel())._flag,
    )


def search(
    position: Position, budget: "Budget", rules: int = ALL_RULES
) -> tuple[Verdict, list[int], int]:
    """The verdict, the abstract moves of any win, and the count of states."""
    check(position)
    searcher = build.kernel.Search(lay_table(position), budget, rules)
    while searcher.run(_SLICE):
        pass
    winnable, states = searcher.result()
    if winnable:
        return Verdict.WINNABLE, searcher.winning_line(), states
    return Verdict.UNKNOWN if winnable is None else Verdict.UNWINNABLE, [], states
