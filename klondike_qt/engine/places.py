"""Where a clicked card goes, and which cards are safe to send home."""

from collections.abc import Container

from klondike_qt.engine.cards import COLUMNS, Card, Pile, Suit
from klondike_qt.engine.moves import Move, go_home
from klondike_qt.engine.position import Position


def best_places(position: Position, card: Card) -> list[Pile]:
    """The places that clicks try, best first. All empty columns count as one place."""
    places = position.destinations(card)
    empty = [pile for pile in places if pile.is_column and not position.cards(pile)]
    source = position.pile_of(card)
    at_bottom = source.is_column and position.cards(source)[0] == card
    return [pile for pile in places if pile not in empty] + ([] if at_bottom else empty[:1])


def is_safe(position: Position, card: Card) -> bool:
    """Whether the card can go home now, and no card still in play could lie on it.

    A limit on passes changes nothing: in draw 1, a waste with a card fewer offers every other
    card as soon as it did, or sooner.
    """
    if not position.allows(go_home(card)):
        return False
    if position.draw == 3 and card in position.waste:
        return False  # Taking it shifts every later draw.
    others = (Suit.CLUBS, Suit.SPADES) if card.is_red else (Suit.DIAMONDS, Suit.HEARTS)
    return card.rank <= 2 or all(position.foundations[suit] >= card.rank - 1 for suit in others)


def safe_moves(position: Position, keep: Container[Card] = ()) -> list[Move]:
    """Sends every safe card home, those uncovered on the way too, but none in `keep`."""
    moves: list[Move] = []
    while True:
        tops = (card for pile in (Pile.WASTE, *COLUMNS) for card in position.cards(pile)[-1:])
        safe = [card for card in tops if card not in keep and is_safe(position, card)]
        if not safe:
            return moves
        moves.append(go_home(min(safe)))
        position = position.apply(moves[-1])
