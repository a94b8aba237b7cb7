"""The result of a win: the score first, then the other figures, with each record in gold."""

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QRadialGradient,
)
from PySide6.QtWidgets import QLabel, QWidget

from klondike_qt.ui import theme
from klondike_qt.ui.art.painting import blank
from klondike_qt.ui.banners.banner import Banner, Shape
from klondike_qt.ui.bar.buttons import CENTRED
from klondike_qt.ui.bar.figures import FigureLabel
from klondike_qt.ui.colours import mix
from klondike_qt.ui.look import Tone

WIDTH, RADIUS = 40, 1.5  # In ems, as every length here is.
CORNER = 3.2  # What the title leaves to the close button.
GRAND, MODEST, SMALL = 1.0, 0.7, 0.5  # How much of its full type and spacing it gets.


class Plate(QWidget):
    """Repeats all of the banner but its rounded rim.

    As it is opaque, Qt repaints nothing on it for a frame of the celebration behind.
    """

    def __init__(self, banner: "WinBanner") -> None:
        super().__init__(banner)
        self._ground = banner.ground
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(-self.pos(), self._ground())


class WinBanner(Banner):
    _ground: QPixmap | None = None

    def shapes(self, room: QSize) -> list[QSize]:
        self._ground = None
        for grandeur in (GRAND, MODEST, SMALL):
            width = min(self.look.px(WIDTH if grandeur == GRAND else 1.2 * WIDTH), room.width())
            self._shapes = [self._compose(width, grandeur)]
            if self._shapes[0].size.height() <= room.height():
                break
        return [self._shapes[0].size]

    def slimmest(self, room: QSize) -> list[QSize]:
        return self.shapes(room)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self.ground())

    def ground(self) -> QPixmap:
        ratio = self.devicePixelRatioF()
        if self._ground is None or self._ground.devicePixelRatio() != ratio:
            self._ground = blank(self.width(), self.height(), ratio)
            with QPainter(self._ground) as painter:
                self._paint_ground(painter)
        return self._ground

    def _paint_ground(self, painter: QPainter) -> None:
        colours, radius = self.look.colours, self.look.px(RADIUS)
        panel = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(colours.accent), 2))
        painter.setBrush(QColor(colours.window) if theme.current().high_contrast else self._glow())
        painter.drawRoundedRect(panel, radius, radius)
        for label in self._figures:
            self._paint_tile(painter, label)

    def _write(self) -> list[QLabel]:
        look, content, colours = self.look, self.content, self.look.colours
        self._plate = Plate(self)
        self._title = self._label(content.title, look.font(), colours.accent)
        self._subtitle = self._label(content.subtitle, look.font(), colours.quiet)
        self._figures = [FigureLabel(self) for _ in content.figures]
        for label, figure in zip(self._figures, content.figures, strict=True):
            label.show_figure(figure)
        self._notes = self._label(content.text, look.font(), colours.text)
        return [self._title, self._subtitle, self._notes]

    def _compose(self, width: int, grandeur: float) -> Shape:
        look, px = self.look, self.look.px
        margin, gap = px(1.8 * grandeur * min(width / px(WIDTH), 1)), px(1.1 * grandeur)
        inner, body = width - 2 * margin, 1.15 if grandeur == GRAND else 1
        beside_close = width - 2 * px(CORNER)
        squeeze = min(beside_close / look.width(self.content.title, 3.2 * grandeur, bold=True), 1)
        self._title.setFont(look.font(3.2 * grandeur * squeeze, bold=True))
        self._subtitle.setFont(look.font(body))
        self._notes.setFont(look.font(body))
        title, subtitle, notes = (size.height() for size in self._set_words(inner))
        shape, y = Shape(QSize(), {}), margin
        for label, height in ((self._title, title), (self._subtitle, subtitle)):
            shape.parts[label] = QRect(margin, y, inner, height)
            y += height
        # Given the height, the first figure has a row to itself.
        first = 1 if grandeur == GRAND and len(self._figures) > 2 else 0
        for row, type_size in (
            (self._figures[:first], 3.6),
            (self._figures[first:], 2.2 * grandeur**0.5),
        ):
            if row:
                y += gap + px(0.5) * any(label.figure.tone is Tone.GOLD for label in row)
                y = self._lay_figures(shape, row, QRect(margin, y, inner, 0), type_size, gap)
        shape.parts[self._notes] = QRect(margin, y + gap, inner, notes * bool(self.content.text))
        y += gap + (notes + gap) * bool(self.content.text)
        self.choices.fit_within(inner)
        rows = self.choices.in_rows(QRect(margin, y, inner, 0))
        shape.parts.update(rows)
        if close := self.choices.close_button:
            corner = close.sizeHint().width()
            shape.parts[close] = QRect(width - corner - px(0.6), px(0.6), corner, corner)
        foot = max(rect.y() + rect.height() for rect in rows.values())
        size, rim = QSize(width, foot + margin), px(RADIUS / 3) + 1
        shape.parts[self._plate] = QRect(QPoint(), size).adjusted(rim, rim, -rim, -rim)
        return shape._replace(size=size)

    def _lay_figures(
        self, shape: Shape, labels: list[FigureLabel], row: QRect, size: float, gap: int
    ) -> int:
        """Returns the row's foot."""
        spacing = self.look.px(0.6)
        across = (row.width() + spacing) // len(labels) - spacing
        down = self.look.px(size + 2.2) + 3 * gap // 2
        for place, label in enumerate(labels):
            label.look, label.type_size = self.look, size
            squeeze = min((across - spacing) / label.wanted_width(), 1)
            label.look = self.look.scaled(squeeze)
            shape.parts[label] = QRect(row.x() + place * (across + spacing), row.y(), across, down)
        return row.y() + down

    def _glow(self) -> QRadialGradient:
        glow = QRadialGradient(QPointF(self.width() / 2, 0), self.width() * 0.6)
        for stop, strength in ((0, 0.2), (0.5, 0.07), (1, 0)):
            colours = self.look.colours
            glow.setColorAt(stop, QColor(mix(colours.window, colours.gold, strength)))
        return glow

    def _paint_tile(self, painter: QPainter, label: FigureLabel) -> None:
        look, colours = self.look, self.look.colours
        tile, record = QRectF(label.geometry()), label.figure.tone is Tone.GOLD
        painter.setPen(QColor(colours.accent if record else colours.line))
        painter.setBrush(QColor(colours.panel))
        painter.drawRoundedRect(tile.adjusted(0.5, 0.5, -0.5, -0.5), look.px(0.8), look.px(0.8))
        if record:
            font = look.font(0.9, bold=True)
            words = self.tr("New record")
            if QFontMetrics(font).horizontalAdvance(words) + look.px(2) > tile.width():
                words = "\N{BLACK STAR}"
            ribbon = QRectF(0, 0, QFontMetrics(font).horizontalAdvance(words), look.px(1.4))
            ribbon.setWidth(ribbon.width() + look.px(1.3))
            ribbon.moveCenter(QPointF(tile.center().x(), tile.top()))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.gold))
            painter.drawRoundedRect(ribbon, ribbon.height() / 2, ribbon.height() / 2)
            painter.setFont(font)
            painter.setPen(QColor(colours.on_gold))
            painter.drawText(ribbon, CENTRED, words)
