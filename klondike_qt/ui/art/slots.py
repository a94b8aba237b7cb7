"""The marks on empty piles. They are translucent, so they suit every felt."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from klondike_qt.engine.cards import KING, Pile, Suit
from klondike_qt.ui.art.canvas import HEIGHT, WIDTH, card_grid, draw_outline, pixel
from klondike_qt.ui.art.glyphs import parse_path, rank_path, stamp, suit_path

# One outline about the origin, 100 across: a translucent colour would show any overlap.
_RECYCLE = (
    "M46 4 C46 29.4 25.4 50 0 50 C-25.4 50 -46 29.4 -46 4 C-46 -21.4 -25.4 -42 0 -42"
    "L0 -56 L30 -35 L0 -14 L0 -28 C-17.7 -28 -32 -13.7 -32 4 C-32 21.7 -17.7 36 0 36"
    "C17.7 36 32 21.7 32 4 C32 -5.3 46 -5.3 46 4 Z"
)


def paint_slot(
    painter: QPainter, rect: QRectF, pile: Pile, *, recycle: bool = False, bold: bool = False
) -> None:
    """A `bold` one stands out from a busy picture."""
    x, y = WIDTH / 2, HEIGHT / 2
    mark = QColor(255, 255, 255, 170 if bold else 92)
    with card_grid(painter, rect):
        line = max(2.5, pixel(painter))
        shade, rim = (14, 36) if pile is Pile.WASTE else (38, 84)
        draw_outline(painter, line, fill=QColor(0, 0, 0, shade * 4 if bold else shade))
        edge = QColor(255, 255, 255, rim * 2 if bold else rim)
        draw_outline(painter, line / 2, pen=QPen(edge, line))
        if pile.is_foundation:
            stamp(painter, suit_path(Suit(pile.place)), x, y, 92, mark)
        elif pile.is_column:
            stamp(painter, rank_path(KING), x, y, 76, mark)
        elif pile is Pile.STOCK and recycle:
            paint_recycle_mark(
                painter, QRectF(x - 52, y - 52, 104, 104), QColor(255, 255, 255, 200)
            )
        elif pile is Pile.STOCK:
            painter.setPen(QPen(mark, 10, c=Qt.PenCapStyle.FlatCap))
            painter.drawEllipse(QPointF(x, y), 39, 39)
            painter.drawLine(QLineF(x - 24, y + 24, x + 24, y - 24))


def paint_recycle_mark(painter: QPainter, rect: QRectF, colour: QColor) -> None:
    size = min(rect.width(), rect.height()) / 1.12
    stamp(painter, parse_path(_RECYCLE), rect.center().x(), rect.center().y(), size, colour)
