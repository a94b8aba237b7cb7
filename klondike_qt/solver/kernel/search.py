"""Depth-first search with restarts.

A restart keeps what has been exhausted and reopens only the current line, so it escapes a bad
early choice without making a lost position dearer to prove.
"""

from klondike_qt.solver.kernel.budget import Budget
from klondike_qt.solver.kernel.codes import BACK, CARD, DEADLOCKS, HOME, NO_MOVE
from klondike_qt.solver.kernel.deadlock import is_deadlocked
from klondike_qt.solver.kernel.moves import is_as_good_as_won, play
from klondike_qt.solver.kernel.native import (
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
from klondike_qt.solver.kernel.order import promise
from klondike_qt.solver.kernel.pruning import (
    Choices,
    forced_move,
    pair_owed,
)
from klondike_qt.solver.kernel.state import MOST_DEPTH, Table
from klondike_qt.solver.kernel.visited import LOW_WORD, Visited

SEARCHING: Int = 0
WON: Int = 1
LOST: Int = 2
GAVE_UP: Int = 3

MOST_CHOICES: Int = 40  # 7 lifts, 4 cards home, 4 back, and 24 from the stock.
NO_SLOT: Mask = 0x1000000  # Stands for the lines that take nothing more from the stock.
MOVE_BITS: Int = 7
FIRST_ROUND: Count = 300


@native
class Search:
    arena: Arena
    table: Table
    budget: Budget
    visited: Visited
    choices: Choices
    rules: Int
    outcome: Int
    states: Count
    round_length: Count
    round_end: Count
    noise: Mask

    # The current line. `waiting` holds every level's untried moves, the best last.
    depth: Int
    line: Ints
    opened: Masks  # The slots that each level added to the visited set.
    first_waiting: Ints
    waiting: Ints
    waiting_count: Int

    def __init__(self, table: Table, budget: Budget, rules: int) -> None:
        self.arena = Arena()
        self.table = table
        self.budget = budget
        self.visited = Visited(budget)
        self.choices = Choices()
        self.rules = rules
        self.outcome = SEARCHING
        self.states = self.noise = self.waiting_count = 0
        self.round_length = self.round_end = FIRST_ROUND
        self.depth = -1
        self.line = self.arena.ints(MOST_DEPTH)
        self.opened = self.arena.masks(MOST_DEPTH)
        self.first_waiting = self.arena.ints(MOST_DEPTH)
        self.waiting = self.arena.ints(MOST_DEPTH * MOST_CHOICES)

    def result(self) -> tuple[bool | None, int]:
        """Whether the position is winnable, if known, and the states it took."""
        return {WON: True, LOST: False}.get(self.outcome), self.states

    def winning_line(self) -> list[int]:
        return [
            self.line[depth] + (0 if self.line[depth] & HOME else BACK)
            for depth in range(self.depth)
        ]

    def run(self, seconds: Seconds) -> bool:
        """Searches for a while. Returns whether there is more to do."""
        with nogil:
            self.run_until(now() + seconds)
        return self.outcome == SEARCHING

    @native
    def run_until(self, pause: Seconds) -> None:
        while self.outcome == SEARCHING:
            if self.states >= self.budget.states:
                self.outcome = GAVE_UP
                break
            if self.states & 127 == 0:
                if self.budget.must_stop():
                    self.outcome = GAVE_UP
                elif now() >= pause:
                    return
            if self.outcome == SEARCHING:
                self.step()

    @native
    def step(self) -> None:
        """Generates one state."""
        if self.visited.room <= 0 and not self.visited.grow():
            self.outcome = GAVE_UP
            return
        if self.states >= self.round_end or self.depth == MOST_DEPTH - 1:
            self.restart()
        if self.depth < 0:
            self.enter(0, True)
        else:
            self.waiting_count -= 1
            move: Int = self.waiting[self.waiting_count] & (HOME | CARD)
            self.line[self.depth] = move
            self.table.restore(self.depth)
            owed: Mask = pair_owed(self.table, self.rules, move)
            # A move that can be taken back cannot make a deadlock.
            final: Mask = bit(move & CARD) & (self.table.unmoved | self.table.stock)
            play(self.table, move)
            self.enter(owed, final != 0 or self.opened[self.depth] == 0)
        if self.outcome == WON:
            return
        while self.depth >= 0 and self.waiting_count == self.first_waiting[self.depth]:
            self.depth -= 1
        if self.depth < 0:
            self.outcome = LOST

    @native
    def enter(self, owed: Mask, may_deadlock: Bool) -> None:
        """Adds a level for the position on the table, with the moves to try from it."""
        self.states += 1
        self.depth += 1
        self.first_waiting[self.depth] = self.waiting_count
        self.opened[self.depth] = 0
        if is_as_good_as_won(self.table):
            self.outcome = WON
            return
        forced: Int = forced_move(self.table, self.rules)
        if forced != NO_MOVE:
            self.table.save(self.depth)
            self.waiting[self.waiting_count] = forced
            self.waiting_count += 1
            return
        slots: Mask = self.table.reach
        # A position that owes a move is not searched in full, so it must not count as visited.
        if not owed:
            slots = self.visited.add(self.table.key, slots | NO_SLOT)
            if not slots:
                return
            self.opened[self.depth] = slots
            if may_deadlock and self.rules & DEADLOCKS and is_deadlocked(self.table):
                return
        self.table.save(self.depth)
        self.choices.find(self.table, self.rules, slots & ~NO_SLOT, owed)
        self.queue(self.choices.to_column, 0)
        self.queue(self.choices.to_home, HOME)

    @native
    def queue(self, cards: Mask, where: Int) -> None:
        while cards:
            move: Int = lowest(cards) + where
            cards &= cards - 1
            entry: Int = (promise(self.table, move) + self.jitter()) << MOVE_BITS | move
            at: Int = self.waiting_count
            while at > self.first_waiting[self.depth] and self.waiting[at - 1] > entry:
                self.waiting[at] = self.waiting[at - 1]
                at -= 1
            self.waiting[at] = entry
            self.waiting_count += 1

    @native
    def jitter(self) -> Int:
        if self.round_length == FIRST_ROUND:
            return 0
        self.noise = (self.noise * 1664525 + 1013904223) & LOW_WORD
        return self.noise * 150 >> 32

    @native
    def restart(self) -> None:
        while self.depth >= 0:
            self.table.restore(self.depth)
            if self.opened[self.depth]:
                self.visited.reopen(self.table.key, self.opened[self.depth])
            self.depth -= 1
        self.waiting_count = 0
        self.round_length += self.round_length // 2
        self.round_end = self.states + self.round_length
