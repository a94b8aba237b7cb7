"""A winning line in the abstract game, which can be followed loosely and priced in real moves."""

from klondike_qt.solver.kernel.codes import BACK, CARD, HOME, NO_MOVE
from klondike_qt.solver.kernel.masks import ALL, whole_suit
from klondike_qt.solver.kernel.moves import (
    bare_pairs,
    has_place,
    home_tops,
    next_home,
    play,
)
from klondike_qt.solver.kernel.native import (
    Arena,
    Bool,
    Int,
    Ints,
    Mask,
    bit,
    count,
    lowest,
    native,
)
from klondike_qt.solver.kernel.state import Table

FAILED: Int = 1_000_000


@native
def draws_to(table: Table, card: Int) -> Int:
    """How many draws and recycles bring a card that is in reach to the top of the waste."""
    if not bit(card) & table.stock:
        return 0
    size: Int = count(table.slots)
    drawn: Int = count(table.waste)
    wanted: Int = count(table.slots & (table.slot[card] - 1)) + 1
    if table.draw == 1:
        return wanted - drawn if wanted >= drawn else size - drawn + 1 + wanted
    if wanted >= drawn and (wanted == size or (wanted - drawn) % 3 == 0):
        return (wanted - drawn + 2) // 3
    return (size - drawn + 2) // 3 + 1 + (wanted + 2) // 3


@native
def is_done(table: Table, move: Int) -> Bool:
    """Whether the card is already where the move would take it, or further."""
    mask: Mask = bit(move & CARD)
    if mask & table.home:
        return not move & BACK
    return not move & HOME and mask & table.up & ~table.unmoved != 0


@native
def legal_form(table: Table, move: Int) -> Int:
    """A move that is not done, as it can be made now, or NO_MOVE."""
    card: Int = move & CARD
    mask: Mask = bit(card)
    bare: Mask = bare_pairs(table)
    if mask & table.home:
        return card + BACK if mask & home_tops(table.home) & has_place(table, bare) else NO_MOVE
    if not mask & table.up and not table.slot[card] & table.reach:
        return NO_MOVE
    if not move & HOME and mask & has_place(table, bare):
        return card
    return card + HOME if mask & next_home(table.home) & (bare | table.stock) else NO_MOVE


@native
class Plan:
    arena: Arena
    table: Table
    moves: Ints
    length: Int
    trial: Ints  # The moves of the latest rehearsal.
    trial_length: Int

    def __init__(self, table: Table, moves: list[int]) -> None:
        """The moves start from the position that the table saved at depth 0."""
        self.arena = Arena()
        self.table = table
        # Room for each card to make two more moves, and for the rest of the way home.
        self.moves = self.arena.ints(len(moves) + 4 * 52)
        self.trial = self.arena.ints(len(moves) + 4 * 52)
        self.length = self.trial_length = 0
        listed: Mask = 0
        for move in moves:
            if move & HOME:
                # The search sends stock cards home only by implication.
                self._append_home(whole_suit(move & CARD) & (bit(move & CARD) - 1) & ~listed)
                listed |= whole_suit(move & CARD) & (bit((move & CARD) + 1) - 1)
            self.moves[self.length] = move
            self.length += 1
        self._append_home(ALL)

    def _append_home(self, cards: Mask) -> None:
        while cards:
            self.moves[self.length] = lowest(cards) + HOME
            self.length += 1
            cards &= cards - 1

    def line(self) -> list[tuple[int, bool]]:
        """Each move's card, and whether it goes home."""
        return [
            (self.moves[index] & CARD, self.moves[index] & HOME != 0)
            for index in range(self.length)
        ]

    @native
    def try_move(self, move: Int) -> Int:
        """Plays a legal move as part of the trial, and returns its cost."""
        cost: Int = 1 + draws_to(self.table, move & CARD)
        play(self.table, move)
        self.trial[self.trial_length] = move
        self.trial_length += 1
        return cost

    @native
    def rehearse(self, start: Int, limit: Int) -> Int:
        """Plays what can be played of the moves from `start`.

        Returns the cost of the win, or FAILED if there is none within the limit.
        """
        cost: Int = 0
        index: Int
        for index in range(start, self.length):
            if not is_done(self.table, self.moves[index]):
                move: Int = legal_form(self.table, self.moves[index])
                if move != NO_MOVE:
                    cost += self.try_move(move)
                    if cost > limit:
                        return FAILED
        return cost if self.table.home == ALL else FAILED

    @native
    def adopt_trial(self, start: Int) -> None:
        index: Int
        for index in range(self.trial_length):
            self.moves[start + index] = self.trial[index]
        self.length = start + self.trial_length

    def follow(self) -> bool:
        """Keeps just the moves that can be made in order, if they win."""
        self.table.restore(0)
        self.trial_length = 0
        if self.rehearse(0, FAILED) == FAILED:
            return False
        self.adopt_trial(0)
        return True

    def follow_patiently(self) -> bool:
        """Likewise, but a move that cannot be made yet is made as soon as it can."""
        self.table.restore(0)
        self.trial_length = 0
        first: Int = 0
        index: Int = 0
        delayed: Mask = 0
        while index < self.length:
            move: Int = self.moves[index]
            if move == NO_MOVE or (not delayed & bit(move & CARD) and is_done(self.table, move)):
                self.moves[index] = NO_MOVE
                first += index == first
            elif is_done(self.table, move) or legal_form(self.table, move) == NO_MOVE:
                delayed |= bit(move & CARD)
            else:
                self.try_move(legal_form(self.table, move))
                self.moves[index] = NO_MOVE
                index = first - 1
                delayed = 0
            index += 1
        self.adopt_trial(0)
        return self.table.home == ALL
