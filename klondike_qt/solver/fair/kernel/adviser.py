"""Weighs the options at the real table.

It starts from the tidied board, so that idle moves never change its mind, and so cannot loop.
"""

from klondike_qt.solver.exact.kernel.masks import ALL
from klondike_qt.solver.exact.kernel.native import Arena, Bool, Int, Ints, Masks, native, nogil
from klondike_qt.solver.fair.kernel.board import Board
from klondike_qt.solver.fair.kernel.chance import show_stock, shuffle
from klondike_qt.solver.fair.kernel.codes import DRAW_ON, LOOK_UNDER
from klondike_qt.solver.fair.kernel.limit import Limit
from klondike_qt.solver.fair.kernel.look_ahead import LookAhead
from klondike_qt.solver.fair.kernel.native import Network, Real, Reals, reals
from klondike_qt.solver.fair.kernel.options import MOST_OPTIONS, Options
from klondike_qt.solver.fair.kernel.rules import forget_draws, make, settle
from klondike_qt.solver.fair.kernel.survey import EVERY_MOVE, LAZY_HOME, LAZY_STOCK

TABLE_SURVEY: Int = 3  # Times as large as those of the look-ahead.


@native
class Adviser:
    arena: Arena
    limit: Limit
    look: LookAhead
    board: Board
    options: Options
    sample: Board
    sampler: Options
    cards: Ints
    keys: Masks
    bests: Reals  # By sample of the stock: the best score if all of it were seen.

    def __init__(self, network: Network, limit: Limit, room: int) -> None:
        self.arena = Arena()
        self.limit = limit
        self.look = LookAhead(network, limit, room, max(limit.depth, 1))
        self.board, self.options = self.look.board, self.look.options
        self.options.dives = False
        self.sample, self.sampler = self.look.deeper.board, self.look.deeper.options
        self.cards = self.arena.ints(52)
        self.keys = self.arena.masks(MOST_OPTIONS)
        self.bests = reals(self.arena, limit.samples)

    def take(self, start: Board) -> int:
        """Takes a board to weigh. Boards with the same options give the same number."""
        self.board.copy(start)
        settle(self.board)
        forget_draws(self.board)
        self.look.idle.tidy(self.board)
        return self.board.fingerprint()

    def ranked(self) -> list[tuple[float, float, list[int]]]:
        """The score, chance and moves of each option worth a look."""
        with nogil:
            nodes: Int = TABLE_SURVEY * self.limit.boards
            self.options.find(self.board, nodes, TABLE_SURVEY * self.limit.scores, LAZY_STOCK)
            if self.options.size == 1 and not self.options.won:
                self.options.survey.visit(self.board, 0)
                self.options.find(self.board, nodes, 0, EVERY_MOVE)
            self.merge_equals()
            if self.board.blind and not self.board.limited:
                self.guess_all()
            else:
                self.look.deliberate()
        found = []
        for index in range(self.look.looked):
            option: Int = self.look.ranking[index]
            moves = [
                *self.options.survey.path(self.options.node[option]),
                self.options.move[option],
            ]
            found.append((self.options.score[option], self.options.chance[option], moves))
        return found

    def is_exhaustive(self) -> bool:
        return self.options.survey.size < self.options.survey.room

    def worth(self, start: Board, move: Int) -> tuple[float, float]:
        """The score and chance of a move that shows a card."""
        self.board.copy(start)
        with nogil:
            if start.blind and not start.limited:
                settle(self.board)
                chance: Real = self.guess_stock()
                chance -= self.regret(move) if move != DRAW_ON else 0.0
                self.look.deeper.score = self.look.deeper.chance = chance
            else:
                forget_draws(self.board)
                make(self.board, move)
                settle(self.board)
                self.look.idle.tidy(self.board)
                if self.limit.depth:
                    self.look.make_idle_moves()
                    self.look.deeper.expect(self.board, 1)
                else:
                    self.look.deeper.score = self.options.weigh(self.board)
                    self.look.deeper.chance = self.options.network.chance
        return self.look.deeper.score, self.look.deeper.chance

    @native
    def merge_equals(self) -> None:
        """Strikes out each option that differs from a better one only by idle moves."""
        self.look.rank(self.options.size, True)
        kept: Int = 0
        index: Int
        other: Int
        for index in range(self.options.size):
            option: Int = self.look.ranking[index]
            is_new: Bool = kept < self.limit.width
            if option and is_new:
                self.options.reach(self.board, self.options.node[option], self.options.move[option])
                self.look.idle.tidy(self.board)
                self.keys[kept] = self.board.fingerprint()
                for other in range(kept):
                    is_new &= self.keys[other] != self.keys[kept]
                kept += is_new
            if option and not is_new and not self.is_plain_draw(option):
                self.options.score[option] = -1

    @native
    def is_plain_draw(self, option: Int) -> Bool:
        return self.options.move[option] == DRAW_ON and self.options.node[option] == 0

    @native
    def guess_all(self) -> None:
        """Looking through the stock is free, so each option is scored by what it gives up."""
        self.options.survey.visit(self.board, 0)
        chance: Real = self.guess_stock()
        self.options.score[0] = -1
        self.look.looked = 0
        option: Int
        for option in range(1, self.options.size):
            if self.options.score[option] >= 0:
                self.options.survey.visit(self.board, self.options.node[option])
                regret: Real = (
                    0 if self.is_plain_draw(option) else self.regret(self.options.move[option])
                )
                self.options.score[option] = self.options.chance[option] = max(chance - regret, 0.0)
                self.look.looked += 1
        self.look.rank(self.options.size, True)

    @native
    def guess_stock(self) -> Real:
        total: Real = 0
        index: Int
        for index in range(self.limit.samples):
            self.try_sample(index)
            self.bests[index] = self.sampler.score[self.sampler.best]
            total += self.bests[index]
        return total / self.limit.samples

    @native
    def regret(self, move: Int) -> Real:
        """What is lost, against `bests`, by showing a card with this move from the board."""
        total: Real = 0
        tried: Int = 0
        option: Int
        while 2 * tried < self.limit.samples and (tried < 4 or total < 0.08 * tried):
            self.try_sample(tried)
            best: Real = 0
            for option in range(self.sampler.size):
                if move in (DRAW_ON, LOOK_UNDER, self.sampler.move[option]):
                    best = max(best, self.sampler.score[option])
            total += self.bests[tried] - best
            tried += 1
        return max(total / tried, 0.0)

    @native
    def try_sample(self, index: Int) -> None:
        """Samples come in fours, as turns of one order, so each card is face down as often."""
        size: Int = 0
        at: Int
        for at in range(shuffle(ALL, index // 4 + 1, self.cards)):
            self.cards[size] = self.cards[at]
            size += self.board.unseen >> self.cards[at] & 1
        self.sample.copy(self.board)
        show_stock(self.sample, self.cards, size, index % 4 * size // 4)
        self.sampler.find(self.sample, self.limit.boards, self.limit.scores, LAZY_HOME)
