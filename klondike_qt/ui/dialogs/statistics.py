"""Statistics: one draw mode's figures, chart and history."""

from collections.abc import Callable

from PySide6.QtCore import QIODevice, QSaveFile, QStandardPaths, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import (
    QBoxLayout,
    QFileDialog,
    QHBoxLayout,
    QPushButton,
    QStackedWidget,
    QWidget,
)

from klondike_qt.engine.links import Challenge
from klondike_qt.engine.rules import Rules
from klondike_qt.game.export import history_csv
from klondike_qt.game.model import Game
from klondike_qt.game.rounds import Mark, Outcome
from klondike_qt.game.saved import StoreError
from klondike_qt.ui.announce import announce
from klondike_qt.ui.dialogs.chart import MOST_POINTS, Chart
from klondike_qt.ui.dialogs.choices import draw_choice, segments
from klondike_qt.ui.dialogs.figures import Figures
from klondike_qt.ui.dialogs.frame import (
    ACROSS,
    DOWN,
    SMALLEST,
    Dialog,
    Scroller,
    open_over,
    push_button,
)
from klondike_qt.ui.dialogs.history import HistoryTable
from klondike_qt.ui.dialogs.labels import text_label
from klondike_qt.ui.dialogs.question import Question
from klondike_qt.ui.dialogs.replay import ReplayDialog
from klondike_qt.ui.wording import sentences


class StatisticsDialog(Dialog):
    def __init__(self, game: Game, parent: QWidget | None = None) -> None:
        super().__init__(parent, 44, 38)
        self.setWindowTitle(self.tr("Statistics"))
        self._game = game
        self.draw = draw_choice(game.round.rules.draw)
        pages = {"summary": self.tr("Summary"), "history": self.tr("History")}
        self.page = segments(self.tr("Page"), pages, "summary")
        self._header = QBoxLayout(ACROSS)
        self._header.addWidget(self.draw)
        self._header.addStretch()
        self._header.addWidget(self.page)
        self.body.addLayout(self._header)

        self._figures, self.chart = Figures(), Chart()
        self._summary = QBoxLayout(DOWN)
        self._summary.setSpacing(6)
        self._summary.addWidget(self._figures)
        self._summary.addWidget(self.chart, 1)
        self._scroller = Scroller(self._summary, self.tr("Summary"))
        self.history = HistoryTable(game.store)
        self._no_history = text_label(
            self.tr("No round has ended yet.\nEach will be listed here, to replay or play again.")
        )
        self._no_history.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._pages = QStackedWidget()
        for page in (self._scroller, self.history, self._no_history):
            self._pages.addWidget(page)
        self.body.addWidget(self._pages, 1)
        self.news = text_label()
        self.body.addWidget(self.news)

        self._commands = QHBoxLayout()
        self._commands.setSpacing(6)
        self.footer.insertLayout(0, self._commands)
        self._export = self._command(self.tr("&Export CSV…"), self._choose_file)
        self._reset = self._command(self.tr("&Reset…"), self._ask_to_reset)
        self._again = self._command(self.tr("&Play again"), self._play_again)
        self._replay = self._command(self.tr("Rep&lay"), self._show_replay)
        self._challenge = self._command(self.tr("Copy &challenge"), self._copy_challenge)
        self.add_close_button()

        self.draw.chosen.connect(self._load)
        self.page.chosen.connect(self._turn_page)
        self.history.selectionModel().currentRowChanged.connect(self._follow_history)
        self.history.opened.connect(self._replay.click)
        self._load()

    @property
    def _rules(self) -> Rules:
        return self._game.round.rules.but(draw=self.draw.value)

    def reflow(self) -> None:
        narrow = self.width() < self.lines(32)
        low = not narrow and self.height() < self.lines(28)
        for layout in (self._header, self.footer):
            layout.setDirection(DOWN if narrow else ACROSS)
        self._summary.setDirection(ACROSS if low else DOWN)
        self._summary.setStretch(0, int(low))
        self.history.set_narrow(narrow)

    def _command(self, text: str, slot: Callable[[], None]) -> QPushButton:
        button = push_button(text)
        button.clicked.connect(slot)
        button.setMinimumWidth(
            self.fontMetrics().size(Qt.TextFlag.TextShowMnemonic, text).width() + 8
        )
        self._commands.addWidget(button)
        return button

    def _load(self) -> None:
        rules = self._rules
        figures = self._game.ledger.statistics(rules)
        self._figures.show_statistics(figures)
        self.chart.plot(self._game.store.trend(rules, MOST_POINTS))
        self.history.rounds.load(rules, figures.ended)
        self.history.selectRow(0)
        for button in (self._export, self._reset):
            button.setEnabled(figures.ended > 0)
        self._follow_history()
        self._turn_page()

    def _turn_page(self) -> None:
        summary = self.page.value == "summary"
        history = self.history if self.history.rounds.rowCount() else self._no_history
        self._pages.setCurrentWidget(self._scroller if summary else history)
        for button in (self._export, self._reset):
            button.setVisible(summary)
        for button in (self._again, self._replay, self._challenge):
            button.setVisible(not summary)
        self._say("")

    def _follow_history(self) -> None:
        result = self.history.chosen
        self._again.setEnabled(result is not None)
        self._replay.setEnabled(result is not None and bool(result.line))
        self._challenge.setEnabled(result is not None and result.ending.outcome is Outcome.WON)

    def _say(self, text: str) -> None:
        self.news.setText(text)
        self.news.setVisible(bool(text))
        announce(self, text)

    def _play_again(self) -> None:
        if result := self.history.chosen:
            self.accept()
            if result.daily:
                self._game.open_daily(result.daily.day, result.start.rules)
            else:
                self._game.open(result.start)

    def _show_replay(self) -> None:
        if result := self.history.chosen:
            try:
                replay = ReplayDialog(result.link(), self._game.settings, self)
            except ValueError:
                self._say(self.tr("The moves of this round are damaged, so it can’t be replayed."))
            else:
                open_over(replay)

    def _copy_challenge(self) -> None:
        if result := self.history.chosen:
            _, moves, seconds, _, mark = result.ending
            helped = mark is not Mark.CLEAN
            link = result.start._replace(challenge=Challenge(moves, seconds, helped=helped))
            QGuiApplication.clipboard().setText(sentences.challenge_message(link, helped))
            self._say(self.tr("Copied a challenge to paste to a friend."))

    def _choose_file(self) -> None:
        folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        chooser = QFileDialog(self, self.tr("Export CSV"), folder, self.tr("CSV files (*.csv)"))
        chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        chooser.setDefaultSuffix("csv")
        chooser.selectFile(f"klondike-draw-{self.draw.value}.csv")
        chooser.setMinimumSize(SMALLEST.boundedTo(self.room()))
        chooser.resize(chooser.sizeHint().boundedTo(self.room()))
        chooser.fileSelected.connect(self._write_file)
        open_over(chooser)

    def _write_file(self, path: str) -> None:
        file = QSaveFile(path)
        if file.open(QIODevice.OpenModeFlag.WriteOnly):
            file.write(history_csv(self._game.store, self._rules).encode())
            if file.commit():  # It fails if any write did.
                count = self.history.rounds.rowCount()
                self._say(self.tr("Exported %n round(s) to {0}", "", count).format(path))
                return
        self._say(self.tr("Could not write {0}: {1}").format(path, file.errorString()))

    def _ask_to_reset(self) -> None:
        question = Question(
            self,
            self.tr("Reset the statistics for draw {0}?").format(self.draw.value),
            self.tr(
                "This clears the figures, the history and the daily calendar of this draw mode. "
                "A backup is kept, and your round in progress stays as it is."
            ),
            self.tr("Reset"),
        )
        question.accepted.connect(self._reset_statistics)
        open_over(question)

    def _reset_statistics(self) -> None:
        try:
            self._game.ledger.reset_statistics(self._rules)
        except StoreError as error:
            self._say(self.tr("Nothing was reset: {0}").format(error))
        else:
            self._load()
            self._say(self.tr("The statistics for draw {0} are reset.").format(self.draw.value))
