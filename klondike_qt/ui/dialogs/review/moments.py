"""The moments of a round that a review marks, and what is said of each table."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from klondike_qt.analysis.judging import Fault
from klondike_qt.analysis.review import Review
from klondike_qt.engine import Card, Link, Move
from klondike_qt.engine.position import positions_along
from klondike_qt.engine.verdicts import Prospect
from klondike_qt.ui.dialogs.parts.badges import Badge
from klondike_qt.ui.dialogs.parts.figures import named
from klondike_qt.ui.wording import advice, names, sentences, translate

NOTABLE_POINTS, NOTABLE_DOLLARS = 20, 40  # The least luck that is a moment.
LUCK = (Badge.LUCKY, Badge.UNLUCKY)


class Moment(NamedTuple):
    number: int  # Of the move, from 1.
    badge: Badge

    @property
    def shown_at(self) -> int:
        """The moves made on its table. A choice is shown before it is made, and luck after."""
        return self.number if self.badge in LUCK else self.number - 1

    @property
    def title(self) -> str:
        text = {
            Badge.MISTAKE: translate("Review", "Move {number}: a mistake"),
            Badge.BLUNDER: translate("Review", "Move {number}: a blunder"),
            Badge.LOSING_MOVE: translate("Review", "Move {number}: the losing move"),
            Badge.LUCKY: translate("Review", "Move {number}: a lucky card"),
            Badge.UNLUCKY: translate("Review", "Move {number}: an unlucky card"),
        }[self.badge]
        return text.format(number=self.number)


class Remark(NamedTuple):
    title: str
    text: str
    prospects: Sequence[Prospect] = ()  # One, or the two ends of a swing.
    better: str = ""
    badge: Badge | None = None

    @property
    def figures(self) -> str:
        return " → ".join(map(figure, self.prospects))

    @property
    def spoken_figures(self) -> str:
        match self.prospects:
            case [old, new] if old.money is None:
                text = translate("Review", "The chance of winning went from {old} to {new}.")
            case [old, new]:
                text = translate("Review", "The expected money went from {old} to {new}.")
            case [only]:
                return named(measure(only.money is not None), figure(only))
            case _:
                return ""
        return text.format(old=figure(old), new=figure(new))

    def __str__(self) -> str:
        return "\n".join(filter(None, (self.title, self.text, self.spoken_figures, self.better)))


class Story:
    """A round's tables, and as much as has been found out about them.

    A table is named by `count`, the number of moves made on it.
    """

    def __init__(self, link: Link) -> None:
        self.moves = link.moves
        self.positions = positions_along(link.opening(), link.moves)
        self.learn(Review())

    def learn(self, review: Review) -> None:
        self.review, self.moments = review, [*_moments(review)]
        afters = (judgement.after for judgement in review.judgements)
        self.prospects = [review.opening, *afters] if review.opening else []

    @property
    def mistakes(self) -> list[int]:
        """The tables of the faults and of the losing move, in order."""
        return sorted({moment.shown_at for moment in self.moments if moment.badge not in LUCK})

    @property
    def turning_point(self) -> int | None:
        """The table of the losing move, or else of the worst fault."""
        if self.review.loss:
            return self.review.loss.number - 1
        judged = self.review.judgements
        costs = {n: j.cost for n, j in enumerate(judged) if j.fault}
        return max(costs, key=costs.__getitem__, default=None)

    def pointers(self, count: int) -> tuple[Move | None, list[Card]]:
        """The better move, and the card to light: the one that was played instead."""
        if count not in self.mistakes:
            return None, []
        better = self.review.judgements[count].better
        return better.move if better else None, [*filter(None, [self.moves[count].card])]

    def last_move(self, count: int) -> Remark:
        prospects = self.prospects[count : count + 1]
        if not count:
            to_come = translate("Review", "%n move(s) to come", None, len(self.moves))
            return Remark(translate("Review", "The deal"), to_come, prospects)
        title = translate("Review", "After move {number} of {total}")
        title = title.format(number=count, total=len(self.moves))
        return Remark(title, self._played(count), prospects)

    def remarks(self, count: int) -> list[Remark]:
        """On the choice to be made here, and then on the card just turned."""
        here = [moment for moment in self.moments if moment.shown_at == count]
        return [*map(self._remark, sorted(here, key=lambda moment: moment.badge in LUCK))]

    def _played(self, number: int) -> str:
        return sentences.played(self.positions[number - 1], self.moves[number - 1])

    def _remark(self, moment: Moment) -> Remark:
        number, badge = moment
        if self.review.loss and badge is Badge.LOSING_MOVE:
            peek = translate("Review", "A peek at the hidden cards")
            return Remark(peek, advice.loss(self.review.loss), badge=badge)
        _, best, chosen, after, _, better, *_ = self.review.judgements[number - 1]
        if badge in LUCK:
            return Remark(moment.title, self._played(number), (chosen, after), badge=badge)
        if better:
            instead = advice.better(self.positions[number - 1], better)
        else:
            instead = translate("Review", "It was better to stop here.")
        return Remark(moment.title, self._played(number), (best, chosen), instead, badge)


def measure(for_money: bool) -> str:
    if for_money:
        return translate("Review", "Expected money")
    return translate("Review", "Chance of winning")


def figure(prospect: Prospect) -> str:
    if prospect.money is None:
        return names.percent(prospect.chance)
    return names.money(prospect.money)


def _moments(review: Review) -> Iterator[Moment]:
    lost_at = review.loss.number if review.loss else 0
    for number, judgement in enumerate(review.judgements, 1):
        if judgement.fault:
            blunder = judgement.fault is Fault.BLUNDER
            yield Moment(number, Badge.BLUNDER if blunder else Badge.MISTAKE)
        if number == lost_at:
            yield Moment(number, Badge.LOSING_MOVE)
        notable = NOTABLE_POINTS if judgement.after.money is None else NOTABLE_DOLLARS
        if abs(judgement.luck) >= notable:
            yield Moment(number, Badge.LUCKY if judgement.luck > 0 else Badge.UNLUCKY)
