"""Playing a view out on sampled cards."""

from collections.abc import Iterable, Iterator

from klondike_qt.engine.position import Position
from klondike_qt.solver.fair import build
from klondike_qt.solver.fair.boards import check_view, lay_board
from klondike_qt.solver.fair.mind import ROOM, SURVEYS, Effort, network, search


def play_out(view: Position, seeds: Iterable[int], effort: Effort | None = None) -> Iterator[int]:
    """The cards home at the end, with the unseen cards shuffled by each seed in turn.

    With no effort the network plays alone, which is many times as fast and wins less.
    """
    check_view(view)
    alone = build.kernel.Effort(*SURVEYS[view.rules], 1, 0, 0, 0)
    practice = build.kernel.Practice(
        network(view.rules), search(view.rules, effort) if effort else alone, ROOM
    )
    board = lay_board(view)
    return (practice.play_out(board, seed) for seed in seeds)
