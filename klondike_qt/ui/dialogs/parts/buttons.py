"""Plain buttons for dialogs."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QPushButton, QToolButton

from klondike_qt.ui.art.icons import icon


def push_button(text: str) -> QPushButton:
    button = QPushButton(text)
    button.setAutoDefault(False)
    return button


def icon_button(name: str, icon_name: str) -> QToolButton:
    button = QToolButton()
    button.setIcon(icon(icon_name))
    button.setIconSize(QSize(1, 1) * round(1.4 * button.fontMetrics().height()))
    button.setAutoRaise(True)
    button.setAccessibleName(name)
    button.setToolTip(name)
    return button
