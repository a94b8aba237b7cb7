"""The positions already met: a hash table that grows up to the memory budget.

Positions that differ only in how far the stock has been drawn share an entry, which records the
slots tried so far. Drawing further only loses options, so most such positions need no search.
"""

from klondike_qt.solver.kernel.budget import Budget
from klondike_qt.solver.kernel.native import Block, Bool, Count, Mask, Words, native

LOW_WORD: Mask = 0xFFFFFFFF
GOLDEN_RATIO: Mask = 0x9E3779B97F4A7C15
ENTRY_BYTES: Count = 12  # The two halves of the key, and the slots.
FIRST_SIZE: Count = 1024


@native
def find_entry(words: Words, size: Count, key: Mask) -> Count:
    """Where the key is, or the empty entry where it belongs."""
    mixed: Mask = ((key ^ key >> 29) * GOLDEN_RATIO) >> 32 & LOW_WORD
    at: Count = 3 * (mixed * size >> 32)
    while True:
        found: Mask = key_at(words, at)
        if found == key or not found:
            return at
        at += 3
        if at == 3 * size:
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
    size: Count
    room: Count  # How many more keys fit.
    keys: Count

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.block = Block()
        self.spare = Block()
        self.size = self.room = self.keys = 0

    @native
    def add(self, key: Mask, slots: Mask) -> Mask:
        """Records the slots as tried, and returns those that were not. There must be room."""
        words: Words = self.block.words
        at: Count = find_entry(words, self.size, key)
        if not key_at(words, at):
            words[at] = key & LOW_WORD
            words[at + 1] = key >> 32
            self.keys += 1
            self.room -= 1
        tried: Mask = words[at + 2]
        words[at + 2] = tried | slots
        return slots & ~tried

    @native
    def reopen(self, key: Mask, slots: Mask) -> None:
        words: Words = self.block.words
        words[find_entry(words, self.size, key) + 2] &= ~slots

    @native
    def grow(self) -> Bool:
        """Makes room, if the budget allows."""
        # All the earlier tables count too, as the allocator may hold on to them.
        most: Count = min(self.budget.memory // ENTRY_BYTES, 1 << 30) - self.size * 4 // 3
        size: Count = max(4 * self.size, FIRST_SIZE)
        if 3 * size > most:
            size = most  # The last step takes all there is.
        if size <= self.size + 8 or not self.spare.allocate(3 * size):
            return self.fill_up()
        old: Words = self.block.words
        new: Words = self.spare.words
        index: Count
        for index in range(self.size):
            if index & 0xFFF == 0xFFF and self.budget.must_stop():
                return False
            key: Mask = key_at(old, 3 * index)
            if key:
                at: Count = find_entry(new, size, key)
                new[at] = old[3 * index]
                new[at + 1] = old[3 * index + 1]
                new[at + 2] = old[3 * index + 2]
        self.block.take(self.spare)
        self.size = size
        self.room = size * 5 // 8 - self.keys
        return self.room > 0 or self.fill_up()

    @native
    def fill_up(self) -> Bool:
        """Accepts slower look-ups, when there is no more memory."""
        self.room = self.size * 7 // 8 - self.keys
        return self.room > 0
