"""How far a table is from the win: a floor that no line gets under, and a guess."""

from klondike_qt.solver.exact.kernel.masks import whole_suit
from klondike_qt.solver.exact.kernel.native import (
    Arena,
    Int,
    Mask,
    Masks,
    bit,
    count,
    lowest,
    native,
)
from klondike_qt.solver.exact.kernel.state import Table

MOST_GUESS: Int = 1023  # No table's guess is higher.


@native
class Estimate:
    arena: Arena
    table: Table
    blockers: Mask  # Cards found over a lower one of their suit, which must move twice.
    blocked_slots: Masks  # By slot: the earlier slots that hold a lower card of its suit.

    def __init__(self, table: Table) -> None:
        self.arena = Arena()
        self.table = table
        self.blockers = 0
        self.blocked_slots = self.arena.masks(24)
        card: Int
        other: Int
        for card in range(52):
            lower: Mask = whole_suit(card) & (bit(card) - 1)
            if table.beneath[card] & lower:
                self.blockers |= bit(card)
            for other in range(card):
                if bit(other) & lower and table.slot[other] < table.slot[card]:
                    self.blocked_slots[lowest(table.slot[card])] |= table.slot[other]

    @native
    def draws_left(self) -> Int:
        undrawn: Int = count(self.table.slots & ~self.table.waste)
        return undrawn if self.table.draw == 1 else (undrawn + 2) // 3

    @native
    def floor(self) -> Int:
        """In moves."""
        away: Int = 52 - count(self.table.home)
        return away + self.draws_left() + count(self.blockers & self.table.unmoved)

    @native
    def guess(self) -> Int:
        """It only ranks tables. The weights were tuned on deals from 500,001 on."""
        waste: Mask = self.table.waste
        waste_blockers: Int = 0
        while waste:
            if self.blocked_slots[lowest(waste)] & self.table.waste:
                waste_blockers += 1
            waste &= waste - 1
        return (
            7 * (52 - count(self.table.home))
            + 4 * self.draws_left()
            + 6 * count(self.blockers & self.table.unmoved)
            + 5 * count(self.table.unmoved & ~self.table.up | self.table.stock)
            + 5 * waste_blockers
            + count(self.table.waste)
        )
