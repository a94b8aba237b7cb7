"""The classic score."""

from klondike_qt.engine import Move, Position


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
