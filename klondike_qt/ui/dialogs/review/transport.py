"""The buttons and keys that step through a round, or play it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QSlider, QWidget

from klondike_qt.engine import Move
from klondike_qt.ui.art.icons import icon
from klondike_qt.ui.dialogs.parts.buttons import icon_button

_MOVE_MS, _DRAW_MS = 750, 350


def _give_key(button: QAbstractButton, name: str, key: str, owner: QWidget) -> None:
    keys = QKeySequence(key)
    button.setToolTip(f"{name} ({keys.toString(QKeySequence.SequenceFormat.NativeText)})")
    # Not the button's own shortcut, which would take the focus and lag behind a held key.
    QShortcut(keys, owner).activated.connect(button.click)


class Transport(QWidget):
    """It moves a slider, whose value is the number of moves made."""

    def __init__(self, slider: QSlider, moves: Sequence[Move]) -> None:
        super().__init__()
        self._slider, self._moves = slider, moves
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._advance)
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(0)
        self._ends = [self._add(self.tr("To the deal"), "first", "Home", lambda now: 0)]
        self._add(self.tr("Previous move"), "previous", "Left", lambda now: now - 1)
        self.play_button = icon_button("", "play")
        self.play_button.setEnabled(bool(moves))
        self.play_button.clicked.connect(self._toggle)
        self._row.addWidget(self.play_button)
        self._add(self.tr("Next move"), "next", "Right", lambda now: now + 1)
        self._ends.append(self._add(self.tr("To the end"), "last", "End", lambda now: len(moves)))
        slider.actionTriggered.connect(self.pause)
        slider.sliderPressed.connect(self.pause)
        self.pause()

    def set_narrow(self, narrow: bool) -> None:
        """The slider and the keys still reach both ends."""
        for button in self._ends:
            button.setVisible(not narrow)

    def go_to(self, count: int) -> None:
        self.pause()
        self._slider.setValue(count)

    def pause(self) -> None:
        self._timer.stop()
        self._name_play_button(self.tr("Play the moves"), "play")

    def _add(
        self, name: str, icon_name: str, key: str, to: Callable[[int], int]
    ) -> QAbstractButton:
        button = icon_button(name, icon_name)
        _give_key(button, name, key, self)  # It works while the button is hidden.
        button.pressed.connect(lambda: self.go_to(to(self._slider.value())))
        self._row.addWidget(button)
        return button

    def _toggle(self) -> None:
        if self._timer.isActive():
            self.pause()
            return
        self._name_play_button(self.tr("Pause"), "pause")
        if self._slider.value() == len(self._moves):
            self._timer.start(_MOVE_MS)
            self._slider.setValue(0)
        else:
            self._advance()

    def _advance(self) -> None:
        made = self._slider.value()
        if made + 1 < len(self._moves):
            self._timer.start(_MOVE_MS if self._moves[made].card else _DRAW_MS)
        else:  # It may have been dragged to the end meanwhile.
            self.pause()
        self._slider.setValue(made + 1)

    def _name_play_button(self, name: str, icon_name: str) -> None:
        self.play_button.setIcon(icon(icon_name))
        self.play_button.setAccessibleName(name)
        self.play_button.setToolTip(name)
