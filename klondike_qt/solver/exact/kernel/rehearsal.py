"""Plays abstract moves while counting the real ones: the draws, and the hops between twins."""

from klondike_qt.solver.exact.kernel.codes import BACK, CARD, HOME, NO_MOVE, SECOND
from klondike_qt.solver.exact.kernel.masks import KINGS, pairs
from klondike_qt.solver.exact.kernel.moves import bare_pairs, has_place, home_tops, next_home, play
from klondike_qt.solver.exact.kernel.native import Arena, Bool, Int, Ints, Mask, bit, count, native
from klondike_qt.solver.exact.kernel.state import Table


@native
def draws_to(table: Table, card: Int) -> Int:
    """How many draws and recycles bring a card that is in reach to the top of the waste."""
    if not bit(card) & table.stock:
        return 0
    size: Int = count(table.slots)
    drawn: Int = count(table.waste)
    wanted: Int = count(table.slots & (table.slot[card] - 1)) + 1
    if table.draw == 1:
        return wanted - drawn if wanted >= drawn else size - drawn + 1 + wanted
    if wanted >= drawn and (wanted == size or (wanted - drawn) % 3 == 0):
        return (wanted - drawn + 2) // 3
    return (size - drawn + 2) // 3 + 1 + (wanted + 2) // 3


@native
def is_done(table: Table, move: Int) -> Bool:
    """Whether the card is already where the move would take it, or further."""
    mask: Mask = bit(move & CARD)
    if mask & table.home:
        return not move & BACK
    return not move & HOME and mask & table.up & ~table.unmoved != 0


@native
def legal_form(table: Table, move: Int) -> Int:
    """A move that is not done, as it can be made now, or NO_MOVE. Home serves for a column."""
    card: Int = move & CARD
    mask: Mask = bit(card)
    bare: Mask = bare_pairs(table)
    if mask & table.home:
        return move if mask & home_tops(table.home) & has_place(table, bare) else NO_MOVE
    if not mask & table.up and not table.slot[card] & table.reach:
        return NO_MOVE
    if not move & HOME and mask & has_place(table, bare):
        return move & ~BACK
    return card + HOME if mask & next_home(table.home) & (bare | table.stock) else NO_MOVE


@native
def first_parent(card: Int) -> Int:
    return (card + 4) & ~1


@native
class Rehearsal:
    """A trial of some moves, from a marked position."""

    arena: Arena
    table: Table
    moves: Ints
    length: Int
    cost: Int
    covered: Mask  # Face-up cards with another on them.
    on_second: Mask  # Cards that lie on the second of their parents.
    marked_covered: Mask
    marked_on_second: Mask

    def __init__(self, table: Table, most_moves: int) -> None:
        self.arena = Arena()
        self.table = table
        self.moves = self.arena.ints(most_moves)
        self.mark_start()

    @native
    def mark_start(self) -> None:
        self.table.restore(0)
        self.covered = self.table.covered
        self.on_second = self.table.on_second
        self.mark()

    @native
    def mark(self) -> None:
        self.table.save(1)
        self.marked_covered = self.covered
        self.marked_on_second = self.on_second
        self.length = self.cost = 0

    @native
    def rewind(self) -> None:
        self.table.restore(1)
        self.covered = self.marked_covered
        self.on_second = self.marked_on_second
        self.length = self.cost = 0

    @native
    def make(self, move: Int) -> None:
        """Plays a legal move, to the other parent if the one it names is not free."""
        card: Int = move & CARD
        mask: Mask = bit(card)
        self.cost += 1 + draws_to(self.table, card)
        if move & HOME:
            self.send_home(card)
        elif not mask & KINGS:
            parent: Int = first_parent(card) + (1 if move & SECOND else 0)
            if not bit(parent) & self.table.up & ~self.covered:
                parent ^= 1
                move ^= SECOND
            self.covered |= bit(parent)
            self.on_second = self.on_second | mask if move & SECOND else self.on_second & ~mask
        play(self.table, move)
        self.moves[self.length] = move
        self.length += 1

    @native
    def send_home(self, card: Int) -> None:
        mask: Mask = bit(card)
        if mask & self.covered:
            self.cost += 1
            self.covered ^= pairs(mask)
            self.on_second ^= pairs(mask) >> 4
        if mask & self.table.up & ~self.table.unmoved:
            self.covered &= ~bit(first_parent(card) + (1 if mask & self.on_second else 0))
