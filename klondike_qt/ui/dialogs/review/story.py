"""A round's tables, and as much as has been found out about them."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from klondike_qt.analysis.habits import Habit
from klondike_qt.analysis.judging import COSTLY
from klondike_qt.analysis.review import Review, review
from klondike_qt.engine.position import positions_along
from klondike_qt.engine.views import views_along
from klondike_qt.game.choices import choices
from klondike_qt.game.trial import Table
from klondike_qt.solver import Cancel
from klondike_qt.ui.dialogs.review.misses import Miss, elsewhere, way_on
from klondike_qt.ui.dialogs.review.subject import Subject


class Findings(NamedTuple):
    review: Review = Review()
    extras: tuple[Miss, ...] = ()  # Those that are no move of the review's.
    weighed: bool = False  # Every move has been. The solver's peek and par are still to come.

    @property
    def extent(self) -> tuple[int, ...]:
        return len(self.review.judgements), len(self.extras), self.weighed


class Story:
    """A table of the subject's is named by `count`, the number of moves made on it."""

    def __init__(self, subject: Subject) -> None:
        self.subject, link = subject, subject.link
        self.moves = link.moves
        self._positions = positions_along(link.opening(), link.moves)
        self._views = list(views_along(link, as_written=False))
        self.par: int | None = None
        self.learn(Findings())

    def table(self, count: int) -> Table:
        return Table(self._positions[count], self._views[count], self.moves[:count])

    def search(self) -> Callable[[Cancel], Iterator[Findings]]:
        """The work for another thread. It gives ever fuller findings."""
        link, outcome, record, attempt = self.subject
        own, last = set(zip(self._views, self.moves, strict=False)), self.table(len(self.moves))
        # Read here, since a merge may change the record.
        made = choices(record) if record else []
        others = [each for each in made if each.move and (each.view, each.move) not in own]

        def find(cancel: Cancel) -> Iterator[Findings]:
            found = Findings()
            for so_far in review(link, cancel):
                found = found._replace(review=so_far)
                if len(so_far.judgements) == len(link.moves) and not found.weighed:
                    yield found._replace(review=so_far._replace(done=False))
                    extras = [*elsewhere(link, attempt, others, cancel)]
                    if outcome and so_far.left >= COSTLY and so_far.judgements:
                        extras += way_on(last, so_far.judgements[-1].after, cancel)
                    found = Findings(so_far, tuple(extras), weighed=True)
                yield found

        return find

    def learn(self, findings: Findings) -> None:
        self.findings, self.review = findings, findings.review
        judgements, opening = self.review.judgements, self.review.opening
        self.prospects = [opening, *(each.after for each in judgements)] if opening else []
        # By count. Going round the stock can repeat a move, which is marked again but listed once.
        self.marks = {
            count: Miss.of(self.table(count), judged)
            for count, judged in enumerate(judgements)
            if judged.is_costly
        }
        own = {miss.key: miss for miss in reversed(self.marks.values())}
        self.marks |= {len(self.moves): end for end in findings.extras if end.move is None}
        self.habit, self.habit_cost = self._costliest()
        self.misses = sorted([*own.values(), *findings.extras], key=self._rank)

    def shared_with(self, table: Table) -> int:
        """The count at which the moves to a table leave the subject's."""
        pairs = enumerate(zip(table.moves, self.moves, strict=False))
        return next((n for n, (a, b) in pairs if a != b), min(len(table.moves), len(self.moves)))

    def _costliest(self) -> tuple[Habit | None, float]:
        if not self.findings.weighed:
            return None, 0
        costs = defaultdict(float, self.review.habits)
        if not self.subject.outcome:  # Nothing has been given up yet.
            costs.pop(Habit.GAVE_UP, None)
        for miss in self.findings.extras:
            if miss.move and miss.habit:
                costs[miss.habit] += miss.cost
        habit = max(costs, key=costs.__getitem__, default=None)
        return (habit, costs[habit]) if habit and costs[habit] >= COSTLY else (None, 0)

    def _rank(self, miss: Miss) -> tuple[int, ...]:
        """The costliest habit's come first, and otherwise they go as they were played."""
        attempt = self.subject.attempt if miss.attempt is None else miss.attempt
        return not (self.habit and miss.habit is self.habit), attempt, len(miss.table.moves)
