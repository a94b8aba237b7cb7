"""A lesson: its words, its example on a table, and the way to its puzzles."""

from functools import partial

from PySide6.QtCore import QLocale, QTimer
from PySide6.QtWidgets import QWidget

from klondike_qt.analysis.habits import Habit
from klondike_qt.engine import read_link
from klondike_qt.engine.rules import Rules
from klondike_qt.game.model import Game
from klondike_qt.game.trial import Table
from klondike_qt.train.lessons import LESSONS, Lesson
from klondike_qt.ui.announce import announce
from klondike_qt.ui.dialogs.parts.frame import open_over
from klondike_qt.ui.dialogs.study.dialog import StudyDialog
from klondike_qt.ui.dialogs.study.notes import Notes
from klondike_qt.ui.dialogs.study.page import Line, Page
from klondike_qt.ui.dialogs.study.table import StudyTable
from klondike_qt.ui.dialogs.train.library import chooser
from klondike_qt.ui.dialogs.train.sitting import SittingDialog
from klondike_qt.ui.theme import Role
from klondike_qt.ui.wording import lessons, names


class LessonDialog(StudyDialog):
    def __init__(
        self, game: Game, habit: Habit, parent: QWidget, rules: Rules | None = None
    ) -> None:
        """Its puzzles are for `rules`, or else for the game on the table."""
        super().__init__(parent)
        self._game, self._rules = game, rules
        self._place = [each.habit for each in LESSONS].index(habit)
        table = StudyTable(_example(self.lesson), game.settings)
        self.furnish(table, Notes(self.tr("The lesson")))
        self._next = self.add_command(self.tr("&Next lesson"))
        self._next.clicked.connect(partial(self.turn, 1))
        self.add_close_button()
        self.add_key(partial(self.turn, -1), "PgUp")
        self.add_key(partial(self.turn, 1), "PgDown")
        self._open()
        QTimer.singleShot(0, self, self.notes.read_out)  # Once there is a window to speak from.

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self._place]

    def turn(self, way: int, _checked: bool = False) -> None:
        if 0 <= self._place + way < len(LESSONS):
            self._place += way
            self._open()
            self.notes.read_out()

    def _open(self) -> None:
        lesson, title = self.lesson, self.tr("Lesson {number} of {total}")
        self.setWindowTitle(title.format(number=self._place + 1, total=len(LESSONS)))
        self.table.lay(_example(lesson), lesson.line[0])
        example = self.tr("Play the example"), self._play_example
        has_puzzles = chooser(self._game, self._rules).for_lesson(lesson.habit)
        puzzles = (self.tr("Try its puzzles"), self._begin_sitting) if has_puzzles else None
        self.notes.show_page(self._page(), example, puzzles)
        self.notes.take_focus()
        self._next.setEnabled(lesson is not LESSONS[-1])

    def _page(self) -> Page:
        words = lessons.words(self.lesson)
        measured = self.tr("Extra wins in 100 rounds, measured on a model pupil and not on people.")
        lines = (
            *map(Line, words.paragraphs),
            Line(self.tr("What it is worth"), Role.HEADING),
            *(self._worth(*each) for each in self.lesson.worth.items()),
            Line(measured, Role.QUIET),
            Line(self.tr("What it costs"), Role.HEADING),
            Line(words.cost),
            Line(self.tr("The example"), Role.HEADING),
            Line(words.caption),
        )
        return Page(words.title, lines)

    def _worth(self, draw: int, wins: float | None) -> Line:
        if wins is None:
            return Line("")
        most = max(worth or 0 for each in LESSONS for worth in each.worth.values())
        figure = QLocale().toString(float(wins), "f", 1)
        return Line(names.draw_mode(draw), None, "+" * (wins > 0) + figure, max(wins, 0) / most)

    def _play_example(self) -> None:
        self.notes.scroll_to_end()
        announce(self, lessons.words(self.lesson).caption)
        self.table.play_out(_example(self.lesson), self.lesson.line, (), as_in_play=True)

    def _begin_sitting(self) -> None:
        self.table.lay(_example(self.lesson), self.lesson.line[0])
        sitting = chooser(self._game, self._rules).for_lesson(self.lesson.habit)
        open_over(SittingDialog(self._game, sitting, self))


def _example(lesson: Lesson) -> Table:
    return Table.at(read_link(lesson.example))
