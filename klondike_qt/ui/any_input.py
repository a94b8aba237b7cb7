"""Notices the player's next input, wherever in the program it lands."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

Type = QEvent.Type
# Not the second click of a double click, whose first may have started what is running.
_PRESSES = (Type.MouseButtonPress, Type.KeyPress, Type.Wheel)
_SCREENSHOT_KEYS = (Qt.Key.Key_Print, Qt.Key.Key_Meta, Qt.Key.Key_Shift, Qt.Key.Key_Control)


class AnyInput(QObject):
    """It listens only while asked to, since a filter on the whole program sees every event."""

    seen = Signal()

    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self._table = table
        self._swallow = False

    def listen(self, swallow: bool) -> None:
        """With `swallow`, a plain key or a press on the table does nothing else."""
        self._swallow = swallow
        if app := QCoreApplication.instance():
            app.installEventFilter(self)

    def stop(self) -> None:
        if app := QCoreApplication.instance():
            app.removeEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        key = event if isinstance(event, QKeyEvent) else None
        if not watched.isWidgetType() or (key and key.isAutoRepeat()):
            return False
        if key and self._swallow and event.type() == Type.ShortcutOverride:
            event.setAccepted(not key.modifiers())  # Accepted, it comes as a key, not a command.
            return True
        if event.type() not in _PRESSES or (
            key and not self._swallow and key.key() in _SCREENSHOT_KEYS
        ):
            return False
        self.stop()
        self.seen.emit()
        return self._swallow and (key is not None or watched is self._table)
