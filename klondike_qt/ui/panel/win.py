"""The result of a win: its figures on tiles, with each record in gold."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QRadialGradient, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from klondike_qt.ui import theme
from klondike_qt.ui.bar.buttons import CENTRED
from klondike_qt.ui.bar.figures import Figure, FigureLabel
from klondike_qt.ui.colours import mix
from klondike_qt.ui.look import Look, Tone
from klondike_qt.ui.panel.buttons import CLOSE
from klondike_qt.ui.panel.panel import Align, Panel

WIDTH, RADIUS, RIBBON = 42, 1.5, 1.4  # In ems, as every length here is.
TALL = 38  # On a lower felt the type is smaller, and the figures share one row.


class Tile(FigureLabel):
    def __init__(self, figure: Figure, type_size: float, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        self.look = self._full_look = look
        self.type_size = type_size
        self.show_figure(figure)
        self.setFixedHeight(look.px(1.2 * type_size + 2.8 + RIBBON))

    def resizeEvent(self, event: QResizeEvent) -> None:
        look = self.look = self._full_look
        self.look = look.scaled(min((self.width() - look.px(0.6)) / self.wanted_width(), 1))

    def paintEvent(self, event: QPaintEvent) -> None:
        look, colours = self._full_look, self.look.colours
        inset, record = look.px(RIBBON) / 2, self.figure.tone is Tone.GOLD
        tile = QRectF(self.rect()).adjusted(0.5, inset, -0.5, -inset)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours.accent if record else colours.line))
            painter.setBrush(QColor(colours.panel))
            painter.drawRoundedRect(tile, look.px(0.8), look.px(0.8))
            if record:
                self._paint_ribbon(painter)
        super().paintEvent(event)

    def _paint_ribbon(self, painter: QPainter) -> None:
        look, words = self._full_look, self.tr("New record")
        if look.width(words, 0.9, bold=True) + look.px(2) > self.width():
            words = "\N{BLACK STAR}"
        width = look.width(words, 0.9, bold=True) + look.px(1.3)
        ribbon = QRectF((self.width() - width) / 2, 0, width, look.px(RIBBON))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(look.colours.gold))
        painter.drawRoundedRect(ribbon, ribbon.height() / 2, ribbon.height() / 2)
        painter.setFont(look.font(0.9, bold=True))
        painter.setPen(QColor(look.colours.on_gold))
        painter.drawText(ribbon, CENTRED, words)


class WinPanel(Panel):
    def paintEvent(self, event: QPaintEvent) -> None:
        colours, radius = self.look.colours, self.look.px(RADIUS)
        glow = QRadialGradient(QPointF(self.width() / 2, 0), self.width() * 0.6)
        for stop, strength in ((0, 0.2), (0.5, 0.07), (1, 0)):
            glow.setColorAt(stop, QColor(mix(colours.window, colours.gold, strength)))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(colours.accent), 2))
            painter.setBrush(QColor(colours.window) if theme.current().high_contrast else glow)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), radius, radius)

    def _compose(self) -> QLabel:
        look, content, colours = self.look, self.content, self.look.colours
        width, tall = self._arrange(), self.felt.height() >= look.px(TALL)
        margin = look.px(1.6 if tall and width == look.px(WIDTH) else 0.7)
        self._grid.setContentsMargins(margin, margin, margin, margin)
        size, body = (3.2, look.font(1.15)) if tall else (1.8, look.font())
        beside_close = width - 2 * (margin + look.px(CLOSE + 0.4))
        size *= min(beside_close / look.width(content.title, size, bold=True), 1)
        column = QVBoxLayout()
        column.setSpacing(look.px(0.2))
        column.addWidget(self._label(content.title, look.font(size, bold=True), colours.accent))
        column.addWidget(self._label(content.subtitle, body, colours.quiet))
        leading, others = content.figures
        for figures, type_size in (
            ((leading, 3.4), (others, 1.9)) if tall else (([*leading, *others], 1.5),)
        ):
            row = QHBoxLayout()
            row.setSpacing(look.px(0.6))
            for figure in figures:
                row.addWidget(Tile(figure, type_size, look, self), 1)
            column.addLayout(row)
        column.addWidget(notes := self._label("", body, colours.text))
        column.addSpacing(look.px(0.8 if tall else 0.2))
        column.addWidget(self._row)
        self._grid.addLayout(column, 0, 0)
        if self.close_button:
            self._grid.addWidget(self.close_button, 0, 0, Align.AlignTop | Align.AlignRight)
        return notes

    def _arrange(self) -> int:
        return min(self.look.px(WIDTH), self._room)
