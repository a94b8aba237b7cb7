"""The positions already met: a hash table that grows up to the memory budget.

Positions that differ only in how far the stock has been drawn share an entry, which records the
slots tried so far. Drawing further only loses options, so most such positions need no search.
Under a limit there is a set of slots for each number of recycles that taking one may leave.
"""

from klondike_qt.solver.exact.kernel.budget import Budget
from klondike_qt.solver.exact.kernel.native import (
    Block,
    Bool,
    Count,
    Int,
    Mask,
    Words,
    native,
    prefetch,
)

LOW_WORD: Mask = 0xFFFFFFFF
GOLDEN_RATIO: Mask = 0x9E3779B97F4A7C15
KEY_WORDS: Int = 2  # They start an entry, and each set of slots is one more.
FIRST_SIZE: Count = 1024
# Kept beside the 24 slots.
NO_SLOT: Mask = 0x1000000  # Stands for the lines that take nothing more from the stock.
ALIVE: Mask = 0x2000000  # No deadlock was found, so the test is not worth repeating.


@native
def first_probe(size: Count, key: Mask) -> Count:
    mixed: Mask = ((key ^ key >> 29) * GOLDEN_RATIO) >> 32 & LOW_WORD
    return mixed * size >> 32


@native
def find_entry(words: Words, size: Count, width: Int, key: Mask) -> Count:
    """Where the key is, or the empty entry where it belongs."""
    at: Count = width * first_probe(size, key)
    while True:
        found: Mask = key_at(words, at)
        if found == key or not found:
            return at
        at += width
        if at == width * size:
            at = 0


@native
def key_at(words: Words, at: Count) -> Mask:
    high: Mask = words[at + 1]
    return high << 32 | words[at]


@native
class Visited:
    budget: Budget
    block: Block
    spare: Block
    width: Int  # The words in an entry.
    size: Count
    room: Count  # How many more keys fit.
    keys: Count
    latest: Count  # Where the slots of the key last added are.

    def __init__(self, budget: Budget, recycles: int) -> None:
        self.budget = budget
        self.width = KEY_WORDS + 1 + max(recycles, 0)
        self.block = Block()
        self.spare = Block()
        self.size = self.room = self.keys = self.latest = 0

    @native
    def add(self, key: Mask, slots: Mask, this_pass: Mask, recycles: Int) -> Mask:
        """Records the slots as tried, and returns those that were not. There must be room.

        A slot that was tried with recycles to spare counts as tried with fewer.
        """
        words: Words = self.block.words
        at: Count = find_entry(words, self.size, self.width, key)
        if not key_at(words, at):
            words[at] = key & LOW_WORD
            words[at + 1] = key >> 32
            self.keys += 1
            self.room -= 1
        at += KEY_WORDS
        self.latest = at
        new: Mask = 0
        left: Int
        for left in range(recycles):
            new |= slots & ~words[at + left]
            words[at + left] |= slots
        if recycles > 0:
            at += recycles
            slots &= this_pass
        new |= slots & ~words[at]
        words[at] |= slots
        return new

    @native
    def mark(self, bits: Mask) -> None:
        """Adds to the latest entry, for every number of recycles."""
        words: Words = self.block.words
        word: Int
        for word in range(self.width - KEY_WORDS):
            words[self.latest + word] |= bits

    @native
    def is_alive(self) -> Bool:
        return self.block.words[self.latest] & ALIVE != 0

    @native
    def expect(self, key: Mask) -> None:
        """Starts fetching the key's entry. A long search mostly waits for memory."""
        prefetch(self.block.words, self.width * first_probe(self.size, key))

    @native
    def reopen(self, key: Mask, slots: Mask) -> None:
        words: Words = self.block.words
        at: Count = find_entry(words, self.size, self.width, key)
        word: Int
        for word in range(KEY_WORDS, self.width):
            words[at + word] &= ~slots

    @native
    def grow(self) -> Bool:
        """Makes room, if the budget allows."""
        # All the earlier tables count too, as the allocator may hold on to them.
        most: Count = min(self.budget.memory // (4 * self.width), 1 << 30) - self.size * 4 // 3
        size: Count = max(4 * self.size, FIRST_SIZE)
        if 3 * size > most:
            size = most  # The last step takes all there is.
        if size <= self.size + 8 or not self.spare.allocate(self.width * size):
            return self.fill_up()
        old: Words = self.block.words
        new: Words = self.spare.words
        index: Count
        word: Int
        for index in range(self.size):
            if index & 0xFFF == 0xFFF and self.budget.must_stop():
                return False
            key: Mask = key_at(old, self.width * index)
            if key:
                at: Count = find_entry(new, size, self.width, key)
                for word in range(self.width):
                    new[at + word] = old[self.width * index + word]
        self.block.take(self.spare)
        self.size = size
        self.room = size * 5 // 8 - self.keys
        return self.room > 0 or self.fill_up()

    @native
    def fill_up(self) -> Bool:
        """Accepts slower look-ups, when there is no more memory."""
        self.room = self.size * 7 // 8 - self.keys
        return self.room > 0
