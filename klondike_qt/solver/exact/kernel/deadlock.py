"""Proves positions lost without a search, by playing a kinder game in which no move has a cost.

Say the 5H lies on both black 6s and the 4H, all face down. It can go to a column only onto one of
those 6s, and home only after that 4, so it never moves, whatever else is played.

The test finds such knots by asking what *may* ever happen. A card that may reach a column stays on
offer as a parent even after it may have gone home, and any number of cards may share it. Since
nothing is used up, the order of moves doesn't matter: the sets just grow until they stop. Every
real line stays inside them, so a card that they never free is never freed.

In a mask, `>> 4` leads from parents to the pair that may lie on them, and `<< 4` back (masks.py).
"""

from klondike_qt.solver.exact.kernel.masks import KINGS, pairs, twins, whole_pairs
from klondike_qt.solver.exact.kernel.moves import home_tops, next_home
from klondike_qt.solver.exact.kernel.native import (
    Bool,
    Int,
    Mask,
    bit,
    count,
    highest_bit,
    lowest,
    native,
)
from klondike_qt.solver.exact.kernel.state import Table


@native
class DeadlockTest:
    table: Table

    # For `shift`, as slots.
    reach: Mask  # May top the waste. After a loss, taking any of these loses too.
    taken: Mask  # May be emptied.

    # For `walk`, as slots.
    left: Mask  # Not yet taken.
    top: Mask  # Of the waste.
    stops: Mask  # What the rest of this pass will put on top.
    recycles: Int

    def __init__(self, table: Table) -> None:
        self.table = table

    @native
    def is_lost(self) -> Bool:
        in_order: Bool = self.table.takes_shift_nothing()
        loose: Mask = self.table.up & ~self.table.unmoved  # Lying on a parent.
        up: Mask = self.table.up  # May be face up in a column.
        home: Mask = self.table.home  # May be home.
        pinned: Mask = self.table.unmoved  # Not yet seen to leave its place.
        stock: Mask = self.table.stock & self.table.reserve  # May be played from the waste.
        played: Mask = self.table.reserve  # The part of that which `shift` knows about.
        if in_order:
            self.start_walk()
        else:
            self.reach = self.table.reach
            self.taken = 0
            stock |= self.table.cards_in(self.reach)
        while True:
            # A loose card that can't go home holds one of its parents for good.
            stuck: Mask = loose & ~home
            # So a lone parent is no use to its twin. Nor is it to a twin buried beneath it.
            held: Mask = twins(stuck | self.table.above_twin & ~home)
            placeable: Mask = whole_pairs(up) >> 4 | pairs(up) >> 4 & ~held
            # A king has a place unless all seven columns keep their bottom card, or a king.
            kings: Mask = (stuck | self.table.bases & ~home) & KINGS
            if count(self.table.bases & pinned | kings) < 7:
                placeable |= KINGS
            # A parent can't go home while a stuck card has no other to hop to.
            covered: Mask = whole_pairs(stuck) << 4 | pairs(stuck) << 4 & ~twins(up)
            ready: Mask = next_home(home) & ~covered

            new_home: Mask = ready & (up | stock)
            new_up: Mask = placeable & (stock | home_tops(self.table.home & ~up)) & ~up
            home |= new_home
            freed: Mask = pinned & up & (placeable | home)
            more: Mask = 0
            if in_order:
                more = self.walk(placeable | ready, not new_home | new_up | freed)
            if not new_home | new_up | freed | more:
                return True
            up |= new_up
            pinned ^= freed
            while freed:
                up |= self.table.under[lowest(freed)]
                freed &= freed - 1
            if not in_order and stock != self.table.stock and stock & (up | home) & ~played:
                more = self.shift(stock & (up | home) & ~played)
                played |= stock & (up | home)
            stock |= more
            if not pinned and stock == self.table.stock:
                return False

    @native
    def shift(self, cards: Mask) -> Mask:
        """The stock cards that may come into reach in draw 3, if these too may be taken."""
        slots: Mask = 0
        while cards:
            slot: Mask = self.table.slot[lowest(cards)]
            cards &= cards - 1
            self.taken |= slot
            slots |= highest_bit(self.table.slots & (slot - 1))  # The card beneath it.
        # One card fewer makes each later first of a three a third, and two fewer each second.
        # `x ^ (x - 1)` is the lowest slot in x and all before it.
        slots |= self.table.firsts & ~(self.taken ^ (self.taken - 1))
        others: Mask = self.taken & (self.taken - 1)
        if others:
            slots |= self.table.slots & ~(others ^ (others - 1))
        slots &= ~self.reach
        self.reach |= slots
        return self.table.cards_in(slots)

    @native
    def start_walk(self) -> None:
        self.reach = 0
        self.left = self.table.slots
        self.top = highest_bit(self.table.waste)
        self.stops = self.table.this_pass & ~self.top
        self.recycles = self.table.recycles

    @native
    def walk(self, playable: Mask, may_draw: Bool) -> Mask:
        """Goes through the passes that are left in order, and returns the next cards taken.

        It takes all it can, and draws only when nothing else may happen, so no real line has
        taken more by the same point.
        """
        cards: Mask = 0
        while True:
            card: Mask = bit(self.table.slot_card[lowest(self.top)]) if self.top else 0
            if card & playable:
                cards |= card
                self.left ^= self.top
                self.top = highest_bit(self.left & (self.top - 1))
            elif cards or not may_draw:
                return cards
            elif self.stops:
                self.top = bit(lowest(self.stops))
                self.stops ^= self.top
            elif self.recycles:
                self.recycles -= 1
                self.stops = self.left
            else:
                return 0
