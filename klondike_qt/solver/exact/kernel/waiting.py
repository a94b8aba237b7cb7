"""The moves that the beam may yet make, by the length of the line and then by promise."""

from klondike_qt.solver.exact.kernel.estimate import MOST_GUESS
from klondike_qt.solver.exact.kernel.native import Arena, Int, Ints, native

LENGTHS: Int = 32  # More than a move can add to a line, with its draws. Lengths wrap round.
NO_ITEM: Int = -1


@native
class Waiting:
    """A linked list for each length and guess. Cell 0 ends every list."""

    arena: Arena
    firsts: Ints
    best: Ints  # By length: no list with a lower guess has anything.
    items: Ints
    links: Ints
    cells: Int
    used: Int
    spare: Int  # The list of cells to use again.

    def __init__(self, cells: int) -> None:
        self.arena = Arena()
        self.firsts = self.arena.ints(LENGTHS * (MOST_GUESS + 1))
        self.best = self.arena.ints(LENGTHS)
        self.items = self.arena.ints(cells + 1)
        self.links = self.arena.ints(cells + 1)
        self.cells = cells
        self.used = self.spare = 0

    @native
    def add(self, length: Int, guess: Int, item: Int) -> None:
        """With no room, the item is dropped."""
        cell: Int = self.spare
        if cell:
            self.spare = self.links[cell]
        elif self.used < self.cells:
            self.used += 1
            cell = self.used
        else:
            return
        length %= LENGTHS
        self.best[length] = min(self.best[length], guess)
        at: Int = length * (MOST_GUESS + 1) + guess
        self.items[cell] = item
        self.links[cell] = self.firsts[at]
        self.firsts[at] = cell

    @native
    def take(self, length: Int) -> Int:
        """The item with the lowest guess, or NO_ITEM."""
        length %= LENGTHS
        while self.best[length] <= MOST_GUESS:
            at: Int = length * (MOST_GUESS + 1) + self.best[length]
            cell: Int = self.firsts[at]
            if cell:
                self.firsts[at] = self.links[cell]
                self.links[cell] = self.spare
                self.spare = cell
                return self.items[cell]
            self.best[length] += 1
        return NO_ITEM
