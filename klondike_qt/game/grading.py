"""Puts a round's choices to the coach. It loads the solver, so import it only when it is needed."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from klondike_qt.analysis.habits import Habit
from klondike_qt.analysis.judging import COSTLY, SLIGHT, Judgement, judge
from klondike_qt.analysis.review import Review
from klondike_qt.engine import Link, Move, Position
from klondike_qt.engine.moves import DRAW, write_moves
from klondike_qt.engine.rules import CLASSIC, THREE_PASS, VEGAS
from klondike_qt.engine.score import PER_CARD, STAKE
from klondike_qt.engine.verdicts import Prospect
from klondike_qt.engine.views import views_along
from klondike_qt.game.choices import Choice
from klondike_qt.game.skill import Account, Charge, Grade
from klondike_qt.solver import Cancel
from klondike_qt.solver.fair.player import Player

CAP = 0.25  # Of its stakes: the most that a move can lose, so that no one blunder rules the figure.
STOP_CAP = 1 / 8  # Of all that is still to be won: twice the most that any move can lose.
FACE_DOWN = 21  # At the deal.
# Under a limit on passes, most choices are draws that it is hard to get wrong. So their stakes
# count for less: as much as gives a hasty player about the same skill in each game.
WEIGHTS = {CLASSIC: 1, THREE_PASS: 0.5, VEGAS: 0.3}


class _Weighed(NamedTuple):
    judgement: Judgement | None  # None for a stop.
    figure: float
    cost: float  # Nothing for the coach's own move, or for one within a hair of the best.
    habit: Habit | None
    better: tuple[Move, ...] | None  # If it is costly.


class Grader:
    """Keeps what it has judged, so that work which is cancelled goes on from where it was.

    Its questions may raise CancelledError or WeightsError.
    """

    def __init__(self) -> None:
        self._known: dict[tuple[Position, Move | None], _Weighed] = {}
        self._player = lru_cache(1)(Player)

    def grade(self, choices: Sequence[Choice], cancel: Cancel) -> Grade:
        stakes = lost = 0.0
        charges: list[Charge] = []
        counted = [choice for choice in choices if choice.counts]
        for choice in counted:
            turns = [(*turn, self._weighed(*turn[1:], cancel)) for turn in _turns(choice)]
            charges += _charges(turns)
            figure, cost = turns[0][-1].figure, sum(turn[-1].cost for turn in turns)
            lost += _lost(choice, figure, cost) * _points(choice.view)
            if choice.move and choice.gets_on:
                weight = WEIGHTS[choice.view.variant] * _points(choice.view)
                stakes += weight * _stakes(choice.view, figure)
        return Grade(Account(len(counted), stakes, lost), tuple(charges))

    def accuracy(self, link: Link, cancel: Cancel) -> float | None:
        turns = zip(views_along(link, as_written=False), link.moves, strict=False)
        judgements = (self._weighed(*turn, cancel).judgement for turn in turns)
        return Review(judgements=tuple(filter(None, judgements))).accuracy

    def _weighed(self, view: Position, move: Move | None, cancel: Cancel) -> _Weighed:
        cancel.check()
        if (view, move) not in self._known:
            player = self._player(view.rules, cancel)
            self._known[view, move] = _move(player, view, move) if move else _stop(player, view)
        return self._known[view, move]


def _move(player: Player, view: Position, move: Move) -> _Weighed:
    judged = judge(player, view, move)
    is_free = judged.cost < SLIGHT or judged.advised
    better = next(player.lines(view), ()) if judged.is_costly else None
    return _Weighed(judged, judged.before.value, judged.cost * (not is_free), judged.habit, better)


def _stop(player: Player, view: Position) -> _Weighed:
    figure = player.forecast.prospect(view).value
    left = figure - Prospect.if_stopped(view).value
    if left < SLIGHT or not (better := next(player.lines(view), None)):
        return _Weighed(None, figure, 0, None, None)
    return _Weighed(None, figure, left, Habit.GAVE_UP, better if left >= COSTLY else None)


_Turn = tuple[tuple[Move, ...], Position, Move | None]


def _turns(choice: Choice) -> Iterator[_Turn]:
    """The idle draws that led to a choice, less any whole passes, and then its own move."""
    before, view = choice.before[: choice.faced_at], choice.faced
    while view != choice.view:
        yield before, view, DRAW
        before, view = (*before, DRAW), view.apply(DRAW)
    yield before, view, choice.move


def _charges(turns: list[tuple[*_Turn, _Weighed]]) -> Iterator[Charge]:
    for before, _, move, (_, figure, cost, habit, better) in turns:
        if better is not None:
            lines = map(write_moves, (before, [move] if move else [], better))
            yield Charge(habit, cost, figure, *lines)
        elif habit:
            yield Charge(habit, cost, figure)


def _stakes(view: Position, figure: float) -> float:
    """Most where the round hangs in the balance, and nothing where it is as good as settled."""
    least, most = _bounds(view)
    return max((figure - least) * (most - figure) / (most - least), 0)


def _lost(choice: Choice, figure: float, cost: float) -> float:
    view = choice.view
    if choice.move:  # The stakes are also taken on the way down, or a sure win would have none.
        return min(cost, CAP * max(_stakes(view, figure - share * cost) for share in (0, 0.5, 1)))
    # An early stop loses more than the cap, or it would be cheaper than playing on badly.
    (least, most), early = _bounds(view), (sum(view.face_down) / FACE_DOWN) ** 2
    return min(cost, max(STOP_CAP * (most - least), early * cost))


def _points(view: Position) -> float:
    """For each point or dollar, where a win is 100 better than nothing."""
    return 100 / (52 * PER_CARD) if view.rules.for_money else 1


def _bounds(view: Position) -> tuple[float, float]:
    """What the table pays as it stands, and what a win would."""
    return Prospect.if_stopped(view).value, 52 * PER_CARD - STAKE if view.rules.for_money else 100
