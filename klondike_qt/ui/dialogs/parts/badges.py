"""The round badges that History, the calendar and Review put on rounds, days and moves."""

from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap, QPolygonF
from PySide6.QtWidgets import QWidget

from klondike_qt.ui.art.painting import blank, round_pen
from klondike_qt.ui.theme import colours


class Badge(Enum):
    CROWN = auto()  # A clean win.
    TICK = auto()  # Any other win.
    LOST = auto()
    ABANDONED = auto()
    MISTAKE = auto()
    BLUNDER = auto()
    LOSING_MOVE = auto()


# Signs are drawn, so that they need no font. Each is some strokes, in a square from -10 to 10.
_Stroke = tuple[tuple[float, float], ...]
_CROSS = ((-3.3, -3.3), (3.3, 3.3)), ((3.3, -3.3), (-3.3, 3.3))
_QUERY = (
    ((-2.3, -2.9), (-1.6, -4.4), (0, -5), (1.6, -4.4), (2.3, -2.9), (1.8, -1.5), (0, 0), (0, 1.3)),
    ((0, 4.8), (0, 4.9)),
)
_STROKES: dict[Badge, tuple[_Stroke, ...]] = {
    Badge.TICK: (((-4.2, 0.4), (-1.3, 3.3), (4.2, -3)),),
    Badge.LOST: _CROSS,
    Badge.LOSING_MOVE: _CROSS,
    Badge.ABANDONED: (((-3.8, 0), (3.8, 0)),),
    Badge.MISTAKE: _QUERY,
    Badge.BLUNDER: tuple(
        tuple((0.85 * x + side, 0.9 * y) for x, y in stroke)
        for side in (-3.4, 3.4)
        for stroke in _QUERY
    ),
}
_CROWN = (-4.8, 4.2), (-6.2, -3.6), (-2.7, -0.5), (0, -5.4), (2.7, -0.5), (6.2, -3.6), (4.8, 4.2)


def badge_colours(badge: Badge) -> tuple[str, str]:
    """Of its disc, and of its sign."""
    theme = colours()
    return {
        Badge.CROWN: (theme.gold, theme.on_gold),
        Badge.TICK: (theme.gold, theme.on_gold),
        Badge.LOST: (theme.raised, theme.bad),
        Badge.ABANDONED: (theme.raised, theme.quiet),
        Badge.MISTAKE: (theme.caution, theme.panel),
        Badge.BLUNDER: (theme.bad, theme.panel),
        Badge.LOSING_MOVE: (theme.text, theme.panel),
    }[badge]


def paint_badge(painter: QPainter, centre: QPointF, radius: float, badge: Badge) -> None:
    disc, sign = badge_colours(badge)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(disc))
    painter.drawEllipse(centre, radius, radius)
    painter.translate(centre)
    painter.scale(radius / 10, radius / 10)
    path = QPainterPath()
    for stroke in _STROKES.get(badge, (_CROWN,)):
        path.addPolygon(QPolygonF([QPointF(x, y) for x, y in stroke]))
    if badge is Badge.CROWN:
        painter.fillPath(path, QColor(sign))
    else:
        painter.strokePath(path, round_pen(sign, 2.1))
    painter.restore()


def badge_picture(badge: Badge, side: int, widget: QWidget) -> QPixmap:
    picture = blank(side, side, widget.devicePixelRatioF())
    with QPainter(picture) as painter:
        paint_badge(painter, QRectF(0, 0, side, side).center(), side / 2 - 0.5, badge)
    return picture
