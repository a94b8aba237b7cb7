"""The chance of winning over a round. It is a slider, for the keyboard and for screen readers."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QColor, QLinearGradient, QMouseEvent, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QSlider

from klondike_qt.analysis.judging import Fault
from klondike_qt.engine.score import PER_CARD, STAKE
from klondike_qt.game.trial import Table
from klondike_qt.ui.art.painting import round_pen
from klondike_qt.ui.dialogs.parts.badges import Badge, paint_badge
from klondike_qt.ui.dialogs.parts.labels import scaled
from klondike_qt.ui.dialogs.review import pages
from klondike_qt.ui.dialogs.review.story import Story
from klondike_qt.ui.theme import colours
from klondike_qt.ui.wording import names
from klondike_qt.ui.wording.judgements import figure, measure

_VISIBLE_LUCK = 2  # Points of chance, or dollars.
_MOST_MONEY = 52 * PER_CARD - STAKE
_Align = Qt.AlignmentFlag


class ChanceChart(QSlider):
    """A plain slider, until a review begins."""

    def __init__(self, story: Story) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setRange(0, len(story.moves))
        self.setAccessibleName(self.tr("Moves made"))
        self._story, self._for_money, self._charted = story, story.for_money, False
        self._low, self._high = (-STAKE, 50) if story.for_money else (0, 100)
        self._off_the_line = False

    @property
    def caption(self) -> str:
        """The figure of the table on show, if the line has it."""
        known = self.value() < len(self._story.prospects) and not self._off_the_line
        return figure(self._story.prospects[self.value()]) if known else ""

    def point_to(self, table: Table) -> None:
        """For one that was undone, or is of another attempt, to where its moves leave the line."""
        count = self._story.shared_with(table)
        self._off_the_line = count < len(table.moves)
        with QSignalBlocker(self):
            self.setValue(count)
        self.update()

    def begin(self) -> None:
        self._charted = True
        self.follow_review()

    def follow_review(self) -> None:
        if self._for_money:
            chosen = (judgement.chosen for judgement in self._story.review.judgements)
            peak = max((each.value for each in (*self._story.prospects, *chosen)), default=0)
            self._high = min(max(50, 50 * math.ceil(peak / 50)), _MOST_MONEY)
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            self.setSliderDown(True)
            near = [
                (QLineF(self._badge_place(count, badge), event.position()).length(), count)
                for count, badge in self._marked
            ]
            distance, count = min(near, default=(math.inf, 0))
            if distance >= self.fontMetrics().height():
                count = self._count_at(event)
            if count == self.value():  # The summary, or an undone move, may be on show there.
                self.valueChanged.emit(count)
            self.setValue(count)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            self.setValue(self._count_at(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._charted:
            super().paintEvent(event)
            return
        theme = colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(theme.edge if self.hasFocus() else theme.line)
            painter.setBrush(QColor(theme.panel))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10)
            painter.setFont(scaled(self.font(), 0.85))
            self._paint_scale(painter)
            if self._story.prospects:
                self._paint_curve(painter)
            self._paint_cursor(painter)
            self._paint_badges(painter)

    @property
    def _roomy(self) -> bool:
        return self.height() >= 6 * self.fontMetrics().height()

    @property
    def _marked(self) -> list[tuple[int, Badge]]:
        """A choice is marked on the table where it was made."""
        marked = {(count, pages.badge(stop)) for count, stop in self._story.marks.items()}
        if loss := self._story.review.loss:
            marked.add((loss.number - 1, pages.badge(loss)))
        return sorted(marked, key=lambda mark: (mark[0], mark[1].value))

    def _value(self, count: int) -> float:
        return self._story.prospects[count].value

    def _plot(self) -> QRectF:
        line = self.fontMetrics().height()
        if not self._charted:
            return QRectF(self.rect()).adjusted(10, 0, -10, 0)  # Half of the slider's handle.
        left, top = (3.2, 2.2) if self._roomy else (0.7, 0.7)
        return QRectF(self.rect()).adjusted(left * line, top * line, -0.9 * line, -0.8 * line)

    def _at(self, count: float, value: float) -> QPointF:
        plot, share = self._plot(), (value - self._low) / (self._high - self._low)
        x = plot.left() + plot.width() * count / max(self.maximum(), 1)
        return QPointF(x, plot.bottom() - plot.height() * share)

    def _count_at(self, event: QMouseEvent) -> int:
        plot = self._plot()
        return round((event.position().x() - plot.left()) / plot.width() * self.maximum())

    def _badge_place(self, count: int, badge: Badge) -> QPointF:
        return self._at(count, self._low if badge is Badge.LOSING_MOVE else self._value(count))

    def _paint_scale(self, painter: QPainter) -> None:
        plot, line, theme = self._plot(), self.fontMetrics().height(), colours()
        for level in (self._low, 0, self._high) if self._for_money else (0, 50, 100):
            y = math.floor(self._at(0, level).y()) + 0.5
            painter.setPen(theme.line)
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            if self._roomy:
                painter.setPen(theme.quiet)
                text = names.money(level) if self._for_money else names.percent(level / 100)
                box = QRectF(0, y - line / 2, plot.left() - 0.5 * line, line)
                painter.drawText(box, _Align.AlignRight | _Align.AlignVCenter, text)
        if self._roomy:
            x, y = plot.left(), 0.9 * line
            title = measure(self._for_money)
            for colour, text in ((theme.accent, title), (theme.luck, self.tr("Luck of the cards"))):
                painter.setPen(round_pen(colour, 2.5))
                painter.drawLine(QLineF(x, y, x + 0.8 * line, y))
                painter.setPen(theme.quiet)
                box = QRectF(x + 1.2 * line, y - line / 2, plot.width(), line)
                painter.drawText(box, _Align.AlignVCenter, text)
                x += painter.fontMetrics().horizontalAdvance(text) + 2.4 * line

    def _paint_curve(self, painter: QPainter) -> None:
        """A move slopes to what was chosen. The card that it turns makes an upright step."""
        theme, curve = colours(), [self._at(0, self._value(0))]
        strokes: dict[str, list[QLineF]] = {c: [] for c in (theme.caution, theme.bad, theme.luck)}
        for count, judgement in enumerate(self._story.review.judgements, 1):
            chosen = self._at(count, judgement.chosen.value)
            after = self._at(count, judgement.after.value)
            if abs(judgement.luck) >= _VISIBLE_LUCK:
                strokes[theme.luck].append(QLineF(chosen, after))
            if judgement.is_costly:
                tint = theme.bad if judgement.fault is Fault.BLUNDER else theme.caution
                strokes[tint].append(QLineF(curve[-1], chosen))
            curve += chosen, after
        plot, glow = self._plot(), QColor(theme.gold)
        fade = QLinearGradient(plot.topLeft(), plot.bottomLeft())
        for stop, alpha in ((0, 110), (1, 15)):
            glow.setAlpha(alpha)
            fade.setColorAt(stop, glow)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(fade)
        floor = QPointF(curve[-1].x(), plot.bottom()), plot.bottomLeft()
        painter.drawPolygon(QPolygonF([*curve, *floor]))
        width = self.fontMetrics().height() * (0.16 if self._roomy else 0.11)
        painter.setPen(round_pen(theme.accent, width))
        painter.drawPolyline(QPolygonF(curve))
        for colour, lines in strokes.items():
            painter.setPen(round_pen(colour, 1.25 * width))
            painter.drawLines(lines)

    def _paint_cursor(self, painter: QPainter) -> None:
        count, plot, line = self.value(), self._plot(), self.fontMetrics().height()
        theme = colours()
        x = self._at(count, 0).x()
        painter.setPen(round_pen(theme.text, 1.5))
        painter.drawLine(QLineF(x, plot.top(), x, plot.bottom()))
        if not (text := self.caption):
            return
        point = self._at(count, self._value(count))
        painter.setBrush(QColor(theme.text))
        painter.drawEllipse(point, 3.5, 3.5)
        if not self._roomy:  # A label would hide the marks.
            return
        painter.setFont(scaled(self.font(), 0.9, bold=True))
        box = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(text) + 0.7 * line, 1.1 * line)
        side = (box.width() / 2 + 0.8 * line) * (1 if x < plot.right() - 5 * line else -1)
        box.moveCenter(QPointF(x + side, plot.top() + 0.2 * line))
        painter.drawRoundedRect(box, 5, 5)
        painter.setPen(theme.panel)
        painter.drawText(box, _Align.AlignCenter, text)

    def _paint_badges(self, painter: QPainter) -> None:
        radius = self.fontMetrics().height() * (0.6 if self._roomy else 0.45)
        for count, badge in self._marked:
            paint_badge(painter, self._badge_place(count, badge), radius, badge)
