"""Text with links, which a screen reader can read line by line.

Qt tells screen readers that a QTextBrowser is a label, in which they follow no caret.
"""

from collections.abc import Iterator

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAccessible, QFocusEvent, QKeyEvent, QMouseEvent, QTextCursor
from PySide6.QtWidgets import QTextEdit

from klondike_qt.ui.announce import announce

Key = Qt.Key


class LinkedText(QTextEdit):
    followed = Signal(str)

    def __init__(self) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True)
        self.viewport().setMouseTracking(True)
        self.cursorPositionChanged.connect(self._mark)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if QAccessible.isActive():  # For everyone else, the arrows scroll.
            caret = Qt.TextInteractionFlag.TextSelectableByKeyboard
            self.setTextInteractionFlags(self.textInteractionFlags() | caret)
        super().focusInEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab goes from link to link, and then out."""
        at, way = self.textCursor().position(), 1 if forward else -1
        ahead = [link for link in [*self._links()][::way] if (link.position() - at) * way > 0]
        if not (ahead and self.hasFocus()):
            self._mark()
            return super().focusNextPrevChild(forward)
        end = QTextCursor(ahead[0])
        end.clearSelection()  # Or Orca would tell of the selection too.
        self.setTextCursor(end)
        self._mark(ahead[0])
        announce(self, self.tr("Link: {text}.").format(text=ahead[0].selectedText()))
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, cursor = event.key(), self.textCursor()
        by_line = key in (Key.Key_Up, Key.Key_Down) and QAccessible.isActive()
        if key in (Key.Key_Return, Key.Key_Enter) and (link := cursor.charFormat().anchorHref()):
            self.followed.emit(link)
        elif by_line and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._step(down=key == Key.Key_Down)
        else:
            super().keyPressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        on_a_link = self.anchorAt(event.position().toPoint())
        shape = Qt.CursorShape.PointingHandCursor if on_a_link else Qt.CursorShape.ArrowCursor
        self.viewport().setCursor(shape)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        link = self.anchorAt(event.position().toPoint())
        clicked = event.button() is Qt.MouseButton.LeftButton
        if link and clicked and not self.textCursor().hasSelection():
            self.followed.emit(link)

    def _step(self, down: bool) -> None:
        """To the next line in reading order. Qt would stay in one column of a table."""
        cursor = self.textCursor()
        cursor.clearSelection()
        block = cursor.block()
        number = block.layout().lineForTextPosition(cursor.positionInBlock()).lineNumber()
        number += 1 if down else -1
        if not 0 <= number < block.layout().lineCount():
            block = block.next() if down else block.previous()
            while block.isValid() and not block.text().strip("\N{OBJECT REPLACEMENT CHARACTER}"):
                block = block.next() if down else block.previous()
            if not block.isValid():
                return
            self.document().documentLayout().blockBoundingRect(block)  # That lays it out.
            number = 0 if down else block.layout().lineCount() - 1
        cursor.setPosition(block.position() + block.layout().lineAt(number).textStart())
        self.setTextCursor(cursor)

    def _mark(self, link: QTextCursor | None = None) -> None:
        mark = QTextEdit.ExtraSelection()
        mark.cursor = link or QTextCursor()
        mark.format.setBackground(self.palette().highlight())
        mark.format.setForeground(self.palette().highlightedText())
        self.setExtraSelections([mark])

    def _links(self) -> Iterator[QTextCursor]:
        block = self.document().begin()
        while block.isValid():
            for run in block.textFormats():
                if run.format.anchorHref():
                    link = QTextCursor(block)
                    link.setPosition(block.position() + run.start)
                    link.setPosition(link.position() + run.length, QTextCursor.MoveMode.KeepAnchor)
                    yield link
            block = block.next()
