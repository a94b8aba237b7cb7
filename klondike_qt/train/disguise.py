"""The same table with other suits and its columns reordered, so that it is solved, not recalled."""

from random import Random
from typing import NamedTuple, TypeVar

from klondike_qt.analysis.explanations import Claim, Explanation
from klondike_qt.engine import Card, Move, Position
from klondike_qt.engine.cards import COLUMNS, FOUNDATIONS, UNKNOWN, Pile, Suit
from klondike_qt.game.trial import Table
from klondike_qt.train.marks import Mark

T = TypeVar("T")


class Disguise(NamedTuple):
    """Where each suit and each column goes. The default changes nothing."""

    suits: tuple[int, ...] = tuple(range(4))
    columns: tuple[int, ...] = tuple(range(7))

    @staticmethod
    def at_random(rng: Random) -> "Disguise":
        """Red and black change places, and no column stays where it was."""
        clubs, spades = rng.sample((Suit.DIAMONDS, Suit.HEARTS), 2)
        diamonds, hearts = rng.sample((Suit.CLUBS, Suit.SPADES), 2)
        columns = list(range(7))
        while any(old == new for old, new in enumerate(columns)):
            rng.shuffle(columns)
        return Disguise((clubs, diamonds, hearts, spades), tuple(columns))

    @property
    def undone(self) -> "Disguise":
        return Disguise(*(tuple(map(order.index, range(len(order)))) for order in self))

    def card(self, card: Card) -> Card:
        return card if card == UNKNOWN else Card.of(card.rank, self.suits[card.suit])

    def move(self, move: Move) -> Move:
        return Move(move.card and self.card(move.card), self._pile(move.to))

    def line(self, line: tuple[Move, ...]) -> tuple[Move, ...]:
        return tuple(map(self.move, line))

    def position(self, position: Position) -> Position:
        stock, waste, *columns = (
            tuple(map(self.card, pile))
            for pile in (position.stock, position.waste, *position.columns)
        )
        return position._replace(
            stock=stock,
            waste=waste,
            foundations=_placed(position.foundations, self.suits),
            columns=_placed(tuple(columns), self.columns),
            face_down=_placed(position.face_down, self.columns),
        )

    def table(self, table: Table) -> Table:
        position, view, moves = table
        return Table(self.position(position), self.position(view), self.line(moves))

    def mark(self, mark: Mark) -> Mark:
        why = Explanation(tuple(map(self._claim, mark.why.claims)))
        return mark._replace(why=why, better=self.line(mark.better))

    def _claim(self, claim: Claim) -> Claim:
        return claim._replace(
            card=claim.card and self.card(claim.card),
            other=claim.other and self.card(claim.other),
            column=claim.column and self._pile(claim.column),
            line=self.line(claim.line),
        )

    def _pile(self, pile: Pile) -> Pile:
        if pile.is_column:
            return COLUMNS[self.columns[pile.place]]
        return FOUNDATIONS[self.suits[pile.place]] if pile.is_foundation else pile


def _placed(things: tuple[T, ...], places: tuple[int, ...]) -> tuple[T, ...]:
    return tuple(things[places.index(place)] for place in range(len(things)))
