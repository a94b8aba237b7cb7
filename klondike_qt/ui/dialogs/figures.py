"""Figures in large type, each over its name."""

from PySide6.QtCore import QLocale, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from klondike_qt.game.results import Statistics
from klondike_qt.ui.dialogs.chart import percent
from klondike_qt.ui.dialogs.labels import draw_to_fit, scaled
from klondike_qt.ui.dialogs.tints import ink, paint_panel
from klondike_qt.ui.wording import names


class Figure(QLabel):
    """Its text, "Won: 12", is for screen readers. It paints the two parts itself."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name, self._value = name, ""

    def show_value(self, value: str | None) -> None:
        self._value = value or "–"
        self.setText(self.tr("{0}: {1}").format(self._name, value or self.tr("none yet")))

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        return QSize(metrics.horizontalAdvance(self._name) + 6, round(3.5 * metrics.height()))

    def minimumSizeHint(self) -> QSize:
        return QSize(4 * self.fontMetrics().height(), self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        line, rect = self.fontMetrics().height(), QRectF(self.rect())
        split = rect.center().y() + 0.3 * line
        with QPainter(self) as painter:
            paint_panel(painter, rect, ink(self, 0.06))
            painter.setPen(ink(self))
            self._write(painter, self._value, split - 0.8 * line, 1.5, bold=True)
            painter.setPen(ink(self, 0.8))
            self._write(painter, self._name, split + 0.5 * line, 1, bold=False)

    def _write(self, painter: QPainter, text: str, y: float, scale: float, *, bold: bool) -> None:
        painter.setFont(scaled(self.font(), scale, bold=bold))
        draw_to_fit(painter, QRectF(0, y, self.width(), 0), text)


class Figures(QWidget):
    """One draw mode's statistics."""

    def __init__(self) -> None:
        super().__init__()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(6)
        titles = (
            *(self.tr("Played"), self.tr("Win rate"), self.tr("Best time")),
            *(self.tr("Won"), self.tr("Lost"), self.tr("Abandoned")),
            *(self.tr("Current streak"), self.tr("Best streak"), self.tr("Fewest moves")),
        )
        self._figures = [Figure(title) for title in titles]
        for place, figure in enumerate(self._figures):
            grid.addWidget(figure, *divmod(place, 3))
            grid.setColumnStretch(place % 3, 1)

    def show_statistics(self, figures: Statistics) -> None:
        rate, seconds = figures.win_rate, figures.best_seconds
        values = (
            _number(figures.played),
            None if rate is None else percent(rate),
            None if seconds is None else names.duration(seconds),
            *map(_number, (figures.won, figures.lost, figures.abandoned)),
            *map(_number, (figures.streak, figures.best_streak, figures.fewest_moves)),
        )
        for figure, value in zip(self._figures, values, strict=True):
            figure.show_value(value)


def _number(value: int | None) -> str | None:
    return None if value is None else QLocale().toString(value)
