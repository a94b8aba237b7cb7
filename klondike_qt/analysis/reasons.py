"""Says why a move is played, from the line that it begins."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from klondike_qt.engine.cards import KING, UNKNOWN, Card, Pile
from klondike_qt.engine.moves import Move
from klondike_qt.engine.places import is_safe
from klondike_qt.engine.position import Position
from klondike_qt.engine.stock import reach, talon


class Why(Enum):
    TURNS_UP = auto()  # A card in `pile`.
    DIGS_DEEPEST = auto()  # The same, where more are face down than anywhere else.
    EMPTIES_COLUMN = auto()  # `pile`, for a king that is waiting.
    SAFE = auto()  # No card can need it in a column.
    GOES_HOME = auto()
    LEADS_HOME = auto()  # `card` follows it to the foundation.
    FREES = auto()  # Uncovers `card` for a coming move.
    MAKES_PLACE = auto()  # Gives `card` somewhere to go.
    SHIFTS_STOCK = auto()  # Brings `card` to the top in the next pass.
    FROM_WASTE = auto()  # Brings a waste card into play.
    PREPARES = auto()
    # The rest are for draws.
    REACHES = auto()  # Towards `card`.
    HOLDS_BACK = auto()  # `card` could be played from the waste, but is better left.
    LOOKS = auto()  # At a stock that will come round again.
    LOOKS_ON = auto()  # The same, once the look has begun.
    CAN_WAIT = auto()  # The moves on the table.
    NOTHING_ELSE = auto()


class Reason(NamedTuple):
    why: Why
    card: Card | None = None
    pile: Pile | None = None


Coming = list[tuple[Position, Move]]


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
    coming = list(_coming(after, line[1:]))
    if card is None:
        return _for_draw(position, coming)

    source = position.pile_of(card)
    if after.face_down != position.face_down:
        is_deepest = position.face_down[source.place] > max(after.face_down) > 0
        return Reason(Why.DIGS_DEEPEST if is_deepest else Why.TURNS_UP, pile=source)
    if source.is_column and not after.cards(source):
        if to.is_column and card.rank == KING:
            return Reason(Why.PREPARES)
        if any(move.to is source for _, move in coming):
            return Reason(Why.EMPTIES_COLUMN, pile=source)
    if to.is_foundation and is_safe(position, card):
        return Reason(Why.SAFE)
    if reason := next(_uses(position, line[0], after, coming), None):
        return reason
    if to.is_foundation:
        return Reason(Why.GOES_HOME)
    return Reason(Why.FROM_WASTE if source is Pile.WASTE else Why.PREPARES)


def _for_draw(position: Position, coming: Coming) -> Reason:
    for then, move in coming:
        if move.card in then.waste:
            return Reason(Why.REACHES, card=move.card)
    if position.recycles_left is None and UNKNOWN in talon(position):
        return Reason(Why.LOOKS_ON if position.waste else Why.LOOKS)
    playable = [move.card for move in position.legal_moves() if move.card]
    if position.waste and position.waste[-1] in playable:
        return Reason(Why.HOLDS_BACK, card=position.waste[-1])
    is_open = any(position.pile_of(card).is_column and card.rank != KING for card in playable)
    return Reason(Why.CAN_WAIT if is_open else Why.NOTHING_ELSE)


def _uses(before: Position, played: Move, after: Position, coming: Coming) -> Iterator[Reason]:
    """What later moves make of a card's move: of what it lays bare, lays down or shifts."""
    assert played.card
    source = before.pile_of(played.card)
    uncovered = after.movable(source)[-1:]
    places = (*(uncovered if source.is_column else ()), played.card)
    shifted = _in_reach(after) - _in_reach(before)
    for then, (card, to) in coming:
        if card in uncovered:
            yield Reason(Why.FREES, card=card)
        elif card and to.is_column and then.cards(to) and then.cards(to)[-1] in places:
            yield Reason(Why.MAKES_PLACE, card=card)
        elif card and to.is_foundation and to is played.to:
            yield Reason(Why.LEADS_HOME, card=card)
        elif card in shifted:
            yield Reason(Why.SHIFTS_STOCK, card=card)


def _in_reach(position: Position) -> set[Card]:
    cards = talon(position)
    ways = reach(len(cards), len(position.waste), position.draw, position.recycles_left != 0)
    return {cards[index] for index, _ in ways}


def _coming(position: Position, line: Sequence[Move]) -> Iterator[tuple[Position, Move]]:
    """Each move and the position it is played in, until a card that is hidden now turns up."""
    face_down = position.face_down
    for move in line:
        yield position, move
        position = position.apply(move)
        if position.face_down != face_down:
            return
