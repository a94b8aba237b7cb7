"""Depth-first search with restarts.

A restart keeps what has been exhausted and reopens only the current line, so it escapes a bad
early choice without making a lost position dearer to prove.
"""

from klondike_qt.solver.exact.kernel.budget import Budget
from klondike_qt.solver.exact.kernel.codes import BACK, CARD, DEADLOCKS, HOME, NO_MOVE
from klondike_qt.solver.exact.kernel.deadlock import DeadlockTest
from klondike_qt.solver.exact.kernel.moves import is_as_good_as_won, key_after, play
from klondike_qt.solver.exact.kernel.native import (
    Arena,
    Bool,
    Count,
    Int,
    Ints,
    Mask,
    Masks,
    Seconds,
    bit,
    lowest,
    native,
    nogil,
    now,
)
from klondike_qt.solver.exact.kernel.order import Order
from klondike_qt.solver.exact.kernel.pruning import Choices, forced_move, pair_owed
from klondike_qt.solver.exact.kernel.state import MOST_DEPTH, Table
from klondike_qt.solver.exact.kernel.visited import ALIVE, NO_SLOT, Visited

SEARCHING: Int = 0
WON: Int = 1
LOST: Int = 2
GAVE_UP: Int = 3

MOST_CHOICES: Int = 40  # 7 lifts, 4 cards home, 4 back, and 24 from the stock.
OWES: Int = 128  # Marks a waiting move that the next must make use of.
MOVE_BITS: Int = 8
FIRST_ROUND: Count = 100
STATES_BETWEEN_CHECKS: Count = 128


@native
class Search:
    arena: Arena
    table: Table
    budget: Budget
    visited: Visited
    choices: Choices
    deadlock: DeadlockTest
    order: Order
    pruning: Int
    status: Int
    last_state: Count
    round_length: Count
    round_end: Count

    # The current line. `waiting` holds every level's untried moves, the best last.
    depth: Int
    line: Ints
    opened: Masks  # The slots that each level added to the visited set.
    first_waiting: Ints
    waiting: Ints
    waiting_count: Int

    def __init__(
        self, table: Table, budget: Budget, pruning: int, guide: list[int], states: int
    ) -> None:
        """The moves of `guide` are tried first. `states` is this search's share of the budget."""
        self.arena = Arena()
        self.table = table
        self.deadlock = DeadlockTest(table)
        self.budget = budget
        self.visited = Visited(budget, table.recycles)
        self.choices = Choices()
        self.order = Order(guide)
        self.pruning = pruning
        self.status = SEARCHING
        self.last_state = min(budget.spent + states, budget.states)
        self.round_length = FIRST_ROUND
        self.round_end = budget.spent + FIRST_ROUND
        self.waiting_count = 0
        self.depth = -1
        self.line = self.arena.ints(MOST_DEPTH)
        self.opened = self.arena.masks(MOST_DEPTH)
        self.first_waiting = self.arena.ints(MOST_DEPTH)
        self.waiting = self.arena.ints(MOST_DEPTH * MOST_CHOICES)

    def result(self) -> bool | None:
        """Whether the position is winnable, if that is known."""
        return {WON: True, LOST: False}.get(self.status)

    def winning_line(self) -> list[int]:
        moves = [self.line[depth] for depth in range(self.depth)]
        return [move if move & HOME else move + BACK for move in moves]

    def run(self, seconds: Seconds) -> bool:
        """Searches for a while. Returns whether there is more to do."""
        with nogil:
            self.run_until(now() + seconds)
        return self.status == SEARCHING

    @native
    def run_until(self, pause: Seconds) -> None:
        while self.status == SEARCHING and now() < pause:
            if self.budget.spent >= self.last_state or self.budget.must_stop():
                self.status = GAVE_UP
            end: Count = min(self.budget.spent + STATES_BETWEEN_CHECKS, self.last_state)
            while self.status == SEARCHING and self.budget.spent < end:
                self.step()

    @native
    def step(self) -> None:
        """Generates one state."""
        if self.visited.room <= 0 and not self.visited.grow():
            self.status = GAVE_UP
            return
        if self.budget.spent >= self.round_end or self.depth == MOST_DEPTH - 1:
            self.restart()
        if self.depth < 0:
            self.enter(0, True)
        else:
            self.waiting_count -= 1
            move: Int = self.waiting[self.waiting_count] & (HOME | CARD)
            self.line[self.depth] = move
            self.table.restore(self.depth)
            owes: Bool = self.waiting[self.waiting_count] & OWES != 0
            owed: Mask = pair_owed(self.table, move) if owes else 0
            # A move that can be taken back cannot make a deadlock.
            final: Mask = bit(move & CARD) & (self.table.unmoved | self.table.stock)
            play(self.table, move)
            self.enter(owed, final != 0 or self.opened[self.depth] == 0)
        if self.status == WON:
            return
        while self.depth >= 0 and self.waiting_count == self.first_waiting[self.depth]:
            self.depth -= 1
        if self.depth < 0:
            self.status = LOST

    @native
    def enter(self, owed: Mask, may_deadlock: Bool) -> None:
        """Adds a level for the position on the table, with the moves to try from it."""
        self.budget.spent += 1
        self.depth += 1
        self.first_waiting[self.depth] = self.waiting_count
        self.opened[self.depth] = 0
        if is_as_good_as_won(self.table):
            self.status = WON
            return
        forced: Int = forced_move(self.table, self.pruning)
        if forced != NO_MOVE:
            self.table.save(self.depth)
            self.waiting[self.waiting_count] = forced
            self.waiting_count += 1
            return
        slots: Mask = self.table.reach
        # A position that owes a move is not searched in full, so it must not count as visited.
        if not owed:
            slots = self.visited.add(
                self.table.key, slots | NO_SLOT, self.table.this_pass, self.table.recycles
            )
            if not slots:
                return
            self.opened[self.depth] = slots
            if self.pruning & DEADLOCKS and self.is_deadlocked(may_deadlock or not slots & NO_SLOT):
                return
        self.table.save(self.depth)
        self.choices.find(self.table, self.pruning, slots & ~NO_SLOT, owed)
        self.queue(self.choices.to_column, 0)
        self.queue(self.choices.to_home, HOME)

    @native
    def is_deadlocked(self, is_worth_testing: Bool) -> Bool:
        """The test is a large part of a search's time, so what it finds is kept."""
        if is_worth_testing and not self.visited.is_alive() and self.deadlock.is_lost():
            self.visited.mark(self.deadlock.reach)
            return True
        self.visited.mark(ALIVE)
        return False

    @native
    def queue(self, cards: Mask, where: Int) -> None:
        while cards:
            move: Int = lowest(cards) + where
            cards &= cards - 1
            self.visited.expect(key_after(self.table, move))
            entry: Int = self.order.score(self.table, move) << MOVE_BITS | move
            if not where and bit(move) & self.choices.owing:
                entry |= OWES
            at: Int = self.waiting_count
            while at > self.first_waiting[self.depth] and self.waiting[at - 1] > entry:
                self.waiting[at] = self.waiting[at - 1]
                at -= 1
            self.waiting[at] = entry
            self.waiting_count += 1

    @native
    def restart(self) -> None:
        while self.depth >= 0:
            self.table.restore(self.depth)
            if self.opened[self.depth]:
                self.visited.reopen(self.table.key, self.opened[self.depth])
            self.depth -= 1
        self.waiting_count = 0
        self.order.shuffle()
        self.round_length += self.round_length // 256 + 1
        self.round_end = self.budget.spent + self.round_length
