"""A dark panel of words and buttons, at the foot of the felt."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QAction, QColor, QFont, QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import QGridLayout, QLabel, QLayout, QVBoxLayout, QWidget

from klondike_qt.ui.bar.figures import Figure
from klondike_qt.ui.dialogs.parts.rows import Rows
from klondike_qt.ui.look import Look, Tone, paint_icon
from klondike_qt.ui.panel.buttons import CLOSE, Button, CloseButton, CommandButton
from klondike_qt.ui.theme import style_sheet

Choice = tuple[str, QAction]
Align = Qt.AlignmentFlag

WIDEST, PADDING, RIM, SIGN, RADIUS = 72, 1.2, 0.5, 2.2, 1.1  # In ems, as every length here is.
BESIDE = 20  # With less room than this for them beside the buttons, the words go above.
ROOMY = 50  # On a narrower felt the type is smaller.
MIDDLE = 0.6  # How far down the felt a panel lies when there are no columns to keep clear.
SIGNS = {Tone.GOOD: "tick", Tone.BAD: "close"}


class Content(NamedTuple):
    title: str = ""
    text: str = ""
    choices: Sequence[Choice] = ()
    tone: Tone = Tone.PLAIN
    closable: bool = False
    main: int | None = 0  # The choice that is in gold.
    wide: bool = False  # So that no button moves as the text changes.
    amid: bool = False  # The columns are empty.
    subtitle: str = ""  # These two are a win's. The first row leads, and gold is a record.
    figures: Sequence[Sequence[Figure]] = ()


class Panel(QWidget):
    def __init__(self, parent: QWidget, content: Content, look: Look, felt: QRect) -> None:
        super().__init__(parent)
        self.content, self.look, self.felt = content, look, felt
        self._room = min(felt.width() - 2 * look.px(RIM), look.px(WIDEST))
        self.choices = [
            CommandButton(*choice, n == content.main, look, self._room - 2 * look.px(PADDING))
            for n, choice in enumerate(content.choices)
        ]
        self.close_button = CloseButton(look) if content.closable else None
        self.buttons: list[Button] = [*self.choices, *filter(None, [self.close_button])]
        if self.buttons:
            self.setStyleSheet(style_sheet("panel", look.colours))
        else:
            self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._grid = QGridLayout(self)
        self._grid.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._row = QWidget()
        self._row.setLayout(Rows(*self.choices, spacing=look.px(RIM)))
        self._text = self._compose()
        self.write(content.text)

    def write(self, text: str) -> None:
        """Changes the words alone, so that a button keeps its press and its focus."""
        self.content = self.content._replace(text=text)
        self.setAccessibleName(self.content.title or text)
        _set_text(self._text, text)
        self._text.setVisible(bool(text))
        width = self._arrange()
        self._grid.invalidate()
        height = self._grid.totalHeightForWidth(width)
        felt = self.felt
        top = felt.y() + felt.height() - self.look.px(RIM) - height
        if self.content.amid:
            top = min(top, felt.y() + round(MIDDLE * felt.height()) - height // 2)
        self.setGeometry(felt.x() + (felt.width() - width) // 2, max(top, 0), width, height)
        self._grid.activate()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, tone = self.look, self.content.tone
        edge = QPen(QColor(look.colours.edge), 1)
        if tone is not Tone.PLAIN:
            edge = QPen(QColor(look.ink(tone)), 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(edge)
            painter.setBrush(QColor(look.colours.window))
            inset, radius = edge.widthF() / 2, look.px(RADIUS)
            panel = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
            painter.drawRoundedRect(panel, radius, radius)
            if tone in SIGNS:
                self._paint_sign(painter)

    def _compose(self) -> QLabel:
        """Returns the label for the text."""
        look, strong, ink = self.look, self.content.tone in SIGNS, self.look.colours.text
        size = 1.2 if self.felt.width() >= look.px(ROOMY) else 1.05
        self._title = self._label(self.content.title, look.font(size + 0.2, bold=True), ink)
        text = self._label("", look.font(size, strong), ink)
        self._words = QWidget()
        column = QVBoxLayout(self._words)
        column.setSpacing(0)
        column.setContentsMargins(look.px(PADDING - RIM + (SIGN + RIM) * strong), 0, 0, 0)
        for label in (self._title, text):
            column.addWidget(label)
            label.setAlignment(Align.AlignVCenter | Align.AlignLeft)
        self._title.setVisible(bool(self.content.title))
        self._words.setMinimumHeight(look.px(SIGN))
        self._grid.setContentsMargins(*[look.px(RIM)] * 4)
        self._grid.setSpacing(look.px(RIM))
        self._grid.setColumnStretch(0, 1)
        self._grid.addWidget(self._words, 0, 0)
        self._grid.addWidget(self._row, 0, 1)
        self._row.setVisible(bool(self.choices))
        if self.close_button:
            self._grid.addWidget(self.close_button, 0, 2)
        return text

    def _arrange(self) -> int:
        """Puts the buttons beside the words, or else under them. Returns the width to take."""
        px, content = self.look.px, self.content
        rim, labels = px(RIM), (self._title, self._text)
        words = max(label.fontMetrics().size(0, label.text()).width() for label in labels)
        self._words.setVisible(bool(words))
        self._words.updateGeometry()  # Or the grid would remember the height of the old words.
        if content.wide:
            words = self._room
        elif words:
            words += 2 * px(PADDING - RIM) + px(SIGN + RIM) * (content.tone in SIGNS) + rim
        row = self._row.sizeHint().width() + rim if self.choices else 0
        frame = rim + (px(CLOSE) + rim) * content.closable
        beside = not (row and words) or frame + row + min(words, px(BESIDE)) <= self._room
        self._grid.removeWidget(self._row)
        if not beside:
            self._grid.addWidget(self._row, 1, 0, 1, 3 if content.closable else 1)
            return min(max(frame + words, rim + row), self._room)
        self._grid.addWidget(self._row, 0, 1 if words else 0, Align.AlignBottom)
        return min(frame + words + row, self._room)

    def _label(self, text: str, font: QFont, ink: str) -> QLabel:
        label = QLabel(self, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        _set_text(label, text)
        label.setFont(font)
        label.setMinimumWidth(1)
        label.setAlignment(Align.AlignCenter)
        palette = label.palette()
        palette.setColor(QPalette.ColorRole.WindowText, QColor(ink))
        label.setPalette(palette)
        return label

    def _paint_sign(self, painter: QPainter) -> None:
        look, tone = self.look, self.content.tone
        side, mark, words = look.px(SIGN), look.px(1.5), QRectF(self._words.geometry())
        disc = QRectF(look.px(PADDING), words.center().y() - side / 2, side, side)
        painter.setBrush(QColor(look.ink(tone)))
        painter.drawEllipse(disc.adjusted(1, 1, -1, -1))
        x, y = disc.center().x() - mark / 2, disc.center().y() - mark / 2
        paint_icon(painter, SIGNS[tone], x, y, mark, look.colours.window)


def _set_text(label: QLabel, text: str) -> None:
    # A label breaks lines only between words, and a path or a link is one long word.
    label.setText(re.sub(r"(\S{16})(?=\S{6})", "\\1\N{ZERO WIDTH SPACE}", text))
    label.setAccessibleName(text)
