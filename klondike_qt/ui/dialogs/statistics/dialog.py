"""Statistics: each game's summary and history, and what can be done with them."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile, QStandardPaths, Qt
from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QBoxLayout, QFileDialog, QPushButton, QStackedWidget, QTabBar, QWidget

from klondike_qt.analysis.habits import Habit
from klondike_qt.game.catalogue import daily_rules
from klondike_qt.game.entries import Outcome
from klondike_qt.game.export import history_csv
from klondike_qt.game.model import Game
from klondike_qt.game.saved import StoreError
from klondike_qt.game.standing import Standing
from klondike_qt.ui.announce import announce
from klondike_qt.ui.dialogs.parts.choices import GamePicker
from klondike_qt.ui.dialogs.parts.frame import ACROSS, DOWN, SMALLEST, Dialog, open_over
from klondike_qt.ui.dialogs.parts.labels import text_label
from klondike_qt.ui.dialogs.parts.question import Question
from klondike_qt.ui.dialogs.statistics.attempts import Attempts
from klondike_qt.ui.dialogs.statistics.details import Details
from klondike_qt.ui.dialogs.statistics.history import History
from klondike_qt.ui.dialogs.statistics.stops import stop
from klondike_qt.ui.dialogs.statistics.summary import Summary
from klondike_qt.ui.indexing import Indexing
from klondike_qt.ui.merger import Merger
from klondike_qt.ui.theme import Role, set_role
from klondike_qt.ui.wording import names
from klondike_qt.ui.wording.sharing import challenge_message

SUMMARY, HISTORY, DETAILS = range(3)


class StatisticsDialog(Dialog):
    def __init__(self, game: Game, parent: QWidget | None = None) -> None:
        super().__init__(parent, 54, 40)
        self.setWindowTitle(self.tr("Statistics"))
        self._game = game
        self._tabs = QTabBar()
        self._tabs.setAccessibleName(self.tr("Pages"))
        self._tabs.setUsesScrollButtons(False)
        self._tabs.addTab(self.tr("Summary"))
        self._tabs.addTab(self.tr("History"))
        self._tabs.addTab(self.tr("Details"))
        self._rules = GamePicker(game.round.rules)
        self._header = QBoxLayout(ACROSS)
        self._header.addWidget(self._tabs)
        self._header.addStretch()
        self._header.addWidget(self._rules)
        self.body.addLayout(self._header)

        self.summary, self.history = Summary(self._tabs.tabText(SUMMARY)), History(game.store)
        self._details = Details(self._tabs.tabText(DETAILS))
        self._no_history = text_label(
            self.tr("No round of this game has ended yet. Each one will be listed here."),
            Role.QUIET,
        )
        self._no_history.setAlignment(Qt.AlignmentFlag.AlignCenter)
        stop(self._no_history)
        self._pages = QStackedWidget()
        for page in (self.summary, self.history, self._no_history, self._details):
            self._pages.addWidget(page)
        self.body.addWidget(self._pages, 1)
        self.attempts = Attempts(game.store)
        self.body.addWidget(self.attempts)
        self.news = text_label()
        self.body.addWidget(self.news)

        self._export = self._command(self.tr("&Export CSV…"), self._choose_file)
        self._import = self._command(self.tr("&Import…"), self._choose_import)
        self._reset = self._command(self.tr("&Reset…"), self._ask_to_reset)
        self._unreset = self._command(self.tr("&Undo reset"), self._undo_reset)
        self._review = self._command(
            self.tr("Re&view", "A verb: judge a round’s moves"),
            lambda: self._look_back(judged=True),
        )
        self._watch = self._command(
            self.tr("&Watch", "Replay a round’s moves"), lambda: self._look_back(judged=False)
        )
        self._again = self._command(self.tr("&Play this deal again"), self._play_again)
        self._challenge = self._command(self.tr("Copy &challenge"), self._copy_challenge)
        set_role(self._review, Role.PRIMARY)
        self._review.setToolTip(self.tr("Judges each move. That counts as help with this deal."))
        self._import.setToolTip(self.tr("Merges another data file, or a backup, into this one."))
        self._watch.setToolTip(self.tr("Steps through the moves, with no judgements."))
        self.add_close_button()

        self._rules.chosen.connect(self._load)
        self.summary.habit.lesson.clicked.connect(self._teach)
        self._tabs.currentChanged.connect(self._turn_page)
        QShortcut(QKeySequence.StandardKey.NextChild, self, lambda: self._leaf(1))
        QShortcut(QKeySequence.StandardKey.PreviousChild, self, lambda: self._leaf(-1))
        self.history.selectionModel().currentRowChanged.connect(self._follow_history)
        self.history.opened.connect(self._open_round)
        self.attempts.itemActivated.connect(self._open_round)
        self._merger = parent.findChild(Merger) if parent else None
        if self._merger:
            self._merger.told.connect(self._follow_merge)
        self._indexing = parent.findChild(Indexing) if parent else None
        if self._indexing:
            self._indexing.news.connect(self._load_standing)
        self._load()

    def reflow(self) -> None:
        header = self._tabs.sizeHint().width() + self._rules.sizeHint().width()
        self._header.setDirection(DOWN if self.width() < header + self.lines(3) else ACROSS)
        for page in (self.summary, self._details):
            page.set_narrow(self.width() < self.lines(40))
        self.history.set_narrow(self.width() < self.lines(33))

    def wind_up(self) -> None:
        if self._merger:
            self._merger.told.disconnect(self._follow_merge)
        if self._indexing:
            self._indexing.news.disconnect(self._load_standing)

    def _command(self, text: str, slot: Callable[[], None]) -> QPushButton:
        button = self.add_command(text)
        button.clicked.connect(slot)
        return button

    def _load(self) -> None:
        rules = self._rules.value
        self._figures = figures = self._game.ledger.statistics(rules)
        self._load_standing()
        self.summary.show_game(self._game, rules, figures)
        self.history.rounds.load(rules, figures.results)
        self.history.choose(0)
        for button in (self._export, self._reset):
            button.setEnabled(figures.results > 0)
        self._turn_page()

    def _load_standing(self) -> None:
        rules = self._rules.value
        self._standing = Standing.of(self._game.store, rules)
        has_coach = not self._indexing or self._indexing.has_coach(rules)
        self.summary.show_standing(self._standing, rules, has_coach)
        self._show_details()

    def _show_details(self) -> None:
        if self._tabs.currentIndex() == DETAILS:
            self._details.show_game(self._rules.value, self._figures, self._standing)

    def _leaf(self, way: int) -> None:
        self._tabs.setFocus()
        self._tabs.setCurrentIndex((self._tabs.currentIndex() + way) % self._tabs.count())

    def _turn_page(self) -> None:
        page = self._tabs.currentIndex()
        summary = page == SUMMARY
        self._show_details()
        history = self.history if self.history.rounds.rowCount() else self._no_history
        self._pages.setCurrentWidget((self.summary, history, self._details)[page])
        for button in (self._export, self._import, self._reset):
            button.setVisible(summary)
        self._unreset.setVisible(summary and self._game.store.can_undo_reset(self._rules.value))
        self._follow_history()
        for button in (self._review, self._watch, self._again, self._challenge):
            button.setVisible(page == HISTORY)
        self._say("")

    def _follow_history(self) -> None:
        result = self.history.chosen
        self.attempts.show_round(result if self._tabs.currentIndex() == HISTORY else None)
        self._again.setEnabled(result is not None)
        for button in (self._review, self._watch):
            button.setEnabled(result is not None and bool(result.line or result.attempts > 1))
        self._challenge.setEnabled(result is not None and result.ending.outcome is Outcome.WON)

    def _say(self, text: str) -> None:
        self.news.setText(text)
        self.news.setVisible(bool(text))
        announce(self, text)

    def _play_again(self) -> None:
        if result := self.history.chosen:
            self.accept()
            if result.daily:
                self._game.open_daily(result.daily, result.start.rules)
            else:
                self._game.open(result.start)

    def _open_round(self) -> None:
        """A double click must not spoil a deal that the player may yet win cleanly."""
        if result := self.history.chosen:
            won = result.ending.outcome is Outcome.WON
            (
                self._review if won or self._game.ledger.was_helped(result.start) else self._watch
            ).click()

    def _look_back(self, judged: bool) -> None:
        from klondike_qt.ui.dialogs.review.dialog import ReviewDialog  # It loads the solver.
        from klondike_qt.ui.dialogs.review.subject import Subject

        if result := self.history.chosen:
            try:
                subject = Subject.of_result(self._game.store, result, self.attempts.earlier)
            except ValueError:
                self._say(self.tr("The moves of this round are damaged, so it can’t be shown."))
                return
            review = ReviewDialog(self._game, subject, self, judged=judged)
            review.accepted.connect(self.accept)
            open_over(review)

    def _teach(self) -> None:
        from klondike_qt.ui.dialogs.train.lesson import LessonDialog

        habit = Habit(self._standing.to_work_on[0].habit)
        open_over(LessonDialog(self._game, habit, self, self._rules.value))

    def _copy_challenge(self) -> None:
        if result := self.history.chosen:
            QGuiApplication.clipboard().setText(challenge_message(result.start, result.ending))
            self._say(self.tr("Copied a challenge to paste to a friend."))

    def _choose_file(self) -> None:
        folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        kinds = {
            self.tr("CSV files (*.csv)"): ",",
            #: What Excel expects where the decimal mark is a comma.
            self.tr("CSV files with semicolons (*.csv)"): ";",
        }
        chooser = QFileDialog(self, self.tr("Export CSV"), folder, ";;".join(kinds))
        chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        chooser.setDefaultSuffix("csv")
        chooser.selectFile(f"klondike-{self._rules.value.value}.csv")
        self._open_chooser(
            chooser,
            lambda path: self._write_file(path, kinds.get(chooser.selectedNameFilter(), ",")),
        )

    def _choose_import(self) -> None:
        if self._merger:
            kinds = self.tr("Klondike data files (*.sqlite)") + ";;" + self.tr("All files (*)")
            chooser = QFileDialog(self, self.tr("Import"), str(self._merger.backups or ""), kinds)
            chooser.setFileMode(QFileDialog.FileMode.ExistingFile)
            take = self._merger.take
            self._open_chooser(chooser, lambda path: take(Path(path)))

    def _open_chooser(self, chooser: QFileDialog, use: Callable[[str], None]) -> None:
        chooser.setMinimumSize(SMALLEST.boundedTo(self.room()))
        chooser.resize(chooser.sizeHint().boundedTo(self.room()))
        chooser.fileSelected.connect(use)
        open_over(chooser)

    def _follow_merge(self, text: str, is_last: bool) -> None:
        if is_last:
            self._load()
            self._say(text)
        else:
            self.news.setText(text)
            self.news.show()

    def _write_file(self, path: str, separator: str) -> None:
        file = QSaveFile(path)
        if file.open(QIODevice.OpenModeFlag.WriteOnly):
            file.write(history_csv(self._game.store, self._rules.value, separator).encode())
            if file.commit():  # It fails if any write did.
                count = self.history.rounds.rowCount()
                self._say(self.tr("Exported %n round(s) to {file}", "", count).format(file=path))
                return
        problem = self.tr("Could not write {file}: {reason}")
        self._say(problem.format(file=path, reason=file.errorString()))

    def _ask_to_reset(self) -> None:
        rules = self._rules.value
        if rules is daily_rules(rules):
            details = self.tr("This clears its figures, its history and its daily calendar.")
        elif rules.for_money:
            details = self.tr("This clears its figures, its history and its bank.")
        else:
            details = self.tr("This clears its figures and its history.")
        kept = self.tr("You can undo that, and unfinished rounds stay as they are.")
        title = self.tr("Reset the statistics of “{game}”?").format(game=names.game(rules))
        question = Question(self, title, f"{details}\n{kept}", self.tr("Reset"))
        question.accepted.connect(self._reset_statistics)
        open_over(question)

    def _reset_statistics(self) -> None:
        try:
            self._game.ledger.reset_statistics(self._rules.value)
        except StoreError as error:
            self._say(self.tr("Nothing was reset: {reason}").format(reason=error))
        else:
            self._load()
            self._say(self.tr("The statistics of this game are reset."))

    def _undo_reset(self) -> None:
        try:
            self._game.ledger.undo_reset(self._rules.value)
        except StoreError as error:
            self._say(self.tr("The reset was not undone: {reason}").format(reason=error))
        else:
            self._load()
            self._reset.setFocus()
            self._say(self.tr("The reset is undone."))
