"""Train's first page: a sitting, the lessons, and the tutor."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import (
    QBoxLayout,
    QGridLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from klondike_qt.game.model import Game
from klondike_qt.train.choosing import Posed
from klondike_qt.train.lessons import LESSONS, Lesson
from klondike_qt.ui.announce import keep_out_of_greeting
from klondike_qt.ui.art.icons import icon
from klondike_qt.ui.dialogs.parts.buttons import push_button
from klondike_qt.ui.dialogs.parts.frame import ACROSS, DOWN, Dialog, open_over
from klondike_qt.ui.dialogs.parts.labels import Panel, line_label, text_label
from klondike_qt.ui.dialogs.parts.scroller import Scroller
from klondike_qt.ui.dialogs.train.lesson import LessonDialog
from klondike_qt.ui.dialogs.train.library import chooser
from klondike_qt.ui.dialogs.train.sitting import SittingDialog
from klondike_qt.ui.theme import Role, set_role
from klondike_qt.ui.wording import joined, lessons, names


class TrainDialog(Dialog):
    """It is accepted when the player chooses the tutor."""

    def __init__(self, game: Game, parent: QWidget) -> None:
        super().__init__(parent, 44)
        self.setWindowTitle(self.tr("Train", "A verb: practise"))
        self._game = game
        self._sit = set_role(push_button(self.tr("&Solve five puzzles")), Role.PRIMARY)
        self._sources, self._price = text_label(), text_label("", Role.QUIET)
        puzzles = Panel(self.tr("Puzzles"), self._sources, self._price)
        puzzles.column.addStretch()
        puzzles.column.addWidget(self._sit)

        chosen = chooser(game)
        costliest = [each.habit for each in chosen.standing.to_work_on[:1]]
        order = self.tr("One habit each. Those that win most rounds come first.")
        self._lessons = Panel(self.tr("Lessons"), text_label(order, Role.QUIET))
        self._lessons.column.setSpacing(self.lines(0.2))
        for number, lesson in enumerate(LESSONS, 1):
            note = self.tr("Your habit to work on") if lesson.habit in costliest else ""
            button = _LessonButton(number, lessons.words(lesson).title, note)
            button.clicked.connect(partial(self._teach, lesson))
            self._lessons.column.addWidget(button)
        self._lessons.column.addStretch()

        about = self.tr(
            "A new deal, with help, while your round waits. The tutor holds a costly move, says "
            "why, and lets you take it back."
        )
        play = push_button(self.tr("&Play with the tutor"))
        play.setAccessibleDescription(about)
        self._tutor = Panel(self.tr("The tutor"), text_label(about))
        self._tutor.column.addStretch()
        self._tutor.column.addWidget(play)

        self._left, self._page = QVBoxLayout(), QBoxLayout(DOWN)
        self._left.addWidget(puzzles)
        self._page.setSpacing(8)
        self._page.addLayout(self._left)
        self._page.addWidget(self._lessons)
        self._page.addWidget(self._tutor)
        self.body.addWidget(Scroller(self._page))
        self.add_close_button()
        self._sit.clicked.connect(self._begin_sitting)
        play.clicked.connect(self.accept)
        self._describe(chosen.sitting())
        self._sit.setFocus()
        for label in (*puzzles.findChildren(QLabel), *self._tutor.findChildren(QLabel)):
            keep_out_of_greeting(label)  # Their buttons are described by them.

    def reflow(self) -> None:
        wide = self.width() >= self.lines(32)
        home = self._left if wide else self._page
        if home.indexOf(self._tutor) < 0:
            home.addWidget(self._tutor)
        self._page.setDirection(ACROSS if wide else DOWN)
        self._page.setStretch(0, 5 * wide)
        self._page.setStretch(1, 6 * wide)

    def _describe(self, sitting: list[Posed]) -> None:
        again = sum(each.disguise is not None for each in sitting)
        own = sum(each.is_own and each.disguise is None for each in sitting)
        yours = self.tr("%n puzzle(s) will be from your own rounds.", "", own)
        back = self.tr("%n puzzle(s) will be back for another try.", "", again)
        what = self.tr("Find the best move where a worse one tempts.")
        about = "\n".join(filter(None, (what, back * bool(again), yours * bool(own))))
        price = self.tr("Seeing one of your own counts as a review of its deal.")
        if not own:
            price = self.tr("Your own mistakes become puzzles too, once their rounds have ended.")
        self._sources.setText(about)
        self._price.setText(price)
        self._sit.setAccessibleDescription(joined(about, price))
        self._sit.setEnabled(bool(sitting))
        self._sitting = sitting  # What was described is what is posed.

    def _begin_sitting(self) -> None:
        self._open(SittingDialog(self._game, self._sitting, self))

    def _teach(self, lesson: Lesson, _checked: bool = False) -> None:
        self._open(LessonDialog(self._game, lesson.habit, self))

    def _open(self, dialog: Dialog) -> None:
        dialog.finished.connect(self._choose_again)
        open_over(dialog)

    def _choose_again(self) -> None:
        self._describe(chooser(self._game).sitting())


class _LessonButton(QPushButton):
    """Its words wrap."""

    def __init__(self, number: int, title: str, note: str) -> None:
        super().__init__()
        set_role(self, Role.FLAT)
        self.setAutoDefault(False)
        self.setAccessibleName(title)
        self.setAccessibleDescription(note)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        line = self.fontMetrics().height()
        self._grid = grid = QGridLayout(self)
        grid.setContentsMargins(line // 2, line // 3, line // 2, line // 3)
        grid.setHorizontalSpacing(round(0.6 * line))
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(1, 1)
        grid.addWidget(line_label(names.number(number), Role.HEADING), 0, 0)
        grid.addWidget(text_label(title, bold=True), 0, 1)
        onward = line_label()
        onward.setPixmap(icon("next").pixmap(QSize(line, line), self.devicePixelRatioF()))
        grid.addWidget(onward, 0, 2)
        if note:
            grid.addWidget(text_label(note, Role.QUIET), 1, 1)

    def sizeHint(self) -> QSize:
        return QSize(self._grid.sizeHint().width(), self.fontMetrics().height())
