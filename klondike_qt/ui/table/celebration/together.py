"""Runs the parts of a celebration side by side."""

from collections.abc import Iterable, Iterator
from itertools import count

from klondike_qt.ui.table.celebration.sheet import Pose


def together(parts: Iterable[Iterator[list[Pose]]], every: int) -> Iterator[list[Pose]]:
    """Starts another part every so many frames, and ends with the last."""
    waiting, running = list(parts)[::-1], []
    for frame in count():
        if waiting and frame % every == 0:
            running.append(waiting.pop())
        shown = {part: next(part, None) for part in running}
        running = [part for part, poses in shown.items() if poses is not None]
        if not (waiting or running):
            return
        yield [pose for poses in shown.values() for pose in poses or ()]
