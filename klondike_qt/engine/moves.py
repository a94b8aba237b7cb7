"""Moves, and their notation in links."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from klondike_qt.engine.cards import COLUMNS, Card, Pile


class Move(NamedTuple):
    """A card, with any on it, and where it goes. A draw or a recycle has no card.

    >>> [Move.parse(text) for text in ("AHF", "D", "7C3")]
    [AHF, D, 7C3]
    """

    card: Card | None
    to: Pile

    @staticmethod
    def parse(text: str) -> "Move":
        return _parse(text)

    def __repr__(self) -> str:
        if self.card is None:
            return "D"
        return f"{self.card}{self.to.place + 1 if self.to.is_column else 'F'}"


DRAW = Move(None, Pile.WASTE)


@cache  # There are 417 moves, and a long round repeats them thousands of times.
def _parse(text: str) -> Move:
    if text == "D":
        return DRAW
    if len(text) != 3 or text[2] not in "F1234567":
        raise ValueError(f"{text!r} is not a move")
    card = Card.parse(text[:2])
    return Move(card, card.foundation if text[2] == "F" else COLUMNS[int(text[2]) - 1])


def go_home(card: Card) -> Move:
    return Move(card, card.foundation)


def write_moves(moves: Iterable[Move]) -> str:
    return ".".join(map(str, moves))


def read_moves(text: str) -> tuple[Move, ...]:
    return tuple(map(_parse, text.split("."))) if text else ()
