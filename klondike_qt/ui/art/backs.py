"""The card backs: a pattern, or the player's picture, in a gilt frame, inside a paper border."""

import math
from collections.abc import Callable

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QRadialGradient, QTransform

from klondike_qt.ui.art.canvas import (
    GOLD,
    HEIGHT,
    WIDTH,
    card_grid,
    draw_blank,
    draw_outline,
    pixel,
)
from klondike_qt.ui.art.glyphs import STAR, parse_path, stamp
from klondike_qt.ui.art.own_pictures import PICTURE, paint_picture, picture_colour

_BORDER = 6  # Thin, so that a closed-up stack shows paper and colour by turns.
_FRAME = 13
_CENTRE = QPointF(0, 0)
_CREAM = "#fbeecb"
_PETAL = "M0 0 Q-22 -58 0 -100 Q22 -58 0 0 Z"


def paint_back(painter: QPainter, rect: QRectF, name: str) -> None:
    colour, draw_pattern = _DESIGNS.get(name) or _DESIGNS[BACKS[0]]
    ground = QColor(colour)
    if name == PICTURE and (average := picture_colour("back")) is not None:
        # Dark whatever the picture, or a closed-up stack could not be counted.
        ground, draw_pattern = QColor.fromHsv(average.hue(), average.saturation(), 80), _picture
    with card_grid(painter, rect):
        draw_blank(painter)
        # On a small card the border keeps a pixel of paper inside the edge.
        draw_outline(painter, min(max(_BORDER, 2 * pixel(painter)), _FRAME), fill=ground)
        painter.save()
        painter.setClipRect(
            QRectF(_FRAME, _FRAME, WIDTH - 2 * _FRAME, HEIGHT - 2 * _FRAME),
            Qt.ClipOperation.IntersectClip,
        )
        painter.translate(WIDTH / 2, HEIGHT / 2)
        draw_pattern(painter, ground)
        painter.restore()
        # The frame hides the clip's edge, which Qt does not smooth.
        draw_outline(painter, _FRAME, pen=QPen(ground, 5))
        draw_outline(painter, _FRAME, pen=QPen(QColor(GOLD), 1.5))


def _picture(painter: QPainter, ground: QColor) -> None:
    whole = QRectF(-WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT)
    paint_picture(painter, whole.adjusted(_FRAME, _FRAME, -_FRAME, -_FRAME), "back")


def _lattice(painter: QPainter, ground: QColor) -> None:
    across, down = 14.5, 21.2
    painter.setPen(QPen(QColor("#4a66a8"), 1.3))
    for step in range(-11, 12, 2):
        for slope in (-6, 6):
            x = step * across
            painter.drawLine(QLineF(x - slope * across, -6 * down, x + slope * across, 6 * down))
    star, gold, pale = parse_path(STAR), QColor(GOLD), QColor("#9db4e6")
    for row in range(-5, 6):
        for column in range(-4 - row % 2, 6, 2):
            size, ink = (13, gold) if row % 2 else (8, pale)
            if math.hypot(column * across, row * down) > 48:  # Clear of the medallion.
                stamp(painter, star, column * across, row * down, size, ink)
    _disc(painter, 45, ground)
    _disc(painter, 42, gold)
    _disc(painter, 40, ground.darker(135))
    _rosette(painter, 8, 30, pale, turn=22.5)
    _rosette(painter, 8, 37, QColor(_CREAM))
    _disc(painter, 9, ground)
    _disc(painter, 6.5, gold)


def _sunburst(painter: QPainter, ground: QColor) -> None:
    glow = QRadialGradient(_CENTRE, 160)
    glow.setColorAt(0.2, QColor("#f08a3c"))
    glow.setColorAt(1, ground.lighter(118))
    painter.setBrush(glow)
    painter.drawPath(_wheel("M0 0 L-10.5 -160 L10.5 -160 Z", 24))
    gold = QColor(GOLD)
    _disc(painter, 56, ground)
    painter.fillPath(_wheel("M-7 -30 L0 -72 L7 -30 Z", 12), gold)
    painter.fillPath(_wheel("M-5 -30 L0 -53 L5 -30 Z", 12, turn=15), QColor(_CREAM))
    _disc(painter, 34, ground.darker(125))
    _disc(painter, 31, gold)
    _disc(painter, 26, ground.darker(125))
    _rosette(painter, 12, 24, QColor(_CREAM))
    _disc(painter, 6, gold)


def _waves(painter: QPainter, ground: QColor) -> None:
    foam, swell = QColor("#bfe6df"), ground.lighter(150)
    for row in range(-8, 11):
        crest = QColor(GOLD) if row % 4 == 1 else foam
        rings = ((29, crest), (27.4, ground), (21, swell), (17, ground), (11, swell), (7, ground))
        for radius, colour in rings:
            painter.setBrush(colour)
            for column in range(-4 + row % 2, 4 + 1, 2):
                painter.drawEllipse(QPointF(column * 29, row * 15), radius, radius)


def _disc(painter: QPainter, radius: float, colour: QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawEllipse(_CENTRE, radius, radius)


def _rosette(painter: QPainter, petals: int, radius: float, ink: QColor, turn: float = 0) -> None:
    stamp(painter, _wheel(_PETAL, petals, turn), 0, 0, radius, ink)


def _wheel(spoke: str, count: int, turn: float = 0) -> QPainterPath:
    shape, wheel = parse_path(spoke), QPainterPath()
    for step in range(count):
        wheel.addPath(QTransform().rotate(turn + 360 * step / count).map(shape))
    return wheel


_DESIGNS: dict[str, tuple[str, Callable[[QPainter, QColor], None]]] = {
    "lattice": ("#1f3468", _lattice),
    "sunburst": ("#9c1a30", _sunburst),
    "waves": ("#0f5868", _waves),
}
BACKS: tuple[str, ...] = tuple(_DESIGNS)
