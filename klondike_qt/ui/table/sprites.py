"""Card art as pixmaps of one size, each drawn when first needed."""

from collections.abc import Callable, Hashable
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from klondike_qt.engine import Card
from klondike_qt.engine.cards import Pile
from klondike_qt.ui.art.backs import paint_back
from klondike_qt.ui.art.faces import paint_face
from klondike_qt.ui.art.metrics import ASPECT, CORNER
from klondike_qt.ui.art.painting import blank
from klondike_qt.ui.art.slots import paint_slot

SHADOW = 0.045  # How far it reaches, in card widths.
SHADOW_RINGS = 5


class DeckStyle(NamedTuple):
    width: int
    ratio: float
    back: str
    four_colour: bool
    large_print: bool
    on_picture: bool
    picture_id: str


class Sprites:
    """Shadows are baked in: a drop-shadow effect makes a 4K frame ten times dearer."""

    def __init__(self, style: DeckStyle) -> None:
        self.style = style
        # In whole device pixels, so that a card at rest is copied and not resampled.
        self.margin = ceil(style.width * SHADOW * style.ratio) / style.ratio
        width, height = (
            round(side * style.width * style.ratio) / style.ratio for side in (1, ASPECT)
        )
        self._rect = QRectF(self.margin, self.margin, width, height)
        self._cache: dict[Hashable, QPixmap] = {}

    def face(self, card: Card) -> QPixmap:
        four_colour, large_print = self.style.four_colour, self.style.large_print
        return self._sprite(
            card,
            lambda painter: paint_face(
                painter, self._rect, card, four_colour=four_colour, large_print=large_print
            ),
        )

    def back(self) -> QPixmap:
        return self._sprite(
            "back", lambda painter: paint_back(painter, self._rect, self.style.back)
        )

    def slot(self, pile: Pile, recycle: bool) -> QPixmap:
        pile = Pile.COLUMN_1 if pile.is_column else pile
        return self._sprite(
            (pile, recycle),
            lambda painter: paint_slot(
                painter, self._rect, pile, recycle=recycle, bold=self.style.on_picture
            ),
            shadow=False,
        )

    def _sprite(
        self, key: Hashable, paint: Callable[[QPainter], None], shadow: bool = True
    ) -> QPixmap:
        if key not in self._cache:
            if shadow:
                pixmap = self._sprite("shadow", self._paint_shadow, shadow=False).copy()
            else:
                corner = self._rect.bottomRight() + QPointF(self.margin, self.margin)
                pixmap = blank(corner.x(), corner.y(), self.style.ratio)
            with QPainter(pixmap) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                paint(painter)
            self._cache[key] = pixmap
        return self._cache[key]

    def _paint_shadow(self, painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        for ring in range(1, SHADOW_RINGS + 1):
            reach = self.margin * ring / SHADOW_RINGS
            painter.setBrush(QColor(0, 0, 0, 30 - 5 * ring))
            radius = CORNER * self.style.width + reach * 0.7
            rect = self._rect.adjusted(-reach * 0.6, -reach * 0.45, reach * 0.6, reach)
            painter.drawRoundedRect(rect, radius, radius)
