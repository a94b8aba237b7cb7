"""What a player knows of the table, in the abstract game of `solver.exact.kernel.state`."""

from klondike_qt.solver.exact.kernel.masks import ALL, KINGS
from klondike_qt.solver.exact.kernel.native import (
    Arena,
    Bool,
    Int,
    Ints,
    Mask,
    Masks,
    bit,
    count,
    lowest,
    native,
)
from klondike_qt.solver.fair.kernel.codes import DEEPEST, NO_COLUMN, UNSEEN

WORDS: Int = 5  # In a saved board.
SLOTS: Mask = 0xFFFFFF


@native
def stir(key: Mask, word: Mask) -> Mask:
    """One step of a hash, or of a stream of random numbers."""
    multiplier: Mask = 0x9E3779B97F4A7C15
    every: Mask = 0xFFFFFFFFFFFFFFFF
    key = (key ^ word) * multiplier & every
    return key ^ key >> 29


@native
class Board:
    arena: Arena
    draw: Int
    limited: Bool
    for_money: Bool

    # Changed only when a card shows.
    down: Ints  # Each column's face-down cards, from the bottom.
    column: Ints  # By card, for one that is or was face down, or the lowest face up.
    depth: Ints  # By such a card: how many it was found on.
    talon: Ints  # By slot: the waste from the bottom, then the stock as it will be drawn.
    slot: Ints  # By card.
    unseen: Mask  # Cards whose place is not known.
    blind: Mask  # The slots that hold them.
    covers: Mask  # Cards that lie right on one of them.
    floor: Mask  # Cards found on nothing.

    # Changed by moves.
    up: Mask
    unmoved: Mask  # The lowest face-up card of each column, but for a king on nothing.
    home: Mask
    stock: Mask  # The known cards of the stock and waste.
    slots: Mask
    drawn: Int
    recycles: Int

    # About to show: a column's card, or the top few of the waste.
    turning: Int
    turning_depth: Int
    dealing: Int

    def __init__(self) -> None:
        self.arena = Arena()
        self.down = self.arena.ints(7 * DEEPEST)
        self.column = self.arena.ints(53)
        self.depth = self.arena.ints(53)
        self.talon = self.arena.ints(24)
        self.slot = self.arena.ints(53)

    def lay(
        self,
        game: tuple[int, int, bool],
        columns: list[tuple[list[int], list[int]]],
        talon: list[int],
        drawn: int,
        home: list[int],
    ) -> None:
        """The game is the draw, the recycles left (-1 for no limit), and if it is for money."""
        self.draw, recycles, self.for_money = game
        self.limited = recycles >= 0
        self.recycles = recycles if self.limited else 1
        self.up = self.unmoved = self.home = self.stock = self.blind = self.covers = self.floor = 0
        self.unseen = ALL
        at: Int
        for at in range(7 * DEEPEST):
            self.down[at] = 0
        for column, (down, up) in enumerate(columns):
            for depth, card in enumerate(down + up[:1]):
                self.down[column * DEEPEST + depth] = card
                if card != UNSEEN:
                    self.place(card, column, depth)
            for card in up[:1]:
                self.turn_up(card)
            for card in up:
                self.up |= bit(card)
        for slot, card in enumerate(talon):
            self.talon[slot] = UNSEEN
            self.blind |= bit(slot)
            if card != UNSEEN:
                self.fill(slot, card)
        for card in home:
            self.home |= bit(card)
        self.unseen &= ~(self.up | self.home)
        self.slots = bit(len(talon)) - 1
        self.drawn = drawn
        self.turning = NO_COLUMN
        self.turning_depth = self.dealing = 0

    @native
    def place(self, card: Int, column: Int, depth: Int) -> None:
        self.column[card] = column
        self.depth[card] = depth
        self.unseen &= ~bit(card)
        if depth == 0:
            self.floor |= bit(card)
        elif self.down[column * DEEPEST + depth - 1] == UNSEEN:
            self.covers |= bit(card)

    @native
    def turn_up(self, card: Int) -> None:
        self.up |= bit(card)
        self.unmoved |= bit(card) & ~(KINGS & self.floor)

    @native
    def fill(self, slot: Int, card: Int) -> None:
        self.talon[slot] = card
        self.slot[card] = slot
        self.blind &= ~bit(slot)
        self.unseen &= ~bit(card)
        self.stock |= bit(card)

    @native
    def slot_at(self, index: Int) -> Int:
        slots: Mask = self.slots
        while index:
            slots &= slots - 1
            index -= 1
        return lowest(slots)

    @native
    def copy(self, other: "Board") -> None:
        """Takes on another board. The two then share one array of face-down cards."""
        index: Int
        for index in range(52):
            self.column[index] = other.column[index]
            self.depth[index] = other.depth[index]
            self.slot[index] = other.slot[index]
        for index in range(24):
            self.talon[index] = other.talon[index]
        self.down = other.down
        self.draw, self.limited, self.for_money = other.draw, other.limited, other.for_money
        self.unseen, self.blind = other.unseen, other.blind
        self.covers, self.floor = other.covers, other.floor
        self.up, self.unmoved, self.home = other.up, other.unmoved, other.home
        self.stock, self.slots = other.stock, other.slots
        self.drawn, self.recycles = other.drawn, other.recycles
        self.turning, self.turning_depth = other.turning, other.turning_depth
        self.dealing = other.dealing

    @native
    def save(self, words: Masks, at: Int) -> None:
        drawn: Mask = self.drawn
        recycles: Mask = self.recycles
        words[at] = self.up
        words[at + 1] = self.unmoved
        words[at + 2] = self.home
        words[at + 3] = self.stock
        words[at + 4] = self.slots | drawn << 24 | recycles << 32

    @native
    def restore(self, words: Masks, at: Int) -> None:
        self.up = words[at]
        self.unmoved = words[at + 1]
        self.home = words[at + 2]
        self.stock = words[at + 3]
        self.slots = words[at + 4] & SLOTS
        self.drawn = words[at + 4] >> 24 & 255
        self.recycles = words[at + 4] >> 32
        self.turning = NO_COLUMN
        self.turning_depth = self.dealing = 0

    @native
    def fingerprint(self) -> Mask:
        """Equal for boards that are the same, however they were come to."""
        key: Mask = stir(stir(stir(stir(1, self.up), self.unmoved), self.home), self.unseen)
        key = stir(key, self.drawn + 32 * self.recycles + 128 * self.dealing + 512 * self.draw)
        key = stir(key, self.limited + 2 * self.for_money + 4 * (self.turning + 1))
        rest: Mask = self.slots
        while rest:
            key = stir(key, self.talon[lowest(rest)])
            rest &= rest - 1
        rest = self.unmoved | ALL & ~(self.up | self.home | self.stock | self.unseen)
        while rest:
            key = stir(key, 64 * self.depth[lowest(rest)] + self.column[lowest(rest)])
            rest &= rest - 1
        return stir(key, self.turning_depth)

    def key(self) -> int:
        return self.fingerprint()

    @native
    def spaces(self) -> Int:
        return 7 - count(self.up & (self.unmoved | KINGS)) - (self.turning != NO_COLUMN)
