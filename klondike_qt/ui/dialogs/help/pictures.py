"""The help's pictures, drawn with the game's own art at the size they are shown."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontInfo, QImage, QPainter, QPainterPath, QTransform

from klondike_qt.engine import Card, deal
from klondike_qt.engine.cards import FOUNDATIONS, Pile
from klondike_qt.engine.moves import DRAW
from klondike_qt.game.settings import Settings
from klondike_qt.ui.art.backs import paint_back
from klondike_qt.ui.art.faces import paint_face
from klondike_qt.ui.art.felt import FELTS, paint_cloth
from klondike_qt.ui.art.metrics import ASPECT
from klondike_qt.ui.art.painting import blank, round_pen
from klondike_qt.ui.art.slots import paint_slot

_LOOK = Settings()
_FACE_DOWN = "--"
_DOWN_STEP, _UP_STEP, _FAN_STEP = 0.12, 0.36, 0.36


def picture(name: str, width: int, ratio: float, font: QFont) -> QImage:
    draw, across, down = PICTURES[name]
    unit = width / across
    image = blank(width, round(down * unit), ratio)
    with QPainter(image) as painter:
        paint_cloth(painter, QRectF(0, 0, width, round(down * unit)), _LOOK.felt)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        font = QFont(font)
        font.setPixelSize(min(QFontInfo(font).pixelSize(), round(unit / 3)))
        painter.setFont(font)
        draw(_Sketch(painter, unit))
    return image.toImage()


class _Sketch:
    """Draws in card widths."""

    def __init__(self, painter: QPainter, unit: float) -> None:
        self._painter, self._unit = painter, unit

    def column(self, x: float, y: float, cards: str) -> None:
        for card in cards.split():
            self._card(x, y, card)
            y += _DOWN_STEP if card == _FACE_DOWN else _UP_STEP

    def fan(self, x: float, y: float, cards: str) -> None:
        for count, card in enumerate(cards.split()):
            self._card(x + count * _FAN_STEP, y, card)

    def slot(self, x: float, y: float, pile: Pile) -> None:
        paint_slot(self._painter, self._box(x, y), pile, recycle=True)

    def label(self, centre: float, y: float, text: str, start: float = 0.1) -> float:
        """Writes no further left than `start`, and returns where the next label may start."""
        half = self._painter.fontMetrics().horizontalAdvance(text) / self._unit / 2
        centre = max(centre, start + half)
        self._painter.setPen(FELTS[_LOOK.felt].text)
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
        self._painter.drawText(QRectF(centre * self._unit, y * self._unit, 0, 0), flags, text)
        return centre + half + 0.2

    def arrow(self, x: float, y: float) -> None:
        tip = x + 0.6
        path = QPainterPath(QPointF(x, y))
        path.lineTo(tip, y)
        path.moveTo(tip - 0.16, y - 0.16)
        path.lineTo(tip, y)
        path.lineTo(tip - 0.16, y + 0.16)
        pen = round_pen(FELTS[_LOOK.felt].glow, 0.06 * self._unit)
        self._painter.strokePath(QTransform.fromScale(self._unit, self._unit).map(path), pen)

    def _box(self, x: float, y: float) -> QRectF:
        unit = self._unit
        return QRectF(round(x * unit), round(y * unit), round(unit), round(unit * ASPECT))

    def _card(self, x: float, y: float, name: str) -> None:
        box = self._box(x, y)
        if name == _FACE_DOWN:
            paint_back(self._painter, box, _LOOK.back)
        else:
            small = self._unit < 44
            paint_face(self._painter, box, Card.parse(name), four_colour=False, large_print=small)


def _table(sketch: _Sketch) -> None:
    position = deal(617, draw=1).apply(DRAW)
    places = [0.3 + 1.15 * place for place in range(7)]
    sketch.column(places[0], 0.75, _FACE_DOWN)
    sketch.column(places[1], 0.75, str(position.waste[-1]))
    for x, pile in zip(places[3:], FOUNDATIONS, strict=True):
        sketch.slot(x, 0.75, pile)
    for x, cards, down in zip(places, position.columns, position.face_down, strict=True):
        sketch.column(x, 2.9, f"{_FACE_DOWN} " * down + str(cards[-1]))
    end = sketch.label(places[0] + 0.5, 0.42, QCoreApplication.translate("pictures", "Stock"))
    sketch.label(places[1] + 0.5, 0.42, QCoreApplication.translate("pictures", "Waste"), end)
    sketch.label(places[5] - 0.07, 0.42, QCoreApplication.translate("pictures", "Foundations"))
    sketch.label(places[3] + 0.5, 2.57, QCoreApplication.translate("pictures", "Columns"))


def _foundation(sketch: _Sketch) -> None:
    sketch.fan(0.64, 0.3, "AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH")


def _run(sketch: _Sketch) -> None:
    sketch.column(0.45, 0.3, "-- -- 8H 7S")
    sketch.column(1.65, 0.3, "-- 9C")
    sketch.arrow(3.0, 1.2)
    sketch.column(3.95, 0.3, "-- QD")
    sketch.column(5.15, 0.3, "-- 9C 8H 7S")


def _king(sketch: _Sketch) -> None:
    sketch.column(0.45, 0.3, "-- KS QH")
    sketch.slot(1.65, 0.3, Pile.COLUMN_2)
    sketch.arrow(3.0, 1.1)
    sketch.column(3.95, 0.3, "4D")
    sketch.column(5.15, 0.3, "KS QH")


def _draw(sketch: _Sketch) -> None:
    for x, cards in ((0.4, "5C"), (3.3, "JD 2S 9H")):
        sketch.column(x, 0.65, _FACE_DOWN)
        sketch.fan(x + 1.15, 0.65, cards)
    sketch.label(1.47, 0.36, QCoreApplication.translate("pictures", "Draw 1"))
    sketch.label(4.73, 0.36, QCoreApplication.translate("pictures", "Draw 3"))


# What draws each, and its width and height in card widths.
PICTURES: dict[str, tuple[Callable[[_Sketch], None], float, float]] = {
    "table": (_table, 8.5, 5.3),
    "foundation": (_foundation, 6.6, 2.0),
    "run": (_run, 6.6, 2.85),
    "king": (_king, 6.6, 2.5),
    "draw": (_draw, 6.6, 2.35),
}
