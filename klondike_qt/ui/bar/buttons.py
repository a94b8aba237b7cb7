"""The bar's buttons. They paint themselves, so that the first frame needs no style sheet."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QAction, QColor, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolButton, QWidget

from klondike_qt.ui.look import Look, Tone, paint_icon

ICON, CAPTION_LINE = 1.7, 1.35  # In ems, as every length here is.
CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip


class BarButton(QToolButton):
    """A command's icon, over its name while there is room."""

    def __init__(self, action: QAction, parent: QWidget) -> None:
        super().__init__(parent)
        self.look, self.captioned = Look(), True
        self._badge: tuple[str, Tone] | None = None
        self.setDefaultAction(action)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def show_state(self, sentence: str, icon_name: str, tone: Tone) -> None:
        """As a badge on the icon's shoulder, and in words for whoever points or listens."""
        if self._badge != (icon_name, tone):
            self._badge = icon_name, tone
            self.setToolTip(f"{self.defaultAction().toolTip()}\n{sentence}")
            self.setAccessibleDescription(sentence)
            self.update()

    def wanted_width(self, captioned: bool) -> int:
        if not captioned:
            return self.look.px(3)
        caption = self.look.width(self.defaultAction().iconText())
        return max(caption + self.look.px(1.5), self.look.px(4.2))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_ground(painter)
            self._paint_face(painter)

    def _resting_fill(self) -> str | None:
        return None

    def _paint_ground(self, painter: QPainter) -> None:
        colours, fill = self.look.colours, self._resting_fill()
        if self.isEnabled() and (self.isDown() or self.underMouse()):
            fill = colours.raised if self.isDown() else colours.hover
        painter.setPen(Qt.PenStyle.NoPen)
        if self.hasFocus() or fill == colours.window:  # As it is in high contrast.
            painter.setPen(QPen(QColor(colours.text), 1 + self.hasFocus()))
        painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
        radius = self.look.px(0.7)
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), radius, radius)

    def _paint_face(self, painter: QPainter) -> None:
        look, colours, enabled = self.look, self.look.colours, self.isEnabled()
        side, line = look.px(ICON), look.px(CAPTION_LINE) * self.captioned
        left, top = (self.width() - side) // 2, (self.height() - side - line + 1) // 2
        paint_icon(
            painter,
            self.defaultAction().data(),
            left,
            top,
            side,
            colours.text if enabled else colours.faint,
        )
        if self.captioned:
            painter.setFont(look.font())
            painter.setPen(QColor(colours.quiet if enabled else colours.faint))
            caption = self.defaultAction().iconText()
            painter.drawText(QRectF(0, top + side, self.width(), line), CENTRED, caption)
        if self._badge:
            name, tone = self._badge
            size = look.px(1.1)
            disc = QRectF(left + side - size // 2, max(top - size // 5, 1), size, size)
            painter.setPen(QPen(QColor(colours.window), 1.5))
            painter.setBrush(QColor(look.ink(tone)))
            painter.drawEllipse(disc.adjusted(-0.5, -0.5, 0.5, 0.5))
            paint_icon(painter, name, disc.x() + 2, disc.y() + 2, size - 4, colours.window)


class GameButton(BarButton):
    """Names the game on the table, and opens the menu of games."""

    def __init__(self, action: QAction, parent: QWidget) -> None:
        super().__init__(action, parent)
        self._lines = "", ""
        self.games: list[tuple[str, str]] = []  # It is as wide as the longest of them.

    def show_game(self, variant: str, detail: str) -> None:
        if self._lines != (variant, detail):
            self._lines = variant, detail
            name = self.tr("Game: {variant}, {detail}")
            self.setAccessibleName(name.format(variant=variant, detail=detail))
            self.update()

    def wanted_width(self, captioned: bool) -> int:
        width, size = self.look.width, 1.2 if captioned else 1
        text = max(max(width(variant, size, True), width(detail)) for variant, detail in self.games)
        return text + self.look.px(6.3 if captioned else 2.9)

    def _resting_fill(self) -> str:
        return self.look.colours.raised

    def _paint_face(self, painter: QPainter) -> None:
        look, colours, middle = self.look, self.look.colours, self.height() / 2
        left, arrow, side = look.px(0.8), look.px(1.2), look.px(2)
        if self.captioned:
            paint_icon(painter, "spade", left, middle - side / 2, side, colours.accent)
            left += side + look.px(0.7)
        right = self.width() - arrow - look.px(0.8 if self.captioned else 0.5)
        paint_icon(painter, "down", right, middle - arrow / 2, arrow, colours.quiet)
        for text, font, ink, rise in (
            (self._lines[0], look.font(1.2 if self.captioned else 1, bold=True), colours.text, 0.6),
            (self._lines[1], look.font(), colours.quiet, -0.7),
        ):
            painter.setFont(font)
            painter.setPen(QColor(ink))
            text = QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, right - left)
            line = QRectF(left, middle - rise * look.em, right - left, 0)
            painter.drawText(line, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, text)
