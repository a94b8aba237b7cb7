"""The moves of the abstract game."""

from klondike_qt.solver.exact.kernel.codes import CARD, HOME
from klondike_qt.solver.exact.kernel.masks import (
    ACES,
    ALL,
    KINGS,
    pairs,
    predecessors,
    successors,
    suit_of,
    tally,
    whole_suit,
)
from klondike_qt.solver.exact.kernel.native import Bool, Int, Mask, bit, count, lowest, native
from klondike_qt.solver.exact.kernel.state import Table


@native
def bare_pairs(table: Table) -> Mask:
    """The pairs of which more are up than have a card on them. Either twin can be made bare."""
    loose: Mask = table.up & ~table.unmoved
    return pairs(tally(table.up) - tally(loose << 4))


@native
def has_place(table: Table, bare: Mask) -> Mask:
    """The cards that some column would take."""
    if count(table.up & (table.unmoved | KINGS)) < 7:
        return bare >> 4 | KINGS
    return bare >> 4


@native
def next_home(home: Mask) -> Mask:
    return (successors(home) | ACES) & ~home


@native
def home_tops(home: Mask) -> Mask:
    return home & ~predecessors(home)


@native
def is_as_good_as_won(table: Table) -> Bool:
    """Whether the cards can now go home in order of rank."""
    return table.up | table.home | table.reserve == ALL


@native
def play(table: Table, move: Int) -> None:
    """Makes a legal move. A card that goes home is preceded by any it needs from the reserve."""
    card: Int = move & CARD
    if not move & HOME:
        pick_up(table, card)
        table.up |= bit(card)
        return
    cards: Mask = whole_suit(card) & (bit(card + 1) - 1) & ~table.home
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        pick_up(table, card)
        table.home |= bit(card)
        table.key += table.home_weight[suit_of(card)]


@native
def key_after(table: Table, move: Int) -> Mask:
    """A guess at the key that a move leads to. It is right for most, and only saves time."""
    card: Int = move & CARD
    key: Mask = table.key + (table.weight[card] if bit(card) & (table.unmoved | table.stock) else 0)
    return key + table.home_weight[suit_of(card)] if move & HOME else key


@native
def pick_up(table: Table, card: Int) -> None:
    mask: Mask = bit(card)
    table.up &= ~mask
    if mask & table.unmoved:
        table.unmoved ^= mask
        table.up |= table.under[card]
        table.key += table.weight[card]
    elif mask & table.home:
        table.home ^= mask
        table.key -= table.home_weight[suit_of(card)]
    elif mask & table.stock:
        table.stock ^= mask
        table.key += table.weight[card]
        if not mask & table.reserve:
            close_gap(table, table.slot[card])


@native
def close_gap(table: Table, slot: Mask) -> None:
    """Draws to a slot and takes it out. Each later card moves up one place in its three."""
    if table.recycles > 0 and not slot & table.this_pass:
        table.recycles -= 1
    before: Mask = slot - 1
    after: Mask = ~(before | slot)
    thirds: Mask = table.slots & ~(table.firsts | table.seconds)
    table.slots ^= slot
    table.waste = table.slots & before
    table.firsts = table.firsts & before | table.seconds & after
    table.seconds = table.seconds & before | thirds & after
    table.find_reach()
