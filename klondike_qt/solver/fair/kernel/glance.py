"""A *glance* is the network's best score from one survey, with no look ahead.

It is rough, but so cheap that its mean over the cards that may show can be had in full.
"""

from klondike_qt.solver.exact.kernel.native import Arena, Int, Ints, native, nogil
from klondike_qt.solver.fair.kernel.board import Board
from klondike_qt.solver.fair.kernel.chance import show, shuffle
from klondike_qt.solver.fair.kernel.codes import STOP
from klondike_qt.solver.fair.kernel.limit import Limit
from klondike_qt.solver.fair.kernel.native import Network
from klondike_qt.solver.fair.kernel.options import Options
from klondike_qt.solver.fair.kernel.rules import make
from klondike_qt.solver.fair.kernel.sampler import Sampler
from klondike_qt.solver.fair.kernel.survey import LAZY_HOME


@native
class Glancer:
    arena: Arena
    limit: Limit
    sampler: Sampler
    board: Board
    options: Options
    cards: Ints

    def __init__(self, network: Network, limit: Limit) -> None:
        self.arena = Arena()
        self.limit = limit
        self.sampler = Sampler(network, limit)
        self.board, self.options = self.sampler.board, self.sampler.options
        self.cards = self.arena.ints(52)

    def glances(self, start: Board, move: Int) -> list[tuple[float, float]]:
        """Equally likely scores and chances, after a move that shows a card or, for STOP, now."""
        self.sampler.begin(start)
        size: Int = shuffle(start.unseen, start.fingerprint(), self.cards)
        outcomes: Int = 1 if move == STOP else size
        if start.blind and not start.limited:
            outcomes = self.limit.samples
        found = []
        outcome: Int
        for outcome in range(outcomes):
            with nogil:
                if start.blind and not start.limited:
                    self.sampler.after(start, move, outcome)
                else:
                    self.board.copy(start)
                    if move != STOP:
                        make(self.board, move)
                    show(self.board, self.cards, size, outcome)
                    self.options.find(self.board, self.limit.boards, self.limit.scores, LAZY_HOME)
            best: Int = self.options.best
            found.append((self.options.score[best], self.options.chance[best]))
        return found
