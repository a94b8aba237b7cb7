"""A figure in large type over its name."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from klondike_qt.ui.bar.buttons import CAPTION_LINE, CENTRED, ICON
from klondike_qt.ui.look import Look, Tone

NOUGHTS = str.maketrans("123456789", "0" * 9)


class Figure(NamedTuple):
    name: str  # With none, the value is a mark, such as "Helped".
    value: str
    tone: Tone = Tone.PLAIN


class FigureLabel(QLabel):
    """Its text, "Moves: 24", is for screen readers. It paints the two parts itself."""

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
        if not name:
            return self.mark_width(value)
        return max(look.width(name), look.width(_in_noughts(value), self.type_size, bold=True))

    def mark_width(self, mark: str) -> int:
        return self.look.width(mark) + self.look.px(1.4)

    def paintEvent(self, event: QPaintEvent) -> None:
        look, (name, value, tone) = self.look, self.figure
        if not value:
            return
        with QPainter(self) as painter:
            if not name:
                self._paint_mark(painter)
                return
            # On the same two lines as the buttons' icons and names.
            upper, lower = look.px(max(ICON, self.type_size)), look.px(CAPTION_LINE)
            top = (self.height() - upper - lower + 1) // 2
            painter.setFont(look.font(self.type_size, bold=True))
            painter.setPen(QColor(look.ink(tone)))
            painter.drawText(QRectF(0, top, self.width(), upper), CENTRED, value)
            painter.setFont(look.font())
            painter.setPen(QColor(look.colours.quiet))
            painter.drawText(QRectF(0, top + upper, self.width(), lower), CENTRED, name)

    def _paint_mark(self, painter: QPainter) -> None:
        look = self.look
        pill = QRectF(0, 0, self.wanted_width() - 1, look.px(1.8))
        pill.moveCenter(QRectF(self.rect()).center())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(look.ink(self.figure.tone)))
        painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2)
        painter.setFont(look.font())
        painter.drawText(pill, CENTRED, self.figure.value)


def _in_noughts(value: str) -> str:
    """What a value's width is measured on, so that a ticking clock nudges nothing."""
    return value.translate(NOUGHTS)
