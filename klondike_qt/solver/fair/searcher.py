"""One game's network and kernel search, shared by every thread."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from klondike_qt.engine.rules import Rules
from klondike_qt.solver.cancel import Cancel
from klondike_qt.solver.fair import build, weights
from klondike_qt.solver.fair.effort import Effort
from klondike_qt.solver.fair.memo import Memo

if TYPE_CHECKING:
    from klondike_qt.solver.fair.kernel.board import Board
    from klondike_qt.solver.fair.kernel.native import Network

ROOM = 4_000  # Boards in a survey of the real table.
MOST_ROOM = 1_000_000


class Option(NamedTuple):
    score: float  # The chance or, in Vegas, the share of the cards that will go home.
    chance: float
    line: list[int]  # The kernel's moves, from the tidied board.


def network(rules: Rules) -> "Network":
    return build.kernel.Network(weights.unpack(weights.path(rules).read_bytes()))


class Searcher:
    """It remembers only to save time: no answer depends on what was asked before."""

    def __init__(self, rules: Rules, effort: Effort) -> None:
        self._network, self._limit = network(rules), build.kernel.Limit(*effort)
        self._adviser = build.kernel.Adviser(self._network, self._limit, ROOM)
        self._router = build.kernel.Router()
        self._options: Memo[list[Option]] = Memo()
        self._lock = threading.Lock()

    def options(self, board: "Board", cancel: Cancel, exact: bool = False) -> list[Option]:
        """Best first. `exact` is for a board with nothing unseen: it searches much further."""

        def search() -> list[Option]:
            found = self._adviser.ranked()
            if exact and not self._adviser.is_exhaustive():
                roomy = build.kernel.Adviser(self._network, self._limit, MOST_ROOM)
                roomy.take(board)
                found = roomy.ranked()
            cancel.check()
            return [Option(*option) for option in found]

        with self._searching(cancel):
            return self._options.get(self._adviser.take(board), search)

    def worth(self, board: "Board", move: int, cancel: Cancel) -> Option:
        with self._searching(cancel):
            return Option(*self._adviser.worth(board, move), [move])

    def route(self, board: "Board", line: list[int]) -> list[list[int]]:
        with self._lock:
            return self._router.route(board, line)

    def first_legs(self, board: "Board") -> list[list[int]]:
        with self._lock:
            return self._router.first_legs(board)

    @contextmanager
    def _searching(self, cancel: Cancel) -> Iterator[None]:
        with self._lock:
            self._limit.watch(cancel.flag)
            yield
        cancel.check()


searcher_for = cache(Searcher)
