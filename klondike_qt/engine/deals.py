"""The million numbered deals. A number's layout never changes, and matches KPatience's."""

from klondike_qt.engine.cards import DECK, Card
from klondike_qt.engine.position import Position

LAST_DEAL = 1_000_000
DRAW_MODES = (1, 3)


def deal(number: int, draw: int) -> Position:
    """The opening position of a deal.

    >>> deal(617, draw=3).columns[:3]
    ((7D,), (AD, AH), (5C, TD, 8H))
    """
    if not 1 <= number <= LAST_DEAL:
        raise ValueError(f"deals run from 1 to {LAST_DEAL:,}, not {number}")
    if draw not in DRAW_MODES:
        raise ValueError(f"draw is 1 or 3, not {draw}")
    deck = _shuffled(number)
    columns: list[list[Card]] = [[] for _ in range(7)]
    for row in range(7):
        for column in columns[row:]:
            column.append(deck.pop())
    return Position(draw, tuple(deck), (), (0,) * 4, tuple(map(tuple, columns)), tuple(range(7)))


def _shuffled(seed: int) -> list[Card]:
    deck = list(DECK)
    for count in range(52, 1, -1):
        seed = (214013 * seed + 2531011) % 2**32
        other = ((seed >> 16) & 0x7FFF) % count
        deck[count - 1], deck[other] = deck[other], deck[count - 1]
    return deck
