"""Tries a candidate by guessing, by playing it out and by planning."""

from collections.abc import Callable
from functools import partial
from random import Random
from statistics import fmean, stdev

from planner import legs, plan

from klondike_qt.analysis.judging import COSTLY, MISTAKE
from klondike_qt.engine import Position
from klondike_qt.engine.moves import DRAW
from klondike_qt.solver import Cancel
from klondike_qt.solver.fair.boards import shows_a_card
from klondike_qt.solver.fair.player import Player
from klondike_qt.train.marker import LONGEST_PLAN, Marker
from klondike_qt.train.play_outs import leads
from klondike_qt.train.puzzle import Line, Puzzle, is_showing
from puzzle_making.files import Found

SEEDS = range(1000, 1400)  # Marking uses lower ones, and the benchmark higher.
BATCH = 50
GUESSES = 20
MOST_GUESSED = 65  # In 100. A choice of two gives about 50.


def proved(puzzle: Puzzle) -> Found | None:
    marker = Marker(puzzle, Cancel())
    if marker.cost(puzzle.wrong) < MISTAKE:
        return None
    rng = Random(puzzle.key)
    solved = sum(_solves(puzzle, marker, partial(_guess, puzzle, rng)) for _ in range(GUESSES))
    if (guessed := 100 * solved // GUESSES) > MOST_GUESSED or not (lead := _lead(puzzle)):
        return None
    planned = _solves(puzzle, marker, lambda view: plan(view, LONGEST_PLAN))
    return Found(puzzle, round(lead), guessed, planned)


def _lead(puzzle: Puzzle) -> float | None:
    """The right line's, if that is 10 or more with a standard error to spare."""
    player, found = Player(puzzle.link.rules, Cancel()), list[float]()
    for first in range(0, len(SEEDS), BATCH):
        seeds = SEEDS[first : first + BATCH]
        found += leads(player, puzzle.view, puzzle.right, puzzle.wrong, seeds)
        mean, error = fmean(found), stdev(found) / len(found) ** 0.5
        if mean + error < MISTAKE or (first and mean - 3 * error > MISTAKE):
            break
    return mean if mean - error >= MISTAKE else None


def _solves(puzzle: Puzzle, marker: Marker, choose: Callable[[Position], Line]) -> bool:
    line: Line = ()
    view = puzzle.view
    for _ in range(2 * LONGEST_PLAN):
        if not (leg := choose(view)):
            break
        line, view = line + leg, view.after(leg)
        if marker.cost(line) >= COSTLY:
            break
        if is_showing(view):
            return True
    return False


def _guess(puzzle: Puzzle, rng: Random, view: Position) -> Line:
    """Any card that plays, with the draws that it takes, a draw that shows one, or the trap."""
    looks = [(DRAW,)] * (view.can_draw and shows_a_card(view, DRAW))
    trap = [puzzle.wrong] * (view == puzzle.view)
    return rng.choice([*dict.fromkeys([*legs(view), *looks, *trap])] or [()])
