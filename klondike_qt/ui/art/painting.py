"""Something to paint on, and a pen to do it with."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPen, QPixmap


def blank(width: float, height: float, ratio: float) -> QPixmap:
    """Clear, and as sharp as a screen with that ratio of device pixels."""
    pixmap = QPixmap(round(width * ratio), round(height * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def round_pen(colour: QColor | str, width: float) -> QPen:
    return QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
