"""Small made-up positions, for rules that need only a few cards."""

from klondike_qt.engine import Card, Position
from klondike_qt.engine.views import view_of


def cards(text):
    return tuple(map(Card.parse, text.split()))


def table(*columns, waste="", stock="", home="", draw=1, **limit):
    """Columns read "2C 9D | KH QS": face down, then face up. `home` names each top card."""
    parts = [column.rpartition("|") for column in (*columns, *[""] * (7 - len(columns)))]
    heights = {card.suit: card.rank for card in cards(home)}
    return Position(
        draw,
        cards(stock),
        cards(waste),
        tuple(heights.get(suit, 0) for suit in range(4)),
        tuple(cards(down) + cards(up) for down, _, up in parts),
        tuple(len(cards(down)) for down, _, _ in parts),
        **limit,
    )


def view(*columns, seen=True, **piles):
    """A table with its face-down cards hidden, and its stock too unless that has been `seen`."""
    return view_of(table(*columns, **piles), recycled=seen)
