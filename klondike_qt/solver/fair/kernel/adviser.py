"""Weighs the options at the real table.

It starts from the tidied board, so that idle moves never change its mind, and so cannot loop.
"""

from klondike_qt.solver.exact.kernel.native import Arena, Bool, Int, Masks, native, nogil
from klondike_qt.solver.fair.kernel.board import Board
from klondike_qt.solver.fair.kernel.codes import DRAW_ON
from klondike_qt.solver.fair.kernel.limit import Limit
from klondike_qt.solver.fair.kernel.look_ahead import LookAhead
from klondike_qt.solver.fair.kernel.native import Network, Real
from klondike_qt.solver.fair.kernel.options import MOST_OPTIONS, Options
from klondike_qt.solver.fair.kernel.rules import forget_draws, settle
from klondike_qt.solver.fair.kernel.sampler import Sampler
from klondike_qt.solver.fair.kernel.survey import EVERY_MOVE, LAZY_STOCK

TABLE_SURVEY: Int = 6  # Times as large as those of the look-ahead.


@native
class Adviser:
    arena: Arena
    limit: Limit
    look: LookAhead
    board: Board
    options: Options
    sampler: Sampler
    keys: Masks

    def __init__(self, network: Network, limit: Limit, room: int) -> None:
        self.arena = Arena()
        self.limit = limit
        self.look = LookAhead(network, limit, room, limit.depth)
        self.board, self.options = self.look.board, self.look.options
        self.options.dives = False
        self.sampler = Sampler(network, limit)
        self.keys = self.arena.masks(MOST_OPTIONS)

    def take(self, start: Board) -> int:
        """Takes a board to weigh. Boards with the same options give the same number."""
        self.board.copy(start)
        settle(self.board)
        forget_draws(self.board)
        self.look.idle.tidy(self.board)
        return self.board.fingerprint()

    def ranked(self, depth: Int) -> list[tuple[float, float, list[int]]]:
        """The score, chance and moves of the best few options, looking so many cards ahead.

        While a look through the stock is free, a score is 1 less the option's regret.
        """
        with nogil:
            boards: Int = TABLE_SURVEY * self.limit.boards
            self.options.find(self.board, boards, TABLE_SURVEY * self.limit.scores, LAZY_STOCK)
            if self.options.size == 1 and not self.options.won:
                self.options.survey.visit(self.board, 0)
                self.options.find(self.board, boards, 0, EVERY_MOVE)
            self.merge_equals()
            if self.board.blind and not self.board.limited:
                self.score_regrets()
            else:
                self.look.deliberate(min(depth, self.limit.depth))
        found = []
        for index in range(self.options.size):
            option: Int = self.look.ranking[index]
            if self.options.score[option] >= 0:
                way = self.options.survey.path(self.options.node[option])
                line = [*way, self.options.move[option]]
                found.append((self.options.score[option], self.options.chance[option], line))
        return found

    def is_exhaustive(self) -> bool:
        return self.options.survey.size < self.options.survey.room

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
    def score_regrets(self) -> None:
        self.options.survey.visit(self.board, 0)
        self.sampler.begin(self.board)
        # Out of step, a card that is drawn past may not come up again.
        in_step: Bool = self.board.drawn % self.board.draw == 0
        self.options.score[0] = -1
        option: Int
        for option in range(1, self.options.size):
            if self.options.score[option] >= 0:
                regret: Real = 0
                if not (in_step and self.is_plain_draw(option)):
                    self.options.survey.visit(self.board, self.options.node[option])
                    regret = self.sampler.regret(self.board, self.options.move[option])
                self.options.score[option] = self.options.chance[option] = 1 - regret
        self.look.rank(self.options.size, True)
