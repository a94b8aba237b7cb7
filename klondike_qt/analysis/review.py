"""A round's review: each move judged on what could be known then."""

from collections import defaultdict
from collections.abc import Container, Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from klondike_qt.analysis.books import Books
from klondike_qt.analysis.habits import Habit
from klondike_qt.analysis.judging import NOISE, SLIGHT, Judgement, explained, judge
from klondike_qt.analysis.known_lines import PATIENCE, KnownLines
from klondike_qt.analysis.losses import Loss, find_loss
from klondike_qt.engine import Link, Move, Position
from klondike_qt.engine.verdicts import Prospect, Verdict
from klondike_qt.engine.views import views_along
from klondike_qt.solver import Cancel, solve
from klondike_qt.solver.fair.player import Player

KEPT_AFTER_A_BLUNDER = 0.8  # Of the accuracy.
_QUICK = 100_000  # States: enough for most deals, and too few to hold up the first marks.

Turns = Container[tuple[Position, Move]]  # Each a view, and the move made in it.


class Review(NamedTuple):
    """It grows as the work goes on: `judgements` from the first move, and the rest when known.

    `opening` and `judgements` are the round's `Books`. A later move may revise the last few.
    """

    opening: Prospect | None = None
    judgements: tuple[Judgement, ...] = ()
    deal: Verdict | None = None  # Whether it could be won at all.
    loss: Loss | None = None
    done: bool = False
    paid: float = 0  # What the last table pays as it stands: dollars, or 100 points for a win.

    @property
    def accuracy(self) -> float | None:
        """From 0 to 1. It goes by all that was given up, so idle draws cannot pad it."""
        own = (each for each in self.judgements if not each.advised)
        blunders = sum(each.blunders for each in own if each.cost >= NOISE)
        return KEPT_AFTER_A_BLUNDER**blunders if self.judgements else None

    @property
    def given_up(self) -> float:
        """The sum of the costs, but for those of the coach's own moves, which are its errors."""
        return sum(each.cost for each in self.judgements if not each.advised)

    @property
    def left(self) -> float:
        """What is left on the table, if the round ends after these moves. For a whole review."""
        last = self.judgements[-1].after if self.judgements else self.opening
        return last.value - self.paid if last else 0

    @property
    def habits(self) -> dict[Habit, float]:
        """The cost of each, costliest first, if the round ends after these moves."""
        costs: dict[Habit, float] = defaultdict(float)
        for each in self.judgements:
            if each.habit:
                costs[each.habit] += each.cost
        if self.left >= SLIGHT:
            costs[Habit.GAVE_UP] = self.left
        return dict(sorted(costs.items(), key=lambda item: -item[1]))

    @property
    def luck(self) -> float:
        return sum(judgement.luck for judgement in self.judgements)


def review(
    link: Link,
    cancel: Cancel,
    as_written: bool = False,
    patience: float | None = PATIENCE,
    coached: Turns = (),
) -> Iterator[Review]:
    """Ever fuller reviews of a link's moves. The last is `done`.

    With `as_written`, every card that a table names counts as seen. `patience` is the seconds
    for each of the solver's searches. A `coached` move, which the coach played from a peek, can
    cost, but it is not the player's fault. It may raise CancelledError or WeightsError.
    """
    opening, verdict = link.opening(), None
    if not opening.has_unknown_cards:
        verdict = solve(opening, states=_QUICK).verdict
    for so_far in _judged(link, cancel, as_written, coached):
        yield so_far._replace(deal=None if verdict is Verdict.UNKNOWN else verdict)

    if not opening.has_unknown_cards:
        lines = KnownLines(patience)
        verdict = lines.at(opening, cancel).verdict
        loss = find_loss(link, lines, cancel, as_written)
        so_far = so_far._replace(deal=verdict, loss=loss)
    cancel.check()
    yield so_far._replace(done=True)


def _judged(link: Link, cancel: Cancel, as_written: bool, coached: Turns) -> Iterator[Review]:
    views, player = list(views_along(link, as_written)), Player(link.rules, cancel)
    books = Books(player.forecast.prospect(views[0]))
    paid = Prospect.if_stopped(views[-1]).value
    yield Review(*books, paid=paid)

    @cache  # Going round the stock meets the same choices again.
    def judge_once(view: Position, move: Move) -> Judgement:
        judgement = judge(player, view, move)
        if (view, move) in coached:
            return judgement._replace(advised=True, fault=None, habit=None)
        return explained(player, view, judgement)

    for move, (view, next_view) in zip(link.moves, pairwise(views), strict=True):
        cancel.check()
        judgement = judge_once(view, move)
        if next_view != view.apply(move):  # A card has shown.
            judgement = judgement._replace(after=player.forecast.prospect(next_view))
        books = books.with_entry(judgement)
        yield Review(*books, paid=paid)
