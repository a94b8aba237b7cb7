"""A dark panel of words and buttons, which can take several shapes."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import QLabel, QWidget

from klondike_qt.ui.banners.choices import Choice, Choices
from klondike_qt.ui.bar.figures import Figure
from klondike_qt.ui.look import Look, Tone, paint_icon

WIDTHS = (64, 40, 28, 20, 14)  # In ems, as every length here is.
PADDING, SPACING, RIM, SIGN = 1.2, 0.7, 0.55, 2.2
SLIM = 5  # No shape is preferred for being lower than this.
SLACK = 2  # Pixels by which a label's own measure of its text may differ.
SIGNS = {Tone.GOOD: "tick", Tone.BAD: "close"}


class Content(NamedTuple):
    title: str = ""
    text: str = ""
    choices: Sequence[Choice] = ()
    tone: Tone = Tone.PLAIN
    closable: bool = False
    urged: bool = True  # Whether the first choice is in gold.
    subtitle: str = ""  # These two are a win's. A figure in gold is a record.
    figures: Sequence[Figure] = ()


class Shape(NamedTuple):
    size: QSize
    parts: dict[QWidget, QRect]


class Banner(QWidget):
    """Clicks go through it to the cards. Its buttons, which take them, are a layer above it."""

    dismissed = Signal()

    def __init__(self, parent: QWidget, content: Content, look: Look) -> None:
        super().__init__(parent)
        self.content, self.look = content, look
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAccessibleName(content.title or content.text)
        self._words = self._write()
        self.choices = Choices(parent, content.choices, content.closable, content.urged, look)
        self.choices.setAccessibleName(self.accessibleName())
        self.choices.closed.connect(self.dismissed)
        self._shapes: list[Shape] = []

    def shapes(self, room: QSize) -> list[QSize]:
        """The sizes that it can take, the best first."""
        self.choices.fit_within(room.width() - 2 * self.look.px(PADDING))
        widths = dict.fromkeys(min(self.look.px(ems), room.width()) for ems in WIDTHS)
        strips = [self._strip(width, self.choices.buttons, RIM) for width in widths]
        stacks = [self._stack(width) for width in widths if self.content.choices]
        shapes = [shape for shape in (*strips, *stacks) if shape]
        shapes.sort(key=lambda shape: max(shape.size.height(), self.look.px(SLIM)))
        return self._offer(
            [shape for shape in shapes if shape.size.width() <= room.width()] or shapes
        )

    def slimmest(self, room: QSize) -> list[QSize]:
        """For when no shape finds room: a thin strip, with only the choices that fit."""
        choices = self.choices.buttons[: len(self.content.choices)]
        close = self.choices.buttons[len(choices) :]
        counts = range(len(choices), 0, -1) if choices else [0]
        strips = (
            self._strip(room.width(), [*choices[:count], *close], RIM / 2) for count in counts
        )
        return self._offer([*self._shapes, *filter(None, strips)])

    def lie_at(self, rect: QRect) -> None:
        shape = next(shape for shape in self._shapes if shape.size == rect.size())
        for part, place in shape.parts.items():
            part.setGeometry(place)
        for button in self.choices.buttons:
            button.setVisible(button in shape.parts)
        self.setGeometry(rect)
        self.show()
        self.raise_()
        self.choices.lie_at(rect)

    def remove(self) -> None:
        for layer in (self, self.choices):
            layer.hide()
            layer.deleteLater()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, tone = self.look, self.content.tone
        edge = QPen(QColor(look.colours.edge), 1)
        if tone is not Tone.PLAIN:
            edge = QPen(QColor(look.ink(tone)), 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(edge)
            painter.setBrush(QColor(look.colours.window))
            inset, radius = edge.widthF() / 2, look.px(1.1)
            panel = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
            painter.drawRoundedRect(panel, radius, radius)
            if tone in SIGNS and self._words:
                self._paint_sign(painter)

    def _offer(self, shapes: list[Shape]) -> list[QSize]:
        self._shapes = shapes
        return list(dict.fromkeys(shape.size for shape in shapes))

    def _write(self) -> list[QLabel]:
        look, (title, text, *_) = self.look, self.content
        strong = self.content.tone in SIGNS
        lines = (title, look.font(1.5, True)), (text, look.font(1.3 if strong else 1.2, strong))
        return [self._label(words, font, look.colours.text) for words, font in lines if words]

    def _paint_sign(self, painter: QPainter) -> None:
        look, tone = self.look, self.content.tone
        side, mark, words = look.px(SIGN), look.px(1.5), QRectF(self._words[0].geometry())
        disc = QRectF(look.px(PADDING), words.center().y() - side / 2, side, side)
        painter.setBrush(QColor(look.ink(tone)))
        painter.drawEllipse(disc.adjusted(1, 1, -1, -1))
        x, y = disc.center().x() - mark / 2, disc.center().y() - mark / 2
        paint_icon(painter, SIGNS[tone], x, y, mark, look.colours.window)

    def _label(self, text: str, font: QFont, ink: str) -> QLabel:
        # A label breaks lines only between words, and a path or a link is one long word.
        label = QLabel(re.sub(r"(\S{16})(?=\S{6})", "\\1\N{ZERO WIDTH SPACE}", text), self)
        label.setAccessibleName(text)
        label.setTextFormat(Qt.TextFormat.PlainText)
        label.setWordWrap(True)
        label.setFont(font)
        if self.content.tone not in SIGNS:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        palette = label.palette()
        palette.setColor(QPalette.ColorRole.WindowText, QColor(ink))
        label.setPalette(palette)
        return label

    def _indent(self) -> int:
        return self.look.px(PADDING + (SIGN + SPACING) * (self.content.tone in SIGNS))

    def _set_words(self, width: int) -> list[QSize]:
        return [_wrapped(label, width) for label in self._words]

    def _strip(self, most: int, buttons: Sequence[QWidget], rim_ems: float) -> Shape | None:
        """The words, and the buttons beside them."""
        px, rim = self.look.px, self.look.px(rim_ems)
        row = sum(button.sizeHint().width() + rim for button in buttons)
        left = self._indent() if self._words else 0
        after = px(PADDING) if self._words else rim
        room = most - left - after - row
        sizes = self._set_words(room)
        across = max((size.width() for size in sizes), default=0)
        if across > room or (buttons and sizes and room < min(px(16), across + px(2))):
            return None
        if self.content.choices and self.content.title and sizes[0].height() > px(2.5):
            return None  # A title on two lines reads better above the buttons.
        down = sum(size.height() for size in sizes)
        height = max(down + 3 * rim, self.choices.button_height + 2 * rim)
        parts: dict[QWidget, QRect] = {}
        y, x = (height - down) // 2, left + across + after
        for word, size in zip(self._words, sizes, strict=True):
            parts[word] = QRect(left, y, across, size.height())
            y += size.height()
        for button in buttons:
            size = button.sizeHint()
            parts[button] = QRect(x, (height - size.height()) // 2, size.width(), size.height())
            x += size.width() + rim
        return Shape(QSize(x, height), parts)

    def _stack(self, most: int) -> Shape:
        """The words, and the buttons under them."""
        px, close = self.look.px, self.choices.close_button
        padding, corner = px(0.8), close.sizeHint().width() if close else 0
        left, right = self._indent(), max(corner + px(0.4), px(PADDING))
        sizes = self._set_words(most - left - right)
        words = max((size.width() for size in sizes), default=0) + left + right
        width = max(words, self.choices.width_within(most - 2 * padding) + 2 * padding)
        parts: dict[QWidget, QRect] = {}
        y = padding
        for word, size in zip(self._words, sizes, strict=True):
            tall = max(size.height(), px(SIGN))
            parts[word] = QRect(left, y, width - left - right, tall)
            y += tall
        if close:
            parts[close] = QRect(width - corner - px(0.4), px(0.5), corner, corner)
        y = max(y, corner) + px(SPACING)
        rows = self.choices.in_rows(QRect(padding, y, width - 2 * padding, 0))
        foot = max(rect.y() + rect.height() for rect in rows.values())
        return Shape(QSize(width, foot + padding), parts | rows)


def _wrapped(label: QLabel, width: int) -> QSize:
    """As narrow as it can be on the fewest lines, so that no word is left alone on the last."""

    def size_at(room: int) -> QSize:
        area = QRect(0, 0, max(room - SLACK, 1), 0)
        rect = label.fontMetrics().boundingRect(area, Qt.TextFlag.TextWordWrap, label.text())
        return QSize(rect.width() + SLACK, rect.height())

    size = size_at(width)
    while size.height() > 1.5 * label.fontMetrics().height():
        narrower = size_at(size.width() * 9 // 10)
        if narrower.height() > size.height() or narrower.width() >= size.width():
            break
        size = narrower
    return size
