"""A round's books: every change in its figure is a move's cost or a card's luck."""

from itertools import accumulate
from typing import NamedTuple

from klondike_qt.analysis.judging import Judgement
from klondike_qt.engine.score import PER_CARD, STAKE
from klondike_qt.engine.verdicts import Prospect


class Books(NamedTuple):
    """Each judgement's `before` is the `after` of the one before it, or else the opening."""

    opening: Prospect
    judgements: tuple[Judgement, ...] = ()

    def with_entry(self, entry: Judgement) -> "Books":
        """Where a second look has lowered its `before`, the figures that led there follow.

        The coach overrated that position, so the revision cancels its earlier gains, which are
        negative costs. Only what they can't cover comes off a card's luck, since that would make
        luck lean. No earlier move is made to cost more than it did, or than nothing.
        """
        judgements, figure = list(self.judgements), entry.before
        gains = list(accumulate(max(-each.cost, 0) for each in judgements))
        for at in reversed(range(len(judgements))):
            old = judgements[at]
            if old.after == figure:
                break
            fall, chosen = old.after.value - figure.value, figure
            if old.after != old.chosen:
                chosen = _lowered(old.chosen, min(fall, gains[at]))
                fall = old.chosen.value - chosen.value
            before = _lowered(old.before, fall - max(-old.cost, 0))
            judgements[at] = old._replace(before=before, chosen=chosen, after=figure)
            figure = before
        opening = judgements[0].before if judgements else entry.before
        return Books(opening, (*judgements, entry))


def _lowered(prospect: Prospect, fall: float) -> Prospect:
    chance, money = prospect
    if fall < 1e-9:
        return prospect
    if money is None:
        return Prospect(max(chance - fall / 100, 0), None)
    return Prospect(max(chance - fall / (52 * PER_CARD), 0), max(money - fall, -STAKE))
