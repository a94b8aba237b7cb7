"""The networks, how hard they are made to think, and what they have already thought."""

import threading
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from klondike_qt.engine.rules import Rules
from klondike_qt.solver.fair import build, weights

if TYPE_CHECKING:
    from klondike_qt.solver.fair.kernel.board import Board
    from klondike_qt.solver.fair.kernel.foresight import Effort
    from klondike_qt.solver.fair.kernel.native import Network

ROOM = 4_000  # Boards in a survey of the real table.
MOST_ROOM = 1_000_000
_REMEMBERED = 512


class Option(NamedTuple):
    score: float  # The chance or, in Vegas, the share of the cards that will go home.
    chance: float
    line: list[int]  # The kernel's moves, from the tidied board.


# For each game, the boards to survey after a card shows, and how many of them to score.
SURVEYS = {
    Rules.CLASSIC_1: (100, 0),
    Rules.CLASSIC_3: (200, 10),
    Rules.THREE_PASS_1: (300, 16),
    Rules.THREE_PASS_3: (500, 80),
    Rules.VEGAS_1: (60, 30),
    Rules.VEGAS_3: (500, 80),
}
LOOK = (5, 0.07, 2, 64, 32)  # The rest of an `Effort`: width, margin, depth, budget and samples.
UNCOMPILED = (30, 2, 4, 0.08, 0, 0, 4)


def network(rules: Rules) -> "Network":
    return build.kernel.Network(weights.unpack(weights.path(rules).read_bytes()))


def _effort(rules: Rules) -> "Effort":
    sizes = SURVEYS[rules] + LOOK if build.is_compiled() else UNCOMPILED
    return build.kernel.Effort(*sizes)


class Mind:
    """It remembers only to save time: no answer depends on what was asked before."""

    def __init__(self, rules: Rules) -> None:
        self._parts = network(rules), _effort(rules)
        self._adviser = build.kernel.Adviser(*self._parts, ROOM)
        self._router = build.kernel.Router()
        self._options: dict[int, list[Option]] = {}
        self._lock = threading.Lock()

    def options(self, board: "Board", exact: bool = False) -> list[Option]:
        """Best first. `exact` is for a board with nothing unseen: it searches much further."""
        with self._lock:
            key = self._adviser.take(board)
            if key not in self._options:
                found = self._adviser.options()
                if exact and not self._adviser.is_exhaustive():
                    roomy = build.kernel.Adviser(*self._parts, MOST_ROOM)
                    roomy.take(board)
                    found = roomy.options()
                if len(self._options) >= _REMEMBERED:
                    self._options.clear()
                self._options[key] = [Option(*option) for option in found]
            return self._options[key]

    def worth(self, board: "Board", move: int) -> Option:
        with self._lock:
            return Option(*self._adviser.worth(board, move), [move])

    def route(self, board: "Board", line: list[int]) -> list[list[int]]:
        with self._lock:
            return self._router.route(board, line)

    def first_legs(self, board: "Board") -> list[list[int]]:
        with self._lock:
            return self._router.first_legs(board)


mind_for = cache(Mind)
