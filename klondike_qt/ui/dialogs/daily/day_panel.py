"""What the calendar says of the chosen day: what playing it would do, or how it was won."""

from collections.abc import Callable
from datetime import date

from PySide6.QtGui import QGuiApplication

from klondike_qt.desktop.worker import Priority, Worker
from klondike_qt.engine import Link
from klondike_qt.engine.rules import Rules
from klondike_qt.game.catalogue import daily_deal
from klondike_qt.game.entries import Mark
from klondike_qt.game.ledger import DailyState
from klondike_qt.game.model import Game
from klondike_qt.game.results import DailyWin, daily_streak
from klondike_qt.ui.announce import announce
from klondike_qt.ui.dialogs.daily.deal_picture import DealPicture
from klondike_qt.ui.dialogs.parts.buttons import push_button
from klondike_qt.ui.dialogs.parts.figures import FigureList
from klondike_qt.ui.dialogs.parts.labels import Panel, heading, text_label
from klondike_qt.ui.wording import names
from klondike_qt.ui.wording.sharing import daily_line


class DayPanel(Panel):
    def __init__(self, game: Game) -> None:
        self._date, self._words, self._figures = heading(), text_label(), FigureList()
        self._copy = push_button("")
        super().__init__("", self._date, self._words, self._figures, self._copy)
        self._picture = DealPicture(game.settings)
        self.column.insertWidget(1, self._picture, 1)
        self._game, self._worker = game, Worker(Priority.SHOWN)
        self._day, self._rules = game.clock.today(), Rules.CLASSIC_1
        self._copy.clicked.connect(lambda: self._with_par(self._copy_result))

    @property
    def text(self) -> str:
        return f"{self._date.text()}\n{self._words.text()}"

    def show_day(self, day: date, rules: Rules) -> None:
        self._day, self._rules = day, rules
        win = self._wins.get(day)
        self._date.setText(names.day(day, with_year=True))
        self._picture.show_deal(self._link.opening())
        self._words.setText(self._how_won(win) if win else self._prospect())
        self._copy.setText(self.tr("&Copy result"))
        for widget in (self._figures, self._copy):
            widget.setVisible(win is not None)
        self._worker.cancel()
        if win:
            self._show_figures(None)
            self._with_par(self._show_figures)

    def stop(self) -> None:
        self._worker.cancel()

    @property
    def _wins(self) -> dict[date, DailyWin]:
        return self._game.ledger.daily_wins(self._rules)

    @property
    def _link(self) -> Link:
        return Link.to_deal(daily_deal(self._day, self._rules), self._rules)

    def _how_won(self, win: DailyWin) -> str:
        if win.for_streak:
            return self.tr("You won this deal on the day.")
        if win.ending.mark is Mark.ASSISTED:
            return self.tr("You won with Auto move, which doesn’t count for the streak.")
        return self.tr("You won this deal later, which doesn’t count for the streak.")

    def _prospect(self) -> str:
        today = self._game.clock.today()
        if self._game.ledger.daily_state(self._day, self._rules) is DailyState.IN_PROGRESS:
            return self.tr("Your round is in progress, as you left it.")
        if self._day != today:
            return self.tr("You can still win this deal, but past days don’t mend a streak.")
        if daily_streak(self._wins, today):
            return self.tr("Today’s deal can be won. Win it today to keep your streak going.")
        return self.tr("Today’s deal can be won. Win it today to start a streak.")

    def _show_figures(self, par: int | None) -> None:
        if win := self._wins.get(self._day):
            self._figures.show_values(
                {
                    self.tr("Moves"): names.number(win.ending.moves),
                    self.tr("Par", "As in golf: the moves in the solver’s win"): None
                    if par is None
                    else names.number(par),
                    self.tr("Time"): names.duration(win.ending.seconds),
                    self.tr("Round", "Followed by a mark, such as Clean"): names.mark(
                        win.ending.mark
                    ),
                }
            )

    def _with_par(self, then: Callable[[int | None], None]) -> None:
        from klondike_qt.game.pars import with_par

        with_par(self._game.store, self._worker, self._link, then)

    def _copy_result(self, par: int | None) -> None:
        win, link = self._wins[self._day], self._link
        streak = self._game.ledger.streak_to(self._day, self._rules)
        line = daily_line(self._day, link, win.ending, par, streak)
        QGuiApplication.clipboard().setText(line)
        self._copy.setText(self.tr("Copied"))
        announce(self, self.tr("Copied the result, to paste into a chat."))
