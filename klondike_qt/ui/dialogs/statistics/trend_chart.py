"""The win rate over time."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise

from PySide6.QtCore import QDateTime, QLineF, QLocale, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QLabel, QSizePolicy

from klondike_qt.game.results import TrendPoint
from klondike_qt.ui.art.painting import round_pen
from klondike_qt.ui.colours import mix
from klondike_qt.ui.theme import colours
from klondike_qt.ui.wording import joined
from klondike_qt.ui.wording.names import percent

MOST_POINTS = 120
_MOST_BARS, _FEWEST_IN_A_BAR = 20, 5
_Align = Qt.AlignmentFlag


def merged(points: Sequence[TrendPoint]) -> list[TrendPoint]:
    """Runs that are long enough for their win rate to mean something."""
    count = max(1, min(_MOST_BARS, sum(point.rounds for point in points) // _FEWEST_IN_A_BAR))
    edges = [len(points) * n // count for n in range(count + 1)]
    return [
        TrendPoint(run[-1].ended_at, sum(p.rounds for p in run), sum(p.won for p in run))
        for start, end in pairwise(edges)
        if (run := points[start:end])
    ]


class TrendChart(QLabel):  # A label, so that screen readers don't skip it as mere layout.
    """A line for the rate so far, over bars for each run of rounds."""

    def __init__(self) -> None:
        super().__init__()
        self._points: Sequence[TrendPoint] = ()
        self._bars: Sequence[TrendPoint] = ()
        self._rounds = 0
        self.setAccessibleName(self.tr("Chart of the win rate over time"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def plot(self, points: Sequence[TrendPoint]) -> None:
        self._points, self._bars = points, merged(points)
        self._rounds = sum(point.rounds for point in points)
        self.setAccessibleDescription(self._description())
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(12, 9) * self.fontMetrics().height()

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        line, inside = self.fontMetrics().height(), QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._rounds < 2:
                painter.setPen(colours().quiet)
                flags = _Align.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(inside, flags, self.accessibleDescription())
                return
            scale_width = self.fontMetrics().horizontalAdvance(percent(1)) + 0.5 * line
            plot = inside.adjusted(scale_width, 2 * line, -4, -1.4 * line)
            self._paint_key(painter, inside)
            self._paint_axes(painter, inside, plot)
            self._paint_rates(painter, plot)

    def _description(self) -> str:
        if self._rounds < 2:
            return self.tr("Your win rate is charted here once two rounds have ended.")
        overall = percent(sum(point.won for point in self._points) / self._rounds)
        text = self.tr("{rate} over %n round(s).", "", self._rounds).format(rate=overall)
        if len(self._bars) < 2:
            return text
        first, last = (percent(bar.won / bar.rounds) for bar in (self._bars[0], self._bars[-1]))
        change = self.tr("It was {first} at first, and {last} lately.")
        return joined(text, change.format(first=first, last=last))

    def _paint_key(self, painter: QPainter, inside: QRectF) -> None:
        line, x, y = self.fontMetrics().height(), inside.left(), inside.top()
        overall = self.tr("Overall")
        painter.setPen(round_pen(colours().accent, 2.5))
        painter.drawLine(QLineF(x + 2, y + line / 2, x + 0.9 * line, y + line / 2))
        painter.setPen(colours().quiet)
        painter.drawText(QRectF(x + 1.3 * line, y, inside.width(), line), overall)
        if len(self._bars) > 1:
            x += self.fontMetrics().horizontalAdvance(overall) + 2.3 * line
            painter.fillRect(QRectF(x, y + 0.1 * line, 0.6 * line, 0.8 * line), _bar_colour())
            text = self.tr("Per %n round(s)", "", round(self._rounds / len(self._bars)))
            painter.drawText(QRectF(x + line, y, inside.width(), line), text)

    def _paint_axes(self, painter: QPainter, inside: QRectF, plot: QRectF) -> None:
        line = self.fontMetrics().height()
        steps = 4 if plot.height() > 7 * line else 2
        for step in range(steps + 1):
            y = math.floor(plot.bottom() - plot.height() * step / steps) + 0.5
            painter.setPen(colours().line if step else colours().edge)
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            painter.setPen(colours().quiet)
            box = QRectF(0, y - line / 2, plot.left() - 0.4 * line, line)
            painter.drawText(box, _Align.AlignRight, percent(step / steps))
        dates = QRectF(plot.left(), inside.bottom() - line, plot.width(), line)
        painter.drawText(dates, _Align.AlignLeft, _short_date(self._points[0].ended_at))
        painter.drawText(dates, _Align.AlignRight, _short_date(self._points[-1].ended_at))

    def _paint_rates(self, painter: QPainter, plot: QRectF) -> None:
        def at(rounds: int, rate: float) -> QPointF:
            x = plot.left() + plot.width() * rounds / self._rounds
            return QPointF(x, plot.bottom() - plot.height() * rate)

        done = 0
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_bar_colour())
        for bar in self._bars if len(self._bars) > 1 else ():
            box = QRectF(at(done, bar.won / bar.rounds), at(done + bar.rounds, 0))
            gap = box.width() * 0.14
            painter.drawRoundedRect(box.adjusted(gap, 0, -gap, -1), 3, 3)
            done += bar.rounds
        rounds = accumulate(point.rounds for point in self._points)
        wins = accumulate(point.won for point in self._points)
        curve = [at(played, won / played) for played, won in zip(rounds, wins, strict=True)]
        curve.insert(0, QPointF(plot.left(), curve[0].y()))
        painter.setPen(round_pen(colours().accent, 2.5))
        painter.drawPolyline(QPolygonF(curve))
        painter.setBrush(QColor(colours().accent))
        painter.drawEllipse(curve[-1], 2.5, 2.5)


def _bar_colour() -> QColor:
    return QColor(mix(colours().panel, colours().good, 0.4))


def _short_date(unix_time: int) -> str:
    day = QDateTime.fromSecsSinceEpoch(unix_time).date()
    return QLocale().toString(day, QLocale.FormatType.ShortFormat)
