"""A review whose findings the test chooses, and whose pace it controls."""

from contextlib import contextmanager
from itertools import accumulate
from threading import Event
from unittest.mock import patch

from PySide6.QtGui import QAccessible

from klondike_qt.analysis.judging import Fault, Judgement
from klondike_qt.analysis.losses import Loss
from klondike_qt.analysis.review import Review, review
from klondike_qt.engine import Position, read_link
from klondike_qt.engine.moves import DRAW
from klondike_qt.engine.verdicts import Prospect, Verdict

# Every card is known, so the solver judges and no weights can change its figures. After two draws
# the 6 of clubs can go home, but that loses: it shifts the stock. A draw brings the 6 of spades.
ENDGAME = read_link(
    "klondike://table/-QS.-TC.-JC.-KC.-KS.-JS.-9C"
    "?draw=3&waste=7CQC6CTS8S6S7S8C9S&home=5CKDKH5S&moves=D.D.6CF"
)


class Reviewer:
    """Stands in for `review` and par. Moves go by their numbers, and swings by points of chance.

    The better move is always a draw.
    """

    def __init__(self):
        self.faults, self.luck, self.habits, self.lost_at = {}, {}, {}, None
        self.deal, self.par = Verdict.WINNABLE, 99
        self.go_on = Event()  # While it is clear, the work halts halfway.
        self.go_on.set()
        self.calls, self.cancelled, self._real = 0, False, False

    @contextmanager
    def standing_in(self):
        with (
            patch("klondike_qt.ui.dialogs.review.story.review", self),
            patch("klondike_qt.ui.dialogs.review.dialog.with_par", self.with_par),
        ):
            yield self

    def stand_down(self):
        """Leaves the findings to the coach."""
        self._real = True

    def __call__(self, link, cancel, **options):
        self.calls += 1
        if self._real:
            yield from review(link, cancel, **options)
            return
        whole = self.review_of(link)
        yield Review(whole.opening, whole.judgements[: len(link.moves) // 2])
        while not self.go_on.wait(0.01):
            if cancel.is_set:
                self.cancelled = True
                return
        yield whole

    def with_par(self, store, worker, start, then):
        then(self.par)

    def review_of(self, link):
        def prospect(points):
            return Prospect(points / 100, points - 50 if link.rules.for_money else None)

        positions = [*accumulate(link.moves, Position.apply, initial=link.opening())]
        judgements, now = [], 60
        for number, move in enumerate(link.moves, 1):
            cost, luck = self.faults.get(number, 0), self.luck.get(number, 0)
            fault = (Fault.BLUNDER if cost >= 25 else Fault.MISTAKE) if cost >= 10 else None
            facts = {"better_line": (DRAW,) * (cost >= 5), "habit": self.habits.get(number)}
            swing = map(prospect, (now, now - cost, now - cost + luck))
            judgements.append(Judgement(move, *swing, fault, **facts))
            now += luck - cost
        at = self.lost_at
        fair = at not in self.faults
        loss = at and Loss(at, positions[at - 1], link.moves[at - 1], True, fair, (DRAW,))
        paid = Prospect.if_stopped(positions[-1]).value
        return Review(prospect(60), tuple(judgements), self.deal, loss, done=True, paid=paid)


def is_done(dialog):
    return not dialog.sidebar.progress.isVisible()


def listed(dialog):
    """Its list, below the summary, as a screen reader has it."""
    table = QAccessible.queryAccessibleInterface(dialog.sidebar.stops)
    return [table.child(row).text(QAccessible.Text.Name) for row in range(1, table.childCount())]
