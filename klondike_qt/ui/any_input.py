"""Notices the player's next input, wherever in the program it lands."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

Type = QEvent.Type
# Not the second click of a double click, whose first may have started what is running.
_PRESSES = (Type.MouseButtonPress, Type.KeyPress, Type.Wheel)
SCREENSHOT_KEYS = (Qt.Key.Key_Print, Qt.Key.Key_Meta, Qt.Key.Key_Shift, Qt.Key.Key_Control)


class AnyInput(QObject):
    """It listens only while asked to, since a filter on the whole program sees every event."""

    seen = Signal()

    def listen(self) -> None:
        if app := QCoreApplication.instance():
            app.installEventFilter(self)

    def stop(self) -> None:
        if app := QCoreApplication.instance():
            app.removeEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        passing = isinstance(event, QKeyEvent) and (
            event.isAutoRepeat() or event.key() in SCREENSHOT_KEYS
        )
        if watched.isWidgetType() and event.type() in _PRESSES and not passing:
            self.stop()
            self.seen.emit()
        return False
