"""Judges one move. It is given the view before that move, so no later card can sway it."""

from enum import StrEnum
from statistics import fmean, stdev
from typing import NamedTuple

from klondike_qt.analysis.comparing import why_worse
from klondike_qt.analysis.contrasts import Contrast
from klondike_qt.analysis.explanations import Explanation
from klondike_qt.analysis.habits import Habit, habit_of
from klondike_qt.engine import Move, Position
from klondike_qt.engine.verdicts import Prospect, Verdict
from klondike_qt.solver.fair import build
from klondike_qt.solver.fair.boards import shows_a_card
from klondike_qt.solver.fair.player import Player
from klondike_qt.solver.fair.rollouts import gains

# Costs, in points of chance or dollars.
SLIGHT = 0.25  # A smaller one is put down to no habit.
NOISE = 2  # A smaller one may be the search's own error.
COSTLY = 5  # From here on there is a second look.
MISTAKE = 10
BLUNDER_POINTS, BLUNDER_DOLLARS = 25, 30

BATCH, MOST_ROLLOUTS = 40, 320
LEAST_SPREAD = 20  # A few rollouts may all agree by chance.


class Fault(StrEnum):
    MISTAKE = "mistake"
    BLUNDER = "blunder"


class Candidate(NamedTuple):
    line: tuple[Move, ...]  # Up to the first move that would show a card.
    prospect: Prospect  # After its first move, as a judgement's `chosen` is.


class Judgement(NamedTuple):
    move: Move
    before: Prospect  # With the best move.
    chosen: Prospect  # With this move: the mean of `after` over the cards that it may show.
    after: Prospect  # Once that card is seen.
    fault: Fault | None = None
    advised: bool = False  # It has a cost, yet it is the coach's own move.
    habit: Habit | None = None  # For a cost of any size, where one fits.
    # The rest are for a costly move, once it is `explained`.
    why: Explanation | None = None
    better_line: tuple[Move, ...] = ()  # As a candidate's. Empty if it was better to stop.
    candidates: tuple[Candidate, ...] = ()  # Worth playing, besides that line and this move.

    @property
    def better(self) -> Move | None:
        return self.better_line[0] if self.better_line else None

    @property
    def is_costly(self) -> bool:
        return self.fault is not None or (self.cost >= COSTLY and not self.advised)

    @property
    def cost(self) -> float:
        """Negative where the move shows that the coach underrated the position."""
        return self.before.value - self.chosen.value

    @property
    def luck(self) -> float:
        return self.after.value - self.chosen.value

    @property
    def blunders(self) -> float:
        """The cost, as a share of the least that makes a blunder."""
        return self.cost / (BLUNDER_POINTS if self.before.money is None else BLUNDER_DOLLARS)


def judge(player: Player, view: Position, move: Move) -> Judgement:
    """Its `after` is `chosen`, for whoever knows the card that turned up to put right.

    A second look may have put its `before` below the view's own prospect.
    """
    judged = _weighed(player, view, move)
    if judged.cost < SLIGHT or judged.advised:
        return judged
    if player.best_move(view) == move:
        return judged._replace(advised=True)
    return judged._replace(habit=habit_of(Contrast(view, move, player.best_line(view))))


def explained(player: Player, view: Position, judged: Judgement) -> Judgement:
    """With the reason, the better line and the other candidates, if the move is costly."""
    if not judged.is_costly:
        return judged
    best, candidates = player.best_line(view), []
    for line in [*player.lines(view)][1:]:
        if line[0] != judged.move:
            prospect = player.forecast.expected(view, line[0])
            candidates.append(Candidate(line, min(prospect, judged.before, key=lambda p: p.value)))
    candidates.sort(key=lambda candidate: -candidate.prospect.value)
    why = why_worse(Contrast(view, judged.move, best))
    return judged._replace(why=why, better_line=best, candidates=tuple(candidates))


def _weighed(player: Player, view: Position, move: Move) -> Judgement:
    forecast = player.forecast
    before, chosen = forecast.prospect(view), forecast.expected(view, move)
    judged = Judgement(move, before, chosen, chosen)
    if abs(judged.cost) < NOISE and before.chance < 1:
        return judged
    if forecast.verdict(view) is Verdict.WINNABLE:
        # With every card seen, all that counts is whether the win is kept.
        if forecast.verdict(view.apply(move)) is not Verdict.UNWINNABLE:
            return judged
        judged = judged._replace(fault=Fault.BLUNDER)
    best = player.best_move(view)  # In Vegas the better course may be to stop.
    judged = judged._replace(advised=best == move)
    if judged.advised and abs(judged.cost) >= COSTLY and shows_a_card(view, move):
        # `before` is this very move over every card, so it is the sample that is out. Gains are
        # put right as well as falls, or luck would lean.
        return judged._replace(chosen=before, after=before)
    if judged.cost >= COSTLY and view.has_unknown_cards:
        cost = 0 if judged.advised else _second_look(player, view, best, move, judged.cost)
        judged = judged._replace(before=_raised(chosen, before, cost / judged.cost))
    if not judged.fault and judged.cost >= MISTAKE:
        judged = judged._replace(fault=Fault.BLUNDER if judged.blunders >= 1 else Fault.MISTAKE)
    return judged


def _second_look(
    player: Player, view: Position, better: Move | None, played: Move, cost: float
) -> float:
    """The search's cost, unless playing both moves out shows that it is less."""
    if not build.is_compiled():
        return cost
    found: list[float] = []
    rollouts = MOST_ROLLOUTS if cost >= MISTAKE else MOST_ROLLOUTS // 4
    for gain in gains(player, view, better, played, range(rollouts)):
        found.append(gain)
        if len(found) % BATCH == 0:
            mean, error = fmean(found), max(stdev(found), LEAST_SPREAD) / len(found) ** 0.5
            if mean - 2 * error > cost / 2 or mean + 2 * error < min(cost, MISTAKE):
                break
    return cost if mean + 2 * error >= cost else max(mean + error, 0)


def _raised(chosen: Prospect, best: Prospect, share: float) -> Prospect:
    """That share of the way from the one to the other."""
    if share == 1:
        return best
    chance = min(chosen.chance + share * (best.chance - chosen.chance), best.chance)
    money = None if best.money is None else chosen.value + share * (best.value - chosen.value)
    return Prospect(chance, money)
