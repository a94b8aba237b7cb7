"""A day in the calendar. The style sheet colours it by its `day` property."""

from datetime import date

from PySide6.QtCore import QPointF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QPushButton, QSizePolicy

from klondike_qt.game.entries import Mark
from klondike_qt.game.results import DailyWin
from klondike_qt.ui.dialogs.parts.badges import Badge, paint_badge
from klondike_qt.ui.dialogs.parts.labels import scaled
from klondike_qt.ui.wording import names, translate

DAYS_BY_KEY: dict[int, int] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Up: -7,
    Qt.Key.Key_Down: 7,
}


def state_names() -> dict[str, str]:
    return {
        "won": translate("Day", "Won on the day"),
        "late": translate("Day", "Won, but not for the streak"),
        "begun": translate("Day", "In progress"),
    }


class Day(QPushButton):
    double_clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.day, self._crowned = date.min, False
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setAutoDefault(False)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_day(self, day: date, win: DailyWin | None, begun: bool, is_today: bool) -> None:
        self.day, self._crowned = day, bool(win and win.ending.mark is Mark.CLEAN)
        state = ("won" if win.for_streak else "late") if win else "begun" if begun else "open"
        if state != self.property("day"):
            self.setProperty("day", state)
            self.style().polish(self)
        font = scaled(QApplication.font(), 1.1, bold=is_today or bool(win))
        font.setUnderline(is_today)
        self.setFont(font)
        self.setText(names.number(day.day))
        facts = (
            names.long_day(day),
            self.tr("Today") if is_today else "",
            state_names().get(state, ""),
            names.mark(win.ending.mark) if win else "",
        )
        self.setAccessibleName(", ".join(filter(None, facts)))
        self.update()

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(16, 26) * (self.fontMetrics().height() / 10)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._crowned:
            radius = min(self.width(), self.height()) * 0.15
            with QPainter(self) as painter:
                centre = QPointF(self.width() - radius - 4, radius + 4)
                paint_badge(painter, centre, radius, Badge.CROWN)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in DAYS_BY_KEY:
            event.ignore()  # The month moves by date, where Qt would move by place.
        else:
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.isChecked() and event.button() is Qt.MouseButton.LeftButton:
            self.double_clicked.emit()
        else:
            super().mouseDoubleClickEvent(event)
