"""Decides a position by way of kinder games.

In a kinder game only the first few stock cards must be drawn, and the rest are a reserve: always
in reach, at no cost in passes. It is much cheaper to decide. If it is lost, so is the real game;
if it is won, its line tells the next, stricter search which moves to try first.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from klondike_qt.engine.position import Position
from klondike_qt.engine.rules import Rules
from klondike_qt.solver.exact import build
from klondike_qt.solver.exact.abstract import check, lay_table
from klondike_qt.solver.exact.kernel.codes import ALL_PRUNING

if TYPE_CHECKING:
    from klondike_qt.solver.exact.kernel.budget import Budget

UNLIMITED = 2**62
_FIRST_TRY = 1000  # States. Most positions are decided by then, and need no ladder.
_RUNG = 4  # Cards.
_SLICE = 0.1  # Seconds between returns to Python, which is when it can act on Ctrl+C.


class Finding(NamedTuple):
    winnable: bool | None
    moves: list[int]  # Abstract, and only as far as the win is obvious.


def decide(position: Position, budget: "Budget", pruning: int = ALL_PRUNING) -> Finding:
    check(position)
    if position.rules is Rules.CLASSIC_1:
        return search(position, 0, budget, pruning)  # This is the kindest game.
    size = len(position.stock) + len(position.waste)
    finding = search(position, size, budget, pruning, states=_FIRST_TRY)
    return climb(position, budget, pruning) if finding.winnable is None else finding


def climb(position: Position, budget: "Budget", pruning: int = ALL_PRUNING) -> Finding:
    """Decides a position, starting from the kindest game."""
    size = len(position.stock) + len(position.waste)
    finding = Finding(None, [])
    for slots in (*range(0, size, _RUNG), size):
        finding = search(position, slots, budget, pruning, finding.moves)
        if not finding.winnable:
            break
    return finding


def search(
    position: Position,
    slots: int,
    budget: "Budget",
    pruning: int = ALL_PRUNING,
    guide: Sequence[int] = (),
    states: int = UNLIMITED,
) -> Finding:
    """One search of the game in which only the first `slots` stock cards must be drawn."""
    searcher = build.kernel.Search(lay_table(position, slots), budget, pruning, [*guide], states)
    while searcher.run(_SLICE):
        pass
    winnable = searcher.result()
    return Finding(winnable, searcher.winning_line() if winnable else [])
