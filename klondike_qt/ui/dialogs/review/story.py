"""A round's tables, and as much as has been found out about them."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from klondike_qt.analysis.habits import Habit
from klondike_qt.analysis.judging import COSTLY
from klondike_qt.analysis.losses import Loss
from klondike_qt.analysis.review import Review, review
from klondike_qt.engine.position import positions_along
from klondike_qt.engine.views import views_along
from klondike_qt.game.choices import choices
from klondike_qt.game.trial import Table
from klondike_qt.solver import Cancel
from klondike_qt.ui.dialogs.review.misses import Miss, elsewhere, way_on
from klondike_qt.ui.dialogs.review.subject import Subject

Stop = Miss | Loss  # Where a review lingers. A losing move that is a miss too is only that.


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
        self.moves, self.for_money = link.moves, link.rules.for_money
        self._positions = positions_along(link.opening(), link.moves)
        self._views = list(views_along(link, as_written=False))
        self.par: int | None = None
        self.trouble = ""  # Why the review stopped short.
        self.learn(Findings())

    def table(self, count: int) -> Table:
        return Table(self._positions[count], self._views[count], self.moves[:count])

    def search(self) -> Callable[[Cancel], Iterator[Findings]]:
        """The work for another thread. It gives ever fuller findings."""
        link, outcome, record, attempt = self.subject
        own, last = set(zip(self._views, self.moves, strict=False)), self.table(len(self.moves))
        # Read here, since a merge may change the record.
        made = choices(record) if record else []
        coached = {(each.view, each.move) for each in made if each.move and each.by_coach}
        listed = own | coached
        others = [each for each in made if each.move and (each.view, each.move) not in listed]

        def find(cancel: Cancel) -> Iterator[Findings]:
            found = Findings()
            for so_far in review(link, cancel, coached=coached):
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
        judgements, opening, loss = self.review.judgements, self.review.opening, self.review.loss
        self.prospects = [opening, *(each.after for each in judgements)] if opening else []
        # Going round the stock can repeat a move, which is marked again but listed once.
        costly = {n: Miss.of(self.table(n), j) for n, j in enumerate(judgements) if j.is_costly}
        own = {miss.key: miss for miss in reversed(costly.values())}
        self._habits = self._habit_costs()
        self.misses = sorted([*own.values(), *findings.extras], key=self._rank)
        self.stops: list[Stop] = [*self.misses]
        self.marks: dict[int, Stop] = {**costly}  # By count.
        self.marks |= {len(self.moves): end for end in findings.extras if end.move is None}
        if loss and loss.number - 1 not in costly:
            self.marks[loss.number - 1] = loss
            self.stops.append(loss)

    @property
    def habit(self) -> Habit | None:
        """The one that cost most, if that is more than the search's own error."""
        habit = max(self._habits, key=self._habits.__getitem__, default=None)
        return habit if self._habits.get(habit, 0) >= COSTLY else None

    @property
    def habit_cost(self) -> float:
        return self._habits[self.habit]

    def shared_with(self, table: Table) -> int:
        """The count at which the moves to a table leave the subject's."""
        pairs = enumerate(zip(table.moves, self.moves, strict=False))
        return next((n for n, (a, b) in pairs if a != b), min(len(table.moves), len(self.moves)))

    def _habit_costs(self) -> dict[Habit | None, float]:
        costs: dict[Habit | None, float] = defaultdict(float)
        if self.findings.weighed:
            # Giving up counts only with a way on to show, which a round in play doesn't have.
            costs |= {key: c for key, c in self.review.habits.items() if key is not Habit.GAVE_UP}
            for miss in self.findings.extras:
                if miss.habit and not miss.slip:
                    costs[miss.habit] += miss.cost
        return dict(costs)

    def _rank(self, miss: Miss) -> tuple[float, ...]:
        """Habit by habit, the costliest first, and then as they were played."""
        attempt = self.subject.attempt if miss.attempt is None else miss.attempt
        return -self._habits.get(miss.habit, 0), attempt, miss.number
