"""Gives the indexer the time that the player leaves over."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from klondike_qt.desktop.worker import Priority, Worker
from klondike_qt.engine.rules import Rules
from klondike_qt.game.events import Event, Notice, Opened, Played
from klondike_qt.game.model import Game

if TYPE_CHECKING:
    from klondike_qt.game.indexer import Indexer

FIRST_MS, QUIET_MS = 3000, 1000
Type = QEvent.Type
_INPUT = {Type.ShortcutOverride, Type.KeyPress, Type.MouseButtonPress, Type.TouchBegin, Type.Wheel}
_INPUT |= {Type.Resize}


class Indexing(QObject):
    """The indexer's thread shares Python's lock with the window, so it stops at every input."""

    news = Signal()  # A round has been reviewed, or has been found to have no coach.

    def __init__(self, window: QWidget, game: Game, is_occupied: Callable[[], bool]) -> None:
        super().__init__(window)
        self._game, self._is_occupied = game, is_occupied
        self._indexer: Indexer | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._wake)
        self._timer.start(FIRST_MS)
        game.events.listen(self._notice)

    @property
    def busy(self) -> bool:
        """Whether there may be a round to review."""
        return self._timer.isActive() or bool(self._indexer and self._indexer.working)

    def has_coach(self, rules: Rules) -> bool:
        return not (self._indexer and rules in self._indexer.without_coach)

    def close(self) -> None:
        self._rest()
        self._timer.stop()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _INPUT:
            self._rest()
        return False

    def _notice(self, event: Event) -> None:
        won = isinstance(event, Played) and event.after.is_won
        if self.busy or won or isinstance(event, Opened) or event is Notice.STATISTICS:
            self._rest()

    def _rest(self) -> None:
        if self._indexer and self._indexer.working:
            self._indexer.rest()
            self._heed_input()
        self._timer.start(max(QUIET_MS, self._timer.remainingTime()))

    def _wake(self) -> None:
        if self._is_occupied() or QGuiApplication.mouseButtons():
            self._rest()
            return
        from klondike_qt.game.indexer import Indexer

        worker = Worker(Priority.IDLE)
        self._indexer = self._indexer or Indexer(self._game.store, worker, self._tell)
        self._indexer.work()
        self._heed_input()

    def _tell(self) -> None:
        self._heed_input()
        self.news.emit()

    def _heed_input(self) -> None:
        """Only while it works, so that a move pays for no filter."""
        for window in QGuiApplication.topLevelWindows():
            if self._indexer and self._indexer.working:
                window.installEventFilter(self)
            else:
                window.removeEventFilter(self)
