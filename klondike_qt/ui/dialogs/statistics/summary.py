"""The Summary page of Statistics: one game's figures."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QProgressBar, QVBoxLayout, QWidget

from klondike_qt.engine.rules import Rules
from klondike_qt.game.catalogue import BANDS
from klondike_qt.game.model import Game
from klondike_qt.game.results import Statistics, Tally
from klondike_qt.ui.dialogs.parts.figures import FigureList, Tile, show_figure
from klondike_qt.ui.dialogs.parts.frame import ACROSS, DOWN
from klondike_qt.ui.dialogs.parts.labels import Panel, line_label, text_label
from klondike_qt.ui.dialogs.parts.rows import Rows
from klondike_qt.ui.dialogs.parts.scroller import Scroller
from klondike_qt.ui.dialogs.statistics.trend_chart import MOST_POINTS, TrendChart
from klondike_qt.ui.theme import Role
from klondike_qt.ui.wording import names, translate


class Summary(Scroller):
    def __init__(self, name: str) -> None:
        page = QVBoxLayout()
        super().__init__(page, name)
        self._rate = Tile(self.tr("Win rate"))
        self._streak, self._score = Tile(self.tr("Current streak")), Tile()
        self._first_try = Tile(self.tr("First try", "The share of rounds won at the first try"))
        self._first_try.setToolTip(
            self.tr("Won with no help, Restart or Undo, the first time that you played the deal.")
        )
        self.chart, self._bands = TrendChart(), _Bands()
        self._charts, self._lists = QBoxLayout(ACROSS), QBoxLayout(ACROSS)
        self._charts.addWidget(Panel(self.tr("Win rate over time"), self.chart), 2)
        self._charts.addWidget(self._bands, 1)
        self._rounds, self._records, self._times = FigureList(), FigureList(), FigureList()
        for title, figures in (
            (self.tr("Rounds"), self._rounds),
            (self.tr("Records", "Personal bests"), self._records),
            (self.tr("Time"), self._times),
        ):
            panel = Panel(title, figures)
            panel.column.addStretch()
            self._lists.addWidget(panel, 1)
        page.setSpacing(8)
        page.addLayout(Rows(self._rate, self._first_try, self._streak, self._score))
        page.addLayout(self._charts, 1)
        page.addLayout(self._lists)

    def set_narrow(self, narrow: bool) -> None:
        for layout in (self._charts, self._lists):
            layout.setDirection(DOWN if narrow else ACROSS)

    def show_game(self, game: Game, rules: Rules, figures: Statistics) -> None:
        rate, score, fewest = figures.win_rate, figures.high_score, figures.fewest_moves
        self._rate.show_value(None if rate is None else names.percent(rate))
        first_try = figures.first_tries.rate
        self._first_try.show_value(None if first_try is None else names.percent(first_try))
        self._streak.show_value(names.number(figures.streak))
        if rules.for_money:
            self._score.show_value(
                names.money(game.ledger.bank(rules)), self.tr("Bank", "The play money won or lost")
            )
        else:
            self._score.show_value(
                None if score is None else names.number(score), self.tr("High score")
            )
        self.chart.plot(game.store.trend(rules, MOST_POINTS))
        self._bands.show_figures(figures)
        self._rounds.show_values(
            {
                self.tr("Played", "How many rounds"): names.number(figures.played),
                self.tr("Won", "How many rounds"): names.number(figures.won),
                self.tr("Lost", "How many rounds"): names.number(figures.lost),
                self.tr("Abandoned", "How many rounds"): names.number(figures.abandoned),
                self.tr("Waiting", "How many rounds"): names.number(figures.waiting),
            }
        )
        self._records.show_values(
            {
                self.tr("Clean wins"): names.number(figures.clean_wins),
                self.tr("Best streak"): names.number(figures.best_streak),
                self.tr("Best time"): _time(figures.best_seconds),
                self.tr("Fewest moves"): None if fewest is None else names.number(fewest),
            }
        )
        self._times.show_values(
            {
                self.tr("Average win"): _time(figures.average_seconds),
                self.tr("Total time"): _time(figures.total_seconds),
            }
        )


class _Bands(Panel):
    """The win rate by difficulty."""

    def __init__(self) -> None:
        super().__init__(translate("Summary", "By difficulty"))
        self._rows = {band: (line_label(bold=True), QProgressBar()) for band in BANDS}
        for band, (rate, bar) in self._rows.items():
            bar.setTextVisible(False)
            bar.setFixedHeight(self.fontMetrics().height() // 2)
            bar.setAccessibleName(names.deal_kind(band))
            row = QWidget()
            grid = QGridLayout(row)
            grid.setContentsMargins(0, 0, 0, 0)
            grid.addWidget(line_label(names.deal_kind(band), Role.QUIET), 0, 0)
            grid.addWidget(rate, 0, 1, Qt.AlignmentFlag.AlignRight)
            grid.addWidget(bar, 1, 0, 1, 2)
            self.column.addStretch()
            self.column.addWidget(row)
        self.column.addStretch()
        which = translate("Summary", "Only deals that name their difficulty count here.")
        self.column.addWidget(text_label(which, Role.QUIET))

    def show_figures(self, figures: Statistics) -> None:
        for band, (rate, bar) in self._rows.items():
            won, ended = figures.by_difficulty.get(band, Tally(0, 0))
            share = won / ended if ended else 0
            text = translate("Summary", "{rate}, {won} of {rounds}", "Rounds won, of those ended")
            counts = {"won": names.number(won), "rounds": names.number(ended)}
            text = text.format(rate=names.percent(share), **counts)
            show_figure(rate, names.deal_kind(band), text if ended else None)
            bar.setValue(round(100 * share))


def _time(seconds: int | None) -> str | None:
    return None if seconds is None else names.duration(seconds)
