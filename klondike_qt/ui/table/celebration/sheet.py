"""What a celebration draws on."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QRegion, QTransform
from PySide6.QtWidgets import QWidget

from klondike_qt.engine import Card
from klondike_qt.engine.cards import DECK, Suit
from klondike_qt.ui.art.felt import paint_felt
from klondike_qt.ui.banners.banner import Banner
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
        self._view, self.sprites = view, table.sprites
        self.card_width, self.card_height = table.layout.card_width, table.layout.card_height
        self._foundations = {suit: [card for card in DECK if card.suit is suit] for suit in Suit}
        middles = {pile: QRectF(*box).center() for pile, box in table.layout.slots.items()}
        self._at_rest = {card: Figure(card, *middles[card.foundation].toTuple()) for card in DECK}
        reach = QPointF(self.card_width, self.card_height) / 2 + QPointF(1, 1) * self.sprites.margin
        self._art = QRectF(-reach, reach)  # About a card's centre, with its shadow.
        self._figures: dict[Figure, QRect] = {}
        self._changed = QRegion()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(view.viewport().rect())
        self._kept = QPixmap(self.size() * self.sprites.look.ratio)
        self._kept.setDevicePixelRatio(self.sprites.look.ratio)
        with self.drawing(QRectF(self.rect())) as painter:
            paint_felt(painter, QRectF(self.rect()), table.settings.felt)
        self.show()

    @property
    def at_home(self) -> list[Card]:
        """Lowest first."""
        return sorted(card for pile in self._foundations.values() for card in pile)

    def take(self, card: Card) -> Figure:
        """Lifts a card off its foundation."""
        self._foundations[card.suit].remove(card)
        return self._at_rest[card]

    @contextmanager
    def drawing(self, within: QRectF) -> Iterator[QPainter]:
        with QPainter(self._kept) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            yield painter
        self._changed += within.toAlignedRect().adjusted(-1, -1, 1, 1)

    def keep(self, figure: Figure, art: QPixmap | None = None) -> None:
        """Leaves a card on the sheet for good, perhaps with other art of the same size."""
        with self.drawing(QRectF(self._bounds(figure))) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, figure[3:] != (0, 1))
            self._paint(painter, figure, art or self.sprites.face(figure.card))

    def show_figures(self, in_the_air: list[Figure]) -> None:
        """Ends a frame."""
        tops = [self._at_rest[pile[-1]] for pile in self._foundations.values() if pile]
        before = self._figures
        self._figures = {
            figure: before.get(figure) or self._bounds(figure) for figure in (*tops, *in_the_air)
        }
        for figure in before.keys() ^ self._figures.keys():
            self._changed += before.get(figure) or self._figures[figure]
        self.update(self._changed - self._under_banners())
        self._changed = QRegion()

    def paintEvent(self, event: QPaintEvent) -> None:
        region = event.region()
        with QPainter(self) as painter:  # Nothing is smoothed: it wouldn't show on a moving card.
            painter.drawPixmap(0, 0, self._kept)
            for figure, bounds in self._figures.items():
                if region.intersects(bounds):
                    self._paint(painter, figure, self.sprites.face(figure.card))

    def _under_banners(self) -> QRegion:
        """Their round corners make Qt take them for see-through, and paint them at each frame."""
        hidden, around = QRegion(), self._view.parentWidget()
        for child in around.children() if around else ():
            if isinstance(child, Banner) and child.isVisible():
                box, corner = child.geometry().translated(-self._view.pos()), child.look.px(2)
                hidden += box.adjusted(corner, 0, -corner, 0)
                hidden += box.adjusted(0, corner, 0, -corner)
        return hidden

    def _bounds(self, figure: Figure) -> QRect:
        return _placing(figure).mapRect(self._art).toAlignedRect().adjusted(-1, -1, 1, 1)

    def _paint(self, painter: QPainter, figure: Figure, art: QPixmap) -> None:
        painter.setTransform(_placing(figure))
        painter.drawPixmap(self._art.topLeft(), art)


def _placing(figure: Figure) -> QTransform:
    moved = QTransform.fromTranslate(figure.x, figure.y)
    if (figure.angle, figure.scale) == (0, 1):
        return moved
    return moved.rotate(figure.angle).scale(figure.scale, figure.scale)
