"""Colours and marks that follow the palette, for the controls that paint themselves."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPalette, QPen
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QWidget

RADIUS = 6.0


def ink(widget: QWidget, strength: float = 1.0) -> QColor:
    return faded(widget.palette().windowText().color(), strength)


def is_dark(widget: QWidget) -> bool:
    return widget.palette().window().color().lightnessF() < 0.5


def accent(widget: QWidget, strength: float = 1.0) -> QColor:
    """The system's highlight, made light or dark enough to stand out as a thin line."""
    palette = widget.palette()
    colour = palette.color(palette.ColorGroup.Active, palette.ColorRole.Highlight)
    lightness = 0.68 if is_dark(widget) else 0.36
    return QColor.fromHslF(colour.hslHueF(), colour.hslSaturationF(), lightness, strength)


def faded(colour: QColor, strength: float) -> QColor:
    colour = QColor(colour)
    colour.setAlphaF(colour.alphaF() * strength)
    return colour


def paint_panel(painter: QPainter, rect: QRectF, fill: QColor, edge: QColor | None = None) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(edge, 1) if edge else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(fill)
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), RADIUS, RADIUS)


def paint_focus(painter: QPainter, widget: QWidget) -> None:
    """As in Qt's own styles, the ring shows once the keyboard has moved the focus."""
    by_key = widget.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
    if widget.hasFocus() and by_key:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(ink(widget), 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(QRectF(widget.rect()).adjusted(1, 1, -1, -1), RADIUS, RADIUS)


class TintedRows(QStyledItemDelegate):
    """Selects as the options do. Fusion's white on blue is too faint for small text."""

    def initStyleOption(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().initStyleOption(option, index)
        palette, view = option.palette, self.parent()
        assert isinstance(view, QWidget)
        base, tint = palette.base().color(), accent(view)
        pairs = (base.red(), tint.red()), (base.green(), tint.green()), (base.blue(), tint.blue())
        red, green, blue = ((3 * plain + tinted) // 4 for plain, tinted in pairs)
        palette.setColor(QPalette.ColorRole.Highlight, QColor(red, green, blue))
        palette.setColor(QPalette.ColorRole.HighlightedText, palette.text().color())
        option.palette = palette
