"""A month of daily deals. Unlike QCalendarWidget's, each day can tell a screen reader its state."""

from collections.abc import Mapping
from datetime import date, timedelta

from PySide6.QtCore import QDate, QLocale, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import (
    QButtonGroup,
    QGridLayout,
    QLabel,
    QSizePolicy,
    QToolButton,
    QWidget,
)

from klondike_qt.ui.art.icons import icon
from klondike_qt.ui.dialogs.choices import Option
from klondike_qt.ui.dialogs.labels import heading, scaled
from klondike_qt.ui.dialogs.tints import ink, is_dark

_WEEKS = 6
_GOLD, _DEEP_GOLD, _ON_GOLD = "#f2c14e", "#9a6a00", "#241a00"
_DAYS_BY_KEY: dict[int, int] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Up: -7,
    Qt.Key.Key_Down: 7,
}
_MONTHS_BY_KEY: dict[int, int] = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}


def long_date(day: date) -> str:
    return QLocale().toString(_qt(day), QLocale.FormatType.LongFormat)


def _qt(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


def paint_medal(painter: QPainter, widget: QWidget, rect: QRectF, on_time: bool) -> None:
    """A disc for a win on the day, and a broken ring for a later one."""
    radius = min(rect.width(), rect.height()) / 2
    rim = QPen(QColor(_GOLD if is_dark(widget) else _DEEP_GOLD), 1 if on_time else 1.6)
    if not on_time:
        rim.setDashPattern([2, 2])
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(rim)
    painter.setBrush(QColor(_GOLD if on_time else Qt.GlobalColor.transparent))
    painter.drawEllipse(QPointF(rect.center()), radius, radius)


class Day(Option):
    double_clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.day = date.min
        self._on_time: bool | None = None
        self._is_today = False
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)

    def show_day(self, day: date, on_time: bool | None, is_today: bool) -> None:
        """`on_time` is None for a day that is not won."""
        self.day, self._on_time, self._is_today = day, on_time, is_today
        parts = [long_date(day), self.tr("today")] if is_today else [long_date(day)]
        if on_time is not None:
            parts.append(self.tr("won on the day") if on_time else self.tr("won later"))
        self.setText(QLocale().toString(day.day))
        self.setAccessibleName(", ".join(parts))
        self.update()

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(2, 2) * self.fontMetrics().height() * 0.9

    def paint_label(self, painter: QPainter, rect: QRectF) -> None:
        if self._on_time is not None:
            paint_medal(painter, self, rect.adjusted(3.5, 3.5, -3.5, -3.5), self._on_time)
        font = scaled(self.font(), 1, bold=self._is_today or self.isChecked())
        font.setUnderline(self._is_today)
        painter.setFont(font)
        painter.setPen(QColor(_ON_GOLD) if self._on_time else ink(self))
        super().paint_label(painter, rect)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _DAYS_BY_KEY:
            event.ignore()  # The month moves by date, where Qt would move by place.
        else:
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.isChecked() and event.button() is Qt.MouseButton.LeftButton:
            self.double_clicked.emit()
        else:
            super().mouseDoubleClickEvent(event)


class Month(QWidget):
    changed = Signal()
    activated = Signal()

    def __init__(self, today: date) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Calendar"))
        self.chosen = self._first = self._today = today
        self._wins: Mapping[date, bool] = {}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(1)
        self._title = heading("")
        self._title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._earlier = self._arrow(self.tr("Previous month"), "previous")
        self._later = self._arrow(self.tr("Next month"), "next")
        self._earlier.clicked.connect(self._month_back)
        self._later.clicked.connect(self._month_on)
        grid.addWidget(self._earlier, 0, 0)
        grid.addWidget(self._title, 0, 1, 1, 5)
        grid.addWidget(self._later, 0, 6)
        self._week_start: int = QLocale().firstDayOfWeek().value
        for column in range(7):
            weekday = (self._week_start + column - 1) % 7 + 1
            name = QLabel(QLocale().standaloneDayName(weekday, QLocale.FormatType.ShortFormat))
            name.setAlignment(Qt.AlignmentFlag.AlignCenter)
            name.setFont(scaled(name.font(), 0.9))
            name.setContentsMargins(0, 2, 0, 2)
            grid.addWidget(name, 1, column)
            grid.setColumnStretch(column, 1)
        self._days = [Day() for _ in range(7 * _WEEKS)]
        group = QButtonGroup(self)
        group.buttonToggled.connect(self._choose_button)
        for place, button in enumerate(self._days):
            group.addButton(button)
            button.double_clicked.connect(self.activated)
            grid.addWidget(button, 2 + place // 7, place % 7)
            grid.setRowStretch(2 + place // 7, 1)

    def show_wins(self, first: date, wins: Mapping[date, bool]) -> None:
        """The days from `first` to today are open."""
        self._first, self._wins = first, wins
        self.choose(self.chosen)

    def choose(self, day: date) -> None:
        self.chosen = day = min(max(day, self._first), self._today)
        had_focus = any(button.hasFocus() for button in self._days)
        start = day.replace(day=1)
        corner = start - timedelta(days=(start.isoweekday() - self._week_start) % 7)
        current = self._days[(day - corner).days]
        for place, button in enumerate(self._days):
            shown = corner + timedelta(days=place)
            button.show_day(shown, self._wins.get(shown), shown == self._today)
            button.setVisible(shown.month == day.month)
            button.setEnabled(self._first <= shown <= self._today)
        current.setChecked(True)
        for button in self._days:  # Tab stops once in the month.
            tab = button is current
            button.setFocusPolicy(Qt.FocusPolicy.StrongFocus if tab else Qt.FocusPolicy.ClickFocus)
        self._title.setText(f"{QLocale().standaloneMonthName(day.month)} {day.year}")
        for arrow, end in ((self._earlier, self._first), (self._later, self._today)):
            at_end = end.replace(day=1) == start
            had_focus |= at_end and arrow.hasFocus()
            arrow.setEnabled(not at_end)
        if had_focus:
            self.focus_day()
        self.changed.emit()

    def focus_day(self) -> None:
        next(button for button in self._days if button.isChecked()).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in _DAYS_BY_KEY:
            mirrored = self.isRightToLeft() and abs(_DAYS_BY_KEY[key]) == 1
            self.choose(self.chosen + timedelta(days=_DAYS_BY_KEY[key] * (-1 if mirrored else 1)))
        elif key in _MONTHS_BY_KEY:
            self._turn(_MONTHS_BY_KEY[key])
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.choose(self.chosen.replace(day=1) if key == Qt.Key.Key_Home else self._today)
        else:
            super().keyPressEvent(event)
            return
        self.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)

    def _arrow(self, name: str, icon_name: str) -> QToolButton:
        button = QToolButton()
        button.setIcon(icon(icon_name))
        button.setAutoRaise(True)
        button.setAccessibleName(name)
        button.setToolTip(name)
        button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        button.setMinimumHeight(2 * self.fontMetrics().height())
        return button

    def _choose_button(self, button: Day, checked: bool) -> None:
        if checked and button.day != self.chosen:
            self.choose(button.day)

    def _month_back(self) -> None:
        self._turn(-1)

    def _month_on(self) -> None:
        self._turn(1)

    def _turn(self, months: int) -> None:
        day = _qt(self.chosen).addMonths(months)
        self.choose(date(day.year(), day.month(), day.day()))
