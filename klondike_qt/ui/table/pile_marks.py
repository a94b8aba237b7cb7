"""What a pile shows besides its cards: its empty slot, and the stock's count and pass."""

from PySide6.QtCore import QCoreApplication, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from klondike_qt.engine import Position
from klondike_qt.engine.cards import Pile
from klondike_qt.ui.art.painting import blank
from klondike_qt.ui.table.layout import SMALL_CARD, Box, Layout
from klondike_qt.ui.table.overlays import EDGE, OVER_PILES
from klondike_qt.ui.table.sprites import Sprites
from klondike_qt.ui.wording import names

WHITE, LAST_PASS = QColor("white"), QColor("#ffd866")


class Lozenge(QGraphicsPixmapItem):
    """A few words on a dark lozenge."""

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__()
        self.text = ""
        self._drawn: object = None
        self.setZValue(OVER_PILES)
        scene.addItem(self)

    def write(self, text: str, card: Box, ratio: float, ink: QColor = WHITE) -> None:
        """Lays it along the top of a card's box."""
        self.text = text
        self.setVisible(bool(text))
        if not text:
            return
        if self._drawn != (look := (text, card.width, ratio, ink)):
            self._drawn = look
            self._draw(*look)
        width = self.pixmap().deviceIndependentSize().width()
        self.setPos(round(card.x + (card.width - width) / 2), round(card.y))

    def _draw(self, text: str, card_width: float, ratio: float, ink: QColor) -> None:
        height = _lozenge_height(card_width)
        ends = height * 0.7
        font = QFont()
        font.setBold(True)
        for size in range(round(height * 0.64), 7, -1):  # A long translation is set smaller.
            font.setPixelSize(size)
            words = QFontMetricsF(font).horizontalAdvance(text)
            if words + ends <= card_width * 1.1:
                break
        rect = QRectF(0, 0, round(max(words + ends, height * 1.55)), height)
        pixmap = blank(rect.width(), height, ratio)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(EDGE)
            painter.drawRoundedRect(rect, height / 2, height / 2)
            painter.setFont(font)
            painter.setPen(ink)
            painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, text)
        self.setPixmap(pixmap)


class PileMarks:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._slots = {pile: QGraphicsPixmapItem() for pile in Pile}
        for item in self._slots.values():
            item.setZValue(-1)
            scene.addItem(item)
        self.count, self.passes = Lozenge(scene), Lozenge(scene)

    def draw(self, layout: Layout, position: Position, sprites: Sprites, concealed: bool) -> None:
        ratio, may_recycle = sprites.style.ratio, position.recycles_left != 0
        for pile, item in self._slots.items():
            sprite = sprites.slot(pile, pile is Pile.STOCK and may_recycle and bool(position.waste))
            if sprite.cacheKey() != item.pixmap().cacheKey():
                item.setPixmap(sprite)
                item.setOffset(-sprites.margin, -sprites.margin)
            x, y, width, _ = layout.slots[pile]
            item.setScale(width / sprites.style.width)
            item.setPos(round(x * ratio) / ratio, round(y * ratio) / ratio)

        count, passes = ("", "") if concealed else _stock_labels(position, layout.card_width)
        top = layout.run_box(position, Pile.STOCK)
        height, inset = _lozenge_height(top.width), top.width * 0.07
        ink = WHITE if may_recycle else LAST_PASS
        self.count.write(count, top._replace(y=top.bottom - inset - height), ratio)
        self.passes.write(passes, top._replace(y=top.y + inset), ratio, ink)


def _stock_labels(position: Position, card_width: float) -> tuple[str, str]:
    """How many cards are left to draw, and which pass this is where passes are limited."""
    cards = len(position.stock)
    count = str(cards or "")
    if cards and card_width >= SMALL_CARD:
        count = names.card_count(cards)
    if position.rules.passes is None or not (position.stock or position.waste):
        return count, ""
    if not position.can_draw:
        count = QCoreApplication.translate("stock", "Spent", "No pass is left. Keep it short.")
    passes = QCoreApplication.translate("stock", "{number} of {passes}", "A pass. Keep it short.")
    return count, passes.format(number=position.pass_number, passes=position.rules.passes)


def _lozenge_height(card_width: float) -> int:
    return round(max(card_width * 0.2, 16))
