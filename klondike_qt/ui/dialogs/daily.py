"""Daily deal: the calendar, the streak, and the way into a day's deal."""

from datetime import date

from PySide6.QtCore import QLocale, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QVBoxLayout,
    QWidget,
)

from klondike_qt.engine.rules import Rules
from klondike_qt.game.catalogue import FIRST_DAY
from klondike_qt.game.model import Game
from klondike_qt.game.results import DailyWin, daily_streak
from klondike_qt.ui.dialogs.choices import draw_choice
from klondike_qt.ui.dialogs.figures import Figure
from klondike_qt.ui.dialogs.frame import Dialog, Scroller
from klondike_qt.ui.dialogs.labels import text_label
from klondike_qt.ui.dialogs.month import Month, long_date, paint_medal


class DailyDialog(Dialog):
    def __init__(self, game: Game, parent: QWidget | None = None) -> None:
        super().__init__(parent, 42, 27)
        self.setWindowTitle(self.tr("Daily deal"))
        self._game, self._today = game, game.clock.today()
        self._wins: dict[date, DailyWin] = {}
        self._wide: bool | None = None
        self.draw = draw_choice(game.round.rules.draw)
        self._streak, self._days_won = Figure(self.tr("Streak")), Figure(self.tr("Days won"))
        self._figures = _group(QHBoxLayout(), self._streak, self._days_won)
        self.month = Month(self._today)
        self._key = _group(
            QHBoxLayout(), _Key(self.tr("Won on the day"), True), _Key(self.tr("Won later"), False)
        )
        self._date, self._prospect = text_label(bold=True), text_label()
        self._prospect.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._prospect.setMinimumHeight(self.lines(2.1))  # So that the calendar holds still.
        self._about_day = _group(QVBoxLayout(), self._date, self._prospect)
        self._grid = QGridLayout()
        self._grid.setVerticalSpacing(self.lines(0.6))
        self._grid.setHorizontalSpacing(self.lines(1.2))
        self.body.addWidget(Scroller(self._grid))
        self._place(wide=False)
        self._play = self.add_button(self.tr("Play"), QDialogButtonBox.ButtonRole.AcceptRole)
        self._play.setDefault(True)
        self.add_close_button()

        self.draw.chosen.connect(self._load)
        self.month.changed.connect(self._describe)
        self.month.activated.connect(self.accept)
        self._load()
        self.month.focus_day()

    def accept(self) -> None:
        super().accept()
        self._game.open_daily(self.month.chosen, Rules.of(self.draw.value))

    def wanted_size(self) -> tuple[float, float]:
        return super().wanted_size() if self.room().width() >= self.lines(32) else (32, 38)

    def reflow(self) -> None:
        self._place(wide=self.width() >= self.lines(32))

    def _place(self, wide: bool) -> None:
        if wide == self._wide:
            return
        self._wide, grid = wide, self._grid
        parts = (self.draw, self._figures, self.month, self._key, self._about_day)
        for part in parts:
            grid.removeWidget(part)
        if wide:
            grid.addWidget(self.month, 0, 0, 4, 1)
            for row, part in enumerate((self.draw, self._figures, self._about_day, self._key)):
                grid.addWidget(part, row, 1)
        else:
            for row, part in enumerate(parts):
                grid.addWidget(part, row, 0)
        grid.setRowStretch(2, 1)
        grid.setColumnStretch(0, 4)
        grid.setColumnStretch(1, 3 if wide else 0)

    def _load(self) -> None:
        self._wins = wins = self._game.ledger.daily_wins(Rules.of(self.draw.value))
        self._streak.show_value(QLocale().toString(daily_streak(wins, self._today)))
        self._days_won.show_value(QLocale().toString(len(wins)))
        # With the system's date before the first day, today still has a deal: the table wraps.
        self.month.show_wins(
            min(FIRST_DAY, self._today, *wins), {d: w.for_streak for d, w in wins.items()}
        )

    def _describe(self) -> None:
        day = self.month.chosen
        on_time = self._wins[day].for_streak if day in self._wins else None
        if on_time:
            text = self.tr("Won on the day. You can play it again.")
        elif day != self._today and on_time is None:
            text = self.tr("You can still win this deal, but past days don’t mend a streak.")
        elif day != self._today:
            text = self.tr("Won later. Past days don’t mend a streak.")
        elif daily_streak(self._wins, self._today):
            text = self.tr("Today’s deal can be won. Win it today to keep your streak going.")
        else:
            text = self.tr("Today’s deal can be won. Win it today to start a streak.")
        self._date.setText(long_date(day))
        self._prospect.setText(text)
        self._play.setAccessibleDescription(f"{long_date(day)}. {text}")


class _Key(QLabel):
    def __init__(self, text: str, on_time: bool) -> None:
        super().__init__(text)
        self._on_time = on_time
        self.setContentsMargins(round(1.3 * self.fontMetrics().height()), 1, 0, 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        side = self.fontMetrics().height() - 2
        with QPainter(self) as painter:
            box = QRectF(1, (self.height() - side) / 2, side, side)
            paint_medal(painter, self, box, self._on_time)


def _group(layout: QBoxLayout, *widgets: QWidget) -> QWidget:
    group = QWidget()
    group.setLayout(layout)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(6)
    for widget in widgets:
        layout.addWidget(widget, int(widget is widgets[-1] or isinstance(layout, QHBoxLayout)))
    return group
