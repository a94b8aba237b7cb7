"""The ways in which a view's unseen cards may lie."""

from collections.abc import Iterable

from klondike_qt.engine.cards import DECK, UNKNOWN, Card
from klondike_qt.engine.position import Cards, Position


def unseen_cards(view: Position) -> list[Card]:
    named = {*view.stock, *view.waste}.union(*view.columns)
    return [card for card in DECK if card not in named and card.rank > view.foundations[card.suit]]


def arranged(view: Position, cards: Iterable[Card]) -> Position:
    """With these for its unseen cards: the waste's, the stock's as drawn, and each column's."""
    rest = iter(cards)

    def fill(pile: Cards) -> Cards:
        if UNKNOWN not in pile:
            return pile
        return tuple([next(rest) if card == UNKNOWN else card for card in pile])

    waste, stock = fill(view.waste), fill(view.stock[::-1])[::-1]
    return view._replace(waste=waste, stock=stock, columns=tuple(map(fill, view.columns)))


def just_shown(view: Position) -> int:
    """How many unseen cards lie face up, in a view to which a move has just been applied."""
    return sum(pile.count(UNKNOWN) for pile in _face_up(view))


def shown(view: Position, cards: Iterable[Card]) -> Position:
    """Names those cards, the top one first."""
    rest = iter(cards)
    fanned, *runs = (
        tuple(next(rest) if card == UNKNOWN else card for card in pile[::-1])[::-1]
        for pile in _face_up(view)
    )
    columns = zip(view.columns, view.face_down, runs, strict=True)
    return view._replace(
        waste=view.waste[: -view.draw] + fanned,
        columns=tuple(cards[:down] + run for cards, down, run in columns),
    )


def _face_up(view: Position) -> list[Cards]:
    runs = (cards[down:] for cards, down in zip(view.columns, view.face_down, strict=True))
    return [view.waste[-view.draw :], *runs]
