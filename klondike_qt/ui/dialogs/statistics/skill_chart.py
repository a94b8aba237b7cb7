"""Skill over time, with its margin as a band."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QDateTime, QLineF, QLocale, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QLabel, QSizePolicy

from klondike_qt.game.skill import Graded, Skill
from klondike_qt.ui.art.painting import round_pen
from klondike_qt.ui.theme import colours
from klondike_qt.ui.wording import names

MOST_POINTS = 50
_Align = Qt.AlignmentFlag


class SkillChart(QLabel):  # A label, so that screen readers don't skip it as mere layout.
    def __init__(self) -> None:
        super().__init__()
        self.points: Sequence[tuple[Graded, Skill]] = ()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def plot(self, points: Sequence[tuple[Graded, Skill]]) -> None:
        """It takes two to make a trend."""
        self.points = points
        self.setVisible(len(points) > 1)
        if len(points) > 1:
            text = self.tr("Chart of skill over time: {first} on {day}, and {last} now")
            first, last = (names.number(round(points[at][1].figure)) for at in (0, -1))
            self.setAccessibleName(text.format(first=first, last=last, day=_day(points[0][0])))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(12, 7) * self.fontMetrics().height()

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)  # The outline, when it has the focus.
        line, inside = self.fontMetrics().height(), QRectF(self.contentsRect())
        scale_width = self.fontMetrics().horizontalAdvance(names.number(100)) + 0.5 * line
        plot = inside.adjusted(scale_width, 0.5 * line, -5, -1.4 * line)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_axes(painter, inside, plot)
            self._paint_skill(painter, plot)

    def _paint_axes(self, painter: QPainter, inside: QRectF, plot: QRectF) -> None:
        line = self.fontMetrics().height()
        for figure in range(0, 101, 25 if plot.height() > 7 * line else 50):
            y = math.floor(plot.bottom() - plot.height() * figure / 100) + 0.5
            painter.setPen(colours().line if figure else colours().edge)
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            painter.setPen(colours().quiet)
            box = QRectF(0, y - line / 2, plot.left() - 0.4 * line, line)
            painter.drawText(box, _Align.AlignRight, names.number(figure))
        dates = QRectF(plot.left(), inside.bottom() - line, plot.width(), line)
        first, last = _day(self.points[0][0]), _day(self.points[-1][0])
        painter.drawText(dates, _Align.AlignLeft, first * (first != last))
        painter.drawText(dates, _Align.AlignRight, last)

    def _paint_skill(self, painter: QPainter, plot: QRectF) -> None:
        def curve(figures: Sequence[float]) -> list[QPointF]:
            step = plot.width() / (len(figures) - 1)
            return [
                QPointF(plot.left() + n * step, plot.bottom() - plot.height() * figure / 100)
                for n, figure in enumerate(figures)
            ]

        figures, lows, highs = map(curve, zip(*(skill for _, skill in self.points), strict=True))
        band = QColor(colours().accent)
        band.setAlphaF(0.25)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(band)
        painter.drawPolygon(QPolygonF(highs + lows[::-1]))
        painter.setPen(round_pen(colours().accent, 2.5))
        painter.drawPolyline(QPolygonF(figures))
        painter.setBrush(QColor(colours().accent))
        painter.drawEllipse(figures[-1], 2.5, 2.5)


def _day(round_: Graded) -> str:
    day = QDateTime.fromSecsSinceEpoch(round_.ended_at).date()
    return QLocale().toString(day, QLocale.FormatType.ShortFormat)
