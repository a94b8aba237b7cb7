"""Looks past the next card: an option is worth the mean, over what may show, of the best after."""

from klondike_qt.solver.exact.kernel.native import Arena, Int, Ints, Mask, Masks, count, native
from klondike_qt.solver.fair.kernel.board import Board, stir
from klondike_qt.solver.fair.kernel.chance import show, shuffle
from klondike_qt.solver.fair.kernel.judge import MOST_OPTIONS, Judge
from klondike_qt.solver.fair.kernel.native import Network, Real, Reals, reals
from klondike_qt.solver.fair.kernel.survey import IDLE_ROOM, LAZY_HOME, Survey

MEMORY: Int = 0x3FFF
LEVELS: Int = 2  # Of look-ahead, at most.
LOOK_ROOM: Int = 2000  # The most boards in a survey of the look-ahead.


@native
class Effort:
    nodes: Int  # Boards surveyed after each card that shows.
    scores: Int  # How many of those the network scores.
    width: Int  # Options looked into at the table. Each later look takes half as many.
    margin: Real  # An option this far behind the best is not looked into.
    depth: Int
    samples: Int  # Orders of an unseen stock that are tried, where passes have no limit.
    budget: Int  # No deeper look is begun that would take more surveys than about this.

    def __init__(
        self,
        nodes: int,
        scores: int,
        width: int,
        margin: float,
        depth: int,
        budget: int,
        samples: int = 0,
    ) -> None:
        self.nodes, self.scores, self.width = nodes, scores, width
        self.margin, self.depth, self.budget = margin, depth, budget
        self.samples = samples


@native
class Foresight:
    """One level of the search. It owns the next."""

    arena: Arena
    effort: Effort
    board: Board
    judge: Judge
    deeper: "Foresight"
    idle: Survey
    cards: Ints
    ranking: Ints  # Options, best first. The first `rivals` have been looked into most deeply.
    rivals: Int
    looked: Int  # How many have been looked into at all.
    score: Real
    chance: Real
    keys: Masks
    memory: Reals

    def __init__(self, network: Network, effort: Effort, room: int, levels: int) -> None:
        self.arena = Arena()
        self.effort = effort
        self.board = Board()
        self.judge = Judge(network, room)
        self.idle = Survey(IDLE_ROOM)
        self.cards = self.arena.ints(52)
        self.ranking = self.arena.ints(MOST_OPTIONS)
        self.keys = self.arena.masks(MEMORY + 1)
        self.memory = reals(self.arena, 2 * (MEMORY + 1))
        if levels:
            self.deeper = Foresight(network, effort, min(room, LOOK_ROOM), levels - 1)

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
                self.board.copy(before)
                show(self.board, self.cards, size, first)
                self.judge.judge(self.board, self.effort.nodes, self.effort.scores, LAZY_HOME)
                best: Int = self.judge.best
                if depth > 1:
                    self.rank(self.judge.options, True)
                    self.look_into(
                        max(self.effort.width // 4, 1), self.effort.margin / 4, depth - 1
                    )
                    best = self.ranking[0]
                score += self.judge.score[best]
                chance += self.judge.chance[best]
            self.keys[at] = key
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
            while at and self.judge.score[self.ranking[at - 1]] < self.judge.score[option]:
                self.ranking[at] = self.ranking[at - 1]
                at -= 1
            self.ranking[at] = option
        self.rivals = size

    @native
    def count_rivals(self, width: Int, margin: Real) -> Int:
        best: Real = self.judge.score[self.ranking[0]]
        least: Real = best - margin * (0.1 + 3.6 * best * (1 - best))
        size: Int = 1
        while size < min(width, self.rivals) and self.judge.score[self.ranking[size]] >= least:
            size += 1
        return size

    @native
    def look_into(self, width: Int, margin: Real, depth: Int) -> None:
        size: Int = self.count_rivals(width, margin)
        index: Int
        for index in range(size):
            option: Int = self.ranking[index]
            if option:
                self.judge.reach(self.board, self.judge.node[option], self.judge.move[option])
                self.present()
                self.deeper.expect(self.board, depth)
                self.judge.score[option] = self.deeper.score
                self.judge.chance[option] = self.deeper.chance
        self.rank(size, False)

    @native
    def present(self) -> None:
        """Makes the idle moves that the network likes best, since the search makes few itself."""
        self.idle.wander(self.board)
        best: Real = -1
        chosen: Int = 0
        node: Int
        for node in range(min(self.idle.size, 24) if self.idle.size > 1 else 0):
            self.idle.recall(self.board, node)
            score: Real = self.judge.weigh(self.board)
            if score > best:
                best, chosen = score, node
        self.idle.recall(self.board, chosen)

    @native
    def deliberate(self) -> None:
        """Ranks the judge's options, looking deeper while the best are close and that is cheap."""
        self.rank(self.judge.options, True)
        width: Int = self.effort.width
        margin: Real = self.effort.margin
        unseen: Int = count(self.board.unseen)
        cost: Int = unseen
        self.looked = self.count_rivals(width, margin)
        index: Int
        depth: Int
        for depth in range(1, min(self.effort.depth, unseen) + 1):
            rivals: Int = self.count_rivals(width, margin)
            if depth > 1 and (rivals == 1 or rivals * cost > self.effort.budget):
                break
            score: Real = self.judge.score[self.ranking[0]]
            chance: Real = self.judge.chance[self.ranking[0]]
            self.look_into(width, margin, depth)
            score -= self.judge.score[self.ranking[0]]
            chance -= self.judge.chance[self.ranking[0]]
            for index in range(self.rivals, self.looked):  # Those left out stay as far behind.
                option: Int = self.ranking[index]
                self.judge.score[option] = self.judge.score[option] - score
                self.judge.chance[option] = self.judge.chance[option] - chance
            width = max(width // 2, 2)
            margin /= 4
            cost *= unseen - depth
