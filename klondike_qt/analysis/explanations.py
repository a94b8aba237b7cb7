"""An explanation is a value, which the window translates and the command prints in English."""

from collections.abc import Callable
from typing import NamedTuple

from klondike_qt.engine import Card, Move
from klondike_qt.engine.cards import Pile

_RANKS = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")


class Claim(NamedTuple):
    """One sentence that has been checked against the view. It names only cards that were seen."""

    template: str  # From `templates.py`.
    card: Card | None = None
    other: Card | None = None
    column: Pile | None = None
    line: tuple[Move, ...] = ()  # Moves from the view that bear it out.

    def filled(self, template: str, name: Callable[[Card], object]) -> str:
        card, other = (each and name(each) for each in (self.card, self.other))
        return template.format(card=card, other=other, column=self.column and self.column.place + 1)


class Explanation(NamedTuple):
    claims: tuple[Claim, ...] = ()

    @property
    def cards(self) -> tuple[Card, ...]:
        """To light. Some may lie in the stock or deep in the waste, where they have been seen."""
        named = ((each.card, each.other) for each in self.claims)
        return tuple(dict.fromkeys(card for pair in named for card in pair if card))

    def __str__(self) -> str:
        return " ".join(claim.filled(claim.template, _English) for claim in self.claims)


class _English:
    def __init__(self, card: Card) -> None:
        self._name = f"{_RANKS[card.rank - 1]} of {card.suit.name.lower()}"

    def __format__(self, article: str) -> str:
        return f"{article} {self._name}".lstrip()
