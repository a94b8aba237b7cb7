"""The stock strip: the waste and the stock in one row, and which of them drawing can reach."""

from typing import NamedTuple

from klondike_qt.engine.cards import UNKNOWN, Card
from klondike_qt.engine.position import Cards, Position
from klondike_qt.engine.stock import reach, talon


class Strip(NamedTuple):
    """Places are counted along `cards`, from 0.

    >>> from klondike_qt.engine import read_link
    >>> from klondike_qt.engine.views import view_of
    >>> strip = Strip.of(view_of(read_link("klondike://deal/1?draw=3&moves=D.D").position(), False))
    >>> sorted(strip.lit)[:3], sorted(strip.lit_once_taken)[:4]
    ([2, 5, 8], [2, 4, 6, 8])
    """

    cards: Cards  # As they are drawn, with UNKNOWN for each that has not been seen.
    drawn: int  # So many are in the waste.
    groups: tuple[range, ...]  # What one draw turns: in this pass or, for the waste, in the next.
    lit: frozenset[int]  # On top of the waste now, or after some draws.
    lit_once_taken: frozenset[int]  # The same, if the waste's card is played first.

    @staticmethod
    def of(view: Position) -> "Strip":
        cards, drawn, draw = talon(view), len(view.waste), view.draw
        size, may_recycle = len(cards), view.recycles_left != 0
        groups = tuple(
            range(first, min(first + draw, end))
            for start, end in ((0, drawn), (drawn, size))
            for first in range(start, end, draw)
        )
        now = reach(size, drawn, draw, may_recycle)
        then = reach(size - 1, drawn - 1, draw, may_recycle) if drawn else ()
        return Strip(
            cards,
            drawn,
            groups,
            frozenset(place for place, _ in now),
            frozenset(place + (place >= drawn - 1) for place, _ in then),
        )

    @property
    def top(self) -> Card | None:
        """The waste's card."""
        return self.cards[self.drawn - 1] if self.drawn else None

    def seen(self, places: frozenset[int] | range) -> list[Card]:
        return [self.cards[place] for place in sorted(places) if self.cards[place] != UNKNOWN]
