"""Daily deal: the calendar, the streak, and the way into a day's deal."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QProgressBar,
    QVBoxLayout,
    QWidget,
)

from klondike_qt.engine.rules import Rules
from klondike_qt.game.catalogue import FIRST_DAY
from klondike_qt.game.events import Event, Notice
from klondike_qt.game.ledger import DailyState
from klondike_qt.game.model import Game
from klondike_qt.game.results import daily_streak
from klondike_qt.ui.dialogs.daily.day import state_names
from klondike_qt.ui.dialogs.daily.day_panel import DayPanel
from klondike_qt.ui.dialogs.daily.month import Month, days_of_month
from klondike_qt.ui.dialogs.parts.badges import Badge, badge_picture
from klondike_qt.ui.dialogs.parts.choices import draw_choice
from klondike_qt.ui.dialogs.parts.figures import Tile
from klondike_qt.ui.dialogs.parts.frame import Dialog, holding
from klondike_qt.ui.dialogs.parts.labels import line_label, text_label
from klondike_qt.ui.dialogs.parts.rows import Rows
from klondike_qt.ui.dialogs.parts.scroller import Scroller
from klondike_qt.ui.theme import Role, set_role
from klondike_qt.ui.wording import names, translate

_WIDE = 33  # In lines.


class DailyDialog(Dialog):
    def __init__(self, game: Game, parent: QWidget | None = None) -> None:
        super().__init__(parent, 56, 38)
        self.setWindowTitle(self.tr("Daily deal"))
        self._game, self._today = game, game.clock.today()
        self._wide: bool | None = None
        self.draw = draw_choice(game.round.rules.draw)
        self._streak, self._days_won = Tile(self.tr("Streak")), Tile(self.tr("Days won"))
        self._figures = holding(Rows(self._streak, self._days_won))
        self.month, self._about_day = Month(self._today), DayPanel(game)
        self._tally, self._bar = text_label(), QProgressBar()
        self._progress, self._key = self._month_progress(), _key()
        self._grid = QGridLayout()
        self._grid.setVerticalSpacing(self.lines(0.5))
        self._grid.setHorizontalSpacing(self.lines(1.2))
        self.body.addWidget(Scroller(self._grid))
        self._place(wide=False)
        self._play = self.add_button("", QDialogButtonBox.ButtonRole.AcceptRole)
        self._play.setDefault(True)
        self.add_close_button()

        self.draw.chosen.connect(self._load)
        self.month.changed.connect(self._describe)
        self.month.activated.connect(self.accept)
        game.events.listen(self._notice)
        self._load()
        self.month.focus_day()

    def accept(self) -> None:
        self._follow_the_date()
        super().accept()
        self._game.open_daily(self.month.chosen, self._rules)

    def wind_up(self) -> None:
        self._game.events.forget(self._notice)
        self._about_day.stop()

    def wanted_size(self) -> tuple[float, float]:
        return super().wanted_size() if self.room().width() >= self.lines(_WIDE) else (_WIDE, 50)

    def reflow(self) -> None:
        self._place(wide=self.width() >= self.lines(_WIDE))

    @property
    def _rules(self) -> Rules:
        return Rules.of(self.draw.value)

    def _month_progress(self) -> QWidget:
        self._bar.setTextVisible(False)
        self._bar.setFixedHeight(self.lines(0.5))
        self._bar.setAccessibleName(self.tr("Days won this month"))
        column = QVBoxLayout()
        column.addWidget(self._tally)
        column.addWidget(self._bar)
        return holding(column)

    def _place(self, wide: bool) -> None:
        if wide == self._wide:
            return
        self._wide, grid = wide, self._grid
        parts = (self.draw, self.month, self._about_day, self._progress, self._figures, self._key)
        for part in parts:
            grid.removeWidget(part)
        if wide:
            grid.addWidget(self.month, 0, 0, 3, 1)
            grid.addWidget(self._key, 3, 0)
            for row, part in enumerate((self.draw, self._figures, self._about_day, self._progress)):
                grid.addWidget(part, row, 1)
        else:
            for row, part in enumerate(parts):
                grid.addWidget(part, row, 0)
        grid.setRowStretch(len(parts), not wide)  # So that the calendar holds still.
        grid.setRowStretch(2, wide)
        grid.setColumnStretch(0, 5)
        grid.setColumnStretch(1, 3 if wide else 0)

    def _notice(self, event: Event) -> None:
        if event is Notice.NEW_DAY:
            self._follow_the_date()

    def _follow_the_date(self) -> None:
        if self._today != self._game.clock.today():
            self._load()

    def _load(self) -> None:
        game, rules = self._game, self._rules
        self._today, wins = game.clock.today(), game.ledger.daily_wins(rules)
        self._streak.show_value(names.number(daily_streak(wins, self._today)))
        self._days_won.show_value(names.number(len(wins)))
        begun = game.ledger.days_under_way(rules)
        # With the system's date before the first day, today still has a deal: the table wraps.
        self.month.show_days(min(FIRST_DAY, self._today, *wins), self._today, wins, begun)

    def _describe(self) -> None:
        day, ledger = self.month.chosen, self._game.ledger
        self._about_day.show_day(day, self._rules)
        texts = {
            DailyState.WAITING: self.tr("Play", "A button: play this day’s deal"),
            DailyState.IN_PROGRESS: self.tr("Continue"),
            DailyState.WON: self.tr("Play again"),
        }
        self._play.setText(texts[ledger.daily_state(day, self._rules)])
        self._play.setAccessibleDescription(self._about_day.text)
        days = days_of_month(day)
        won = len(ledger.daily_wins(self._rules).keys() & days)
        self._bar.setRange(0, len(days))
        self._bar.setValue(won)
        if won == len(days):
            set_role(self._tally, Role.HEADING).setText(self.tr("Month complete!"))
        else:
            text = self.tr("{won} of %n day(s) won", "", len(days)).format(won=won)
            set_role(self._tally, Role.QUIET).setText(text)


def _key() -> QWidget:
    entries = []
    for state, name in (*state_names().items(), ("", translate("DailyDialog", "Clean win"))):
        sample, row = QLabel(), QHBoxLayout()
        side = sample.fontMetrics().height()
        sample.setFixedSize(side, side)
        if state:
            sample.setProperty("day", state)
        else:
            sample.setPixmap(badge_picture(Badge.CROWN, side, sample))
        row.addWidget(sample)
        row.addWidget(line_label(name, Role.QUIET), 1, Qt.AlignmentFlag.AlignLeft)
        entries.append(holding(row))
    return holding(Rows(*entries, spacing=6))
