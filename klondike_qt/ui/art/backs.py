"""The three card backs."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from klondike_qt.ui.art.canvas import card_grid, draw_blank, draw_outline

BACKS: tuple[str, ...] = ("lattice", "sunburst", "waves")


def paint_back(painter: QPainter, rect: QRectF, name: str) -> None:
    with card_grid(painter, rect):
        draw_blank(painter)
        draw_outline(painter, 6, fill=QColor(("#223a75", "#a31f34", "#11606e")[BACKS.index(name)]))
