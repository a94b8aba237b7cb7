"""Plain text for dialogs."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QPainter
from PySide6.QtWidgets import QLabel


def text_label(text: str = "", scale: float = 1.0, *, bold: bool = False) -> QLabel:
    """It wraps, and never reads its text as markup."""
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(True)
    label.setMinimumWidth(1)  # A long word is cut, and doesn't widen the dialog.
    label.setFont(scaled(label.font(), scale, bold=bold))
    return label


def heading(text: str) -> QLabel:
    return text_label(text, 1.1, bold=True)


def scaled(font: QFont, scale: float, *, bold: bool = False) -> QFont:
    font = QFont(font)
    font.setBold(bold)
    if font.pointSizeF() > 0:
        font.setPointSizeF(font.pointSizeF() * scale)
    else:
        font.setPixelSize(round(font.pixelSize() * scale))
    return font


def draw_to_fit(painter: QPainter, rect: QRectF, text: str) -> None:
    """One centred line, in smaller type if it would be cut."""
    font, room = painter.font(), max(rect.width() - 6, 1)
    width = painter.fontMetrics().horizontalAdvance(text)
    if width > room:
        painter.setFont(scaled(font, room / width, bold=font.bold()))
    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)
    painter.setFont(font)
