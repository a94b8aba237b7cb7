"""What is drawn over the cards: outlines, the hint's arrow and the stock's count."""

from collections.abc import Iterable

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QPolygonF, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem, QGraphicsPixmapItem, QGraphicsScene

from klondike_qt.ui.art.metrics import CORNER
from klondike_qt.ui.art.slots import paint_recycle_mark
from klondike_qt.ui.table.layout import Box
from klondike_qt.ui.table.sprites import blank

OVER_PILES = 500  # Under the cards in flight.
EDGE = QColor(10, 14, 18, 225)


class Mark(QGraphicsPathItem):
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
        path, grow = QPainterPath(), spread * card_width
        for box in boxes:
            radius = CORNER * card_width + grow
            path.addRoundedRect(QRectF(*box).adjusted(-grow, -grow, grow, grow), radius, radius)
        self._draw(path, max(card_width * 0.028, 2), colour, wash)
        if dashed:
            pen = self._line.pen()
            pen.setDashPattern([2.5, 2])
            self._line.setPen(pen)

    def arrow(self, start: QPointF, end: QPointF, card_width: float, colour: QColor) -> None:
        line, unit = QLineF(start, end), max(card_width * 0.04, 2.5)
        tip = line.length()
        upper = [(0, -unit / 3), (tip - 5 * unit, -unit), (tip - 5 * unit, -2.8 * unit), (tip, 0)]
        points = upper + [(x, -y) for x, y in reversed(upper[:-1])]
        path = QPainterPath()
        path.addPolygon(QPolygonF([QPointF(x, y) for x, y in points]))
        path.closeSubpath()
        turned = QTransform().translate(start.x(), start.y()).rotate(-line.angle())
        self._draw(turned.map(path), 1, colour, wash=255)

    def _draw(self, path: QPainterPath, width: float, colour: QColor, wash: int) -> None:
        for item, ink, breadth in ((self, EDGE, width * 1.4 + 1.5), (self._line, colour, width)):
            item.setPen(QPen(ink, breadth, j=Qt.PenJoinStyle.RoundJoin))
            item.setPath(path)
            item.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self._line.setBrush(QColor(colour.red(), colour.green(), colour.blue(), wash))
        self.setVisible(not path.isEmpty())


class StockCount(QGraphicsPixmapItem):
    """How many cards are left, with a recycle mark when the next draw is the last."""

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__()
        self.setZValue(OVER_PILES)
        scene.addItem(self)

    def count(self, cards: int, last_draw: bool, over: Box, ratio: float) -> None:
        self.setVisible(cards > 0)
        height = round(max(over.width * 0.2, 16))
        width = round(height * (2.1 if last_draw else 1.55))
        pixmap, rect = blank(width, height, ratio), QRectF(0, 0, width, height)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(EDGE)
            painter.drawRoundedRect(rect, height / 2, height / 2)
            white = QColor("white")
            if last_draw:
                rect.setWidth(height * 1.25)
                mark = QRectF(height * 1.1, height * 0.15, height * 0.7, height * 0.7)
                paint_recycle_mark(painter, mark, white)
            font = QFont()
            font.setPixelSize(round(height * 0.64))
            font.setBold(True)
            painter.setFont(font)
            painter.setPen(white)
            painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, str(cards))
        self.setPixmap(pixmap)
        self.setPos(round(over.x + (over.width - width) / 2), round(over.bottom - height * 1.35))
