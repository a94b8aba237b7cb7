"""The Summary page of Statistics: one game's figures."""

from PySide6.QtWidgets import QBoxLayout, QVBoxLayout

from klondike_qt.engine.rules import Rules
from klondike_qt.game.model import Game
from klondike_qt.game.results import Statistics
from klondike_qt.game.standing import Standing
from klondike_qt.ui.dialogs.parts.figures import FigureList, Tile
from klondike_qt.ui.dialogs.parts.frame import ACROSS, DOWN
from klondike_qt.ui.dialogs.parts.labels import Panel
from klondike_qt.ui.dialogs.parts.rows import Rows
from klondike_qt.ui.dialogs.parts.scroller import Scroller
from klondike_qt.ui.dialogs.statistics.skill_panels import HabitPanel, SkillPanel
from klondike_qt.ui.dialogs.statistics.stops import line_up_stops
from klondike_qt.ui.wording import names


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
        self.skill, self.habit = SkillPanel(), HabitPanel()
        self._coaching, self._lists = QBoxLayout(ACROSS), QBoxLayout(ACROSS)
        self._coaching.addWidget(self.skill, 2)
        self._coaching.addWidget(self.habit, 1)
        self._rounds, self._records = FigureList(), FigureList()
        for title, figures in (
            (self.tr("Rounds"), self._rounds),
            (self.tr("Records", "Personal bests"), self._records),
        ):
            panel = Panel(title, figures)
            panel.column.addStretch()
            self._lists.addWidget(panel, 1)
        page.setSpacing(8)
        page.addLayout(Rows(self._rate, self._first_try, self._streak, self._score))
        page.addLayout(self._coaching, 1)
        page.addLayout(self._lists)

    def set_narrow(self, narrow: bool) -> None:
        for layout in (self._coaching, self._lists):
            layout.setDirection(DOWN if narrow else ACROSS)

    def show_game(self, game: Game, rules: Rules, figures: Statistics) -> None:
        rate, score, fewest = figures.win_rate, figures.high_score, figures.fewest_moves
        best = figures.best_seconds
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
                self.tr("Best time"): None if best is None else names.duration(best),
                self.tr("Fewest moves"): None if fewest is None else names.number(fewest),
            }
        )
        line_up_stops(self)

    def show_standing(self, standing: Standing, rules: Rules, has_coach: bool) -> None:
        self.skill.show_standing(standing, has_coach)
        self.habit.show_standing(standing, rules)
