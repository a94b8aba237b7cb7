"""The Details page of Statistics: one game's finer figures."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QProgressBar, QVBoxLayout, QWidget

from klondike_qt.analysis.habits import Habit
from klondike_qt.engine.rules import Rules
from klondike_qt.game.catalogue import BANDS
from klondike_qt.game.results import Statistics, Tally
from klondike_qt.game.skill import HabitCost
from klondike_qt.game.standing import Standing
from klondike_qt.ui.dialogs.parts.figures import FigureList, show_figure
from klondike_qt.ui.dialogs.parts.frame import ACROSS, DOWN
from klondike_qt.ui.dialogs.parts.labels import Panel, line_label, text_label
from klondike_qt.ui.dialogs.parts.scroller import Scroller
from klondike_qt.ui.dialogs.statistics.stops import line_up_stops, stop
from klondike_qt.ui.theme import Role
from klondike_qt.ui.wording import names, translate
from klondike_qt.ui.wording.explanations import habit_name


class Details(Scroller):
    def __init__(self, name: str) -> None:
        page = QVBoxLayout()
        super().__init__(page, name)
        self._habits, self._times, self._bands = FigureList(), FigureList(), _Bands()
        self._basis = text_label("", Role.QUIET)
        self._row = QBoxLayout(ACROSS)
        habits, column = Panel(self.tr("Habits"), self._basis, self._habits), QVBoxLayout()
        habits.column.addStretch()
        column.addWidget(self._bands)
        column.addWidget(Panel(translate("Summary", "Time"), self._times))
        self._row.addWidget(habits, 1)
        self._row.addLayout(column, 1)
        page.setSpacing(8)
        page.addLayout(self._row)
        page.addStretch()

    def set_narrow(self, narrow: bool) -> None:
        self._row.setDirection(DOWN if narrow else ACROSS)

    def show_game(self, rules: Rules, figures: Statistics, standing: Standing) -> None:
        self._bands.show_figures(figures)
        average = figures.average_seconds
        self._times.show_values(
            {
                translate("Summary", "Average win"): names.duration(average) if average else None,
                translate("Summary", "Total time"): names.duration(figures.total_seconds),
            }
        )
        basis = self.tr("The wins in 100 rounds that each has lately cost, and how often.")
        if rules.for_money:
            basis = self.tr("What each has lately cost in a round, and how often.")
        self._basis.setText(basis if standing.skill else self.tr("Too few choices to tell yet."))
        costs = {Habit(each.habit): self._cost(each, rules) for each in standing.habits}
        habits = [*costs, *(habit for habit in Habit if habit not in costs)]
        self._habits.show_values({habit_name(habit): costs.get(habit) for habit in habits})
        line_up_stops(self)
        self._habits.setVisible(standing.skill is not None)

    def _cost(self, habit: HabitCost, rules: Rules) -> str:
        text = self.tr("{cost} (%Ln time(s))", "What a habit costs, and how often", habit.times)
        cost = names.money(habit.cost) if rules.for_money else names.number(round(habit.cost))
        return text.format(cost=cost)


class _Bands(Panel):
    """The win rate by difficulty."""

    def __init__(self) -> None:
        super().__init__(translate("Summary", "By difficulty"))
        self._rows = {band: (stop(line_label(bold=True)), QProgressBar()) for band in BANDS}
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
