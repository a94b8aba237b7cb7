"""What is the best move, knowing only the cards seen, and what is the chance?"""

from typing import NamedTuple

from klondike_qt.engine.links import Link
from klondike_qt.engine.moves import Move
from klondike_qt.engine.position import Position
from klondike_qt.engine.views import views_along


class Advice(NamedTuple):
    # Up to the first that shows an unseen card, or else to the end. Empty if nothing can be gained.
    moves: tuple[Move, ...]
    chance: float  # Of winning by following advice, from 0 to 1.
    money: float | None  # The expected result, in Vegas.


def advise(table: Link | Position) -> Advice:
    """Uses the cards that a link's deal and moves have shown, or all that a position names.

    Raises ValueError for an impossible table, or one with an unknown card face up.

    >>> advice = advise(Link(617, 3))
    >>> advice.moves, 0 < advice.chance < 1, advice.money
    ((AHF,), True, None)
    """
    from klondike_qt.solver.fair.advice import best_line  # A verdict should not pay for this.

    if not isinstance(table, Link | Position):
        raise TypeError(f"advise takes a Link or a Position, not {table!r}")
    *_, view = views_along(table) if isinstance(table, Link) else [table]
    moves, prospect = best_line(view)
    return Advice(moves, *prospect)
