"""The million numbered deals. A number's layout never changes, and matches KPatience's."""

from collections.abc import Sequence

from klondike_qt.engine.cards import DECK, Card
from klondike_qt.engine.position import Position
from klondike_qt.engine.rules import CLASSIC, Rules

LAST_DEAL = 1_000_000


def deal(number: int, draw: int, variant: str = CLASSIC) -> Position:
    """The opening position of a deal.

    >>> deal(617, draw=3).columns[:3]
    ((7D,), (AD, AH), (5C, TD, 8H))
    """
    if not hasattr(number, "__index__"):
        raise TypeError(f"a deal's number is a whole number, not {number!r}")
    if not 1 <= number <= LAST_DEAL:
        raise ValueError(f"deals run from 1 to {LAST_DEAL:,}, not {number}")
    return lay_out(_shuffled(int(number))[::-1], Rules.of(draw, variant))


def lay_out(cards: Sequence[Card], rules: Rules) -> Position:
    """The opening that 52 cards make, dealt in this order: row by row, then the stock."""
    deck = list(reversed(cards))
    columns: list[list[Card]] = [[] for _ in range(7)]
    for row in range(7):
        for column in columns[row:]:
            column.append(deck.pop())
    piles = tuple(deck), (), (0,) * 4, tuple(map(tuple, columns)), tuple(range(7))
    return Position(rules.draw, *piles, variant=rules.variant)


def _shuffled(seed: int) -> list[Card]:
    deck = list(DECK)
    for count in range(52, 1, -1):
        seed = (214013 * seed + 2531011) % 2**32
        other = ((seed >> 16) & 0x7FFF) % count
        deck[count - 1], deck[other] = deck[other], deck[count - 1]
    return deck
