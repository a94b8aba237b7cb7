"""Which move to try first. This affects only the speed, never the verdict.

The figures were tuned on hard draw-3 deals among 20,001 to 26,000 and 200,001 to 220,000.
"""

from klondike_qt.solver.exact.kernel.codes import CARD, ENDLESS, HOME
from klondike_qt.solver.exact.kernel.masks import pairs
from klondike_qt.solver.exact.kernel.native import Arena, Int, Ints, Mask, bit, count, native
from klondike_qt.solver.exact.kernel.pruning import unneeded_cards
from klondike_qt.solver.exact.kernel.state import Table
from klondike_qt.solver.exact.kernel.visited import LOW_WORD

MOVES: Int = 128
MOST_WHIM: Int = 1000  # Added to a move for the whole of a round.
MOST_JITTER: Int = 200  # Added afresh each time.
MOST_GUIDANCE: Int = 2000  # Added to the first move of a guiding line, and less to later ones.


@native
def promise(table: Table, move: Int) -> Int:
    card: Int = move & CARD
    mask: Mask = bit(card)
    if mask & table.unmoved:
        turns_up: Int = 150 + 10 * count(table.beneath[card]) if table.under[card] else 0
        return turns_up + (650 if move & HOME else 450)
    if mask & table.up:
        return 650
    if mask & table.home:
        return 0
    if move & HOME:
        return (720 if mask & unneeded_cards(table.home) else 570) - delay(table, card)
    takes_a_lift: Mask = pairs(mask) >> 4 & table.up & table.unmoved
    return (600 if takes_a_lift else 550) - delay(table, card)


@native
def delay(table: Table, card: Int) -> Int:
    """Under a limit, a stock card costs the cards that are drawn past on the way to it."""
    slot: Mask = table.slot[card]
    if table.recycles == ENDLESS or not slot:
        return 0
    if slot & table.this_pass:
        return 40 * count(table.this_pass & (slot - 1))
    return 100 + 40 * (count(table.this_pass) + count(table.reach & (slot - 1)))


@native
class Order:
    """Scores moves. Each round after the first has whims of its own, and so goes a new way."""

    arena: Arena
    guidance: Ints  # By move.
    leaning: Ints  # By move, for this round.
    most_jitter: Int
    noise: Mask

    def __init__(self, guide: list[int]) -> None:
        self.arena = Arena()
        self.guidance = self.arena.ints(MOVES)
        self.leaning = self.arena.ints(MOVES)
        self.most_jitter = self.noise = 0
        for index, move in enumerate(reversed(guide), 1):
            self.guidance[move % MOVES] = MOST_GUIDANCE * index // len(guide)
            self.leaning[move % MOVES] = self.guidance[move % MOVES]

    @native
    def score(self, table: Table, move: Int) -> Int:
        return promise(table, move) + self.leaning[move] + self.below(self.most_jitter)

    @native
    def shuffle(self) -> None:
        self.most_jitter = MOST_JITTER
        trust: Int = self.below(6)  # In eighths. A guide may lead astray, so some rounds ignore it.
        move: Int
        for move in range(MOVES):
            self.leaning[move] = self.guidance[move] * trust // 8 + self.below(MOST_WHIM)

    @native
    def below(self, limit: Int) -> Int:
        """A random number, from a fixed sequence so that a search can be repeated."""
        self.noise = (self.noise * 1664525 + 1013904223) & LOW_WORD
        return self.noise * limit >> 32
