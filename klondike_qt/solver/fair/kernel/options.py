"""Finds the ways to show an unseen card from a board, and has the network score them.

A move that could as well be made after a card shows is better put off. So each way, or *option*,
is a shortest one, and takes the best score of all the longer ways that it leaves open.
"""

from klondike_qt.solver.exact.kernel.native import (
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
from klondike_qt.solver.fair.kernel.board import Board
from klondike_qt.solver.fair.kernel.codes import DRAW_ON, LOOK_UNDER, STOP, TO_HOME, WHICH
from klondike_qt.solver.fair.kernel.inputs import Describer
from klondike_qt.solver.fair.kernel.limit import Limit
from klondike_qt.solver.fair.kernel.native import Network, Real, Reals, reals
from klondike_qt.solver.fair.kernel.rules import (
    bare_cards,
    can_draw_on,
    is_as_good_as_won,
    make,
    next_up,
    placeable,
    settle,
    waste_top_unseen,
)
from klondike_qt.solver.fair.kernel.survey import MOST_MOVES, Survey

MOST_OPTIONS: Int = 256
KINDS: Int = 16  # Of showing move: two for each column, and two for the stock.
DRAW_KIND: Int = 14
UNDER_KIND: Int = 15


@native
class Options:
    arena: Arena
    network: Network
    limit: Limit
    describer: Describer
    survey: Survey
    put_off: Ints  # By node: the kinds of showing move that a node before it has too.
    counts_for: Ints  # By node and kind: the option that it counts for.
    showing: Ints  # By kind: the move.
    pending: Ints
    dives: Bool  # With nothing unseen, whether to search depth first: a win sooner, but not short.

    # Option 0 is to show nothing more, and make the most of the cards in look.
    size: Int
    node: Ints
    move: Ints
    best_node: Ints
    score: Reals  # The chance or, for money, the share of the cards that will go home.
    chance: Reals
    best: Int
    won: Bool
    scored: Int

    def __init__(self, network: Network, limit: Limit, room: int) -> None:
        self.arena = Arena()
        self.network, self.limit = network, limit
        self.describer = Describer()
        self.survey = Survey(room)
        self.put_off = self.arena.ints(room + MOST_MOVES)
        self.counts_for = self.arena.ints((room + MOST_MOVES) * KINDS)
        self.pending = self.arena.ints(room + MOST_MOVES)
        self.dives = True
        self.showing = self.arena.ints(KINDS)
        self.node = self.arena.ints(MOST_OPTIONS)
        self.move = self.arena.ints(MOST_OPTIONS)
        self.best_node = self.arena.ints(MOST_OPTIONS)
        self.score = reals(self.arena, MOST_OPTIONS)
        self.chance = reals(self.arena, MOST_OPTIONS)

    @native
    def find(self, board: Board, nodes: Int, scores: Int, laziness: Int) -> None:
        """Goes past `nodes` only while it has no option, and past `scores` only for new ones."""
        nodes = min(nodes, self.survey.room)
        self.survey.start(board)
        self.size = 1
        self.best = self.scored = self.node[0] = self.best_node[0] = self.put_off[0] = 0
        self.move[0] = STOP
        self.won = False
        most: Int = -1
        deep: Bool = self.dives and board.unseen == 0
        first: Int = 0
        last: Int = 1
        self.pending[0] = 0
        while first < last and not self.won and not self.limit.is_cancelled():
            if deep:
                last -= 1
                node: Int = self.pending[last]
            else:
                node = self.pending[first]
                first += 1
            self.survey.visit(board, node)
            self.won = is_as_good_as_won(board)
            gain: Int = 4096 if self.won else count(board.home)
            if not board.limited:
                gain += 64 * count(board.up | board.home)  # Any progress, to reach a dead end.
            if gain > most:
                most = gain
                self.node[0] = self.best_node[0] = node
            kinds: Int = self.find_showing(board)
            self.score_showing(board, node, kinds, scores)
            size: Int = self.survey.size
            if size < (nodes if self.size > 1 else self.survey.room) and not kinds >> UNDER_KIND:
                self.branch(board, node, kinds, laziness)
            while size < self.survey.size:
                self.pending[last] = size
                last += 1
                size += 1
        self.chance[0] = self.won
        self.score[0] = most / 52.0 if board.for_money and not self.won else self.chance[0]
        option: Int
        for option in range(1, self.size):
            if self.score[option] > self.score[self.best]:
                self.best = option

    @native
    def find_showing(self, board: Board) -> Int:
        if waste_top_unseen(board):
            self.showing[UNDER_KIND] = LOOK_UNDER
            return bit(UNDER_KIND)
        self.showing[DRAW_KIND] = DRAW_ON
        kinds: Int = bit(DRAW_KIND) if can_draw_on(board) else 0
        bare: Mask = bare_cards(board)
        covers: Mask = board.covers & board.unmoved
        where: Int
        for where in range(2):
            cards: Mask = covers & (next_up(board.home) & bare if where else placeable(board, bare))
            while cards:
                kind: Int = 2 * board.column[lowest(cards)] + where
                self.showing[kind] = lowest(cards) | where * TO_HOME
                kinds |= bit(kind)
                cards &= cards - 1
        return kinds

    @native
    def score_showing(self, board: Board, node: Int, kinds: Int, scores: Int) -> None:
        while kinds:
            kind: Int = lowest(kinds)
            kinds &= kinds - 1
            option: Int = self.counts_for[node * KINDS + kind]
            if not self.put_off[node] & bit(kind):
                option = min(self.size, MOST_OPTIONS - 1)
                self.counts_for[node * KINDS + kind] = option
                self.size = option + 1
                self.node[option] = node
                self.move[option] = self.showing[kind]
                self.score[option] = -1
            elif self.scored >= scores:
                continue
            self.reach(board, node, self.showing[kind])
            score: Real = self.weigh(board)
            self.scored += 1
            if score > self.score[option]:
                self.score[option] = score
                self.chance[option] = self.network.chance
                self.best_node[option] = node

    @native
    def branch(self, board: Board, node: Int, kinds: Int, laziness: Int) -> None:
        self.survey.visit(board, node)
        stock: Mask = board.stock
        index: Int
        for index in range(self.survey.list_moves(board, laziness)):
            size: Int = self.survey.size
            move: Int = self.survey.moves[index]
            child: Int = self.survey.step(board, node, move)
            if child == size:
                self.put_off[child] = 0
            if child <= node:
                continue
            passed: Int = kinds & ~self.put_off[child]
            if stock & bit(move & WHICH):
                passed &= ~bit(DRAW_KIND)  # A draw would have buried that card.
            self.put_off[child] |= passed
            while passed:
                self.counts_for[child * KINDS + lowest(passed)] = self.counts_for[
                    node * KINDS + lowest(passed)
                ]
                passed &= passed - 1

    @native
    def reach(self, board: Board, node: Int, move: Int) -> None:
        """Sets the board as it is just before the card shows."""
        self.survey.visit(board, node)
        make(board, move)
        settle(board)

    @native
    def weigh(self, board: Board) -> Real:
        self.describer.describe(board)
        self.network.feed(self.describer.rows)
        if not board.for_money:
            return self.network.chance
        home: Int = count(board.home)
        return (home + (52 - home) * self.network.share) / 52.0
