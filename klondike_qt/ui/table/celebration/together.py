"""Runs the parts of a celebration side by side."""

from collections.abc import Iterable, Iterator
from itertools import count

from klondike_qt.ui.table.celebration.sheet import Figure


def together(parts: Iterable[Iterator[list[Figure]]], every: int) -> Iterator[list[Figure]]:
    """Starts another part every so many frames, and ends with the last."""
    waiting, running = list(parts)[::-1], []
    for frame in count():
        if waiting and frame % every == 0:
            running.append(waiting.pop())
        shown = {part: next(part, None) for part in running}
        running = [part for part, figures in shown.items() if figures is not None]
        if not (waiting or running):
            return
        yield [figure for figures in shown.values() for figure in figures or ()]
