"""Looks for a short win: of all the lines of each length, it follows the most promising few.

A line's length counts its draws and hops. A *node* is a table that the beam has kept, numbered by
that length and its place among the others. A *step* is a node and a move from it, as one number.
"""

from klondike_qt.solver.exact.kernel.budget import Budget
from klondike_qt.solver.exact.kernel.codes import BACK, CARD, HOME
from klondike_qt.solver.exact.kernel.deadlock import DeadlockTest
from klondike_qt.solver.exact.kernel.estimate import Estimate
from klondike_qt.solver.exact.kernel.masks import ALL, whole_pairs
from klondike_qt.solver.exact.kernel.moves import bare_pairs, has_place, home_tops, next_home
from klondike_qt.solver.exact.kernel.native import (
    Arena,
    Bool,
    Int,
    Ints,
    Mask,
    Masks,
    bit,
    count,
    highest_bit,
    lowest,
    native,
    nogil,
)
from klondike_qt.solver.exact.kernel.pruning import unneeded_cards
from klondike_qt.solver.exact.kernel.rehearsal import Rehearsal, first_parent
from klondike_qt.solver.exact.kernel.state import SAVED_WORDS, Table
from klondike_qt.solver.exact.kernel.visited import Visited
from klondike_qt.solver.exact.kernel.waiting import LENGTHS, NO_ITEM, Waiting

NODE_WORDS: Int = 16  # The table's, and four more.
STEP_MOVES: Int = 256
MOST_NODES: Int = 0x7FFFFF  # So that a step fits an Int.
WAITING_PER_NODE: Int = 256


@native
class Beam:
    arena: Arena
    budget: Budget
    table: Table
    trial: Rehearsal
    estimate: Estimate
    deadlock: DeadlockTest
    visited: Visited
    waiting: Waiting
    width: Int
    to_beat: Int
    nodes: Masks  # Only those of the last LENGTHS lengths.
    steps: Ints  # By node: the step that led to it.
    # Pairs that were both bare when a card came to them. It could have gone to either, so the
    # hop that bares one is not counted. The shortener puts the card on the right one.
    either: Mask

    def __init__(self, table: Table, budget: Budget, width: int, to_beat: int) -> None:
        """It keeps `width` tables of each length, and wants a win of under `to_beat` moves."""
        self.arena = Arena()
        self.budget = budget
        self.table = table
        self.trial = Rehearsal(table, 1)
        self.estimate = Estimate(table)
        self.deadlock = DeadlockTest(table)
        self.visited = Visited(budget, table.recycles)
        self.waiting = Waiting(WAITING_PER_NODE * width)
        self.width = width
        self.to_beat = min(to_beat, MOST_NODES // width)
        self.nodes = self.arena.masks(LENGTHS * width * NODE_WORDS)
        self.steps = self.arena.ints(self.to_beat * width)
        self.either = 0

    def win_after(self, opening: list[int]) -> list[int]:
        """A winning plan that starts with these moves, or none. Call it once."""
        for move in opening:
            self.make(move)
        first: Int = self.trial.cost * self.width
        node: Int
        with nogil:
            node = self.sweep()
        if node == NO_ITEM:
            return []
        rest = []
        while node != first:
            rest.append(self.steps[node] % STEP_MOVES)
            node = self.steps[node] // STEP_MOVES
        return opening + rest[::-1]

    @native
    def sweep(self) -> Int:
        """The first node that is won, or NO_ITEM."""
        start: Int = self.trial.cost
        self.branch(start * self.width)
        length: Int
        for length in range(start + 1, self.to_beat):
            if self.budget.must_stop():
                break
            node: Int = length * self.width
            step: Int = self.waiting.take(length)
            while step != NO_ITEM:
                if node < (length + 1) * self.width and self.is_worth_keeping(step):
                    self.steps[node] = step
                    if self.table.home == ALL:
                        return node
                    self.branch(node)
                    node += 1
                step = self.waiting.take(length)
        return NO_ITEM

    @native
    def is_worth_keeping(self, step: Int) -> Bool:
        """Takes the step. A table met before was reached in no more moves."""
        self.recall(step // STEP_MOVES)
        self.make(step % STEP_MOVES)
        if self.visited.room <= 0 and not self.visited.grow():
            return False
        drawn: Mask = bit(count(self.table.waste))
        if not self.visited.add(self.table.key, drawn, drawn, self.table.recycles):
            return False
        return not self.table.stock | self.table.unmoved or not self.deadlock.is_lost()

    @native
    def branch(self, node: Int) -> None:
        """Keeps the table as this node, and offers each move from it."""
        self.keep(node)
        ready: Mask = next_home(self.table.home)
        unneeded: Mask = unneeded_cards(self.table.home)
        at_hand: Mask = self.table.up & ~self.trial.covered
        if self.table.draw == 1:
            at_hand |= self.table.cards_in(highest_bit(self.table.waste))
        if ready & unneeded & at_hand:
            self.offer(node, bit(lowest(ready & unneeded & at_hand)), HOME)
            return
        bare: Mask = bare_pairs(self.table)
        places: Mask = has_place(self.table, bare)
        stock: Mask = self.table.cards_in(self.table.reach)
        homeward: Mask = ready & (self.table.up & bare | stock)
        placed: Mask = places & (self.table.up & self.table.unmoved | stock & ~(ready & unneeded))
        brought_back: Mask = places & home_tops(self.table.home) & ~unneeded
        self.offer(node, homeward, HOME)
        self.offer(node, placed, 0)
        self.offer(node, brought_back, BACK)

    @native
    def offer(self, node: Int, cards: Mask, where: Int) -> None:
        while cards:
            move: Int = lowest(cards) + where
            cards &= cards - 1
            self.recall(node)
            self.make(move)
            if self.trial.cost + self.estimate.floor() < self.to_beat:
                self.waiting.add(self.trial.cost, self.estimate.guess(), node * STEP_MOVES + move)

    @native
    def make(self, move: Int) -> None:
        card: Int = move & CARD
        if move & HOME:
            if bit(card) & self.trial.covered & self.either:
                self.trial.cost -= 1
            self.either &= ~(bit(card) | bit(card ^ 1))
        else:
            parents: Mask = bit(first_parent(card)) * 3
            self.either |= parents & whole_pairs(self.table.up & ~self.trial.covered)
        self.trial.length = 0
        self.trial.make(move)

    @native
    def keep(self, node: Int) -> None:
        at: Int = node % (LENGTHS * self.width) * NODE_WORDS
        self.table.write(self.nodes, at)
        at += SAVED_WORDS
        self.nodes[at] = self.trial.covered
        self.nodes[at + 1] = self.trial.on_second
        self.nodes[at + 2] = self.trial.cost
        self.nodes[at + 3] = self.either

    @native
    def recall(self, node: Int) -> None:
        at: Int = node % (LENGTHS * self.width) * NODE_WORDS
        self.table.read(self.nodes, at)
        at += SAVED_WORDS
        self.trial.covered = self.nodes[at]
        self.trial.on_second = self.nodes[at + 1]
        self.trial.cost = self.nodes[at + 2]
        self.either = self.nodes[at + 3]
