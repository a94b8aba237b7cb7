"""A panel's buttons."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton

from klondike_qt.ui.look import Look, paint_icon
from klondike_qt.ui.theme import Role, set_role

HEIGHT, PADDING, CLOSE = 2.7, 2, 2.4  # In ems.


class Button(QPushButton):
    def __init__(self, label: str, look: Look) -> None:
        super().__init__(label.replace("&", "&&"), autoDefault=True)
        self._look, self._pressed = look, False
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = True
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._pressed:  # Or the first click was for whatever lay here before.
            super().mousePressEvent(event)


class CommandButton(Button):
    def __init__(self, label: str, command: QAction, main: bool, look: Look, room: int) -> None:
        """A label too long for the `room` gets smaller type."""
        super().__init__(label, look)
        self.command = command
        sizes = (1.1, 1, 0.9, 0.8)
        fitting = (ems for ems in sizes if look.width(label, ems, main) + look.px(PADDING) <= room)
        ems = next(fitting, sizes[-1])
        self._size = QSize(look.width(label, ems, main) + look.px(PADDING), look.px(HEIGHT))
        self.setFont(look.font(ems, main))
        self.setToolTip(command.toolTip())
        self.clicked.connect(command.trigger)
        set_role(self, Role.PRIMARY if main else None)

    def sizeHint(self) -> QSize:
        return self._size


class CloseButton(Button):
    def __init__(self, look: Look) -> None:
        super().__init__("", look)
        self.setFixedSize(look.px(CLOSE), look.px(CLOSE))
        set_role(self, Role.FLAT).setAccessibleName(self.tr("Close"))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        side = self._look.px(1.2)
        corner = (self.width() - side) / 2
        with QPainter(self) as painter:
            paint_icon(painter, "close", corner, corner, side, self._look.colours.quiet)
