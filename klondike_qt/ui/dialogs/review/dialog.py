"""The Review window: it lays out the parts, and runs the review."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QDialogButtonBox, QHBoxLayout, QWidget

from klondike_qt.desktop.worker import Priority, Worker
from klondike_qt.engine import Link
from klondike_qt.engine.links import MOST_MOVES
from klondike_qt.game.model import Game
from klondike_qt.game.pars import with_par
from klondike_qt.solver import Cancel, Verdict
from klondike_qt.solver.fair.errors import WeightsError
from klondike_qt.ui.dialogs.parts.frame import open_over
from klondike_qt.ui.dialogs.parts.labels import scaled
from klondike_qt.ui.dialogs.review.chart import ChanceChart
from klondike_qt.ui.dialogs.review.guide import Guide
from klondike_qt.ui.dialogs.review.sidebar import Sidebar
from klondike_qt.ui.dialogs.review.story import Findings, Story
from klondike_qt.ui.dialogs.review.subject import Subject
from klondike_qt.ui.dialogs.review.transport import Transport
from klondike_qt.ui.dialogs.study.dialog import StudyDialog
from klondike_qt.ui.dialogs.study.table import StudyTable
from klondike_qt.ui.theme import set_role
from klondike_qt.ui.wording import advice, names, translate

_GLANCE_MS = 100


class ReviewDialog(StudyDialog):
    """It is accepted when the player goes on to practise."""

    def __init__(self, game: Game, subject: Subject, parent: QWidget, *, judged: bool) -> None:
        super().__init__(parent)
        link = subject.link
        title = self.tr("Review: {deal}, {game}")
        self.setWindowTitle(title.format(deal=names.deal(link.start), game=names.game(link.rules)))
        self._game, self._start, self._judged = game, link.start, False
        self.story, self._worker = Story(subject), Worker(Priority.SHOWN)
        self._latest, self._glance = self.story.findings, QTimer(self, interval=_GLANCE_MS)
        self._glance.timeout.connect(self._learn)

        self.chart, self.sidebar = ChanceChart(self.story), Sidebar(len(link.moves))
        self._chart_row = QHBoxLayout()
        self._chart_row.addWidget(self.chart, 1)
        self.furnish(StudyTable(self.story.table(0), game.settings), self.sidebar, self._chart_row)
        self.transport = Transport(self.chart, link.moves)
        self.footer.addWidget(self.transport)
        self._practise = self.add_button(
            self.tr("&Play from here"), QDialogButtonBox.ButtonRole.AcceptRole
        )
        set_role(self._practise, None)  # The page's button is the main one.
        self._practise.setToolTip(self.tr("Opens this table for practice."))
        self.add_close_button()
        self.sidebar.note.followed.connect(self._teach)
        self.table.changed.connect(self._follow_table)
        self.guide = Guide(self.story, self.table, self.sidebar, self.chart, self.transport)
        self.add_key(partial(self.guide.turn, -1), "PgUp")
        self.add_key(partial(self.guide.turn, 1), "PgDown")
        self.add_key(self.guide.try_again, "U", "Ctrl+Z")
        self.add_key(self._copy, "Ctrl+Shift+C")

        self.chart.setFocus()
        if judged:
            self._judge()
        else:
            self.guide.watch((translate("Sidebar", "&Judge the moves"), self._judge), self._price())

    @staticmethod
    def of_table(game: Game, parent: QWidget) -> "ReviewDialog":
        return ReviewDialog(game, Subject.of_round(game.round), parent, judged=True)

    @property
    def on_show(self) -> Link:
        return self._start._replace(moves=self.table.trial.table.moves)

    def accept(self) -> None:
        super().accept()
        self._game.practise(self.on_show)

    def wind_up(self) -> None:
        self.guide.stop()
        self._glance.stop()
        self._worker.cancel()

    def reflow(self) -> None:
        super().reflow()
        self.chart.setFont(scaled(self.font(), self.zoom))
        tall = max(self.lines(7), self.height() // 7) if self.roomy else self.lines(2.5)
        self.chart.setFixedHeight(tall if self._judged else self.lines(1.6))
        self._place_transport(narrow=self.width() < self.lines(26))

    def _place_transport(self, narrow: bool) -> None:
        """Beside the chart, where it would take a row of its own in the footer."""
        self.transport.set_narrow(narrow)
        if narrow != (self._chart_row.indexOf(self.transport) >= 0):
            self.footer.removeWidget(self.buttons)
            (self._chart_row if narrow else self.footer).addWidget(self.transport)
            self.footer.addWidget(self.buttons)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Space:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.transport.play_button.click()

    def _teach(self) -> None:
        from klondike_qt.ui.dialogs.train.lesson import LessonDialog

        if habit := self.story.habit:
            open_over(LessonDialog(self._game, habit, self, self._start.rules))

    def _follow_table(self) -> None:
        self._practise.setEnabled(not self.table.trial.position.is_won)

    def _copy(self) -> None:
        said = translate("Sharing", "A link holds up to 10,000 moves, and this round has more.")
        if len(self.on_show.moves) <= MOST_MOVES:
            QGuiApplication.clipboard().setText(str(self.on_show))
            said = translate("Sharing", "Copied the link to this position.")
        self.sidebar.say(said)

    def _price(self) -> str:
        """Of judgements, if they would be the first help with this deal."""
        game, start = self._game, self._start
        helped = game.round.helped and game.round.start == start
        if start.deal is None or helped or game.ledger.was_helped(start):
            return ""
        return translate(
            "Sidebar", "That counts as help: from then on, no win of this deal sets a record."
        )

    def _judge(self) -> None:
        self._game.ledger.note_help(self._start)
        self._judged = True
        self.chart.setFocus()
        self.chart.begin()
        self.sidebar.progress.setValue(0)
        self.sidebar.progress.show()
        self.guide.begin()
        self.reflow()
        self._worker.run(partial(self._work, self.story.search()), self._end)
        self._glance.start()

    def _work(self, find: Callable[[Cancel], Iterator[Findings]], cancel: Cancel) -> Findings:
        """On the worker's thread. The window looks when it likes, not after every move."""
        for found in find(cancel):
            # After giving way it begins again, and what is on show must not shrink meanwhile.
            if not found.review.done and found.extent >= self._latest.extent:
                self._latest = found
        return found

    def _learn(self) -> None:
        if (found := self._latest) is not (old := self.story.findings):
            self.story.learn(found)
            self.chart.follow_review()
            self.sidebar.progress.setValue(len(found.review.judgements))
            self.guide.follow_story()
            if found.weighed and not old.weighed:
                self.guide.sum_up()

    def _end(self, work: Future[Findings]) -> None:
        self._glance.stop()
        self.sidebar.progress.hide()
        if fault := work.exception():
            failed = translate("Sidebar", "The review could not be finished.")
            self.story.trouble = advice.no_coach() if isinstance(fault, WeightsError) else failed
            self.guide.begin()
            if isinstance(fault, WeightsError):
                return
        self._latest = work.result()  # A fault goes on to the crash log.
        self._learn()
        # Par comes last, so that no mark waits for it.
        if self._latest.review.deal is Verdict.WINNABLE:
            with_par(self._game.store, self._worker, self._start, self._show_par)

    def _show_par(self, par: int | None) -> None:
        self.story.par = par
        self.guide.follow_story()
