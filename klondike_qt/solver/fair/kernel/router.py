"""Turns a line from the tidied board into one from the real board, with the fewest idle moves."""

from klondike_qt.solver.exact.kernel.native import Bool, Int, Mask, bit, count, lowest, native
from klondike_qt.solver.fair.kernel.board import Board
from klondike_qt.solver.fair.kernel.codes import DRAW_ON, STOP, TO_HOME, WHICH
from klondike_qt.solver.fair.kernel.rules import (
    bare_cards,
    forget_draws,
    make,
    next_to_settle,
    next_up,
    placeable,
    returnable,
    safe_cards,
    safe_to_send,
    settle,
)
from klondike_qt.solver.fair.kernel.survey import EVERY_MOVE, IDLE_ROOM, Survey


def safe_move(start: Board) -> int:
    """A move home that nothing can be better than, or else STOP."""
    cards: Mask = next_to_settle(start) or safe_to_send(start)
    if not cards and start.drawn and start.draw == 1 and not start.limited:
        cards = bit(start.talon[start.drawn - 1]) & next_up(start.home) & safe_cards(start.home)
    return lowest(cards) | TO_HOME if cards else STOP


@native
class Router:
    board: Board
    guide: Board  # Follows the given line.
    trial: Board
    idle: Survey
    spare: Survey

    def __init__(self) -> None:
        self.board, self.guide, self.trial = Board(), Board(), Board()
        self.idle, self.spare = Survey(IDLE_ROOM), Survey(IDLE_ROOM)

    def route(self, start: Board, line: list[int]) -> list[list[int]]:
        """The legs of the way. Each makes idle moves, and then one that cannot be taken back."""
        self.begin(start)
        legs = self.safe_legs()
        self.guide.copy(self.board)
        self.spare.tidy(self.guide)
        for move in line:
            if move == STOP:
                legs.append(self.last_leg())
            elif not self.is_idle(self.guide, move):
                self.trial.copy(self.guide)
                self.spare.tidy(self.trial)
                legs.append([*self.idle.path(self.way_to(move, self.trial.fingerprint())), move])
                make(self.board, move)
                if move != DRAW_ON and self.board.turning < 0:
                    legs += self.safe_legs()
        return [leg for leg in legs if leg]

    def first_legs(self, start: Board) -> list[list[int]]:
        """Every leg from a board on which all is known."""
        self.begin(start)
        self.idle.wander(self.board)
        legs = []
        for node in range(self.idle.size):
            self.idle.recall(self.board, node)
            for index in range(self.idle.list_moves(self.board, EVERY_MOVE)):
                self.trial.copy(self.board)
                if not self.is_idle(self.trial, self.idle.moves[index]):
                    legs.append([*self.idle.path(node), self.idle.moves[index]])
        return legs

    def safe_legs(self) -> list[list[int]]:
        legs = []
        while next_to_settle(self.board):
            legs.append([lowest(next_to_settle(self.board)) | TO_HOME])
            make(self.board, legs[-1][0])
        return legs

    def last_leg(self) -> list[int]:
        """To the nearest board with as many cards home as there can be."""
        self.spare.tidy(self.guide)
        self.idle.wander(self.board)
        node: Int = 0
        while count(self.board.home) < count(self.guide.home) and node + 1 < self.idle.size:
            node += 1
            self.idle.recall(self.board, node)
        return self.idle.path(node)

    @native
    def begin(self, start: Board) -> None:
        self.board.copy(start)
        forget_draws(self.board)

    @native
    def is_idle(self, board: Board, move: Int) -> Bool:
        """Makes the move, and says if it can be taken back."""
        loose: Mask = board.up & ~board.unmoved | board.home
        make(board, move)
        return not settle(board) and loose & bit(move & WHICH) != 0

    @native
    def way_to(self, move: Int, goal: Mask) -> Int:
        """Makes the fewest idle moves after which this one leads to the goal, tidied."""
        self.idle.wander(self.board)
        node: Int = 0
        for node in range(self.idle.size):
            self.idle.recall(self.board, node)
            if self.allows(move):
                self.trial.copy(self.board)
                make(self.trial, move)
                settle(self.trial)
                self.spare.tidy(self.trial)
                if self.trial.fingerprint() == goal:
                    break
        return node

    @native
    def allows(self, move: Int) -> Bool:
        """For a move of a line, so that only idle moves can stand in its way."""
        card: Mask = bit(move & WHICH)
        bare: Mask = bare_cards(self.board)
        if move & WHICH >= DRAW_ON:
            return True
        if move & TO_HOME:
            return card & next_up(self.board.home) & (bare | self.board.stock) != 0
        movable: Mask = self.board.unmoved | self.board.stock | returnable(self.board.home)
        return card & movable & placeable(self.board, bare) != 0
