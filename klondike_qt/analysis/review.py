"""A round's review: each move judged on what could be known then."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from klondike_qt.analysis.hints import Hint
from klondike_qt.analysis.losses import Loss
from klondike_qt.engine import Link, Move
from klondike_qt.engine.verdicts import Prospect, Verdict
from klondike_qt.solver import Cancel, solve


class Fault(StrEnum):
    MISTAKE = "mistake"
    BLUNDER = "blunder"


class Judgement(NamedTuple):
    move: Move
    before: Prospect  # With the best move.
    chosen: Prospect  # With this move, before any card that it turns is seen.
    after: Prospect  # Once that card is seen.
    fault: Fault | None
    better: Hint | None  # Given with a fault.

    @property
    def luck(self) -> float:
        return self.after.value - self.chosen.value


class Review(NamedTuple):
    """It grows as the work goes on: `judgements` from the first move, and the rest when known."""

    opening: Prospect | None = None
    judgements: tuple[Judgement, ...] = ()
    deal: Verdict | None = None  # Whether it could be won at all.
    par: int | None = None
    loss: Loss | None = None
    done: bool = False

    @property
    def accuracy(self) -> float | None:
        """From 0 to 1. None if there was nothing to judge."""
        raise NotImplementedError

    @property
    def luck(self) -> float:
        return sum(judgement.luck for judgement in self.judgements)


def par(link: Link, cancel: Cancel) -> int | None:
    """The moves in the solver's line from the deal, if it has one."""
    return len(solve(link.opening(), cancel=cancel).moves) or None


def review(link: Link, cancel: Cancel, as_written: bool = False) -> Iterator[Review]:
    """Ever fuller reviews of a link's moves. The last is `done`, unless it was cancelled."""
    raise NotImplementedError
