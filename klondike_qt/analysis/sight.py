"""What can be read off a view at a glance."""

from klondike_qt.engine import Card, Move, Position
from klondike_qt.engine.cards import COLUMNS, DECK, UNKNOWN
from klondike_qt.engine.stock import reach, talon


def twin(card: Card) -> Card:
    """The other card of its rank and colour, which fits wherever it does."""
    return Card.of(card.rank, 3 - card.suit)


def is_seen(view: Position, card: Card) -> bool:
    return is_home(view, card) or any(card in pile for pile in (talon(view), *view.columns))


def is_home(view: Position, card: Card) -> bool:
    return card.rank <= view.foundations[card.suit]


def bases(view: Position) -> list[Card]:
    """Each column's lowest face-up card, those over the most face-down cards first."""
    piles = sorted(COLUMNS, key=lambda pile: -view.face_down[pile.place])
    return [card for pile in piles for card in view.movable(pile)[:1] if card is not UNKNOWN]


def depth(view: Position, card: Card | None) -> int:
    """How many face-down cards it is the last to cover."""
    return view.face_down[view.pile_of(card).place] if card and card in bases(view) else 0


def has_place(view: Position, card: Card) -> bool:
    """Whether it is home or built on another, or could be at once if it were free to move."""
    if card.rank <= view.foundations[card.suit] + 1 and not view.run(card)[1:]:
        return True
    runs = map(view.movable, COLUMNS)
    return any(card in run[1:] or (run and card.fits_on(run[-1])) for run in runs)


def homeless_children(view: Position, card: Card) -> list[Card]:
    """The cards that fit on it and have no place, the likeliest to need one first."""
    found = (each for each in DECK if each.fits_on(card) and each.rank > 1)
    needy = [each for each in found if not has_place(view, each)]
    return sorted(needy, key=lambda each: (-depth(view, each), not is_seen(view, each)))


def in_reach(view: Position) -> dict[Card, int]:
    """The cards that drawing alone brings up, with the draws that each takes."""
    cards, may_recycle = talon(view), view.recycles_left != 0
    ways = reach(len(cards), len(view.waste), view.draw, may_recycle)
    return {cards[index]: draws for index, draws in ways if cards[index] is not UNKNOWN}


def turning_moves(view: Position) -> list[Move]:
    """Those that turn up a card, the deepest first."""
    covers = (card for card in bases(view) if depth(view, card))
    return [Move(card, to) for card in covers for to in view.destinations(card)[:1]]


def homeless_kings(view: Position) -> list[Card]:
    """Those that are neither home nor at the foot of a column, seen or not."""
    feet = [column[0] for column in view.columns if column]
    return [king for king in DECK[-4:] if king not in feet and not is_home(view, king)]
