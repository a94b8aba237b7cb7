"""Each deal's par, as a winning line: worked out when something first needs it, and kept.

It loads the solver, so import it only then. Par is not help: nothing here marks a round.
"""

from collections.abc import Callable
from concurrent.futures import Future
from typing import TYPE_CHECKING

from klondike_qt.analysis.known_lines import Line
from klondike_qt.engine import Link
from klondike_qt.game.saved import Store
from klondike_qt.solver.exact.build import is_compiled
from klondike_qt.solver.exact.shortest import shortest_win
from klondike_qt.solver.fair.version import COACH_VERSION

if TYPE_CHECKING:
    from klondike_qt.game.coach import Worker


def kept_par(store: Store, start: Link) -> Line | None:
    return None if start.deal is None else store.par(start, COACH_VERSION)


def keep_par(store: Store, start: Link, line: Line) -> None:
    # The uncompiled solver's longer par would outlast a compiled install.
    if line and start.deal is not None and is_compiled():
        store.keep_par(start, COACH_VERSION, line)


def with_par(
    store: Store, worker: "Worker", start: Link, then: Callable[[int | None], None]
) -> None:
    """Calls back with par's moves, or None if no win is found: at once, if it has been kept."""

    def found(answer: Future[Line]) -> None:
        keep_par(store, start, answer.result())
        then(len(answer.result()) or None)

    if line := kept_par(store, start):
        then(len(line))
    else:
        worker.run(lambda cancel: shortest_win(start.opening(), cancel=cancel), found)
