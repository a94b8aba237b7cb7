"""One game's network and kernel searches, shared by every thread."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

from klondike_qt.engine.position import Cards, Position
from klondike_qt.engine.rules import Rules
from klondike_qt.solver.cancel import Cancel
from klondike_qt.solver.exact.abstract import NUMBERS
from klondike_qt.solver.fair import build, weights
from klondike_qt.solver.fair.boards import is_in_step, lay_board
from klondike_qt.solver.fair.effort import Effort
from klondike_qt.solver.fair.kernel.codes import DRAW_ON, STOP
from klondike_qt.solver.fair.memo import Memo

ROOM = 8_000  # Boards in a survey of the real table.
MOST_ROOM = 1_000_000  # The same, for a lost Vegas table with nothing unseen.


class Option(NamedTuple):
    score: float  # The chance or, in Vegas, the share of the cards that will go home.
    chance: float
    line: list[int]  # The kernel's moves, from the tidied board.


class Searcher:
    """It remembers only to save time: no answer depends on what was asked before."""

    def __init__(self, rules: Rules, effort: Effort, path: Path) -> None:
        numbers, odds = weights.read(path, rules)
        self.effort, self.odds = effort, odds[rules]
        self._parts = build.kernel.Network(numbers), effort.as_limit()
        self._adviser = build.kernel.Adviser(*self._parts, ROOM)
        self._glancer = build.kernel.Glancer(*self._parts)
        self._practice = build.kernel.Practice(*self._parts, ROOM)
        self._router = build.kernel.Router()
        self._options: Memo[list[Option]] = Memo()
        self._glances: Memo[list[tuple[float, float]]] = Memo()
        self._lock = threading.Lock()

    def options(self, view: Position, cancel: Cancel, depth: int) -> list[Option]:
        """Best first, looking at most so many cards ahead."""
        board, is_known = lay_board(view), not view.has_unknown_cards

        def search() -> list[Option]:
            found = self._adviser.ranked(depth)
            if is_known and view.rules.for_money and not self._adviser.is_exhaustive():
                roomy = build.kernel.Adviser(*self._parts, MOST_ROOM)
                roomy.take(board)
                found = roomy.ranked(depth)
            cancel.check()
            return [Option(*option) for option in found]

        with self._searching(cancel):
            return self._options.get((self._adviser.take(board), is_known or depth), search)

    def glances(self, view: Position, move: int, cancel: Cancel) -> list[tuple[float, float]]:
        """Equally likely scores and chances, after a move that shows a card or, for STOP, now."""
        board = lay_board(view)
        if move == DRAW_ON and is_in_step(view):
            move = STOP

        def search() -> list[tuple[float, float]]:
            found = self._glancer.glances(board, move)
            cancel.check()
            return found

        with self._searching(cancel):
            return self._glances.get((board.key(), move), search)

    def play_out(self, view: Position, unseen: Cards, cancel: Cancel) -> int:
        """The cards that the network alone sends home, if the unseen ones lie in this order."""
        with self._searching(cancel):
            self._practice.stack([NUMBERS[card] for card in unseen])
            return self._practice.play_out(lay_board(view), 0)

    def route(self, view: Position, line: list[int]) -> list[list[int]]:
        with self._lock:
            return self._router.route(lay_board(view), line)

    def first_legs(self, view: Position) -> list[list[int]]:
        with self._lock:
            return self._router.first_legs(lay_board(view))

    @contextmanager
    def _searching(self, cancel: Cancel) -> Iterator[None]:
        with self._lock:
            self._parts[1].watch(cancel.flag)
            yield
        cancel.check()


searcher_for = cache(Searcher)
