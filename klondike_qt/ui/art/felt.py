"""The cloth, and the colours that can be read on it."""

import math
import random
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QPainter,
    QPainterPath,
    QRadialGradient,
    QTransform,
    qRgba,
)

from klondike_qt.game.settings import Settings
from klondike_qt.ui.art.canvas import pixel
from klondike_qt.ui.art.own_pictures import PICTURE, paint_picture, picture_colour
from klondike_qt.ui.art.painting import blank
from klondike_qt.ui.colours import mix


class Felt(NamedTuple):
    light: QColor  # Under the lamp.
    dark: QColor  # In the far corners.
    text: QColor = QColor("#ffffff")
    ring: QColor = QColor("#ffffff")  # Keyboard focus.
    glow: QColor = QColor("#ffd866")  # Hints, legal targets and the selection.
    lit: QColor = QColor("#45d8ff")  # A card that the coach names, in praise or blame.
    is_picture: bool = False


FELTS: dict[str, Felt] = {
    "green": Felt(QColor("#1f7a4d"), QColor("#0a3d28")),
    "blue": Felt(QColor("#27699f"), QColor("#0e2c50")),
    "red": Felt(QColor("#962d3a"), QColor("#46111c")),
    "slate": Felt(QColor("#4c5866"), QColor("#1c222b")),
}

_TILE = 192


def felt_named(name: str) -> Felt:
    """A picture that has gone missing gives the default felt."""
    if name == PICTURE and (colour := picture_colour("felt")) is not None:
        return Felt(colour, colour.darker(200), is_picture=True)
    return FELTS.get(name) or FELTS[Settings().felt]


def felt_colour(settings: Settings) -> QColor:
    """The table's colour under the lamp. White text can be read on it."""
    return felt_named(settings.felt).light


def paint_felt(painter: QPainter, rect: QRectF, name: str) -> None:
    felt = felt_named(name)
    if felt.is_picture:
        paint_picture(painter, rect, "felt")
        return
    lamp = QRadialGradient(0.5, 0.36, 0.86)
    lamp.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    for step in range(13):
        # A cosine has no crease for the eye to catch, at the centre or at the rim.
        shade = (1 - math.cos(math.pi * step / 12)) / 2
        lamp.setColorAt(step / 12, QColor(mix(felt.light.name(), felt.dark.name(), shade)))
    grain = QBrush(_grain())
    # One fibre to a device pixel: scaling the tile would blur it, and cost far more.
    grain.setTransform(QTransform.fromScale(pixel(painter), pixel(painter)))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.fillRect(rect, lamp)
    painter.fillRect(rect, grain)
    painter.restore()


def paint_cloth(painter: QPainter, rect: QRectF, name: str) -> None:
    """A piece of felt with smooth round corners, which clipping would leave jagged."""
    cloth = blank(rect.width(), rect.height(), painter.device().devicePixelRatioF())
    whole = QRectF(QPointF(), rect.size())
    corners = QPainterPath()
    corners.addRect(whole.adjusted(-1, -1, 1, 1))
    corners.addRoundedRect(whole, 6, 6)
    with QPainter(cloth) as weaver:
        paint_felt(weaver, whole, name)
        weaver.setRenderHint(QPainter.RenderHint.Antialiasing)
        weaver.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
        weaver.fillPath(corners, Qt.GlobalColor.black)
    painter.drawPixmap(rect.topLeft(), cloth)


@cache
def _grain() -> QImage:
    """A tile of faint shadow. It only darkens, so the cloth is never lighter than `light`."""
    noise = random.Random(0).randbytes(_TILE * _TILE)
    tile = QImage(noise, _TILE, _TILE, _TILE, QImage.Format.Format_Indexed8)
    tile.setColorTable([qRgba(0, 0, 0, level // 12) for level in range(256)])
    return tile.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
