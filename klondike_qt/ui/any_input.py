"""Notices the player's next input, wherever in the program it lands."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Signal
from PySide6.QtGui import QKeyEvent

Type = QEvent.Type
_INPUT = (
    Type.MouseButtonPress,
    Type.MouseButtonDblClick,
    Type.KeyPress,
    Type.ShortcutOverride,
    Type.Wheel,
    Type.TouchBegin,
    Type.TabletPress,
)


class AnyInput(QObject):
    """It listens only while asked to, since a filter on the whole program sees every event."""

    seen = Signal()

    def listen(self, listening: bool) -> None:
        app = QCoreApplication.instance()
        if app is not None:
            (app.installEventFilter if listening else app.removeEventFilter)(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _INPUT and not (isinstance(event, QKeyEvent) and event.isAutoRepeat()):
            self.listen(False)
            self.seen.emit()
        return False
