"""Says why a move is played, from the line that it begins."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from klondike_qt.engine.cards import KING, Card, Pile
from klondike_qt.engine.moves import Move
from klondike_qt.engine.position import Position


class Why(Enum):
    TURNS_UP = auto()  # A card in `pile`.
    EMPTIES_COLUMN = auto()  # `pile`.
    GOES_HOME = auto()
    FREES = auto()  # Uncovers `card` for a coming move.
    MAKES_PLACE = auto()  # Gives `card` somewhere to go.
    FROM_WASTE = auto()  # Brings a waste card into play.
    REACHES = auto()  # A draw towards `card`, if that is known.
    PREPARES = auto()


class Reason(NamedTuple):
    why: Why
    card: Card | None = None
    pile: Pile | None = None


def reason_for(position: Position, line: Sequence[Move]) -> Reason:
    """Why the line's first move is played. It never names a face-down column card.

    >>> from klondike_qt.engine import deal
    >>> reason_for(deal(617, draw=3), [Move.parse("AHF")])
    Reason(why=<Why.TURNS_UP: 1>, card=None, pile=<Pile.COLUMN_2: 7>)
    """
    if not line:
        raise ValueError("an empty line has no move to explain")
    card, to = line[0]
    after = position.apply(line[0])
    coming = _coming(after, line[1:])
    if card is None:
        taken = (move.card for then, move in coming if move.card in then.waste)
        return Reason(Why.REACHES, card=next(taken, None))

    source = position.pile_of(card)
    if after.face_down != position.face_down:
        return Reason(Why.TURNS_UP, pile=source)
    if source.is_column and not after.cards(source):
        if to.is_column and card.rank == KING:
            return Reason(Why.PREPARES)
        if to.is_column or any(move.to is source for _, move in coming):
            return Reason(Why.EMPTIES_COLUMN, pile=source)
    if to.is_foundation:
        return Reason(Why.GOES_HOME)

    # What the move lays bare, or lays down, for later moves to use.
    uncovered = after.movable(source)[-1:] if source is not Pile.WASTE else ()
    places = uncovered if source.is_column else (card,)
    for then, move in coming:
        if move.card in uncovered:
            return Reason(Why.FREES, card=move.card)
        if move.to.is_column and then.cards(move.to)[-1:] == places:
            return Reason(Why.MAKES_PLACE, card=move.card)
    return Reason(Why.FROM_WASTE if source is Pile.WASTE else Why.PREPARES)


def _coming(position: Position, line: Sequence[Move]) -> Iterator[tuple[Position, Move]]:
    """Each move and the position it is played in, until a card that is hidden now turns up."""
    face_down = position.face_down
    for move in line:
        yield position, move
        position = position.apply(move)
        if position.face_down != face_down:
            return
