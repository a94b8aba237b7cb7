"""A list of abstract moves that is followed loosely: what cannot be played is passed over."""

from klondike_qt.solver.exact.kernel.codes import CARD, HOME, NO_MOVE
from klondike_qt.solver.exact.kernel.masks import ALL, whole_suit
from klondike_qt.solver.exact.kernel.moves import bare_pairs, has_place, next_home
from klondike_qt.solver.exact.kernel.native import Arena, Bool, Int, Ints, Mask, bit, lowest, native
from klondike_qt.solver.exact.kernel.rehearsal import Rehearsal, draws_to, is_done, legal_form
from klondike_qt.solver.exact.kernel.state import Table

NO_LIMIT: Int = 1_000_000


@native
def obvious_move(trial: Rehearsal) -> Int:
    """What to play once a plan has run out, or NO_MOVE."""
    table_up: Mask = trial.table.up
    ready: Mask = next_home(trial.table.home)
    if ready & table_up & ~trial.covered:
        return lowest(ready & table_up & ~trial.covered) + HOME
    bare: Mask = bare_pairs(trial.table)
    lifts: Mask = table_up & trial.table.unmoved & ~trial.table.bases & has_place(trial.table, bare)
    if lifts:
        return lowest(lifts)
    best: Int = NO_MOVE
    cards: Mask = ready & trial.table.stock
    while cards:
        card: Int = lowest(cards)
        cards &= cards - 1
        if trial.table.slot[card] & trial.table.reach and (
            best == NO_MOVE or draws_to(trial.table, card) < draws_to(trial.table, best & CARD)
        ):
            best = card + HOME
    if best == NO_MOVE and ready & table_up & bare:
        return lowest(ready & table_up & bare) + HOME
    return best


@native
def improvised_move(trial: Rehearsal) -> Int:
    """Any move that gets somewhere, or NO_MOVE."""
    move: Int = obvious_move(trial)
    if move != NO_MOVE:
        return move
    cards: Mask = trial.table.up & trial.table.unmoved | trial.table.cards_in(trial.table.reach)
    cards &= has_place(trial.table, bare_pairs(trial.table))
    return lowest(cards) if cards else NO_MOVE


@native
class Plan:
    arena: Arena
    trial: Rehearsal
    moves: Ints
    length: Int

    def __init__(self, table: Table, moves: list[int]) -> None:
        # Each card makes two moves at most, and two more whenever one is brought back.
        most_moves = 2 * len(moves) + 2 * 52
        self.arena = Arena()
        self.trial = Rehearsal(table, most_moves)
        self.moves = self.arena.ints(most_moves)
        self.length = 0
        listed: Mask = 0
        for move in moves:
            if move & HOME:
                # The search sends cards home from the reserve only by implication.
                lower: Mask = whole_suit(move & CARD) & (bit(move & CARD) - 1)
                self._append_home(lower & ~listed)
                listed |= lower | bit(move & CARD)
            self.moves[self.length] = move
            self.length += 1

    def _append_home(self, cards: Mask) -> None:
        while cards:
            self.moves[self.length] = lowest(cards) + HOME
            self.length += 1
            cards &= cards - 1

    def line(self) -> list[int]:
        return [self.moves[index] for index in range(self.length)]

    @native
    def wins(self, start: Int, limit: Int) -> Bool:
        """Carries on the trial with the moves from `start`. Says if it wins within the limit."""
        index: Int
        move: Int
        for index in range(start, self.length):
            if not is_done(self.trial.table, self.moves[index]):
                move = legal_form(self.trial.table, self.moves[index])
                if move != NO_MOVE:
                    self.trial.make(move)
                    if self.trial.cost > limit:
                        return False
        while self.trial.table.home != ALL and self.trial.cost <= limit:
            move = obvious_move(self.trial)
            if move == NO_MOVE:
                return False
            self.trial.make(move)
        return self.trial.cost <= limit

    @native
    def adopt_trial(self, start: Int) -> None:
        index: Int
        for index in range(self.trial.length):
            self.moves[start + index] = self.trial.moves[index]
        self.length = start + self.trial.length

    def follow(self) -> bool:
        """Becomes the moves that can be made in order, if they win."""
        self.trial.mark_start()
        if not self.wins(0, NO_LIMIT):
            return False
        self.adopt_trial(0)
        return True

    def follow_patiently(self) -> bool:
        """Likewise, but moves wait until they can be made, and a standstill is improvised on."""
        self.trial.mark_start()
        waiting = self.line()
        while self.trial.table.home != ALL:
            move: Int = self._take_first_legal(waiting)
            if move == NO_MOVE:
                move = improvised_move(self.trial)
            if move == NO_MOVE:
                return False
            self.trial.make(move)
        self.adopt_trial(0)
        return True

    def _take_first_legal(self, waiting: list[int]) -> Int:
        index: Int = 0
        delayed: Mask = 0  # A card's own moves keep their order.
        while index < len(waiting):
            move: Int = waiting[index]
            if not is_done(self.trial.table, move):
                if legal_form(self.trial.table, move) != NO_MOVE:
                    return legal_form(self.trial.table, waiting.pop(index))
                delayed |= bit(move & CARD)
            elif not delayed & bit(move & CARD):
                del waiting[index]
                continue
            index += 1
        return NO_MOVE
