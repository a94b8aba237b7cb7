"""Dead ends: positions from which no sequence of moves makes progress."""

from collections.abc import Iterator
from itertools import islice

from klondike_qt.engine.outline import Outline, OutlineMove, covers, outline_moves
from klondike_qt.engine.position import Position

CAP = 1_500  # Outlines: few enough for the interface thread, and far more than play needs.


def is_dead_end(position: Position, most_home: int) -> bool:
    """Whether progress is impossible. A search that reaches the cap proves nothing."""
    if position.is_won:
        return False
    for searched, is_found in enumerate(search_for_progress(position, most_home), start=1):
        if is_found or searched >= CAP:
            return False
    return True


def has_way_on(position: Position, most_home: int) -> bool:
    """Whether progress is proved possible."""
    return any(islice(search_for_progress(position, most_home), CAP))


def search_for_progress(position: Position, most_home: int) -> Iterator[bool]:
    """For each outline that idle moves reach, nearest first, whether a move from it is progress."""
    start, covering = Outline.of(position), covers(position)
    most_home = max(most_home, position.cards_home)

    def is_progress(move: OutlineMove) -> bool:
        return (
            move.card in covering
            or len(move.after.talon) < len(start.talon)
            or move.after.home.bit_count() > most_home
        )

    seen, queue = {start}, [start]
    for outline in queue:
        moves = list(outline_moves(outline, position.draw))
        yield any(map(is_progress, moves))
        for move in moves:
            if move.after not in seen and not is_progress(move):
                seen.add(move.after)
                queue.append(move.after)
