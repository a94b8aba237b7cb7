"""The 52 cards and the 13 piles."""

from enum import IntEnum

RANK_LETTERS = "A23456789TJQK"
SUIT_LETTERS = "CDHS"
ACE, KING = 1, 13


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3


class Pile(IntEnum):
    STOCK = 0
    WASTE = 1
    CLUBS = 2
    DIAMONDS = 3
    HEARTS = 4
    SPADES = 5
    COLUMN_1 = 6
    COLUMN_2 = 7
    COLUMN_3 = 8
    COLUMN_4 = 9
    COLUMN_5 = 10
    COLUMN_6 = 11
    COLUMN_7 = 12

    def __init__(self, value: int) -> None:
        self.is_foundation = 2 <= value <= 5
        self.is_column = value >= 6
        # Its index among the columns or among the foundations.
        self.place = value - 6 if self.is_column else value - 2 if self.is_foundation else 0


FOUNDATIONS = tuple(pile for pile in Pile if pile.is_foundation)
COLUMNS = tuple(pile for pile in Pile if pile.is_column)


class Card(int):
    """A card. It is also its index in a deck ordered AC AD AH AS 2C … KS, so it hashes fast.

    >>> card = Card.parse("TH")
    >>> card, card.rank, card.suit.name, card.is_red
    (TH, 10, 'HEARTS', True)
    """

    rank: int
    suit: Suit
    is_red: bool
    foundation: Pile

    def __init__(self, index: int) -> None:
        if not 0 <= index < 52:
            raise ValueError(f"a card's index is 0 to 51, not {index}")
        self.rank = index // 4 + 1
        self.suit = Suit(index % 4)
        self.is_red = self.suit in (Suit.DIAMONDS, Suit.HEARTS)
        self.foundation = FOUNDATIONS[self.suit]

    @staticmethod
    def of(rank: int, suit: int) -> "Card":
        return DECK[(rank - 1) * 4 + suit]

    @staticmethod
    def parse(text: str) -> "Card":
        if len(text) != 2 or text[0] not in RANK_LETTERS or text[1] not in SUIT_LETTERS:
            raise ValueError(f"{text!r} is not a card")
        return Card.of(RANK_LETTERS.index(text[0]) + 1, SUIT_LETTERS.index(text[1]))

    def fits_on(self, other: "Card") -> bool:
        """Whether this card may lie on the other in a column."""
        return self.rank + 1 == other.rank and self.is_red != other.is_red

    def __bool__(self) -> bool:
        # The ace of clubs is index 0, and must not pass for "no card".
        return True

    def __repr__(self) -> str:
        return RANK_LETTERS[self.rank - 1] + SUIT_LETTERS[self.suit]


class _Unknown(Card):
    """A card that has not been seen. It fits on nothing, and nothing fits on it."""

    def __init__(self, index: int) -> None:
        self.rank, self.suit, self.is_red, self.foundation = 99, Suit.CLUBS, False, Pile.CLUBS

    def __repr__(self) -> str:
        return "XX"


DECK = tuple(Card(index) for index in range(52))
UNKNOWN: Card = _Unknown(52)
