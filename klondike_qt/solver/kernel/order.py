"""Which move to try first. This affects only the speed, never the verdict."""

from klondike_qt.solver.kernel.codes import CARD, HOME
from klondike_qt.solver.kernel.masks import pairs
from klondike_qt.solver.kernel.native import Int, Mask, bit, count, lowest, native
from klondike_qt.solver.kernel.state import Table


@native
def promise(table: Table, move: Int) -> Int:
    card: Int = move & CARD
    mask: Mask = bit(card)
    if mask & table.unmoved:
        return (400 if move & HOME else 500) + 10 * count(table.beneath[card])
    if mask & table.up:
        return 400
    if mask & table.home:
        return 100
    score: Int = lowest(table.slot[card]) if table.draw == 3 else 0
    if move & HOME:
        return score + 200
    if pairs(mask) >> 4 & table.up & table.unmoved:
        score += 50
    return score + 300
