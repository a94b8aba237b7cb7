"""What is drawn over the cards: outlines, and shapes of solid colour."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem, QGraphicsScene

from klondike_qt.ui.art.metrics import CORNER
from klondike_qt.ui.table.layout import Box

OVER_PILES = 500  # Under the cards in flight.
EDGE = QColor(10, 14, 18, 225)


def around(box: Box, card_width: float, grow: float) -> QPainterPath:
    """A card's rounded shape, some pixels outside a box."""
    path, radius = QPainterPath(), CORNER * card_width + grow
    path.addRoundedRect(QRectF(*box).adjusted(-grow, -grow, grow, grow), radius, radius)
    return path


class Overlay(QGraphicsPathItem):
    """A bright line with a dark edge, which stands out on felt and on cards alike."""

    def __init__(self, scene: QGraphicsScene, rank: int) -> None:
        super().__init__()
        self._line = QGraphicsPathItem(self)
        self.setZValue(OVER_PILES + rank)
        self.setVisible(False)
        scene.addItem(self)

    def outline(
        self,
        boxes: Iterable[Box],
        card_width: float,
        colour: QColor,
        *,
        spread: float = 0.0,
        dashed: bool = False,
        wash: int = 0,
    ) -> None:
        path, width = QPainterPath(), max(card_width * 0.028, 2)
        for box in boxes:
            path.addPath(around(box, card_width, spread * card_width))
        self._draw(path, colour, width, width * 1.4 + 1.5, wash)
        if dashed:
            pen = self._line.pen()
            pen.setDashPattern([2.5, 2])
            self._line.setPen(pen)

    def fill(self, path: QPainterPath, colour: QColor) -> None:
        """Its edge reaches a pixel beyond the path."""
        self._draw(path, colour, line=0, edge=2, wash=255)

    def _draw(
        self, path: QPainterPath, colour: QColor, line: float, edge: float, wash: int
    ) -> None:
        for item, ink, width in ((self, EDGE, edge), (self._line, colour, line)):
            pen = QPen(ink, width, j=Qt.PenJoinStyle.RoundJoin)
            item.setPen(pen if width else QPen(Qt.PenStyle.NoPen))
            item.setPath(path)
            item.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self._line.setBrush(QColor(colour.red(), colour.green(), colour.blue(), wash))
        self.setVisible(not path.isEmpty())
