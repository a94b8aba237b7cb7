"""Open deal's field, which takes a number on one line or a table on many."""

import re

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QKeyEvent, QTextOption
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy

from klondike_qt.engine.links import MOST_TEXT
from klondike_qt.engine.reading.words import Kind, cut, only
from klondike_qt.ui.dialogs.parts.scroller import scroll_by_touch


class DealField(QPlainTextEdit):
    """Enter submits, unless a table is being typed: then it takes an empty line to do so."""

    submitted = Signal()
    overfilled = Signal()  # A paste was refused for its length.

    def __init__(self) -> None:
        super().__init__()
        self._typing = False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setTabChangesFocus(True)
        self.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        scroll_by_touch(self)

    def insertFromMimeData(self, source: QMimeData) -> None:
        text = source.text()
        # So much text is slow to lay out, and no edit would mend it.
        if len(text.encode(errors="replace")) > MOST_TEXT:
            self.overfilled.emit()
        else:
            self._typing = False
            super().insertFromMimeData(source)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._typing |= event.text().isprintable() and bool(event.text())
            super().keyPressEvent(event)
        elif event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.submitted.emit()
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier or self._wants_a_line():
            self.insertPlainText("\n")
            self.ensureCursorVisible()
        else:
            self.submitted.emit()

    def _wants_a_line(self) -> bool:
        line = self.textCursor().block().text()
        is_table = self.blockCount() > 1 or _begins_a_table(line)
        return self._typing and is_table and bool(line.strip())


def _begins_a_table(line: str) -> bool:
    """A column's label, some cards, or a game or a title with no deal's number."""
    if "klondike:" in line.lower():
        return False
    words = cut(line)
    if cards := only(Kind.CARD, words):
        return len(cards) < 52
    return not only(Kind.NUMBER, words) or re.match(r"\W*[1-7] ?[:)]", line) is not None
