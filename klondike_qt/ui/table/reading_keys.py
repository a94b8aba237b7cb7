"""Keys that read a table out to a screen reader. They show nothing, and change nothing."""

from collections.abc import Callable
from functools import partial
from typing import Protocol, runtime_checkable

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from klondike_qt.engine.cards import Pile
from klondike_qt.ui.announce import announce, repeat
from klondike_qt.ui.table.view import TableView

Key = Qt.Key
COLUMN, TABLE, WASTE, FOUNDATIONS = Key.Key_C, Key.Key_L, Key.Key_E, Key.Key_O
FIGURES, AGAIN = Key.Key_I, Key.Key_M
READING_KEYS = COLUMN, TABLE, WASTE, FOUNDATIONS, FIGURES, AGAIN


@runtime_checkable
class HasFigures(Protocol):
    """Any such widget on show in the table's window is read with the figures."""

    def figures_aloud(self) -> list[str]: ...


def add_key(widget: QWidget, key: QKeySequence, read: Callable[[], None]) -> None:
    """It works throughout the widget's window, while the widget is on show."""
    action = QAction(widget, shortcut=key, autoRepeat=False)
    action.triggered.connect(lambda: read())
    widget.addAction(action)


class ReadingKeys(QObject):
    def __init__(self, view: TableView, focused: Callable[[], Pile]) -> None:
        super().__init__(view)
        self._view, self._focused = view, focused
        for key in READING_KEYS:
            add_key(view, QKeySequence(key), partial(self._read, key))

    def _read(self, key: Qt.Key) -> None:
        if key != AGAIN or not repeat(self._view):
            announce(self._view, self._words(key), aside=True)

    def _words(self, key: Qt.Key) -> str:
        from klondike_qt.ui.wording import readings  # Start-up does without it.

        position = self._view.table.position
        if key == AGAIN:
            return self.tr("There is no message yet.")
        if key == FIGURES:
            return readings.figures(position, self._figures())
        if self._view.table.concealed:
            return self.tr("Paused.")
        if key == COLUMN:
            return readings.pile(position, self._focused())
        read = {TABLE: readings.table, WASTE: readings.waste, FOUNDATIONS: readings.foundations}
        return read[key](position)

    def _figures(self) -> list[str]:
        window = self._view.window()
        shown = (w for w in window.findChildren(QWidget) if w.isVisible() and w.window() is window)
        return [text for w in shown if isinstance(w, HasFigures) for text in w.figures_aloud()]
