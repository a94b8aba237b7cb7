"""Makes a plan short, and puts its moves in the order that a person would.

It walks along the plan. At each step it tries leaving the next move out, and making each other
legal move first, and rehearses the rest to see what the win would then cost.
"""

from klondike_qt.solver.kernel.budget import Budget
from klondike_qt.solver.kernel.codes import BACK, CARD, HOME
from klondike_qt.solver.kernel.moves import bare_pairs, has_place, next_home, play
from klondike_qt.solver.kernel.native import Int, Mask, bit, count, lowest, native, nogil
from klondike_qt.solver.kernel.plan import FAILED, Plan, draws_to
from klondike_qt.solver.kernel.pruning import safe_cards
from klondike_qt.solver.kernel.state import Table

STEP: Int = 1  # Where the table saves the position that the walk has reached.


@native
def reluctance(table: Table, move: Int) -> Int:
    """Between lines of one length, the move with the lowest figure goes first."""
    card: Int = move & CARD
    mask: Mask = bit(card)
    if move & BACK:
        return 35
    if mask & table.stock:
        return 30 + 10 * draws_to(table, card) - (1 if move & HOME else 0)
    if move & HOME and mask & safe_cards(table.home):
        return 0
    if mask & table.unmoved and table.under[card]:
        return max(10 - count(table.beneath[card]), 1)
    return 20 if move & HOME else 25


@native
class Shortener:
    plan: Plan
    table: Table
    budget: Budget
    step: Int
    cost: Int  # Of the plan, from that step on.

    def __init__(self, plan: Plan, budget: Budget) -> None:
        self.plan = plan
        self.table = plan.table
        self.budget = budget
        self.step = self.cost = 0

    def run(self, most_walks: Int) -> None:
        total: Int = FAILED
        with nogil:
            while most_walks:
                most_walks -= 1
                before: Int = total
                total = self.walk()
                if total == before:
                    break

    @native
    def walk(self) -> Int:
        """Returns the line's length in real moves, but for hops between twins."""
        self.step = 0
        self.table.restore(0)
        self.table.save(STEP)
        self.plan.trial_length = 0
        self.cost = self.plan.rehearse(0, FAILED)
        spent: Int = 0
        while self.step < self.plan.length and not self.budget.must_stop():
            self.drop_idle_moves()
            self.table.restore(STEP)
            bare: Mask = bare_pairs(self.table)
            stock: Mask = self.table.cards_in(self.table.reach)
            placed: Mask = (self.table.up & self.table.unmoved | stock) & has_place(
                self.table, bare
            )
            self.try_first(next_home(self.table.home) & (self.table.up & bare | stock), HOME)
            self.try_first(placed, 0)
            self.table.restore(STEP)
            move: Int = self.plan.moves[self.step]
            cost: Int = 1 + draws_to(self.table, move & CARD)
            spent += cost
            self.cost -= cost
            play(self.table, move)
            self.table.save(STEP)
            self.step += 1
        return spent + self.cost

    @native
    def drop_idle_moves(self) -> None:
        while True:
            self.table.restore(STEP)
            self.plan.trial_length = 0
            cost: Int = self.plan.rehearse(self.step + 1, self.cost - 1)
            if cost == FAILED:
                return
            self.cost = cost
            self.plan.adopt_trial(self.step)

    @native
    def try_first(self, cards: Mask, where: Int) -> None:
        while cards:
            move: Int = lowest(cards) + where
            cards &= cards - 1
            planned: Int = self.plan.moves[self.step]
            if move == planned:
                continue
            self.table.restore(STEP)
            limit: Int = self.cost
            if reluctance(self.table, move) >= reluctance(self.table, planned):
                limit -= 1
            self.plan.trial_length = 0
            cost: Int = self.plan.try_move(move)
            cost += self.plan.rehearse(self.step, limit - cost)
            if cost <= limit:
                self.cost = cost
                self.plan.adopt_trial(self.step)
