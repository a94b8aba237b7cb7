"""A window of a table and its notes: their layout, and the keys that they share."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QLayout, QPushButton, QWidget

from klondike_qt.engine.moves import DRAW
from klondike_qt.ui.dialogs.parts.frame import Dialog
from klondike_qt.ui.dialogs.parts.labels import scaled
from klondike_qt.ui.dialogs.study.notes import Notes
from klondike_qt.ui.dialogs.study.table import StudyTable

_ENTER = Qt.Key.Key_Return, Qt.Key.Key_Enter


class StudyDialog(Dialog):
    SHARES = 1, 1  # Of the height, for the table and for the notes under it.

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, 0)
        self._grid = QGridLayout()
        self.body.addLayout(self._grid)
        self._commands: list[QPushButton] = []
        self.zoom = 1.0  # Of the type, so that it keeps up with the cards.

    def furnish(self, table: StudyTable, notes: Notes, under_table: QLayout | None = None) -> None:
        self.table, self.notes = table, notes
        self._grid.addWidget(table, 0, 0)
        if under_table is not None:
            self._grid.addLayout(under_table, 1, 0)
        self._grid.addWidget(notes, 2, 0)
        table.refused.connect(notes.say)
        self.add_key(partial(table.trial.play, DRAW), "D")
        self.add_key(table.trial.send_safe_cards, "Shift+F")

    def add_command(self, text: str) -> QPushButton:
        self._commands.append(super().add_command(text))
        return self._commands[-1]

    def add_key(self, command: Callable[[], object], *keys: str) -> None:
        for key in keys:
            QShortcut(QKeySequence(key), self).activated.connect(command)

    @property
    def roomy(self) -> bool:
        return self.width() >= self.lines(44) and self.height() >= self.lines(30)

    def wanted_size(self) -> tuple[float, float]:
        width, height = (side / self.lines(1) for side in self.room().toTuple())
        share = 0.95 if min(width, height) > 36 else 1
        return min(width, 1.9 * height) * share, height * share

    def reflow(self) -> None:
        grid, upright = self._grid, self.width() < min(self.lines(44), 1.2 * self.height())
        grid.removeWidget(self.notes)
        grid.addWidget(self.notes, *((2, 0, 1, 1) if upright else (0, 1, 2, 1)))
        grid.setSpacing(self.lines(0.7 if self.roomy else 0.35))
        grid.setRowStretch(0, self.SHARES[0])
        grid.setRowStretch(2, self.SHARES[1] * upright)
        grid.setColumnStretch(0, 1)
        side = min(max(self.lines(21), 0.29 * self.width()), 0.45 * self.width())
        grid.setColumnMinimumWidth(1, 0 if upright else round(side))
        zoom = min(side / self.lines(22), self.height() / self.lines(44), 2.2)
        self.zoom = max(1, round(zoom, 1))
        self.notes.fit(self.zoom, self.roomy)
        for button in (*self._commands, *self.buttons.buttons()):
            button.setFont(scaled(self.font(), self.zoom))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in _ENTER and event.isAutoRepeat():
            return  # Held on the stock, it would go on to skip the verdict.
        if key in _ENTER and not isinstance(self.focusWidget(), QAbstractButton):
            self.notes.take_offer(0)  # Qt would press a button in the footer.
        elif Qt.Key.Key_1 <= key <= Qt.Key.Key_7:
            self.table.keyboard.key(event)
        elif not (key == Qt.Key.Key_Escape and self.table.put_back()):
            super().keyPressEvent(event)
