"""Plain text for dialogs, and the panels that group it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QFrame, QLabel, QVBoxLayout, QWidget

from klondike_qt.ui.theme import Role, set_role


def text_label(text: str = "", role: Role | None = None, *, bold: bool = False) -> QLabel:
    """It wraps, and never reads its text as markup."""
    label = line_label(text, role, bold=bold)
    label.setWordWrap(True)
    label.setMinimumWidth(1)  # A long word is cut, and doesn't widen the dialog.
    return label


def line_label(text: str = "", role: Role | None = None, *, bold: bool = False) -> QLabel:
    """For a few words that ask for the width of one line."""
    label = set_role(QLabel(text), role)
    label.setTextFormat(Qt.TextFormat.PlainText)
    if bold:
        font = QFont()  # Its size is left to be inherited.
        font.setBold(True)
        label.setFont(font)
    return label


def heading(text: str = "") -> QLabel:
    return text_label(text, Role.HEADING)


def scaled(font: QFont, scale: float, *, bold: bool = False) -> QFont:
    font = QFont(font)
    font.setBold(bold)
    if font.pointSizeF() > 0:
        font.setPointSizeF(font.pointSizeF() * scale)
    else:
        font.setPixelSize(round(font.pixelSize() * scale))
    return font


class Panel(QFrame):
    """A card on the dialog, with its widgets one above another."""

    def __init__(self, title: str = "", *widgets: QWidget) -> None:
        super().__init__()
        set_role(self, Role.PANEL)
        self.setAccessibleName(title)
        line = self.fontMetrics().height()
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(*(round(share * line) for share in (0.8, 0.6, 0.8, 0.7)))
        self.column.setSpacing(round(0.4 * line))
        for widget in (heading(title), *widgets) if title else widgets:
            self.column.addWidget(widget)
