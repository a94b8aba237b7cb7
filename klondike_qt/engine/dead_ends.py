"""Dead ends: positions from which no sequence of moves makes progress."""

from collections.abc import Iterator

from klondike_qt.engine.outline import Outline, Step, covers, steps
from klondike_qt.engine.position import Position

CAP = 1_500  # Outlines: few enough for the interface thread, and far more than play needs.


def is_dead_end(position: Position, most_home: int, cap: int = CAP) -> bool:
    """Whether progress is impossible. A search that reaches the cap proves nothing."""
    if position.is_won:
        return False
    for searched, ways in enumerate(search_for_progress(position, most_home), start=1):
        if ways or searched >= cap:
            return False
    return True


def search_for_progress(position: Position, most_home: int) -> Iterator[list[tuple[Step, ...]]]:
    """For each outline that idle steps reach, nearest first, the ways to progress through it."""
    start, covering = Outline.of(position), covers(position)
    most_home = max(most_home, position.cards_home)
    seen = {start}
    queue: list[tuple[Outline, tuple[Step, ...]]] = [(start, ())]
    for outline, path in queue:
        ways = []
        for step in steps(outline, position.draw):
            after = step.outline
            if (
                (step.card in covering)
                or len(after.talon) < len(start.talon)
                or after.home.bit_count() > most_home
            ):
                ways.append((*path, step))
            elif after not in seen:
                seen.add(after)
                queue.append((after, (*path, step)))
        yield ways
