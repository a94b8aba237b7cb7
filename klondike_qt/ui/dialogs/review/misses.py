"""A round's misses: its costly moves, wherever in its record they lie, and a way on not taken."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from klondike_qt.analysis.explanations import Explanation
from klondike_qt.analysis.habits import Habit
from klondike_qt.analysis.judging import Candidate, Fault, Judgement, explained, judge
from klondike_qt.analysis.losses import Loss
from klondike_qt.analysis.plans import Plan
from klondike_qt.analysis.purposes import why_go_on
from klondike_qt.engine import Link, Move, Position
from klondike_qt.engine.verdicts import Prospect
from klondike_qt.game.choices import Choice
from klondike_qt.game.trial import Table
from klondike_qt.solver import Cancel
from klondike_qt.solver.fair.player import Player


class Miss(NamedTuple):
    """A costly move, or an ending with a way on, which has no `move`."""

    table: Table  # Before it.
    move: Move | None
    best: Prospect
    chosen: Prospect
    better_line: tuple[Move, ...]
    habit: Habit | None
    why: Explanation | None = None
    candidates: tuple[Candidate, ...] = ()
    fault: Fault | None = None
    attempt: int | None = None  # Given if it is not in the attempt under review.
    undone: bool = False
    slip: bool = False  # Of the hand, so it is no habit.

    @staticmethod
    def of(table: Table, judged: Judgement) -> "Miss":
        findings = judged.better_line, judged.habit, judged.why, judged.candidates, judged.fault
        return Miss(table, judged.move, judged.before, judged.chosen, *findings)

    @property
    def key(self) -> tuple[Position, Move | None]:
        """It lasts, though a later move may revise the figures."""
        return self.table.view, self.move

    @property
    def number(self) -> int:
        return len(self.table.moves) + 1

    @property
    def cost(self) -> float:
        return self.best.value - self.chosen.value

    def is_the(self, loss: Loss) -> bool:
        return (self.table.position, self.move) == (loss.before, loss.move)


def tried(table: Table, move: Move, cancel: Cancel) -> Judgement:
    player = Player(table.view.rules, cancel)
    return explained(player, table.view, judge(player, table.view, move))


def elsewhere(
    link: Link, attempt: int, choices: Iterable[Choice], cancel: Cancel
) -> Iterator[Miss]:
    """Among moves that the link doesn't have: those undone, and those of other attempts."""
    player = None
    for choice in choices:
        cancel.check()
        player = player or Player(link.rules, cancel)
        if choice.move and (judged := judge(player, choice.view, choice.move)).is_costly:
            table = Table(link.opening().after(choice.before), choice.view, choice.before)
            miss = Miss.of(table, explained(player, choice.view, judged))
            other = None if choice.attempt == attempt else choice.attempt
            yield miss._replace(attempt=other, undone=choice.undone, slip=choice.slip)


def way_on(table: Table, left: Prospect, cancel: Cancel) -> Iterator[Miss]:
    if line := Player(table.view.rules, cancel).best_line(table.view):
        why = Explanation(tuple(why_go_on(Plan(table.view, line))))
        yield Miss(table, None, left, Prospect.if_stopped(table.view), line, Habit.GAVE_UP, why)
