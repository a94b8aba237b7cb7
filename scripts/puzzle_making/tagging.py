"""Gives a puzzle its habit and level, and leaves out any that a person could not reason through."""

from claims import false_claims

from klondike_qt.analysis import sight
from klondike_qt.analysis import templates as say
from klondike_qt.analysis.explanations import Explanation
from klondike_qt.analysis.habits import Habit, habit_of
from klondike_qt.analysis.plans import Plan, Step
from klondike_qt.engine.stock import talon
from klondike_qt.solver import Cancel
from klondike_qt.train.marker import Marker
from klondike_qt.train.marks import Outcome
from klondike_qt.train.puzzle import EASY, HARD, MIDDLING, Puzzle
from puzzle_making.files import Found
from puzzle_making.temptations import is_stuck

NO_REASON = {say.NO_WORDS, say.CLOSE, say.AS_GOOD}
WAITING = {Habit.LOOK_FIRST, Habit.WRONG_KING}  # Only for these may the answer be a mere draw.
SELDOM_GUESSED = 10  # In 100.


def habit_in(puzzle: Puzzle) -> Habit | None:
    if is_stuck(puzzle.view):
        return Habit.GAVE_UP
    return habit_of(Marker(puzzle, Cancel()).fault(puzzle.wrong)[1])


def tagged(found: Found) -> Found | None:
    puzzle = found.puzzle._replace(habit=habit_in(found.puzzle), level=level_of(found))
    marker, wrong = Marker(puzzle, Cancel()), puzzle.wrong
    early = (marker.mark(wrong[:length]).outcome for length in range(1, len(wrong)))
    if not puzzle.habit or any(outcome is not Outcome.GO_ON for outcome in early):
        return None
    _, _, why, at, *_ = marker.mark(wrong)
    view, real = (each.after(wrong[:at]) for each in (puzzle.view, puzzle.link.position()))
    is_told = marker.mark(puzzle.right).why.claims and not false_claims(why, view, real, wrong[at])
    found = found._replace(puzzle=puzzle)
    return found if is_told and _is_fair(found, why) else None


def level_of(found: Found) -> int:
    """A point for each card to move, and for each thing that hides the plan."""
    steps = Plan(found.puzzle.view, found.puzzle.right).steps
    points = len(steps) + any(_is_hidden(found.puzzle, step) for step in steps)
    points += (found.guessed <= SELDOM_GUESSED) + (not found.planned)
    return EASY if points <= 2 else MIDDLING if points <= 4 else HARD


def _is_hidden(puzzle: Puzzle, step: Step) -> bool:
    """Whether it splits a run, brings a card down, or takes one that only a shift brings up."""
    if step.card in talon(puzzle.view):
        return step.card not in sight.in_reach(puzzle.view)
    return step.to.is_column and step.card not in sight.bases(step.before)


def _is_fair(found: Found, why: Explanation) -> bool:
    """The reason is about the right line. If planning fails, it names the card that suffers."""
    if any(claim.template in NO_REASON for claim in why.claims):
        return False
    moved = {move.card for move in found.puzzle.right if move.card}
    if not moved:
        return found.puzzle.habit in WAITING
    named = why.cards if found.planned else Explanation(why.claims[:1]).cards
    return not moved.isdisjoint(named)
