"""Which legal moves are worth trying. docs/solver.md says why none of the rules loses a win."""

from klondike_qt.solver.kernel.codes import (
    HOME,
    LAZY_RESERVE,
    NO_MOVE,
    UNNEEDED_CARDS,
    UNNEEDED_STOCK,
)
from klondike_qt.solver.kernel.masks import (
    ALL,
    other_colour,
    pairs,
    successors,
    twins,
    whole_pairs,
)
from klondike_qt.solver.kernel.moves import bare_pairs, has_place, home_tops, next_home
from klondike_qt.solver.kernel.native import Int, Mask, bit, highest_bit, lowest, native
from klondike_qt.solver.kernel.state import Table


@native
def unneeded_cards(home: Mask) -> Mask:
    """The cards on which nothing need ever lie, because it could go home instead."""
    both: Mask = whole_pairs(home)
    opposite_two_below: Mask = other_colour(both) << 8 | 0xFF
    same_three_below: Mask = other_colour(twins(home)) << 12 | 0xFFF
    return opposite_two_below & same_three_below & ALL


@native
def forced_move(table: Table, pruning: Int) -> Int:
    """A move that is at least as good as any other, or NO_MOVE."""
    ready: Mask = next_home(table.home) & unneeded_cards(table.home)
    cards: Mask = 0
    if pruning & UNNEEDED_CARDS and ready & table.up:
        cards = ready & table.up & bare_pairs(table)
    if pruning & UNNEEDED_STOCK and ready & table.stock:
        cards |= ready & table.stock & table.reserve
        if table.is_aligned():
            # Taking any card but the last would shift the others.
            cards |= ready & table.cards_in(highest_bit(table.slots))
        elif table.takes_shift_nothing():
            cards |= ready & table.cards_in(highest_bit(table.waste))
    return lowest(cards) + HOME if cards else NO_MOVE


@native
def up_to_first_unneeded(table: Table) -> Mask:
    """The slots met no later than the first unneeded card that can go home on the way."""
    cards: Mask = next_home(table.home) & unneeded_cards(table.home) & table.stock
    slots: Mask = 0
    while cards:
        slots |= table.slot[lowest(cards)]
        cards &= cards - 1
    ahead: Mask = slots & table.this_pass
    if ahead:
        return table.this_pass & (ahead ^ (ahead - 1))
    return table.this_pass | slots ^ (slots - 1) if slots else table.reach


@native
class Choices:
    """The cards worth moving in one position."""

    to_column: Mask
    to_home: Mask

    def __init__(self) -> None:
        self.to_column = self.to_home = 0

    @native
    def find(self, table: Table, pruning: Int, slots: Mask, owed: Mask) -> None:
        """Of the stock, only `slots` are tried. If a pair is `owed` a use, only its uses are."""
        bare: Mask = bare_pairs(table)
        if pruning & UNNEEDED_STOCK and table.takes_shift_nothing():
            slots &= up_to_first_unneeded(table)
        stock: Mask = table.cards_in(slots)
        reserve: Mask = table.stock & table.reserve
        if not pruning & LAZY_RESERVE:
            stock |= reserve
            reserve = 0
        ready: Mask = next_home(table.home)
        movable: Mask = table.up & table.unmoved | home_tops(table.home)
        needless: Mask = 0
        if pruning & UNNEEDED_CARDS:
            needless = unneeded_cards(table.home) & (table.home | ready & table.stock)
        movable = (movable | stock) & ~needless
        if reserve:
            # These cards are always in reach, so each can wait until the move that needs it.
            ready = ready_after_reserve(table)
            movable |= useful_reserve(table, reserve & ~(bare | needless), movable, ready)
        self.to_column = movable & has_place(table, bare)
        self.to_home = ready & (table.up & bare | stock)
        if owed:
            self.to_column &= owed >> 4
            self.to_home &= owed & table.up


@native
def pair_owed(table: Table, pruning: Int, move: Int) -> Mask:
    """The pair that the next move must use, if this move is made."""
    if move & HOME or not pruning & LAZY_RESERVE:
        return 0
    return pairs(bit(move) & table.stock & table.reserve)


@native
def ready_after_reserve(table: Table) -> Mask:
    """The next card of each suit to go home, once the reserve has sent all it can."""
    ready: Mask = next_home(table.home)
    reserve: Mask = table.stock & table.reserve
    while ready & reserve:
        ready = ready & ~reserve | successors(ready & reserve)
    return ready


@native
def useful_reserve(table: Table, reserve: Mask, movable: Mask, ready: Mask) -> Mask:
    """The reserve cards that begin a chain to take a movable card, or free a twin to go home."""
    useful: Mask = 0
    more: Mask = reserve & (pairs(movable) << 4 | twins(ready & table.up))
    while more:
        useful |= more
        more = reserve & pairs(more) << 4 & ~useful
    return useful
