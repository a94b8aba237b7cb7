"""Finds tables at which a weak player would give up 10 or more. Cheap tests come first."""

from collections.abc import Iterator
from random import Random

from model_players import bookish, hasty, round_of

from klondike_qt.analysis.contrasts import Contrast
from klondike_qt.analysis.habits import Habit, habit_of
from klondike_qt.analysis.judging import MISTAKE, NOISE
from klondike_qt.analysis.plans import Plan
from klondike_qt.engine import Link, Move, Position
from klondike_qt.engine.cards import UNKNOWN
from klondike_qt.engine.moves import DRAW
from klondike_qt.engine.places import is_safe
from klondike_qt.engine.position import positions_along
from klondike_qt.engine.rules import Rules
from klondike_qt.engine.verdicts import Prospect
from klondike_qt.engine.views import views_along
from klondike_qt.solver import Cancel
from klondike_qt.solver.fair.boards import can_look, is_in_step, shows_a_card
from klondike_qt.solver.fair.effort import Effort
from klondike_qt.solver.fair.player import Player
from klondike_qt.train.marker import LONGEST_PLAN
from klondike_qt.train.puzzle import Line, Puzzle, is_showing
from puzzle_making.temptations import is_stuck, next_line, rare_line, share

ROUGH = Effort(60, 4, depth=0, surveys=0, samples=4, steering=0)
FEWEST_DOWN = 2  # Face-down cards.
LEAST_LEFT = 15  # Points or dollars still to play for.
MOST_CHANCE = 0.97
AT_A_GLANCE = 7  # The least that a move must seem to cost, to be searched.
MOST_DRAWS = 16  # In a right line.
RUN_UP = 8  # Idle draws, at most, before the one that ends a round's hopes.


class Finder:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._player, self._rough = Player(rules, Cancel()), Player(rules, Cancel(), ROUGH)

    def candidates(self, deal: int) -> Iterator[Puzzle]:
        """By the search's word alone. A round is played, and the weak are asked at each table."""
        rng = Random(deal)
        link = round_of(rng.choice([bookish, self._sound]), deal, self._rules)
        luck = rng.random()
        asked: set[Position] = set()
        tempting: set[Move] = set()  # One that stays open would make the same puzzle many times.
        for count, view in enumerate(views_along(link)):
            if view in asked or sum(view.face_down) < FEWEST_DOWN:
                continue
            lines = dict.fromkeys(next_line(model, view) for model in (hasty, bookish))
            asked.update(*(positions_along(view, line[:-1]) for line in lines))
            here = link._replace(moves=link.moves[:count])
            for line in filter(None, lines):
                is_wanted = line[-1] not in tempting and luck < share(view, line)
                if is_wanted and (puzzle := self._trap(here, view, line)):
                    tempting |= {puzzle.wrong[-1]} - {DRAW}
                    yield puzzle

    def rare_candidates(self, deal: int) -> Iterator[Puzzle]:
        """Only a card sent home, and a table that looks stuck. This is several times quicker."""
        link = round_of(Random(deal).choice([hasty, bookish, self._sound]), deal, self._rules)
        tried: set[Move] = set()
        for count, view in enumerate(views_along(link)):
            is_fresh = count and link.moves[count - 1].card and sum(view.face_down) >= FEWEST_DOWN
            if is_fresh and (line := rare_line(view)) and line[-1] not in tried:
                tried |= {line[-1]} - {DRAW}
                if puzzle := self._trap(link._replace(moves=link.moves[:count]), view, line):
                    yield puzzle

    def blind_candidates(self, deal: int) -> Iterator[Puzzle]:
        """Only a card moved before the stock has been seen, with no other habit to blame."""
        link = round_of(bookish, deal, self._rules)
        for count, (view, move) in enumerate(zip(views_along(link), link.moves, strict=False)):
            if UNKNOWN not in view.stock:
                return
            is_blind = habit_of(Contrast(view, move, (DRAW,))) is Habit.LOOK_FIRST
            here = link._replace(moves=link.moves[:count])
            if is_blind and (puzzle := self._trap(here, view, (move,))):
                yield puzzle

    def _sound(self, view: Position, _: Random) -> Line:
        """The network alone plays, for as long as the round is in doubt."""
        if sum(view.face_down) < FEWEST_DOWN:
            return ()
        is_open = can_look(view) or view.rules.for_money
        is_open = is_open or 0.01 < self._rough.forecast.glance(view).chance < 0.99
        return next(self._rough.lines(view), ()) if is_open else ()

    def _trap(self, link: Link, view: Position, line: Line) -> Puzzle | None:
        tables = positions_along(view, line)
        at = next((at for at, move in enumerate(line) if self._is_mistake(tables[at], move)), None)
        if at is None:
            return None
        start = at
        if is_stuck(view):
            values = [self._player.forecast.prospect(table).value for table in tables[: at + 1]]
            starts = range(max(at - RUN_UP, 0), at + 1)
            start = next(each for each in starts if values[each] < values[at] + NOISE)
        right, wrong = self._player.best_line(tables[start]), line[start : at + 1]
        if _is_direct(tables[start], right) and right[: len(wrong)] != wrong:
            return Puzzle(link._replace(moves=link.moves + line[:start]), right, wrong)
        return None

    def _is_mistake(self, view: Position, move: Move) -> bool:
        if move == DRAW and is_in_step(view):
            return False
        forecast, stopped = self._player.forecast, Prospect.if_stopped(view).value
        for glance in (self._rough.forecast.glance, forecast.glance):
            if (before := glance(view).value) - stopped < MISTAKE:
                return False
            after = glance(view, move) if shows_a_card(view, move) else glance(view.apply(move))
            if before - after.value < AT_A_GLANCE:
                return False
        best = forecast.prospect(view)
        is_open = best.value - stopped >= LEAST_LEFT and best.chance <= MOST_CHANCE
        return is_open and best.value - forecast.expected(view, move).value >= MISTAKE


def _is_direct(view: Position, line: Line) -> bool:
    """Whether it is short, and each of its moves serves to show a card or is safe."""
    plan = Plan(view, line)
    if len(plan.steps) > LONGEST_PLAN or line.count(DRAW) > MOST_DRAWS:
        return False
    aside = (step for step in plan.steps[:-1] if plan.digger and not plan.is_needed(step))
    is_plain = all(step.to.is_foundation and is_safe(step.before, step.card) for step in aside)
    return is_plain and is_showing(view.after(line)) and (bool(plan.digger) or not plan.steps[2:])
