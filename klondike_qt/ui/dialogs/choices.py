"""Controls for choosing. They are Qt's radio buttons and check boxes, in other clothes."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QCoreApplication, QPoint, QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QHBoxLayout,
    QRadioButton,
    QSizePolicy,
    QStyle,
    QStyleOptionButton,
    QWidget,
)

from klondike_qt.engine.rules import DRAW_MODES
from klondike_qt.ui.dialogs.labels import draw_to_fit, scaled, text_label
from klondike_qt.ui.dialogs.tints import accent, ink, paint_focus, paint_panel
from klondike_qt.ui.wording import names


class Option(QRadioButton):
    """A radio button that is all label. The chosen one is boxed and bold."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        bold = QFontMetrics(scaled(self.font(), 1, bold=True))
        return QSize(bold.horizontalAdvance(self.text()) + 2 * bold.height(), 2 * bold.height())

    def minimumSizeHint(self) -> QSize:
        return QSize(round(0.55 * self.sizeHint().width()), self.sizeHint().height())

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            rect = QRectF(self.rect())
            if self.isChecked():
                paint_panel(painter, rect, accent(self, 0.16), accent(self))
            elif self.underMouse() and self.isEnabled():
                paint_panel(painter, rect, ink(self, 0.07))
            painter.setFont(scaled(self.font(), 1, bold=self.isChecked()))
            painter.setPen(ink(self))
            self.paint_label(painter, rect)
            paint_focus(painter, self)

    def paint_label(self, painter: QPainter, rect: QRectF) -> None:
        draw_to_fit(painter, rect, self.text())


class Swatch(Option):
    """An option with a picture over its name."""

    def __init__(self, text: str, paint: Callable[[QPainter, QRectF], None], lines: float) -> None:
        super().__init__(text)
        self._paint, self._lines = paint, lines

    def sizeHint(self) -> QSize:
        height = round((self._lines + 2) * self.fontMetrics().height())
        return QSize(super().sizeHint().width(), height)

    def paint_label(self, painter: QPainter, rect: QRectF) -> None:
        line = self.fontMetrics().height()
        gap = round(0.4 * line)
        picture = QRectF(gap, gap, rect.width() - 2 * gap, round(self._lines * line))
        super().paint_label(painter, rect.adjusted(0, picture.bottom(), 0, 0))
        self._paint(painter, picture)


class Choice(QWidget):
    """A row of options, one of them chosen."""

    chosen = Signal(object)  # By the player, not by `show_value`.

    def __init__(self, name: str, options: Mapping[Any, Option]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.options = dict(options)
        self._group = QButtonGroup(self)
        self._group.buttonToggled.connect(self._tell)  # A screen reader toggles, with no click.
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        for option in self.options.values():
            option.setAccessibleDescription(name)
            self._group.addButton(option)
            row.addWidget(option)

    @property
    def value(self) -> Any:
        return next(value for value, option in self.options.items() if option.isChecked())

    def show_value(self, value: object) -> None:
        with QSignalBlocker(self._group):
            self.options[value].setChecked(True)
        for option in self.options.values():  # Tab stops once in a row; arrows do the rest.
            policy = Qt.FocusPolicy.StrongFocus if option.isChecked() else Qt.FocusPolicy.ClickFocus
            option.setFocusPolicy(policy)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_panel(painter, QRectF(self.rect()), ink(self, 0.06))

    def _tell(self, _option: Option, checked: bool) -> None:
        if checked:
            self.show_value(self.value)
            self.chosen.emit(self.value)


def segments(name: str, texts: Mapping[Any, str], value: object) -> Choice:
    choice = Choice(name, {value: Option(text) for value, text in texts.items()})
    choice.show_value(value)
    return choice


def draw_choice(draw: int) -> Choice:
    modes = {mode: names.draw_mode(mode) for mode in DRAW_MODES}
    return segments(QCoreApplication.translate("Choice", "Draw mode"), modes, draw)


class Tick(QCheckBox):
    """A check box whose text wraps."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.setAccessibleName(text)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        label = text_label(text)
        label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        indent = self.style().pixelMetric(QStyle.PixelMetric.PM_IndicatorWidth) + 12
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(indent, 5, 2, 5)
        self._row.addWidget(label)

    def sizeHint(self) -> QSize:
        return QSize(self._row.sizeHint().width(), self.fontMetrics().height() + 10)

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        option, style = QStyleOptionButton(), self.style()
        self.initStyleOption(option)
        box = style.subElementRect(QStyle.SubElement.SE_CheckBoxIndicator, option, self)
        option.rect = box.translated(-4 if self.isRightToLeft() else 4, 0)
        with QPainter(self) as painter:
            style.drawPrimitive(QStyle.PrimitiveElement.PE_IndicatorCheckBox, option, painter, self)
            if not self.isChecked():  # Fusion's empty box all but vanishes in the dark.
                painter.setPen(ink(self, 0.5))
                painter.drawRect(option.rect.adjusted(0, 0, -1, -1))
            paint_focus(painter, self)
