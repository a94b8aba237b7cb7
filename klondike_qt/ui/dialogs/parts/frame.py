"""What every dialog shares: a size that suits its window, a body, and a row of buttons."""

from PySide6.QtCore import QCoreApplication, QSize, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QDialog,
    QDialogButtonBox,
    QLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from klondike_qt.ui.dialogs.parts.buttons import push_button
from klondike_qt.ui.dialogs.parts.rows import Rows
from klondike_qt.ui.dialogs.parts.scroller import Scroller
from klondike_qt.ui.theme import Role, set_role

ACROSS, DOWN = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
SMALLEST = QSize(300, 300)


class Dialog(QDialog):
    """Lengths are in lines of text, so that they grow with the player's font.

    With no `height`, the dialog is as tall as its content.
    """

    def __init__(self, parent: QWidget | None, width: float, height: float = 0) -> None:
        super().__init__(parent)
        self._wanted = width, height
        self._fitted = False
        self.finished.connect(self.wind_up, Qt.ConnectionType.SingleShotConnection)
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self.reject)
        self.body = QVBoxLayout()
        self.buttons = QDialogButtonBox()
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self.footer = Rows(spacing=6, fill=False)
        self._frame = QVBoxLayout(self)
        self._frame.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._frame.addLayout(self.body, 1)
        self._frame.addLayout(self.footer)

    def lines(self, count: float) -> int:
        return round(count * self.fontMetrics().height())

    def add_close_button(self) -> QPushButton:
        return self.add_button(self.tr("Close"), QDialogButtonBox.ButtonRole.RejectRole)

    def add_command(self, text: str) -> QPushButton:
        """A button that leaves the dialog open. These come before the others."""
        button = push_button(text)
        self.footer.addWidget(button)
        return button

    def add_button(self, text: str, role: QDialogButtonBox.ButtonRole) -> QPushButton:
        if not self.buttons.buttons():
            self.footer.addWidget(self.buttons)  # Only now, so that Tab comes to it last.
        button = push_button(text)
        if role is QDialogButtonBox.ButtonRole.AcceptRole:
            set_role(button, Role.PRIMARY)
        self.buttons.addButton(button, role)
        return button

    def wanted_size(self) -> tuple[float, float]:
        return self._wanted

    def reflow(self) -> None:
        """Arranges the content to suit the dialog's size."""

    def wind_up(self) -> None:
        """Ends whatever the dialog began. It is called once, as the dialog closes."""

    def done(self, result: int) -> None:
        for dialog in self.findChildren(Dialog):  # Or they would go without winding up.
            if dialog.isVisible():
                dialog.reject()
        super().done(result)

    def room(self) -> QSize:
        """No more than the screen, nor than the game's window."""
        room, window = self.screen().availableSize(), self.parentWidget()
        while window and window.parentWidget():
            window = window.parentWidget()
        return room.boundedTo(window.size()) if window else room

    def showEvent(self, event: QShowEvent) -> None:
        if not self._fitted:
            self._fitted = True
            self._fit()
        super().showEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Qt's autoDefault does this too, but would make a default of some button in every dialog.
        focused, enter = self.focusWidget(), event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if enter and isinstance(focused, QAbstractButton) and not focused.isCheckable():
            focused.click()
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        # A scroll area follows Tab only from one of its own controls to another.
        moved = super().focusNextPrevChild(forward)
        for scroller in self.findChildren(Scroller):
            if focused := self.focusWidget():
                scroller.ensureWidgetVisible(focused)
        return moved

    def _arrange(self) -> None:
        tight = self.width() < self.lines(26) or self.room().height() < self.lines(28)
        margin = self.lines(0.65 if tight else 1.1)
        self._frame.setContentsMargins(margin, margin, margin, margin)
        self._frame.setSpacing(self.lines(0.5 if tight else 0.8))
        self.reflow()

    def _fit(self) -> None:
        self.ensurePolished()
        room, (width, height) = self.room(), map(self.lines, self.wanted_size())
        self.resize(QSize(width, height or room.height()).boundedTo(room))
        self._arrange()
        if not height:
            for scroller in self.findChildren(Scroller):
                scroller.updateGeometry()  # Its height was cached before the reflow.
            self.body.invalidate()
            self._frame.invalidate()
            height = self._frame.totalHeightForWidth(self.width())
            self.resize(self.width(), min(height, room.height()))
        self.setMinimumSize(SMALLEST.boundedTo(self.size()))


def holding(layout: QLayout) -> QWidget:
    holder = QWidget()
    holder.setLayout(layout)
    layout.setContentsMargins(0, 0, 0, 0)
    return holder


def open_over(dialog: QDialog) -> None:
    """Shows a dialog from within another, with no nested event loop."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
