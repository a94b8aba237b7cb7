"""A sitting: a few puzzles, one after another, and its end."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from klondike_qt.desktop.worker import Priority, Worker
from klondike_qt.engine import Move
from klondike_qt.game.entries import Step
from klondike_qt.game.model import Game
from klondike_qt.train.choosing import Posed
from klondike_qt.train.solving import Solving, Stage
from klondike_qt.ui.announce import announce
from klondike_qt.ui.dialogs.study.dialog import StudyDialog
from klondike_qt.ui.dialogs.study.notes import Notes, Offer
from klondike_qt.ui.dialogs.study.page import Line, Page
from klondike_qt.ui.dialogs.study.table import StudyTable
from klondike_qt.ui.dialogs.train import pages
from klondike_qt.ui.theme import Role
from klondike_qt.ui.wording import advice, sentences, translate

PREPARE_MS = 200  # The coach's thread would hold up the first frame.


class SittingDialog(StudyDialog):
    SHARES = 3, 2

    def __init__(self, game: Game, puzzles: list[Posed], parent: QWidget) -> None:
        super().__init__(parent)
        self._game, self._puzzles, self._worker = game, puzzles, Worker(Priority.COACH)
        self._met: list[Solving] = []
        self._prepare = QTimer(self, singleShot=True, interval=PREPARE_MS)
        self._prepare.timeout.connect(self._get_ready)
        self._pose()
        self.furnish(StudyTable(self.solving.start, game.settings), Notes(self.tr("The puzzle")))
        self._undo = self.add_command(translate("Actions", "&Undo"))
        self._undo.clicked.connect(self._take_back)
        # Not beside the notes, where a double click on "Next puzzle" would give that one up.
        self._show_me = self.add_command(self.tr("&Show me", "The puzzle’s answer"))
        self._show_me.clicked.connect(self._show)
        self.add_close_button()
        self.add_key(self._undo.click, "U", "Ctrl+Z")
        self.table.tried.connect(self._play)
        self._write()
        QTimer.singleShot(0, self, self.notes.read_out)  # Once there is a window to speak from.

    @property
    def solving(self) -> Solving:
        return self._met[-1]

    def wind_up(self) -> None:
        self._prepare.stop()
        self._worker.cancel()

    def _pose(self) -> None:
        self._worker.cancel()
        posed = self._puzzles[len(self._met)]
        self._met.append(Solving(self._game, posed, self._worker, self._follow))
        title = self.tr("Puzzle {number} of {total}")
        self.setWindowTitle(title.format(number=len(self._met), total=len(self._puzzles)))
        self._prepare.start()

    def _get_ready(self) -> None:
        self.solving.prepare()

    # What the player does

    def _play(self, move: Move) -> None:
        self.solving.play(move)
        self._lay_line()
        self.notes.say("")

    def _take_back(self) -> None:
        *kept, move = self.solving.line
        self.solving.go_back(len(kept))
        self._write()
        announce(self, sentences.undone(self.solving.table.position, Step((move,))))

    def _try_again(self) -> None:
        self.solving.go_back(0)
        self._follow()

    def _show(self) -> None:
        self._prepare.stop()
        self.solving.show()
        self.notes.take_focus()  # Or it would pass to Close.
        self._lay_line()

    def _play_answer(self) -> None:
        if answer := self.solving.answer:
            self.table.play_out(self.solving.start, answer.right, pages.lit(self.solving, answer))

    def _go_on(self) -> None:
        if len(self._met) < len(self._puzzles):
            self._pose()
            self.table.keyboard.start_over()
            self._follow()
        else:
            self.table.lay(self.table.trial.table)
            self.notes.show_page(pages.ending(self._met), (self.tr("Done"), self.accept))
            self.notes.read_out()

    # What they see and hear

    def _follow(self) -> None:
        self._write()
        self.notes.read_out()
        if self.solving.stage is Stage.SHOWN:
            self._play_answer()

    def _write(self) -> None:
        solving, notes = self.solving, self.notes
        last = len(self._met) == len(self._puzzles)
        go_on: Offer = (
            self.tr("Finish", "The puzzles") if last else self.tr("Next puzzle"),
            self._go_on,
        )
        notes.say("")
        self._lay_line()
        if solving.stage is Stage.ASKED:
            notes.show_page(pages.question(solving, self.windowTitle()), None)
        elif solving.stage is Stage.WRONG:
            self.table.lay(solving.table, lit=pages.fault(solving).cards)
            again = translate("Guide", "Try again"), self._try_again
            notes.show_page(pages.wrong(solving), again)
        elif solving.answer and solving.stage in (Stage.RIGHT, Stage.SHOWN):
            self.table.lay(solving.table, lit=pages.lit(solving, solving.answer))
            play = self.tr("Play the answer"), self._play_answer
            notes.show_page(pages.answered(solving, solving.answer), go_on, play)
        else:
            why = advice.no_coach() * (solving.stage is Stage.NO_COACH)
            lines = Line(self.tr("This puzzle could not be marked."), Role.BAD), Line(why)
            notes.show_page(Page(self.windowTitle(), lines), go_on)
        if solving.stage is Stage.ASKED:
            self.table.keyboard.take_focus()
        else:
            notes.take_focus()

    def _lay_line(self) -> None:
        self.table.lay(self.solving.table, playable=self.solving.takes_a_move)
        self._undo.setEnabled(self.solving.is_open and bool(self.solving.line))
        self._show_me.setEnabled(self.solving.is_open)
