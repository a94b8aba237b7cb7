"""Looks past the next card: an option is worth the mean, over what may show, of the best after."""

from klondike_qt.solver.exact.kernel.native import Arena, Int, Ints, Mask, Masks, count, native
from klondike_qt.solver.fair.kernel.board import Board, stir
from klondike_qt.solver.fair.kernel.chance import show, shuffle
from klondike_qt.solver.fair.kernel.limit import Limit
from klondike_qt.solver.fair.kernel.native import Network, Real, Reals, reals
from klondike_qt.solver.fair.kernel.options import MOST_OPTIONS, Options
from klondike_qt.solver.fair.kernel.survey import IDLE_ROOM, LAZY_HOME, LOOK_ROOM, Survey

MEMORY: Int = 0x3FFF


@native
class LookAhead:
    """One level of the search. It owns the next."""

    arena: Arena
    limit: Limit
    board: Board
    options: Options
    deeper: "LookAhead"
    idle: Survey
    cards: Ints
    ranking: Ints  # Options, best first. The first `rivals` have been looked into most deeply.
    rivals: Int
    score: Real
    chance: Real
    keys: Masks
    memory: Reals

    def __init__(self, network: Network, limit: Limit, room: int, levels: int) -> None:
        self.arena = Arena()
        self.limit = limit
        self.board = Board()
        self.options = Options(network, limit, room)
        self.idle = Survey(IDLE_ROOM)
        self.cards = self.arena.ints(52)
        self.ranking = self.arena.ints(MOST_OPTIONS)
        self.keys = self.arena.masks(MEMORY + 1)
        self.memory = reals(self.arena, 2 * (MEMORY + 1))
        if levels:
            self.deeper = LookAhead(network, limit, min(room, LOOK_ROOM), levels - 1)

    @native
    def expect(self, before: Board, depth: Int) -> None:
        """Sets `score` and `chance` for a board on which a card is about to show."""
        key: Mask = stir(before.fingerprint(), depth)
        at: Int = key >> 8 & MEMORY
        if self.keys[at] != key:
            size: Int = shuffle(before.unseen, 1, self.cards)
            score: Real = 0
            chance: Real = 0
            first: Int
            for first in range(size):
                if self.limit.is_cancelled():
                    break
                self.board.copy(before)
                show(self.board, self.cards, size, first)
                self.options.find(self.board, self.limit.boards, self.limit.scores, LAZY_HOME)
                best: Int = self.options.best
                if depth > 1:
                    self.rank(self.options.size, True)
                    self.look_into(max(self.limit.width // 4, 1), self.limit.margin / 4, depth - 1)
                    best = self.ranking[0]
                score += self.options.score[best]
                chance += self.options.chance[best]
            self.keys[at] = 0 if self.limit.is_cancelled() else key
            self.memory[2 * at] = score / size
            self.memory[2 * at + 1] = chance / size
        self.score = self.memory[2 * at]
        self.chance = self.memory[2 * at + 1]

    @native
    def rank(self, size: Int, afresh: Int) -> None:
        """Sorts the first few of the ranking, or makes a new one."""
        index: Int
        for index in range(size):
            option: Int = index if afresh else self.ranking[index]
            at: Int = index
            while at and self.options.score[self.ranking[at - 1]] < self.options.score[option]:
                self.ranking[at] = self.ranking[at - 1]
                at -= 1
            self.ranking[at] = option
        self.rivals = size

    @native
    def count_rivals(self, width: Int, margin: Real) -> Int:
        least: Real = close_to(self.options.score[self.ranking[0]], margin)
        size: Int = 1
        while size < min(width, self.rivals) and self.options.score[self.ranking[size]] >= least:
            size += 1
        return size

    @native
    def look_into(self, width: Int, margin: Real, depth: Int) -> None:
        """Goes down the ranking while an option is close to the best that has been looked into."""
        best: Real = -1
        size: Int = 0
        while size < min(width, self.rivals):
            option: Int = self.ranking[size]
            if size and self.options.score[option] < max(close_to(best, margin), 0.0):
                break
            if option:
                self.options.reach(self.board, self.options.node[option], self.options.move[option])
                self.make_idle_moves()
                self.deeper.expect(self.board, depth)
                self.options.score[option] = self.deeper.score
                self.options.chance[option] = self.deeper.chance
            best = max(best, self.options.score[option])
            size += 1
        self.rank(size, False)

    @native
    def make_idle_moves(self) -> None:
        """Makes the idle moves that the network likes best, since the search makes few itself."""
        self.idle.wander(self.board)
        best: Real = -1
        chosen: Int = 0
        node: Int
        for node in range(min(self.idle.size, 24) if self.idle.size > 1 else 0):
            self.idle.recall(self.board, node)
            score: Real = self.options.weigh(self.board)
            if score > best:
                best, chosen = score, node
        self.idle.recall(self.board, chosen)

    @native
    def deliberate(self, deepest: Int) -> None:
        """Ranks the options, looking deeper while the best are close, and it is worth the cost."""
        self.rank(self.options.size, True)
        width: Int = self.limit.width
        margin: Real = self.limit.margin
        unseen: Int = count(self.board.unseen)
        surveys: Real = unseen
        depth: Int
        for depth in range(1, min(deepest, unseen) + 1):
            rivals: Int = self.count_rivals(width, margin)
            best: Real = self.options.score[self.ranking[0]]
            # A round that is all but won or lost has little to gain.
            stakes: Real = min(0.05 + 8 * best * (1 - best), 1.0)
            if depth > 1 and (rivals == 1 or rivals * surveys > stakes * self.limit.surveys):
                break
            self.look_into(width, margin, depth)
            width = max(width // 2, 2)
            margin /= 4
            surveys *= unseen - depth


@native
def close_to(best: Real, margin: Real) -> Real:
    """The margin is at its widest for an even chance, where scores are least sure."""
    return best - margin * (0.1 + 3.6 * best * (1 - best))
