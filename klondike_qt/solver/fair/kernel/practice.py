"""The network plays a board out alone, on sampled cards: to learn, or to compare two moves."""

from klondike_qt.solver.exact.kernel.native import (
    Arena,
    Bool,
    Flag,
    Int,
    Ints,
    Mask,
    bit,
    count,
    lowest,
    native,
    nogil,
)
from klondike_qt.solver.fair.kernel.board import Board, stir
from klondike_qt.solver.fair.kernel.chance import show, show_stock, shuffle
from klondike_qt.solver.fair.kernel.codes import DEEPEST, NO_COLUMN, UNSEEN
from klondike_qt.solver.fair.kernel.inputs import INPUTS
from klondike_qt.solver.fair.kernel.limit import Limit
from klondike_qt.solver.fair.kernel.native import Network, Real, Reals, reals
from klondike_qt.solver.fair.kernel.options import Options
from klondike_qt.solver.fair.kernel.survey import LAZY_HOME

LONGEST: Int = 200  # More than the times that a card can show in one game.
LESSON: Int = 146  # Numbers in a lesson: the inputs, then the chance and the share to learn.


@native
class Practice:
    arena: Arena
    limit: Limit
    board: Board
    options: Options
    seed: Mask
    cards: Ints
    stacked: Bool
    down: Ints  # What is really face down, and really in each slot.
    talon: Ints

    # By turn.
    scores: Reals
    chances: Reals
    homes: Ints
    strayed: Ints

    def __init__(self, network: Network, limit: Limit, room: int) -> None:
        self.arena = Arena()
        self.limit = limit
        self.board, self.options = Board(), Options(network, limit, room)
        self.cards = self.arena.ints(52)
        self.stacked = False
        self.down = self.arena.ints(7 * DEEPEST)
        self.talon = self.arena.ints(24)
        self.scores = reals(self.arena, LONGEST)
        self.chances = reals(self.arena, LONGEST)
        self.homes = self.arena.ints(LONGEST)
        self.strayed = self.arena.ints(LONGEST)

    def play_out(self, start: Board, seed: Mask) -> int:
        """How many cards go home. With no limit on passes, it first looks through the stock."""
        with nogil:
            self.deal(start, seed)
            while True:
                self.options.find(self.board, self.limit.boards, self.limit.scores, LAZY_HOME)
                option: Int = self.options.best
                if option == 0:
                    break
                self.options.reach(self.board, self.options.node[option], self.options.move[option])
                self.reveal()
            self.options.survey.visit(self.board, self.options.node[0])
        return 52 if self.options.won else count(self.board.home)

    def stack(self, cards: list[int]) -> None:
        """The next deal's unseen cards are these: the talon's, then each column's."""
        for at, card in enumerate(cards):
            self.cards[at] = card
        self.stacked = True

    def study(self, start: Board, seed: Mask, stray: Real, trace: Real, lessons: Flag) -> int:
        """Plays by the network alone, writes a lesson for each turn, and counts them.

        `stray` is the share of turns played at random, and `trace` is the lambda of TD(lambda).
        """
        self.deal(start, seed)
        turn: Int = 0
        index: Int
        while True:
            self.options.find(self.board, self.limit.boards, self.limit.scores, LAZY_HOME)
            option: Int = self.options.best
            self.scores[turn] = self.options.score[option]
            self.chances[turn] = self.options.chance[option]
            if option == 0:
                break
            if self.happens(stray):
                option = 1 + (self.seed >> 40) % (self.options.size - 1)
            self.strayed[turn] = option != self.options.best
            node: Int = (
                self.options.node[option] if self.happens(0.5) else self.options.best_node[option]
            )
            self.options.reach(self.board, node, self.options.move[option])
            self.options.describer.describe(self.board)
            for index in range(INPUTS):
                write(lessons, turn * LESSON + index, self.options.describer.rows[index])
            self.homes[turn] = count(self.board.home)
            self.reveal()
            turn += 1
        self.write_targets(turn, trace, lessons)
        return turn

    @native
    def write_targets(self, turn: Int, trace: Real, lessons: Flag) -> None:
        score: Real = self.scores[turn]
        chance: Real = self.chances[turn]
        while turn:
            turn -= 1
            share: Real = max(52 * score - self.homes[turn], 0.0) / max(52 - self.homes[turn], 1)
            write(lessons, turn * LESSON + INPUTS, int(65535 * chance))
            write(lessons, turn * LESSON + INPUTS + 1, int(65535 * share))
            kept: Real = 0.0 if self.strayed[turn] else trace
            score = kept * score + (1 - kept) * self.scores[turn]
            chance = kept * chance + (1 - kept) * self.chances[turn]

    @native
    def happens(self, share: Real) -> Bool:
        self.seed = stir(self.seed, 1)
        return (self.seed >> 16 & 0xFFFF) < share * 0x10000

    @native
    def deal(self, start: Board, seed: Mask) -> None:
        self.board.copy(start)
        self.seed = stir(stir(seed, 1), 2)
        if not self.stacked:
            shuffle(start.unseen, self.seed, self.cards)
        self.stacked = False
        used: Int = 0
        rest: Mask = start.blind
        while rest:
            self.talon[lowest(rest)] = self.cards[used]
            used += 1
            rest &= rest - 1
        at: Int
        for at in range(7 * DEEPEST):
            if start.down[at] == UNSEEN:
                self.down[at] = self.cards[used]
                used += 1
        if not start.limited:
            show_stock(self.board, self.cards, 52, 0)
        show(self.board, self.cards, 0, 0)

    @native
    def reveal(self) -> None:
        size: Int = 0
        index: Int
        if self.board.turning != NO_COLUMN:
            self.cards[0] = self.down[self.board.turning * DEEPEST + self.board.turning_depth]
        for index in range(self.board.dealing):
            slot: Int = self.board.slot_at(self.board.drawn - 1 - index)
            if self.board.blind & bit(slot):
                self.cards[size] = self.talon[slot]
                size += 1
        show(self.board, self.cards, size, 0)


@native
def write(lessons: Flag, at: Int, number: Int) -> None:
    lessons[2 * at] = number & 255
    lessons[2 * at + 1] = number >> 8
