"""Controls for choosing. The style sheet gives them their look."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QCoreApplication, QPoint, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import (
    QAbstractButton,
    QButtonGroup,
    QCheckBox,
    QFrame,
    QHBoxLayout,
    QSizePolicy,
    QToolButton,
    QWidget,
)

from klondike_qt.engine.rules import DRAW_MODES, VARIANTS, Rules
from klondike_qt.ui.dialogs.parts.buttons import push_button
from klondike_qt.ui.dialogs.parts.labels import text_label
from klondike_qt.ui.dialogs.parts.rows import Rows
from klondike_qt.ui.theme import Role, set_role
from klondike_qt.ui.wording import names


class Picker(QFrame):
    """A row of buttons, one of them chosen."""

    chosen = Signal(object)  # By the player, not by `show_value`.

    def __init__(self, name: str, options: Mapping[Any, QAbstractButton], value: object) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.options = dict(options)
        self._group = QButtonGroup(self)
        self._group.buttonToggled.connect(self._tell)  # A screen reader toggles, with no click.
        for option in self.options.values():
            option.setCheckable(True)
            option.setAutoExclusive(True)  # A screen reader then calls it a radio button.
            option.setAccessibleDescription(name)
            self._group.addButton(option)
        row = Rows(*self.options.values(), spacing=0)
        row.setContentsMargins(2, 2, 2, 2)
        self.setLayout(row)
        self.show_value(value)

    @property
    def value(self) -> Any:
        return next(value for value, option in self.options.items() if option.isChecked())

    def show_value(self, value: object) -> None:
        with QSignalBlocker(self._group):
            self.options[value].setChecked(True)
        for option in self.options.values():  # Tab stops once in a row; arrows do the rest.
            policy = Qt.FocusPolicy.StrongFocus if option.isChecked() else Qt.FocusPolicy.ClickFocus
            option.setFocusPolicy(policy)

    def _tell(self, _option: QAbstractButton, checked: bool) -> None:
        if checked:
            self.show_value(self.value)
            self.chosen.emit(self.value)


def segments(name: str, texts: Mapping[Any, str], value: object) -> Picker:
    options = {key: set_role(push_button(text), Role.SEGMENT) for key, text in texts.items()}
    picker = Picker(name, options, value)
    picker.setObjectName("segments")
    return picker


def draw_choice(draw: int) -> Picker:
    modes = {mode: names.draw_mode(mode) for mode in DRAW_MODES}
    return segments(QCoreApplication.translate("GamePicker", "Draw mode"), modes, draw)


class GamePicker(QWidget):
    chosen = Signal(object)  # By the player, not by `show_value`.

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        variants = {variant: names.variant(variant) for variant in VARIANTS}
        self._variant = segments(
            self.tr("Game", "Classic, Three passes or Vegas"), variants, rules.variant
        )
        self._draw = draw_choice(rules.draw)
        self.setLayout(Rows(self._variant, self._draw, spacing=6))
        for picker in (self._variant, self._draw):
            picker.chosen.connect(self._tell)

    @property
    def value(self) -> Rules:
        return Rules.of(self._draw.value, self._variant.value)

    def show_value(self, rules: Rules) -> None:
        self._variant.show_value(rules.variant)
        self._draw.show_value(rules.draw)

    def _tell(self) -> None:
        self.chosen.emit(self.value)


class Swatch(QToolButton):
    """A picture over its name."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.setText(text)
        self.setAutoRaise(True)
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_picture(self, picture: QPixmap) -> None:
        self.setIconSize(picture.deviceIndependentSize().toSize())
        self.setIcon(picture)


class Tick(QCheckBox):
    """A check box whose text wraps."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.setAccessibleName(text)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        label = text_label(text)
        label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(super().sizeHint().width() + 2, 4, 0, 4)
        self._row.addWidget(label)

    def sizeHint(self) -> QSize:
        return QSize(self._row.sizeHint().width(), self.fontMetrics().height() + 8)

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)
