"""Finds the move that lost a round."""

from typing import NamedTuple

from klondike_qt.engine import Move, Position


class Loss(NamedTuple):
    number: int  # Of the move, from 1.
    before: Position
    move: Move
    certain: bool  # Otherwise this move or a later one lost it.
    fair: bool  # It was a sound choice on what could be seen.
