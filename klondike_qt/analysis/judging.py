"""Judges one move. It is given the view before that move, so no later card can sway it."""

from enum import StrEnum
from statistics import fmean, stdev
from typing import NamedTuple

from klondike_qt.analysis.hints import Hint, hint_for
from klondike_qt.engine import Move, Position
from klondike_qt.engine.verdicts import Prospect, Verdict
from klondike_qt.solver.fair import build
from klondike_qt.solver.fair.player import Player
from klondike_qt.solver.fair.rollouts import gains

MISTAKE = 10  # Points of chance, or dollars.
BLUNDER_POINTS, BLUNDER_DOLLARS = 25, 30
DOUBT = 7  # A first look is rough, so from here on there is a second.
BATCH, MOST_ROLLOUTS = 40, 320
LEAST_SPREAD = 20  # A few rollouts may all agree by chance.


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


def judge(player: Player, view: Position, move: Move) -> Judgement:
    """Its `after` is `chosen`, for whoever knows the card that turned up to put right."""
    best = player.best(view)
    before = best.prospect if best else Prospect.if_stopped(view)
    chosen = before if best and best.moves[0] == move else player.worth(view, move)
    judged = Judgement(move, before, chosen, chosen, None, None)
    fault = None
    if player.verdict(view) is Verdict.WINNABLE:
        # With every card seen, all that counts is whether the win is kept.
        if player.verdict(view.apply(move)) is not Verdict.UNWINNABLE:
            return judged._replace(chosen=before, after=before)
        fault = Fault.BLUNDER
    elif judged.cost >= DOUBT and view.has_unknown_cards and build.is_compiled():
        cost = _second_look(player, view, best and best.moves[0], move, judged.cost)
        judged = judged._replace(before=_raised(chosen, before, cost / judged.cost))
    if not fault and judged.cost >= MISTAKE:
        fault = Fault.BLUNDER if judged.blunders >= 1 else Fault.MISTAKE
    # In Vegas the better course may be to stop, which is no move.
    return judged._replace(fault=fault, better=hint_for(view, best) if fault and best else None)


def _second_look(
    player: Player, view: Position, better: Move | None, played: Move, cost: float
) -> float:
    """The search's cost, or less if playing both moves out does not bear it out."""
    found: list[float] = []
    for gain in gains(view, better, played, range(MOST_ROLLOUTS), player.cancel):
        found.append(gain)
        if len(found) % BATCH == 0:
            mean, error = fmean(found), max(stdev(found), LEAST_SPREAD) / len(found) ** 0.5
            if mean + error < MISTAKE or mean - 2 * error > MISTAKE:
                break
    if mean - 2 * error < MISTAKE / 2:
        return min(max(mean - error, 0), DOUBT)
    return cost if mean + error >= cost else mean


def _raised(chosen: Prospect, best: Prospect, share: float) -> Prospect:
    """That share of the way from the one to the other."""
    chance = chosen.chance + share * (best.chance - chosen.chance)
    money = None if best.money is None else chosen.value + share * (best.value - chosen.value)
    return Prospect(chance, money)
