"""klondike:// links, as they are written."""

from typing import NamedTuple

from klondike_qt.engine.deals import deal
from klondike_qt.engine.moves import Move, write_moves
from klondike_qt.engine.position import Position

MOST_MOVES = 10_000
MOST_TEXT = 64 * 1024


class Challenge(NamedTuple):
    """A friend's figures to beat."""

    moves: int
    seconds: int


class Link(NamedTuple):
    """A deal or, with moves, a position in it.

    >>> str(Link(617, 3))
    'klondike://deal/617?draw=3'
    """

    deal: int
    draw: int
    moves: tuple[Move, ...] = ()
    challenge: Challenge | None = None

    def position(self) -> Position:
        return deal(self.deal, self.draw).after(self.moves)

    def __str__(self) -> str:
        text = f"klondike://deal/{self.deal}?draw={self.draw}"
        if self.moves:
            text += f"&moves={write_moves(self.moves)}"
        if self.challenge:
            text += f"&beat={self.challenge.moves}&time={self.challenge.seconds}"
        return text
