"""What a celebration draws on."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QTransform
from PySide6.QtWidgets import QWidget

from klondike_qt.engine import Card
from klondike_qt.engine.cards import DECK
from klondike_qt.ui.art.felt import paint_felt
from klondike_qt.ui.table.view import TableView


class Figure(NamedTuple):
    """A card about its centre."""

    card: Card
    x: float
    y: float
    angle: float = 0.0
    scale: float = 1.0

    def towards(self, end: "Figure", share: float) -> "Figure":
        numbers = zip(self[1:], end[1:], strict=True)
        return Figure(self.card, *(one + (other - one) * share for one, other in numbers))


class Sheet(QWidget):
    """Covers the table and keeps what is drawn on it, so that a frame costs only what is new."""

    def __init__(self, view: TableView) -> None:
        super().__init__(view.viewport())
        table = view.table
        table.sharpen()
        self._layout, self.sprites = table.layout, table.sprites
        self.card_width, self.card_height = table.layout.card_width, table.layout.card_height
        self.at_home = list(DECK)  # Lowest first.
        self._figures: dict[Figure, QRectF] = {}
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(view.viewport().rect())
        self._kept = QPixmap(self.size() * self.sprites.look.ratio)
        self._kept.setDevicePixelRatio(self.sprites.look.ratio)
        with self.drawing(QRectF(self.rect())) as painter:
            paint_felt(painter, QRectF(self.rect()), table.settings.felt)
        self.show()

    def take(self, card: Card) -> Figure:
        """Lifts a card off its foundation."""
        self.at_home.remove(card)
        return self._at_rest(card)

    @contextmanager
    def drawing(self, within: QRectF) -> Iterator[QPainter]:
        with QPainter(self._kept) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            yield painter
        self.update(within.toAlignedRect().adjusted(-1, -1, 1, 1))

    def keep(self, figure: Figure, art: QPixmap | None = None) -> None:
        """Leaves a card on the sheet for good, perhaps with other art of the same size."""
        with self.drawing(self._bounds(figure)) as painter:
            self._paint(painter, figure, art or self.sprites.face(figure.card))

    def show_figures(self, in_the_air: list[Figure]) -> None:
        tops = {card.suit: card for card in self.at_home}.values()
        before = self._figures
        self._figures = {
            figure: before.get(figure) or self._bounds(figure)
            for figure in (*map(self._at_rest, tops), *in_the_air)
        }
        for figure in before.keys() ^ self._figures.keys():
            bounds = before.get(figure) or self._figures[figure]
            self.update(bounds.toAlignedRect().adjusted(-1, -1, 1, 1))

    def paintEvent(self, event: QPaintEvent) -> None:
        region = event.region()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._kept)
            for figure, bounds in self._figures.items():
                if region.intersects(bounds.toAlignedRect()):
                    self._paint(painter, figure, self.sprites.face(figure.card))

    def _at_rest(self, card: Card) -> Figure:
        slot = self._layout.slots[card.foundation]
        return Figure(card, slot.x + slot.width / 2, slot.y + slot.height / 2)

    def _corner(self) -> QPointF:
        """Of a card's art, from the card's centre."""
        margin = self.sprites.margin
        return QPointF(-self.card_width / 2 - margin, -self.card_height / 2 - margin)

    def _bounds(self, figure: Figure) -> QRectF:
        return _placing(figure).mapRect(QRectF(self._corner(), -self._corner()))

    def _paint(self, painter: QPainter, figure: Figure, art: QPixmap) -> None:
        upright = (figure.angle, figure.scale) == (0, 1)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, not upright)
        painter.setTransform(_placing(figure))
        painter.drawPixmap(self._corner(), art)


def _placing(figure: Figure) -> QTransform:
    moved = QTransform.fromTranslate(figure.x, figure.y)
    return moved.rotate(figure.angle).scale(figure.scale, figure.scale)
