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
from klondike_qt.ui.panel.panel import Panel
from klondike_qt.ui.table.view import TableView


class Pose(NamedTuple):
    """A card about its centre."""

    card: Card
    x: float
    y: float
    angle: float = 0.0
    scale: float = 1.0

    def towards(self, end: "Pose", share: float) -> "Pose":
        numbers = zip(self[1:], end[1:], strict=True)
        return Pose(self.card, *(one + (other - one) * share for one, other in numbers))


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
        self._at_rest = {card: Pose(card, *middles[card.foundation].toTuple()) for card in DECK}
        reach = QPointF(self.card_width, self.card_height) / 2 + QPointF(1, 1) * self.sprites.margin
        self._art = QRectF(-reach, reach)  # About a card's centre, with its shadow.
        self._poses: dict[Pose, QRect] = {}
        self._changed = QRegion()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(view.viewport().rect())
        self._kept = QPixmap(self.size() * self.sprites.style.ratio)
        self._kept.setDevicePixelRatio(self.sprites.style.ratio)
        with self.drawing(QRectF(self.rect())) as painter:
            paint_felt(painter, QRectF(self.rect()), table.settings.felt)
        self.show()

    @property
    def at_home(self) -> list[Card]:
        """Lowest first."""
        return sorted(card for pile in self._foundations.values() for card in pile)

    def take(self, card: Card) -> Pose:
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

    def keep(self, pose: Pose, art: QPixmap | None = None) -> None:
        """Leaves a card on the sheet for good, perhaps with other art of the same size."""
        with self.drawing(QRectF(self._bounds(pose))) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, pose[3:] != (0, 1))
            self._paint(painter, pose, art or self.sprites.face(pose.card))

    def show_poses(self, in_the_air: list[Pose]) -> None:
        """Ends a frame."""
        tops = [self._at_rest[pile[-1]] for pile in self._foundations.values() if pile]
        before = self._poses
        self._poses = {
            pose: before.get(pose) or self._bounds(pose) for pose in (*tops, *in_the_air)
        }
        for pose in before.keys() ^ self._poses.keys():
            self._changed += before.get(pose) or self._poses[pose]
        self.update(self._changed - self._under_panel())
        self._changed = QRegion()

    def paintEvent(self, event: QPaintEvent) -> None:
        region = event.region()
        with QPainter(self) as painter:  # Nothing is smoothed: it wouldn't show on a moving card.
            painter.drawPixmap(0, 0, self._kept)
            for pose, bounds in self._poses.items():
                if region.intersects(bounds):
                    self._paint(painter, pose, self.sprites.face(pose.card))

    def _under_panel(self) -> QRegion:
        """Its round corners make Qt take it for see-through, and paint it at each frame."""
        hidden, around = QRegion(), self._view.parentWidget()
        for child in around.children() if around else ():
            if isinstance(child, Panel) and child.isVisible():
                box, corner = child.geometry().translated(-self._view.pos()), child.look.px(2)
                hidden += box.adjusted(corner, 0, -corner, 0)
                hidden += box.adjusted(0, corner, 0, -corner)
        return hidden

    def _bounds(self, pose: Pose) -> QRect:
        return _placing(pose).mapRect(self._art).toAlignedRect().adjusted(-1, -1, 1, 1)

    def _paint(self, painter: QPainter, pose: Pose, art: QPixmap) -> None:
        painter.setTransform(_placing(pose))
        painter.drawPixmap(self._art.topLeft(), art)


def _placing(pose: Pose) -> QTransform:
    moved = QTransform.fromTranslate(pose.x, pose.y)
    if (pose.angle, pose.scale) == (0, 1):
        return moved
    return moved.rotate(pose.angle).scale(pose.scale, pose.scale)
