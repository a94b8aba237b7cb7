"""A round, move by move."""

from itertools import accumulate

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QSlider, QToolButton, QWidget

from klondike_qt.engine import Link, Position
from klondike_qt.game.settings import Settings
from klondike_qt.ui.announce import announce
from klondike_qt.ui.art.icons import icon
from klondike_qt.ui.dialogs.frame import Dialog
from klondike_qt.ui.dialogs.labels import text_label
from klondike_qt.ui.table.view import TableView
from klondike_qt.ui.wording import sentences

_MOVE_MS, _DRAW_MS = 750, 350


class ReplayDialog(Dialog):
    def __init__(self, link: Link, settings: Settings, parent: QWidget | None = None) -> None:
        """Raises IllegalMoveError, before any widget is made, if the moves don't fit the deal."""
        positions = [*accumulate(link.moves, Position.apply, initial=link.opening())]
        super().__init__(parent, 58, 46)
        self.setWindowTitle(self.tr("Replay of deal {0}, draw {1}").format(link.deal, link.draw))
        self._moves, self._positions, self._shown = link.moves, positions, 0
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._advance)

        self.view = TableView(self)
        self.view.table.apply_settings(settings)
        self.view.table.jump_to(positions[0])
        self.caption = text_label()
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(self.tr("Move"))
        self.slider.setRange(0, len(link.moves))
        self.slider.valueChanged.connect(self._show)
        self.slider.actionTriggered.connect(self._pause)
        self.slider.sliderPressed.connect(self._pause)
        self.body.addWidget(self.view, 1)
        self.body.addWidget(self.caption)
        self.body.addWidget(self.slider)

        self._transport = QHBoxLayout()
        self._transport.setSpacing(2)
        first = self._add(self.tr("To the deal"), "first", "Home")
        previous = self._add(self.tr("Previous move"), "previous", "Left")
        self.play_button = self._add(self.tr("Play"), "play", "")
        following = self._add(self.tr("Next move"), "next", "Right")
        last = self._add(self.tr("To the end"), "last", "End")
        first.pressed.connect(self._to_the_deal)
        previous.pressed.connect(self._back)
        self.play_button.clicked.connect(self._toggle)
        following.pressed.connect(self._forward)
        last.pressed.connect(self._to_the_end)
        self.play_button.setEnabled(bool(link.moves))
        self.footer.insertLayout(0, self._transport)
        self.add_close_button()
        self._pause()
        self._describe()
        self.slider.setFocus()

    def reflow(self) -> None:
        wide = self.width() >= self.lines(32)
        # A fixed height, since the table would be laid out anew whenever the words wrapped.
        rows = 1 if self.width() >= self.lines(54) else 2 if wide else 3
        self.caption.setFixedHeight(self.lines(rows + 0.2))
        self.body.removeWidget(self.slider)
        self.footer.removeWidget(self.slider)
        if wide:
            self.footer.insertWidget(1, self.slider, 100)
        else:
            self.body.addWidget(self.slider)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Space:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.play_button.click()

    def done(self, result: int) -> None:
        self._timer.stop()
        super().done(result)

    def _add(self, name: str, icon_name: str, key: str) -> QToolButton:
        button = QToolButton()
        button.setIcon(icon(icon_name))
        button.setIconSize(QSize(self.lines(1.4), self.lines(1.4)))
        button.setFixedSize(self.lines(2.4), self.lines(2.2))
        button.setAutoRaise(True)
        button.setAccessibleName(name)
        if key:
            keys = QKeySequence(key)
            button.setToolTip(f"{name} ({keys.toString(QKeySequence.SequenceFormat.NativeText)})")
            # Not the button's own shortcut, which would take the focus and lag behind a held key.
            self.addAction(name, keys).triggered.connect(button.click)
        self._transport.addWidget(button)
        return button

    def _to_the_deal(self) -> None:
        self._go_to(0)

    def _back(self) -> None:
        self._go_to(self._shown - 1)

    def _forward(self) -> None:
        self._go_to(self._shown + 1)

    def _to_the_end(self) -> None:
        self._go_to(len(self._moves))

    def _go_to(self, count: int) -> None:
        self._pause()
        self.slider.setValue(count)

    def _toggle(self) -> None:
        if self._timer.isActive():
            self._pause()
            return
        self._name_play_button(self.tr("Pause"), "pause")
        if self._shown == len(self._moves):
            self._timer.start(_MOVE_MS)
            self.slider.setValue(0)
        else:
            self._advance()

    def _advance(self) -> None:
        self._timer.start(_MOVE_MS if self._moves[self._shown].card else _DRAW_MS)
        if self._shown + 1 == len(self._moves):
            self._pause()
        self.slider.setValue(self._shown + 1)

    def _pause(self) -> None:
        self._timer.stop()
        self._name_play_button(self.tr("Play"), "play")

    def _name_play_button(self, name: str, icon_name: str) -> None:
        self.play_button.setIcon(icon(icon_name))
        self.play_button.setAccessibleName(name)
        self.play_button.setToolTip(self.tr("{0} (Space)").format(name))

    def _show(self, count: int) -> None:
        table, one_move = self.view.table, abs(count - self._shown) == 1
        self._shown = count
        (table.glide_to if one_move else table.jump_to)(self._positions[count])
        self._describe()
        announce(self, self.caption.text())

    def _describe(self) -> None:
        count, total = self._shown, len(self._moves)
        if count:
            move = sentences.played(self._positions[count - 1], self._moves[count - 1])
            text = self.tr("{0} of {1}: {2}").format(count, total, move)
        else:
            text = self.tr("The deal, with %n move(s) to come", "", total)
        self.caption.setText(text)
