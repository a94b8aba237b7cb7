"""Proves positions lost without a search, by playing a kinder game in which no move has a cost."""

from klondike_qt.solver.kernel.masks import (
    KINGS,
    pairs,
    twins,
    whole_pairs,
)
from klondike_qt.solver.kernel.moves import home_tops, next_home
from klondike_qt.solver.kernel.native import Bool, Mask, count, highest_bit, lowest, native
from klondike_qt.solver.kernel.state import Table


@native
def is_deadlocked(table: Table) -> Bool:
    """Grows the sets of what may ever happen. Every real line stays inside them."""
    loose: Mask = table.up & ~table.unmoved
    up: Mask = table.up  # May be face up in a column.
    home: Mask = table.home  # May be home.
    pinned: Mask = table.unmoved  # Not yet seen to leave its place.
    reach: Mask = table.reach
    stock: Mask = table.cards_in(reach) | table.stock & table.reserve  # May top the waste.
    taken: Mask = 0  # The slots that may be emptied, and their cards.
    taken_cards: Mask = table.reserve
    while True:
        stuck: Mask = loose & ~home
        # A lone parent is no use to a card whose twin has to stay on it.
        held: Mask = twins(stuck | table.above_twin & ~home)
        placeable: Mask = whole_pairs(up) >> 4 | pairs(up) >> 4 & ~held
        if count(table.bases & pinned | (stuck | table.bases & ~home) & KINGS) < 7:
            placeable |= KINGS
        covered: Mask = whole_pairs(stuck) << 4 | pairs(stuck) << 4 & ~twins(up)
        new_home: Mask = next_home(home) & (up | stock) & ~covered
        new_up: Mask = placeable & (stock | home_tops(table.home & ~up)) & ~up
        home |= new_home
        freed: Mask = pinned & up & (placeable | home)
        if not new_home | new_up | freed:
            return True
        up |= new_up
        pinned ^= freed
        while freed:
            up |= table.under[lowest(freed)]
            freed &= freed - 1

        if stock != table.stock:
            cards: Mask = stock & (up | home) & ~taken_cards
            if cards:
                taken_cards |= cards
                more: Mask = 0
                while cards:
                    slot: Mask = table.slot[lowest(cards)]
                    cards &= cards - 1
                    taken |= slot
                    more |= highest_bit(table.slots & (slot - 1))
                more = (more | shifted_into_reach(table, taken)) & ~reach
                reach |= more
                stock |= table.cards_in(more)
        if not pinned and stock == table.stock:
            return False


@native
def shifted_into_reach(table: Table, taken: Mask) -> Mask:
    """A card is third of its three once enough earlier ones have gone: one or two."""
    slots: Mask = table.firsts & ~(taken ^ (taken - 1))
    taken &= taken - 1
    if taken:
        slots |= table.slots & ~(taken ^ (taken - 1))
    return slots
