"""Reviews ended rounds, newest first, and stores what skill and habits are worked out from.

It loads the solver, so start-up leaves it alone. It is not help: nothing here marks a round.
"""

from collections.abc import Callable
from concurrent.futures import Future
from functools import cached_property
from typing import TYPE_CHECKING

from klondike_qt.engine import Link
from klondike_qt.engine.rules import Rules
from klondike_qt.game.choices import Choice, Memory, choices
from klondike_qt.game.coach import Worker
from klondike_qt.game.saved import Papers, Store
from klondike_qt.game.skill import Grade
from klondike_qt.solver import Cancel
from klondike_qt.solver.fair.errors import WeightsError
from klondike_qt.solver.fair.version import COACH_VERSION

if TYPE_CHECKING:
    from klondike_qt.game.grading import Grader


class Indexer:
    def __init__(self, store: Store, worker: Worker, on_news: Callable[[], None]) -> None:
        """`on_news` is called after each round."""
        self._store, self._worker, self._on_news = store, worker, on_news
        self._due: list[tuple[int, Rules]] = []  # The newest last.
        self._task: _Task | None = None
        self.working = False
        self.without_coach: set[Rules] = set()  # Their rounds wait for the next start.

    def work(self) -> None:
        """Goes on until every round is reviewed, or until `rest`."""
        self.rest()
        self._due = self._store.ungraded(COACH_VERSION)[::-1]
        self._next()

    def rest(self) -> None:
        """Stops at once. The moves that have been judged are not judged again."""
        self._worker.cancel()
        self.working = False

    def _next(self) -> None:
        self._due = [due for due in self._due if due[1] not in self.without_coach]
        self.working = bool(self._due)
        if not self._due:
            self._task = None
            return
        papers = self._store.papers(self._due[-1][0])
        if not (self._task and self._task.papers == papers):
            self._task = _Task(papers)
        self._worker.run(self._task.run, self._keep)

    def _keep(self, answer: Future[Grade]) -> None:
        """A fault in one round is raised once, and that round then counts for nothing."""
        assert self._task
        (_, rules), fault = self._due.pop(), answer.exception()
        self.working = False
        if isinstance(fault, WeightsError):
            self.without_coach.add(rules)
            fault = None
        else:
            grade = Grade() if fault else answer.result()
            self._store.keep_grade(self._task.papers, COACH_VERSION, grade)
        self._next()
        self._on_news()
        if fault:
            raise fault


class _Task:
    """One round. Only the worker's thread runs it, so the replay holds up no window."""

    def __init__(self, papers: Papers) -> None:
        self.papers = papers

    def run(self, cancel: Cancel) -> Grade:
        if self._read is None:
            return Grade()
        grader, made, link = self._read
        return grader.grade(made, cancel)._replace(accuracy=grader.accuracy(link, cancel))

    @cached_property
    def _read(self) -> "tuple[Grader, list[Choice], Link] | None":
        from klondike_qt.game.grading import Grader

        round_, memory = self.papers.round(), Memory()
        if round_ is None:
            return None
        for earlier in self.papers.earlier():
            choices(earlier, memory)
        link = round_.start._replace(moves=round_.record.ended_with)
        return Grader(), choices(round_.record, memory), link
