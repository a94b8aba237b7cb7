"""Judges one move. It is given the view before that move, so no later card can sway it."""

from enum import StrEnum
from typing import NamedTuple

from klondike_qt.analysis.hints import Hint, hint_for
from klondike_qt.engine import Move, Position
from klondike_qt.engine.verdicts import Prospect, Verdict
from klondike_qt.solver.fair import known
from klondike_qt.solver.fair.advice import each_choice, prospect, worth
from klondike_qt.solver.fair.mind import Effort

MISTAKE = 10  # Points of chance, or dollars.
BLUNDER_POINTS, BLUNDER_DOLLARS = 25, 30
DOUBT = 7  # A first look is rough, so from here on there is a second.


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
    def cost(self) -> float:
        return max(self.before.value - self.chosen.value, 0)

    @property
    def luck(self) -> float:
        return self.after.value - self.chosen.value

    @property
    def blunders(self) -> float:
        """The cost, as a share of the least that makes a blunder."""
        return self.cost / (BLUNDER_POINTS if self.before.money is None else BLUNDER_DOLLARS)


def judge(view: Position, move: Move) -> Judgement:
    """Its `after` is `chosen`, for whoever knows the card that turned up to put right."""
    judgement = _weigh(view, move, Effort.ORDINARY)
    if not view.has_unknown_cards and known.solution(view).verdict is Verdict.WINNABLE:
        # With every card seen, all that counts is whether the win is kept.
        if known.solution(view.apply(move)).verdict is Verdict.UNWINNABLE:
            return _blamed(view, judgement, Fault.BLUNDER)
        return judgement._replace(chosen=judgement.before, after=judgement.before)
    if judgement.cost >= DOUBT:
        judgement = _weigh(view, move, Effort.DEEP)
    if judgement.cost < MISTAKE:
        return judgement
    return _blamed(view, judgement, Fault.BLUNDER if judgement.blunders >= 1 else Fault.MISTAKE)


def _weigh(view: Position, move: Move, effort: Effort) -> Judgement:
    best = next(each_choice(view, effort), None)
    before = prospect(view, effort) if best is None else best.prospect
    is_best = best is not None and best.moves[0] == move
    chosen = before if is_best else worth(view, move, effort)
    return Judgement(move, before, chosen, chosen, None, None)


def _blamed(view: Position, judgement: Judgement, fault: Fault) -> Judgement:
    # In Vegas the better course may be to stop, which is no move.
    best = next(each_choice(view, Effort.DEEP), None)
    return judgement._replace(fault=fault, better=best and hint_for(view, best))
