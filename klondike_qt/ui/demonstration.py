"""Show me how: its pace, its panel and its keys."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication

from klondike_qt.game.coach import Coach
from klondike_qt.game.events import Event, Notice, Played
from klondike_qt.game.model import Game
from klondike_qt.ui.any_input import SCREENSHOT_KEYS
from klondike_qt.ui.panel.panel import Choice, Content
from klondike_qt.ui.table.reading_keys import READING_KEYS
from klondike_qt.ui.window import Window

Key, Type = Qt.Key, QEvent.Type
LOOK_MS, LETTER_MS = 900, 45  # To see a move, and to read each letter of what is said of it.
_PASSING = (Key.Key_Tab, Key.Key_Backtab, Key.Key_Alt, *SCREENSHOT_KEYS, *READING_KEYS)
_PRESSING = (Key.Key_Space, Key.Key_Return, Key.Key_Enter)


class Demonstration(QObject):
    """A click on the table, or a key that it has no use for, ends it and does nothing else."""

    changed = Signal()

    def __init__(self, game: Game, coach: Coach, window: Window) -> None:
        super().__init__(window)
        self._game, self._coach, self._window = game, coach, window
        self._playing, self._last_words = False, ""
        self.pacer = QTimer(self, singleShot=True)
        self.pacer.timeout.connect(self._show_next)
        self._keys: dict[int, QAction] = {}
        self._pause = self._command(self._toggle, Key.Key_Space, Key.Key_P)
        self._back = self._command(self._step_back, Key.Key_Left)
        self._next = self._command(self._step_on, Key.Key_Right)
        game.events.listen(self._notice)

    def content(self, way_home: Choice | None) -> Content:
        play = self.tr("Pause") if self._playing else self.tr("Play", "Go on showing the moves")
        back, on = self.tr("Back", "One move back"), self.tr("Next", "One move on")
        # Back and Next come last, so that they stay in place, and together if the row wraps.
        choices = [way_home, (play, self._pause), (back, self._back), (on, self._next)]
        return Content(choices=[*filter(None, choices)], main=int(bool(way_home)), wide=True)

    def pause(self) -> None:
        if self._playing:
            self._playing = False
            self.pacer.stop()
            self.changed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and watched.isWidgetType():
            return self._key(event)
        if event.type() == Type.MouseButtonPress and watched is self._window.view.viewport():
            return self._coach.stop()
        return False

    def _command(self, deed: Callable[[], None], *keys: Qt.Key) -> QAction:
        action = QAction(self, shortcut=QKeySequence(keys[0]))  # For a screen reader to name.
        action.triggered.connect(deed)
        self._keys |= dict.fromkeys(keys, action)
        return action

    def _key(self, event: QKeyEvent) -> bool:
        key, panel = event.key(), self._window.panels.shown
        on_a_button = panel and any(button.hasFocus() for button in panel.buttons)
        command = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if command or key in _PASSING or (on_a_button and key in _PRESSING):
            return False
        if QApplication.activePopupWidget() or QApplication.activeModalWidget():
            return False
        event.accept()  # Accepted as an override, it comes as a key and not as a command.
        if event.type() == Type.KeyPress and not event.isAutoRepeat():
            if key in self._keys:
                self._keys[key].trigger()
            else:
                self._coach.stop()
        return True

    def _toggle(self) -> None:
        if self._playing:
            self.pause()
        else:
            self._playing = True
            self.changed.emit()
            self._show_next()

    def _step_back(self) -> None:
        self.pause()
        self._game.undo()

    def _step_on(self) -> None:
        self.pause()
        self._coach.peek_and_play()

    def _show_next(self) -> None:
        self._coach.show_next()

    def _notice(self, event: Event) -> None:
        app = QCoreApplication.instance()
        if event is Notice.SHOWING and app:
            self._playing = True
            app.installEventFilter(self)  # Only for now, since it sees every event.
        elif event is Notice.COACH and not self._coach.showing and app:
            app.removeEventFilter(self)
            self.pause()
        if self._playing and (event is Notice.SHOWING or isinstance(event, Played)):
            words = self._window.panels.message
            self.pacer.start(LOOK_MS + LETTER_MS * len(words) * (words != self._last_words))
            self._last_words = words
