"""What is said of an answer."""

from enum import Enum, auto
from typing import NamedTuple

from klondike_qt.analysis.explanations import Explanation
from klondike_qt.train.puzzle import Line


class Outcome(Enum):
    GO_ON = auto()
    RIGHT = auto()
    WRONG = auto()


class Mark(NamedTuple):
    outcome: Outcome
    cost: float = 0  # Of a wrong line, beside the best: in points or, in Vegas, dollars.
    why: Explanation = Explanation()  # What a right line achieves, or a wrong one spoils.
    # The reason is about the table after `at` moves of the line, where `better` could be played.
    at: int = 0
    better: Line = ()
    is_idle: bool = False  # Wrong for going round in circles, so it costs what stopping would.
