"""Finds room among the cards."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QRegion

NEXT_SHAPE = 0.25  # Each less wanted shape counts as this much of the table further away.


class Ground(NamedTuple):
    """Where a banner may lie."""

    area: QRect
    cards: Sequence[QRect]  # Or as much of them as must stay in sight.
    banners: Sequence[QRect] = ()

    @property
    def obstacles(self) -> tuple[QRect, ...]:
        return *self.cards, *self.banners

    def has_room_for(self, rect: QRect) -> bool:
        return self.area.contains(rect) and not any(map(rect.intersects, self.obstacles))

    def harm(self, rect: QRect) -> tuple[int, int]:
        """Another banner's button is worse to cover than any number of cards."""
        return sum(map(rect.intersects, self.banners)), sum(map(rect.intersects, self.cards))


def place(shapes: Sequence[QSize], near: QPoint, grounds: Sequence[Ground]) -> QRect:
    """The nearest clear place on the first ground that has one, or else the least covering."""
    for ground in grounds:
        taken = QRegion()
        for obstacle in ground.obstacles:
            taken += obstacle
        for rect in _candidates(shapes, near, ground):
            if not taken.intersects(rect):
                return rect
    last = grounds[-1]
    anywhere = QRect(last.area.topLeft(), min(shapes, key=QSize.height))
    return min(_candidates(shapes, near, last), key=last.harm, default=anywhere)


def _candidates(shapes: Sequence[QSize], near: QPoint, ground: Ground) -> Iterator[QRect]:
    """Nearest first. The nearest clear place is centred on the point, or touches an edge."""
    area, found = ground.area, []
    across = {(o.x(), o.x() + o.width()) for o in ground.obstacles}
    down = {(o.y(), o.y() + o.height()) for o in ground.obstacles}
    for rank, shape in enumerate(shapes):
        width, height = shape.width(), shape.height()
        xs = _starts(near.x() - width // 2, width, area.x(), area.width(), across)
        ys = _starts(near.y() - height // 2, height, area.y(), area.height(), down)
        penalty = rank * NEXT_SHAPE * area.height()
        # Off centre is more noticeable than higher or lower.
        found += [
            (2 * dx + dy + penalty, x, y, width, height) for (dx, x), (dy, y) in product(xs, ys)
        ]
    return (QRect(*rect) for _, *rect in sorted(found))


def _starts(
    wanted: int, length: int, low: int, room: int, spans: set[tuple[int, int]]
) -> list[tuple[int, int]]:
    """Where to try along one axis, each with its distance from what is wanted."""
    high = low + room - length
    starts = {
        wanted,
        low,
        high,
        *(end for _, end in spans),
        *(start - length for start, _ in spans),
    }
    return [(abs(start - wanted), start) for start in starts if low <= start <= high]
