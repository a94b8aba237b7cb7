"""A month of daily deals. Unlike QCalendarWidget's, each day can tell a screen reader its state."""

from calendar import monthrange
from collections.abc import Collection, Mapping
from datetime import date, timedelta

from PySide6.QtCore import QLocale, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QGridLayout,
    QHBoxLayout,
    QSizePolicy,
    QToolButton,
    QWidget,
)

from klondike_qt.game.results import DailyWin
from klondike_qt.ui.dialogs.daily.day import DAYS_BY_KEY, Day
from klondike_qt.ui.dialogs.parts.badges import Badge, badge_picture
from klondike_qt.ui.dialogs.parts.buttons import icon_button
from klondike_qt.ui.dialogs.parts.labels import line_label
from klondike_qt.ui.theme import Role
from klondike_qt.ui.wording import names

_WEEKS = 6
_MONTHS_BY_KEY: dict[int, int] = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}


def _month_name(month: int) -> str:
    """In Chinese, the month beside a year is 12月, although its full name is 十二月."""
    short = QLocale().standaloneMonthName(month, QLocale.FormatType.ShortFormat)
    return short if short == f"{month}月" else QLocale().standaloneMonthName(month)


def days_of_month(day: date) -> list[date]:
    return [day.replace(day=n + 1) for n in range(monthrange(day.year, day.month)[1])]


class Month(QWidget):
    changed = Signal()
    activated = Signal()

    def __init__(self, today: date) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Calendar"))
        self.chosen = self._first = self._today = today
        self._wins: Mapping[date, DailyWin] = {}
        self._begun: Collection[date] = ()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        self._title, self._crown = line_label("", Role.TITLE), line_label()
        self._crown.setPixmap(badge_picture(Badge.CROWN, 2 * self.fontMetrics().height(), self))
        self._crown.setAccessibleName(self.tr("Every day is won"))
        title = QHBoxLayout()
        title.addStretch()
        title.addWidget(self._crown)
        title.addWidget(self._title)
        title.addStretch()
        self._title.setMinimumWidth(1)
        self._earlier = self._arrow(self.tr("Previous month"), "previous", -1)
        self._later = self._arrow(self.tr("Next month"), "next", 1)
        grid.addWidget(self._earlier, 0, 0)
        grid.addLayout(title, 0, 1, 1, 5)
        grid.addWidget(self._later, 0, 6)
        self._week_start: int = QLocale().firstDayOfWeek().value
        for column in range(7):
            weekday = (self._week_start + column - 1) % 7 + 1
            text = QLocale().standaloneDayName(weekday, QLocale.FormatType.ShortFormat)
            name = line_label(text, Role.QUIET)
            name.setAlignment(Qt.AlignmentFlag.AlignCenter)
            name.setMinimumWidth(1)
            grid.addWidget(name, 1, column)
            grid.setColumnStretch(column, 1)
        self._grid, self._days = grid, [Day() for _ in range(7 * _WEEKS)]
        group = QButtonGroup(self)
        group.buttonToggled.connect(self._choose_button)
        for place, button in enumerate(self._days):
            group.addButton(button)
            button.double_clicked.connect(self.activated)
            grid.addWidget(button, 2 + place // 7, place % 7)

    def show_days(
        self, first: date, today: date, wins: Mapping[date, DailyWin], begun: Collection[date]
    ) -> None:
        """The days from `first` to today are open. A choice of today moves on with the date."""
        chosen = today if self.chosen == self._today else self.chosen
        self._first, self._today, self._wins, self._begun = first, today, wins, begun
        self.choose(chosen)

    def choose(self, day: date) -> None:
        self.chosen = day = min(max(day, self._first), self._today)
        had_focus = any(button.hasFocus() for button in self._days)
        start = day.replace(day=1)
        corner = start - timedelta(days=(start.isoweekday() - self._week_start) % 7)
        current = self._days[(day - corner).days]
        for place, button in enumerate(self._days):
            shown = corner + timedelta(days=place)
            button.show_day(
                shown, self._wins.get(shown), shown in self._begun, shown == self._today
            )
            button.setVisible(shown.month == day.month)
            button.setEnabled(self._first <= shown <= self._today)
        for week in range(_WEEKS):
            self._grid.setRowStretch(2 + week, not week or not self._days[7 * week].isHidden())
        current.setChecked(True)
        for button in self._days:  # Tab stops once in the month.
            tab = button is current
            button.setFocusPolicy(Qt.FocusPolicy.StrongFocus if tab else Qt.FocusPolicy.ClickFocus)
        title = self.tr("{month} {year}", "The calendar’s title")
        title = title.format(month=_month_name(day.month), year=day.year)
        self._title.setText(title[0].upper() + title[1:])  # Most languages' months have no capital.
        self._crown.setVisible(all(each in self._wins for each in days_of_month(day)))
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
        if key in DAYS_BY_KEY:
            self.choose(self.chosen + timedelta(days=DAYS_BY_KEY[key]))
        elif key in _MONTHS_BY_KEY:
            self._turn(_MONTHS_BY_KEY[key])
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.choose(self.chosen.replace(day=1) if key == Qt.Key.Key_Home else self._today)
        else:
            super().keyPressEvent(event)

    def _arrow(self, name: str, icon_name: str, months: int) -> QToolButton:
        button = icon_button(name, icon_name)
        button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        button.clicked.connect(lambda: self._turn(months))
        return button

    def _choose_button(self, button: Day, checked: bool) -> None:
        if checked and button.day != self.chosen:
            self.choose(button.day)

    def _turn(self, months: int) -> None:
        day = names.qt_date(self.chosen).addMonths(months)
        self.choose(date(day.year(), day.month(), day.day()))
