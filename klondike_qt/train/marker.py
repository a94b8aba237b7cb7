"""Weighs a line beside a puzzle's right one. It sees only the view. See docs/train.md."""

from functools import cached_property
from statistics import fmean, stdev

from klondike_qt.analysis import templates as say
from klondike_qt.analysis.comparing import why_worse
from klondike_qt.analysis.contrasts import Contrast
from klondike_qt.analysis.explanations import Claim, Explanation
from klondike_qt.analysis.judging import COSTLY, LEAST_SPREAD
from klondike_qt.analysis.plans import Plan
from klondike_qt.engine import Position
from klondike_qt.engine.position import positions_along
from klondike_qt.engine.verdicts import Prospect
from klondike_qt.solver import Cancel
from klondike_qt.solver.fair import build
from klondike_qt.solver.fair.boards import can_look
from klondike_qt.solver.fair.player import Player
from klondike_qt.train.idling import gains_in, is_idle, straightened
from klondike_qt.train.marks import Mark, Outcome
from klondike_qt.train.play_outs import leads
from klondike_qt.train.puzzle import Line, Puzzle, is_showing

LONGEST_PLAN = 6  # Moves of a card. With no card to show by then, only the choice is asked for.
MOST_GAINS = 10  # Moves that get somewhere. After so many at no cost, any choice has been made.
BATCH, MOST_PLAY_OUTS = 30, 150


class Marker:
    def __init__(self, puzzle: Puzzle, cancel: Cancel) -> None:
        self._puzzle, self._view = puzzle, puzzle.view
        self._player = Player(self._view.rules, cancel)
        self._path = positions_along(self._view, puzzle.right)

    def mark(self, line: Line) -> Mark:
        right, wrong = self._puzzle.right, self._puzzle.wrong
        tables = positions_along(self._view, line)
        end, gains = tables[-1], gains_in(tables)
        if line == right or (end == self._path[-1] and gains):
            return self._right(line)
        if line and line != right[: len(line)]:
            if line == wrong or (end == self._view.after(wrong) != self._view):
                return self._wrong(line, max(self.cost(line), COSTLY))
            if end not in self._path and (cost := self._checked_cost(line)) >= COSTLY:
                return self._wrong(line, cost)
            if not is_showing(end) and (is_idle(tables, line) or not (gains or self._goes_on(end))):
                cost = self._best - Prospect.if_stopped(end).value
                why = self._purpose(right)
                return Mark(Outcome.WRONG, cost, why, better=right, is_idle=True)
        if is_showing(end) or (gains and self._is_plain(end, gains)):
            return self._right(line)
        return Mark(Outcome.GO_ON)

    def completed(self) -> Puzzle:
        right, end = self._puzzle.right, self._path[-1]
        line = right if is_showing(end) else right + self._player.best_line(end)
        marker = Marker(self._puzzle._replace(right=line), self._player.cancel)
        starts = (line[:length] for length in range(1, len(line) + 1))
        line = next(each for each in starts if marker.mark(each).outcome is Outcome.RIGHT)
        return self._puzzle._replace(right=line)

    def cost(self, line: Line) -> float:
        """By the search alone."""
        return self._best - self._value(line)

    def fault(self, line: Line) -> tuple[int, Contrast]:
        """The move that gives up most, and how many come before it."""
        values = [self._value(line[:length]) for length in range(len(line) + 1)]
        at = max(range(len(line)), key=lambda at: values[at] - values[at + 1])
        table = self._view.after(line[:at])
        if table in self._path:
            return at, Contrast(table, line[at], self._puzzle.right[self._path.index(table) :])
        return at, Contrast(table, line[at], self._player.best_line(table))

    @cached_property
    def _best(self) -> float:
        """The lower of two estimates, so that the search's error fails no sound line."""
        return min(self._value(()), self._value(self._puzzle.right))

    def _value(self, line: Line) -> float:
        forecast, before = self._player.forecast, self._view.after(line[:-1])
        return (forecast.expected(before, line[-1]) if line else forecast.prospect(before)).value

    def _checked_cost(self, line: Line) -> float:
        """The search's, unless playing out shows that it is less."""
        cost = self.cost(line)
        if cost < COSTLY or not (self._view.has_unknown_cards and build.is_compiled()):
            return cost
        found: list[float] = []
        for first in range(0, MOST_PLAY_OUTS, BATCH):
            seeds = range(first, first + BATCH)
            found += leads(self._player, self._view, self._puzzle.right, line, seeds)
            mean, error = fmean(found), max(stdev(found), LEAST_SPREAD) / len(found) ** 0.5
            if mean - error > COSTLY or mean + 2 * error < COSTLY:
                break
        return cost if mean + 2 * error >= cost else mean + error

    def _goes_on(self, table: Position) -> bool:
        return table.can_draw or bool(self._player.best_move(table))

    def _is_plain(self, end: Position, gains: int) -> bool:
        """Whether a sound line that has got somewhere need go no further."""
        if gains >= MOST_GAINS or not (end in self._path or self._player.best_move(end)):
            return True
        cards = sum(bool(move.card) for move in self._puzzle.right)
        if is_showing(self._path[-1]) and cards <= LONGEST_PLAN:
            return False
        return not self._still_tempts(end)

    def _still_tempts(self, table: Position) -> bool:
        """Whether the wrong line's last move can still be made, at a cost."""
        forecast = self._player.forecast
        return any(
            forecast.prospect(table).value - forecast.expected(table, move).value >= COSTLY
            for move in filter(table.allows, self._puzzle.wrong[-1:])
        )

    def _right(self, line: Line) -> Mark:
        """What it achieves, and then what the tempting move would have spoilt."""
        line, wrong = straightened(self._view, line), self._puzzle.wrong
        claims = self._purpose(line).claims
        if len(wrong) == 1:
            spoilt = why_worse(Contrast(self._view, wrong[0], line)).claims
            claims += tuple(each for each in spoilt[: 1 if claims else 2] if each not in claims)
        said = (each for each in claims if each.template != say.NO_WORDS)
        return Mark(Outcome.RIGHT, why=Explanation(tuple(said)))

    def _wrong(self, line: Line, cost: float) -> Mark:
        at, contrast = self.fault(line)
        return Mark(Outcome.WRONG, cost, why_worse(contrast), at, contrast.plan.line)

    def _purpose(self, line: Line) -> Explanation:
        plan = Plan(self._view, line)
        if not plan.steps and can_look(self._view):
            return Explanation((Claim(say.LOOK),))
        return Explanation(tuple(next(filter(None, map(plan.claims, plan.steps)), ())))
