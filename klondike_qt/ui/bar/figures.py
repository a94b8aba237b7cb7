"""A figure in large type over its name."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QWidget

from klondike_qt.ui.bar.buttons import CAPTION_LINE, CENTRED, ICON
from klondike_qt.ui.look import Look, Tone

NOUGHTS = str.maketrans("123456789", "0" * 9)


class Figure(NamedTuple):
    name: str  # With none, the value is a mark, such as "With help".
    value: str
    tone: Tone = Tone.PLAIN


class FigureLabel(QLabel):
    """Its name, "Moves: 24", is for screen readers. It paints the two parts itself."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.look, self.figure = Look(), Figure("", "")
        self.type_size = 1.7  # Of the value, in ems.

    def show_figure(self, figure: Figure) -> bool:
        """Whether its width may have changed."""
        old, self.figure = self.figure, figure
        if figure != old:
            spoken = self.tr("{name}: {value}") if figure.name else "{value}"
            self.setAccessibleName(spoken.format(name=figure.name, value=figure.value))
            self.update()
        return (old.name, _in_noughts(old.value)) != (figure.name, _in_noughts(figure.value))

    def wanted_width(self) -> int:
        look, (name, value, _) = self.look, self.figure
        return max(look.width(name), look.width(_in_noughts(value), self.type_size, bold=True))

    def paintEvent(self, event: QPaintEvent) -> None:
        look, (name, value, tone) = self.look, self.figure
        with QPainter(self) as painter:
            # On the same two lines as the buttons' icons and names.
            upper, lower = look.px(max(ICON, self.type_size)), look.px(CAPTION_LINE)
            top = (self.height() - upper - lower + 1) // 2
            painter.setFont(look.font(self.type_size, bold=True))
            painter.setPen(QColor(look.ink(tone)))
            painter.drawText(QRectF(0, top, self.width(), upper), CENTRED, value)
            painter.setFont(look.font())
            painter.setPen(QColor(look.colours.quiet))
            painter.drawText(QRectF(0, top + upper, self.width(), lower), CENTRED, name)


class MarkLabel(FigureLabel):
    """A round's mark, which a click explains."""

    clicked = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def wanted_width(self) -> int:
        return self.look.width(self.figure.value) + self.look.px(1.4)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.clicked.emit()
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        look = self.look
        pill = QRectF(0, 0, self.wanted_width() - 2, look.px(1.8))
        pill.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(look.ink(self.figure.tone)), 1 + self.hasFocus()))
            painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2)
            painter.setFont(look.font())
            painter.drawText(pill, CENTRED, self.figure.value)


def _in_noughts(value: str) -> str:
    """What a value's width is measured on, so that a ticking clock nudges nothing."""
    return value.translate(NOUGHTS)
