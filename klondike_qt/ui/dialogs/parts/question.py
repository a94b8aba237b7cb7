"""A question before something drastic. Unlike QMessageBox, it fits a small window."""

from PySide6.QtWidgets import QDialogButtonBox, QVBoxLayout, QWidget

from klondike_qt.ui.dialogs.parts.frame import Dialog
from klondike_qt.ui.dialogs.parts.labels import text_label
from klondike_qt.ui.dialogs.parts.scroller import Scroller
from klondike_qt.ui.theme import Role


class Question(Dialog):
    def __init__(self, parent: QWidget, question: str, details: str, deed: str) -> None:
        super().__init__(parent, 27)
        self.setWindowTitle(parent.windowTitle())
        self.setAccessibleName(question)
        self.setAccessibleDescription(details)
        words = QVBoxLayout()
        words.setSpacing(self.lines(0.6))
        words.addWidget(text_label(question, Role.HEADING))
        words.addWidget(text_label(details))
        words.addStretch()
        self.body.addWidget(Scroller(words))
        self.add_button(deed, QDialogButtonBox.ButtonRole.AcceptRole)
        cancel = self.add_button(self.tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        cancel.setDefault(True)
        cancel.setFocus()
