"""Moves to suggest, each with its reason."""

from collections.abc import Sequence
from typing import NamedTuple

from klondike_qt.engine import Move, Position
from klondike_qt.engine.cards import DECK, UNKNOWN, Pile
from klondike_qt.engine.hints import Hinter
from klondike_qt.engine.reasons import Reason, reason_for
from klondike_qt.engine.verdicts import Prospect

_hinter = Hinter()


class Hint(NamedTuple):
    move: Move
    reason: Reason
    prospect: Prospect | None = None  # A peek has none.


def hints(view: Position) -> list[Hint]:
    """The moves worth playing, best first. None if nothing can be gained."""
    seen = {card for pile in Pile for card in view.cards(pile)}
    unseen = iter(card for card in DECK if card not in seen)
    stock, *columns = (
        tuple(next(unseen) if card is UNKNOWN else card for card in pile)
        for pile in (view.stock, *view.columns)
    )
    guess = view._replace(stock=stock, columns=tuple(columns), variant="classic")
    line = _hinter.hint(guess, 0)
    return (
        [Hint(line[0], reason_for(guess, line), Prospect(0.5, None))]
        if line and view.allows(line[0])
        else []
    )


def peek(position: Position, line: Sequence[Move]) -> Hint:
    """The first move of a winning line."""
    return Hint(line[0], reason_for(position, line))
