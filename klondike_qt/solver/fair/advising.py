"""What is the best move, knowing only the cards seen, and what is the chance?"""

from typing import NamedTuple

from klondike_qt.engine.links import Link
from klondike_qt.engine.moves import Move
from klondike_qt.engine.position import Position
from klondike_qt.engine.views import views_along
from klondike_qt.solver.cancel import Cancel


class Advice(NamedTuple):
    # Up to the first that shows an unseen card, or else to the end. Empty if nothing can be gained.
    moves: tuple[Move, ...]
    chance: float  # Of winning by following advice, from 0 to 1.
    money: float | None  # The expected result, in Vegas.


def advise(table: Link | Position, *, cancel: Cancel | None = None) -> Advice:
    """Uses the cards that a link's deal and moves have shown, or all that a position names.

    Raises ValueError for an impossible table, or one with an unknown card face up, and
    CancelledError once `cancel` is set.

    >>> advice = advise(Link(617, 3))
    >>> advice.moves, 0 < advice.chance < 1, advice.money
    ((AHF,), True, None)
    """
    # A verdict should not pay for these.
    from klondike_qt.solver.fair.boards import check_view
    from klondike_qt.solver.fair.player import Player

    if not isinstance(table, Link | Position):
        raise TypeError(f"advise takes a Link or a Position, not {table!r}")
    *_, view = views_along(table) if isinstance(table, Link) else [table]
    check_view(view)
    player = Player(view.rules, cancel or Cancel())
    return Advice(player.best_line(view), *player.forecast.prospect(view))
