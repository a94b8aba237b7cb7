"""The grid that every card, back and slot is drawn on."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from klondike_qt.ui.art.metrics import ASPECT, CORNER

WIDTH = 200
HEIGHT = WIDTH * ASPECT
PAPER = "#fffdf8"
GOLD = "#e9b44c"
_EDGE = "#a09c94"


@contextmanager
def card_grid(painter: QPainter, rect: QRectF) -> Iterator[None]:
    """Maps WIDTH by HEIGHT onto the rectangle, and leaves the painter as it was."""
    painter.save()
    try:
        painter.translate(rect.topLeft())
        painter.scale(rect.width() / WIDTH, rect.height() / HEIGHT)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        yield
    finally:
        painter.restore()


def both_ends(painter: QPainter) -> Iterator[None]:
    """Runs a loop's body once upright and once upside down."""
    for _ in range(2):
        yield
        painter.translate(WIDTH, HEIGHT)
        painter.scale(-1, -1)


def pixel(painter: QPainter) -> float:
    """One device pixel, in the painter's own units."""
    area = abs(painter.deviceTransform().determinant())
    return float(area**-0.5) if area else 1.0


def draw_outline(
    painter: QPainter, inset: float, *, fill: QColor | None = None, pen: QPen | None = None
) -> None:
    """Draws the card's shape, some way in from its edge."""
    radius = max(CORNER * WIDTH - inset, 3)
    painter.setPen(Qt.PenStyle.NoPen if pen is None else pen)
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else fill)
    painter.drawRoundedRect(
        QRectF(inset, inset, WIDTH - 2 * inset, HEIGHT - 2 * inset), radius, radius
    )


def draw_blank(painter: QPainter) -> None:
    """Draws the paper, with an edge that is a whole number of pixels wide so that it is crisp."""
    step = pixel(painter)
    draw_outline(painter, 0, fill=QColor(_EDGE))
    draw_outline(painter, step * max(1, round(0.6 / step)), fill=QColor(PAPER))
