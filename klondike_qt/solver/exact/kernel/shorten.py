"""Makes a winning plan short, and puts its moves in the order that a person would.

It walks along the plan. At each step it tries leaving the next move out, and making each other
legal move first, and rehearses the rest to see what the win would then cost.
"""

from klondike_qt.solver.exact.kernel.budget import Budget
from klondike_qt.solver.exact.kernel.codes import BACK, CARD, HOME, SECOND
from klondike_qt.solver.exact.kernel.masks import whole_pairs
from klondike_qt.solver.exact.kernel.moves import bare_pairs, has_place, next_home
from klondike_qt.solver.exact.kernel.native import Int, Mask, bit, count, lowest, native, nogil
from klondike_qt.solver.exact.kernel.plan import NO_LIMIT, Plan
from klondike_qt.solver.exact.kernel.pruning import unneeded_cards
from klondike_qt.solver.exact.kernel.rehearsal import Rehearsal, draws_to
from klondike_qt.solver.exact.kernel.state import Table


@native
def reluctance(table: Table, move: Int) -> Int:
    """Between lines of one length, the move with the lowest figure goes first."""
    card: Int = move & CARD
    mask: Mask = bit(card)
    if move & BACK:
        return 35
    if mask & table.stock:
        return 30 + 10 * draws_to(table, card) - (1 if move & HOME else 0)
    if move & HOME and mask & unneeded_cards(table.home):
        return 0
    if mask & table.unmoved and table.under[card]:
        return max(10 - count(table.beneath[card]), 1)
    return 20 if move & HOME else 25


@native
class Shortener:
    plan: Plan
    trial: Rehearsal
    table: Table
    budget: Budget
    step: Int
    cost: Int  # Of the plan, from that step on.

    def __init__(self, plan: Plan, budget: Budget) -> None:
        self.plan = plan
        self.trial = plan.trial
        self.table = plan.trial.table
        self.budget = budget
        self.step = self.cost = 0

    def run(self, most_walks: Int) -> None:
        total: Int = NO_LIMIT
        with nogil:
            while most_walks:
                most_walks -= 1
                before: Int = total
                total = self.walk()
                if total == before:
                    break

    @native
    def walk(self) -> Int:
        """Returns the length of the line in real moves."""
        self.step = 0
        self.trial.mark_start()
        self.plan.wins(0, NO_LIMIT)
        self.cost = self.trial.cost
        spent: Int = 0
        while self.step < self.plan.length and not self.budget.must_stop():
            self.trial.rewind()
            while self.plan.wins(self.step + 1, self.cost - 1):
                self.adopt()
            self.trial.rewind()
            bare: Mask = bare_pairs(self.table)
            stock: Mask = self.table.cards_in(self.table.reach)
            placed: Mask = self.table.up & self.table.unmoved | stock
            placed &= has_place(self.table, bare)
            self.try_first(next_home(self.table.home) & (self.table.up & bare | stock), HOME)
            self.try_first(placed, 0)
            self.try_first(placed & whole_pairs(self.table.up & ~self.trial.covered) >> 4, SECOND)
            self.trial.make(self.plan.moves[self.step])
            spent += self.trial.cost
            self.cost -= self.trial.cost
            self.trial.mark()
            self.step += 1
        return spent + self.cost

    @native
    def try_first(self, cards: Mask, where: Int) -> None:
        while cards:
            move: Int = lowest(cards) + where
            cards &= cards - 1
            planned: Int = self.plan.moves[self.step]
            limit: Int = self.cost
            if reluctance(self.table, move) >= reluctance(self.table, planned):
                limit -= 1
            self.trial.make(move)
            if self.trial.moves[0] != planned and self.plan.wins(self.step, limit):
                self.adopt()
            self.trial.rewind()

    @native
    def adopt(self) -> None:
        self.cost = self.trial.cost
        self.plan.adopt_trial(self.step)
        self.trial.rewind()
