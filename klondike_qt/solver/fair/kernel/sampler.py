"""Where passes have no limit the stock can be looked through, so a board is worth its mean with
the stock known. This takes that mean over sampled orders of the unseen cards."""

from klondike_qt.solver.exact.kernel.masks import ALL
from klondike_qt.solver.exact.kernel.native import Arena, Int, Ints, Mask, count, native
from klondike_qt.solver.fair.kernel.board import Board, stir
from klondike_qt.solver.fair.kernel.chance import show, show_stock, shuffle
from klondike_qt.solver.fair.kernel.codes import DRAW_ON, LOOK_UNDER, STOP
from klondike_qt.solver.fair.kernel.limit import Limit
from klondike_qt.solver.fair.kernel.native import Network, Real, Reals, reals
from klondike_qt.solver.fair.kernel.options import Options
from klondike_qt.solver.fair.kernel.rules import make
from klondike_qt.solver.fair.kernel.survey import LAZY_HOME, LOOK_ROOM

TURNS: Int = 4  # Samples are turns of one order, so that each card is face down as often.


@native
class Sampler:
    arena: Arena
    limit: Limit
    start: Board
    board: Board
    options: Options
    cards: Ints
    seed: Mask
    bests: Reals  # By sample: the best chance from the start.
    known: Int  # How many of those have been worked out.

    def __init__(self, network: Network, limit: Limit) -> None:
        self.arena = Arena()
        self.limit = limit
        self.start, self.board = Board(), Board()
        self.options = Options(network, limit, LOOK_ROOM)
        self.cards = self.arena.ints(52)
        self.bests = reals(self.arena, limit.samples)

    @native
    def begin(self, start: Board) -> None:
        """The orders change only when a column's card shows, so other moves are compared on the
        same ones. They differ from deal to deal, so their errors lean no way."""
        self.start.copy(start)
        self.seed = stir(1, start.covers & start.unmoved)
        self.known = 0

    @native
    def after(self, seen: Board, move: Int, sample: Int) -> Real:
        """The best chance after a move that shows a card, or after none if it is STOP."""
        size: Int = 0
        at: Int
        for at in range(shuffle(ALL, stir(self.seed, sample // TURNS), self.cards)):
            self.cards[size] = self.cards[at]
            size += seen.unseen >> self.cards[at] & 1
        first: Int = sample % TURNS * size // TURNS
        self.board.copy(seen)
        if move != STOP:
            make(self.board, move)
        self.board.dealing = 0
        show_stock(self.board, self.cards, size, first)
        show(self.board, self.cards, size, (first + count(seen.blind)) % size)
        self.options.find(self.board, self.limit.boards, self.limit.scores, LAZY_HOME)
        return self.options.score[self.options.best]

    @native
    def regret(self, seen: Board, move: Int) -> Real:
        """What is lost by going from the start to this board and move before seeing the stock."""
        total: Real = 0
        tried: Int = 0
        while 3 * tried < self.limit.samples and (tried < TURNS or total < 0.04 * tried):
            if tried == self.known:
                self.bests[tried] = self.after(self.start, STOP, tried)
                self.known += 1
            total += self.bests[tried] - self.before(seen, move, tried)
            tried += 1
        return max(total / tried, 0.0)

    @native
    def before(self, seen: Board, move: Int, sample: Int) -> Real:
        """As `after`, but without the luck of a column's card, which would drown a small regret."""
        if move in (DRAW_ON, LOOK_UNDER):
            return self.after(seen, move, sample)
        self.after(seen, STOP, sample)
        best: Real = 0
        option: Int
        for option in range(self.options.size):
            if self.options.move[option] == move:
                best = max(best, self.options.score[option])
        return best
