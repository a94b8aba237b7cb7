"""The abstract table: which cards are where, but not which twin a card lies on.

If one parent is bare, a run can hop between the two; if both are covered, the two runs serve alike.
So it is enough to count. Nor is drawing a move: the stock is a set, of which some are in reach.
"""

from klondike_qt.solver.exact.kernel.codes import ENDLESS
from klondike_qt.solver.exact.kernel.masks import KINGS, suit_of
from klondike_qt.solver.exact.kernel.native import (
    Arena,
    Bool,
    Int,
    Ints,
    Mask,
    Masks,
    bit,
    highest_bit,
    lowest,
    native,
)

MOST_DEPTH: Int = 1024
SAVED_WORDS: Int = 12


@native
class Table:
    arena: Arena
    draw: Int

    # Fixed by the starting position.
    under: Masks  # By card: the one it was found on, if face down.
    beneath: Masks  # By card: all the face-down cards it was found on.
    bases: Mask  # The bottom card of each column.
    above_twin: Mask  # Cards found over their own twin, face down.
    covered: Mask  # Face-up cards found with another on them.
    on_second: Mask  # Cards found on the second of their parents.
    reserve: Mask  # Stock cards that are always in reach, and so have no slot.
    slot: Masks  # By card: a bit for its place in the order of the waste and stock.
    slot_card: Ints
    weight: Masks  # By card: what its first move adds to the key.
    home_weight: Masks  # By suit.
    saved: Masks

    # Changed by moves.
    up: Mask  # Face up in a column.
    unmoved: Mask  # Face down, or the lowest face up. A king at the very bottom is not counted.
    home: Mask
    stock: Mask  # With the waste and the reserve.
    key: Mask  # Exact, for all of the above.
    slots: Mask  # The stock and waste again, as slots. So are the rest.
    waste: Mask
    firsts: Mask  # First of their three in a pass from the start.
    seconds: Mask
    reach: Mask  # What drawing can bring to the top of the waste.
    this_pass: Mask  # The part of that which needs no recycle.
    recycles: Int  # How many are left, or ENDLESS.

    def __init__(
        self,
        draw: int,
        recycles: int,
        columns: list[tuple[list[int], list[int]]],
        waste: list[int],
        stock: list[int],
        home: list[int],
        reserve: list[int],
    ) -> None:
        """Each column is its face-down and face-up cards. The stock is in the order drawn."""
        self.arena = Arena()
        self.draw = draw
        self.recycles = recycles
        self.under = self.arena.masks(52)
        self.beneath = self.arena.masks(52)
        self.slot = self.arena.masks(52)
        self.slot_card = self.arena.ints(24)
        self.weight = self.arena.masks(52)
        self.home_weight = self.arena.masks(4)
        self.saved = self.arena.masks(MOST_DEPTH * SAVED_WORDS)
        self.up = self.unmoved = self.home = self.stock = self.bases = self.above_twin = 0
        self.slots = self.firsts = self.seconds = self.reserve = self.covered = self.on_second = 0

        # The key is a number in mixed radix, and is never zero. A card doubles its range in the
        # stock, and does less in a column however tall, so any table needs at most 56 bits.
        self.key = 1
        weight: Mask = 1
        for suit in range(4):
            self.home_weight[suit] = weight
            weight *= 14
        for card in home:
            self.home |= bit(card)
            self.key += self.home_weight[suit_of(card)]
        for down, up in columns:
            self._lay_column(down, up, weight)
            weight *= len(down) + 2
        for index, card in enumerate(waste + stock):
            self._lay_stock(card, index, weight)
            weight *= 2
        for card in reserve:
            self.stock |= bit(card)
            self.reserve |= bit(card)
            self.weight[card] = weight
            weight *= 2
        self.waste = bit(len(waste)) - 1
        self.find_reach()
        self.save(0)

    def _lay_column(self, down: list[int], up: list[int], weight: Mask) -> None:
        under: Mask = 0
        beneath: Mask = 0
        for card in down + up[:1]:
            if not under:
                self.bases |= bit(card)
            if under or not bit(card) & KINGS:
                self.unmoved |= bit(card)
            if beneath & bit(card ^ 1):
                self.above_twin |= bit(card)
            self.under[card] = under
            self.beneath[card] = beneath
            self.weight[card] = weight
            under = bit(card)
            beneath |= under
        for card in up:
            self.up |= bit(card)
        for index, parent in enumerate(up[:-1]):
            self.covered |= bit(parent)
            if parent & 1:
                self.on_second |= bit(up[index + 1])

    def _lay_stock(self, card: Int, index: Int, weight: Mask) -> None:
        self.stock |= bit(card)
        self.slots |= bit(index)
        self.slot[card] = bit(index)
        self.slot_card[index] = card
        self.weight[card] = weight
        if index % 3 == 0:
            self.firsts |= bit(index)
        elif index % 3 == 1:
            self.seconds |= bit(index)

    @native
    def find_reach(self) -> None:
        top: Mask = highest_bit(self.waste)
        fresh: Mask = self.slots if self.draw == 1 else self.fresh_reach()
        stops: Mask = fresh
        if self.draw == 3 and top & self.firsts:
            stops = self.firsts | highest_bit(self.slots)
        elif self.draw == 3 and top & self.seconds:
            stops = self.seconds | highest_bit(self.slots)
        self.this_pass = stops & ~self.waste | top
        self.reach = self.this_pass | fresh if self.recycles else self.this_pass

    @native
    def fresh_reach(self) -> Mask:
        """What a pass from the start shows in draw 3."""
        return self.slots & ~(self.firsts | self.seconds) | highest_bit(self.slots)

    @native
    def is_aligned(self) -> Bool:
        """Whether going round the stock loses nothing, in draw 3."""
        return self.recycles == ENDLESS and self.reach == self.fresh_reach()

    @native
    def takes_shift_nothing(self) -> Bool:
        """Whether passes are limited, and taking a card can put no other out of reach."""
        return self.recycles == 0 or (self.draw == 1 and self.recycles != ENDLESS)

    @native
    def cards_in(self, slots: Mask) -> Mask:
        if slots == self.slots:
            return self.stock & ~self.reserve
        cards: Mask = 0
        while slots:
            cards |= bit(self.slot_card[lowest(slots)])
            slots &= slots - 1
        return cards

    @native
    def save(self, depth: Int) -> None:
        self.write(self.saved, depth * SAVED_WORDS)

    @native
    def restore(self, depth: Int) -> None:
        self.read(self.saved, depth * SAVED_WORDS)

    @native
    def write(self, words: Masks, at: Int) -> None:
        words[at] = self.up
        words[at + 1] = self.unmoved
        words[at + 2] = self.home
        words[at + 3] = self.stock
        words[at + 4] = self.key
        words[at + 5] = self.slots
        words[at + 6] = self.waste
        words[at + 7] = self.firsts
        words[at + 8] = self.seconds
        words[at + 9] = self.reach
        words[at + 10] = self.this_pass
        words[at + 11] = self.recycles - ENDLESS  # A mask has no sign.

    @native
    def read(self, words: Masks, at: Int) -> None:
        self.up = words[at]
        self.unmoved = words[at + 1]
        self.home = words[at + 2]
        self.stock = words[at + 3]
        self.key = words[at + 4]
        self.slots = words[at + 5]
        self.waste = words[at + 6]
        self.firsts = words[at + 7]
        self.seconds = words[at + 8]
        self.reach = words[at + 9]
        self.this_pass = words[at + 10]
        self.recycles = words[at + 11]
        self.recycles += ENDLESS
