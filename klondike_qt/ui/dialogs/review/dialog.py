"""The Review window: it lays out the parts, runs the review, and keeps them all on one move."""

from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPainterPath
from PySide6.QtWidgets import QDialogButtonBox, QGridLayout, QHBoxLayout, QToolButton, QWidget

from klondike_qt.analysis.review import Review, review
from klondike_qt.desktop.worker import Priority, Worker
from klondike_qt.engine import Link
from klondike_qt.game.model import Game
from klondike_qt.game.pars import with_par
from klondike_qt.solver import Cancel, Verdict
from klondike_qt.solver.fair.errors import WeightsError
from klondike_qt.ui.announce import announce
from klondike_qt.ui.dialogs.parts.buttons import icon_button
from klondike_qt.ui.dialogs.parts.frame import Dialog, holding
from klondike_qt.ui.dialogs.parts.labels import scaled
from klondike_qt.ui.dialogs.review.chart import ChanceChart
from klondike_qt.ui.dialogs.review.moments import Story
from klondike_qt.ui.dialogs.review.sidebar import Sidebar
from klondike_qt.ui.dialogs.review.transport import Transport, give_key
from klondike_qt.ui.table.view import TableView
from klondike_qt.ui.theme import colours
from klondike_qt.ui.wording import advice, names

_GLANCE_MS = 200


class ReviewDialog(Dialog):
    """It is accepted when the player goes on to practise."""

    def __init__(
        self, game: Game, link: Link, parent: QWidget, round_id: int | None, *, judged: bool
    ) -> None:
        """Give a `round_id` if the link is the whole of that ended round."""
        super().__init__(parent, 0)
        title = self.tr("Review: {deal}, {game}")
        self.setWindowTitle(title.format(deal=names.deal(link.start), game=names.game(link.rules)))
        self._game, self._link, self._round_id = game, link, round_id
        self.story, self._worker = Story(link), Worker(Priority.SHOWN)
        self._latest, self._glance = self.story.review, QTimer(self, interval=_GLANCE_MS)
        self._glance.timeout.connect(self._learn)
        self._shown, self._stepped, self._judged = 0, False, False

        self.view = _RoundedTable(self)
        self.view.table.apply_settings(game.settings)
        self.view.table.jump_to(self.story.positions[0])
        self.chart = ChanceChart(self.story, link.rules.for_money)
        helped = game.round.helped and game.round.start == link.start
        costs = link.deal is not None and not (helped or game.ledger.was_helped(link.start))
        self._sidebar = Sidebar(link, self.story, costs)
        self._grid = QGridLayout()
        for row, part in enumerate((self.view, self.chart, self._sidebar)):
            self._grid.addWidget(part, row, 0)
        self.body.addLayout(self._grid)
        self._add_buttons()

        self.chart.valueChanged.connect(self._step_to)
        self._sidebar.moments.chosen.connect(self.transport.go_to)
        self._sidebar.judge_button.clicked.connect(self._judge)
        self._describe()
        self.chart.setFocus()
        if judged:
            self._judge()

    @staticmethod
    def of_table(game: Game, parent: QWidget) -> "ReviewDialog":
        round_, link = game.round, game.round.link()
        # A win may have been undone, and even won again another way.
        whole = round_.ending and round_.position.is_won and round_.ending.moves == len(link.moves)
        return ReviewDialog(game, link, parent, round_.id if whole else None, judged=True)

    def accept(self) -> None:
        super().accept()
        self._game.practise(self._link.start._replace(moves=self._link.moves[: self._shown]))

    def wind_up(self) -> None:
        self.transport.pause()
        self._glance.stop()
        self._worker.cancel()

    def wanted_size(self) -> tuple[float, float]:
        width, height = (side / self.lines(1) for side in self.room().toTuple())
        share = 0.95 if min(width, height) > 36 else 1
        return min(width, 1.9 * height) * share, height * share

    def reflow(self) -> None:
        grid, upright = self._grid, self.width() < min(self.lines(44), 1.2 * self.height())
        roomy = self.width() >= self.lines(44) and self.height() >= self.lines(30)
        for part in (self.chart, self._sidebar):
            grid.removeWidget(part)
        grid.addWidget(self.chart, 1, 0, 1, 2 if roomy else 1)
        grid.addWidget(self._sidebar, *((2, 0, 1, 1) if upright else (0, 1, 2 - roomy, 1)))
        grid.setSpacing(self.lines(0.7 if roomy else 0.35))
        grid.setRowStretch(0, 3)
        grid.setRowStretch(2, 2 * upright)
        grid.setColumnStretch(0, 1)
        side = min(max(self.lines(22), 0.27 * self.width()), 0.45 * self.width())
        grid.setColumnMinimumWidth(1, 0 if upright else round(side))
        self._sidebar.set_narrow(not roomy)
        zoom = min(side / self.lines(21), self.height() / self.lines(44), 1.35)
        self._sidebar.setFont(scaled(self.font(), max(1, round(zoom, 1))))
        tall = max(self.lines(7), self.height() // 5) if roomy else self.height() // 8
        self.chart.setFixedHeight(tall if self._judged else self.lines(1.6))
        styles = Qt.ToolButtonStyle
        named = self.width() >= self.lines(50)
        for button in (self._earlier, self._later):
            button.setToolButtonStyle(
                styles.ToolButtonTextBesideIcon if named else styles.ToolButtonIconOnly
            )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Space:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.transport.play_button.click()

    def _add_buttons(self) -> None:
        self.transport = Transport(self.chart, self._link.moves)
        self._earlier = self._to_mistake(self.tr("Previous mistake"), "previous-mistake", "PgUp")
        self._later = self._to_mistake(self.tr("Next mistake"), "next-mistake", "PgDown")
        self._earlier.clicked.connect(lambda: self._find_mistake(-1))
        self._later.clicked.connect(lambda: self._find_mistake(1))
        row = QHBoxLayout()
        row.setSpacing(0)
        row.addWidget(self.transport)
        row.addSpacing(self.lines(0.6))
        row.addWidget(self._earlier)
        row.addWidget(self._later)
        self.footer.addWidget(holding(row))
        self._practise = self.add_button(
            self.tr("&Play from here"), QDialogButtonBox.ButtonRole.AcceptRole
        )
        self._practise.setToolTip(self.tr("Opens this table for practice."))
        self.add_close_button()

    def _to_mistake(self, name: str, icon_name: str, key: str) -> QToolButton:
        button = icon_button(name, icon_name)
        button.setText(name)
        button.hide()
        give_key(button, name, key)
        return button

    def _find_mistake(self, direction: int) -> None:
        """Goes round, so that the buttons never grey out under the keyboard's focus."""
        if mistakes := self.story.mistakes[::direction]:
            ahead = (count for count in mistakes if (count - self._shown) * direction > 0)
            self.transport.go_to(next(ahead, mistakes[0]))

    def _judge(self) -> None:
        self._game.ledger.note_help(self._link.start)
        self._judged = True
        self.chart.setFocus()
        self.chart.begin()
        self._sidebar.begin()
        self._earlier.show()
        self._later.show()
        self.reflow()
        self._worker.run(self._work, self._end)
        self._glance.start()

    def _work(self, cancel: Cancel) -> Review:
        """On the worker's thread. The window looks when it likes, not after every move."""
        for so_far in review(self._link, cancel):
            # After giving way it begins again, and what is on show must not shrink meanwhile.
            if not so_far.done and len(so_far.judgements) >= len(self._latest.judgements):
                self._latest = so_far
        return so_far

    def _learn(self) -> None:
        if self._latest is not self.story.review:
            self.story.learn(self._latest)
            self.chart.follow_review()
            self._sidebar.follow_review()
            self._describe()

    def _end(self, work: Future[Review]) -> None:
        self._glance.stop()
        if isinstance(work.exception(), WeightsError):
            self._sidebar.give_up(advice.no_coach())
            return
        if work.exception():
            self._sidebar.give_up()
        whole = work.result()  # A fault goes on to the crash log.
        if self._round_id is not None and whole.accuracy is not None:
            self._game.store.note_accuracy(self._round_id, whole.accuracy)
        if whole.deal is Verdict.WINNABLE:  # Par comes last, so that no mark waits for it.
            self._learn()
            with_par(self._game.store, self._worker, self._link.start, partial(self._sum_up, whole))
        else:
            self._sum_up(whole, None)

    def _sum_up(self, whole: Review, par: int | None) -> None:
        self._sidebar.scorecard.show_par(par)
        self._latest = whole
        self._learn()
        turning_point = self.story.turning_point
        if turning_point is not None and not self._stepped:
            self.transport.go_to(turning_point)

    def _step_to(self, count: int) -> None:
        table, story, one_move = self.view.table, self.story, abs(count - self._shown) == 1
        self._shown, self._stepped = count, True
        (table.glide_to if one_move else table.jump_to)(story.positions[count])
        self._describe()
        said = [story.last_move(count)] * (one_move or not story.remarks(count))
        announce(self, "\n".join(map(str, (*said, *story.remarks(count)))))

    def _describe(self) -> None:
        story, count = self.story, self._shown
        self.view.table.point_out(*story.pointers(count))
        self._sidebar.show_table(count)
        self._practise.setEnabled(not story.positions[count].is_won)
        for button in (self._earlier, self._later):
            button.setEnabled(bool(story.mistakes))


class _RoundedTable(TableView):
    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        corners = QPainterPath()
        corners.addRect(self.sceneRect().adjusted(-1, -1, 1, 1))
        corners.addRoundedRect(self.sceneRect(), 10, 10)
        painter.fillPath(corners, QColor(colours().window))
