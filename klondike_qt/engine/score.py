"""Points, and the play money of Vegas."""

from klondike_qt.engine.moves import Move
from klondike_qt.engine.position import Position

STAKE, PER_CARD = 52, 5  # Dollars.


def money(position: Position) -> int:
    return PER_CARD * position.cards_home - STAKE


def time_bonus(seconds: int) -> int:
    return 700_000 // max(seconds, 30)


def is_recycle(before: Position, move: Move) -> bool:
    return move.card is None and not before.stock


def points(before: Position, move: Move, after: Position, recycles: int) -> int:
    """What a move is worth. `recycles` counts the round's recycles, this move included."""
    if move.card is None:
        if not is_recycle(before, move):
            return 0
        return -100 if before.draw == 1 else -20 if recycles >= 3 else 0
    turned_up = 5 if after.face_down != before.face_down else 0
    if move.to.is_foundation:
        return 10 + turned_up
    if after.foundations != before.foundations:
        return -15
    return 5 if len(after.waste) < len(before.waste) else turned_up
