"""The frames and the arrow that show a hint, shaped so that they cover no rank."""

from collections.abc import Iterable

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainterPath, QTransform

from klondike_qt.engine import Card, Position
from klondike_qt.engine.cards import Pile
from klondike_qt.ui.art.glyphs import parse_path
from klondike_qt.ui.table.layout import Box, Layout
from klondike_qt.ui.table.overlays import around

# In hundredths of a card's width, pointing right.
_HEAD = "M22 0 L-16 -15 L-9 0 L-16 15 Z"
_ARROW = "M32 0 L4 -19 L4 -7 L-30 -4 L-30 4 L4 7 L4 19 Z"
# In card widths.
BEAD, BETWEEN_BEADS = 0.04, 0.16


class HintShapes:
    def __init__(self, layout: Layout, position: Position) -> None:
        self._layout, self._position, self._width = layout, position, layout.card_width
        x, y, across, down = (share * layout.card_width for share in layout.index.rank)
        self._ranks: list[QRectF] = []
        self._suits: list[QRectF] = []
        for place in layout.readable(position):
            card = QRectF(*layout.box(place.x, place.y))
            # A pixel wider all round, for the mark's dark edge.
            rank = QRectF(card.x() + x - 1, card.y() + y - 1, across + 2, down + 2)
            to_the_right = card.width() - 2 * x - across
            self._ranks.append(rank)
            self._suits += [rank.translated(to_the_right, 0), rank.translated(0, down)]
            if not layout.large_print and place.level == len(position.cards(place.pile)) - 1:
                self._ranks.append(rank.translated(to_the_right, card.height() - 2 * y - down))

    def seen_of(self, card: Card) -> Box:
        """Around as much of a card as its column, or the waste's fan, shows."""
        pile = self._position.pile_of(card)
        places = self._layout.pile(self._position, pile)[self._position.cards(pile).index(card) :]
        box = self._layout.box(*places[0][:2])
        if len(places) == 1:
            return box
        if places[1].x > box.x:
            return box._replace(width=places[1].x - box.x + 0.03 * box.width)
        return box._replace(height=places[1].y - box.y + 0.03 * box.width)

    def frames(self, boxes: Iterable[Box], reach: float = 0.035) -> QPainterPath:
        """A band round each box, notched wherever a neighbour's rank comes close."""
        path, outward = QPainterPath(), max(reach * self._width, 2)
        for box in boxes:
            band = around(box, self._width, outward)
            band.addPath(around(box, self._width, -0.02 * self._width))
            for rank in self._ranks:
                if band.intersects(rank):
                    notch = QPainterPath()
                    notch.addRect(rank)
                    band = band.subtracted(notch)
            path = path.united(band)  # Two cards of one column share an edge.
        return path

    def trail(self, source: Box, target: Box) -> QPainterPath:
        """Beads along an arc, less any that would lie on an index, and then an arrow's head."""
        start, end = self._body(source), self._body(target)
        if source.height > self._layout.card_height + 1:  # A run is led by its first card.
            start.setY(source.y + self._layout.index.top * self._layout.card_height / 2)
        across, chord = end.x() - start.x(), QLineF(start, end)
        bow = QPointF(chord.dy(), -chord.dx()) * (-0.14 if across > 0 else 0.14)
        arc = QPainterPath(start)
        arc.quadTo(chord.center() + bow, end)
        path = self._turned(_HEAD, end, arc.angleAtPercent(1))
        radius, step = max(BEAD * self._width, 2), BETWEEN_BEADS * self._width
        for bead in range(int(arc.length() / step) - 1):
            at = arc.pointAtPercent(arc.percentAtLength(arc.length() - (bead + 1.3) * step))
            room = QRectF(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius)
            if not any(room.intersects(ink) for ink in (*self._ranks, *self._suits)):
                path.addEllipse(room)
        return path

    def draw_arrow(self) -> QPainterPath:
        """On the stock: towards the waste, or back from it when it is to be turned over."""
        stock, waste = (self._layout.slots[pile] for pile in (Pile.STOCK, Pile.WASTE))
        angle = QLineF(stock.x, stock.y, waste.x, waste.y).angle()
        middle = QRectF(*self._layout.run_box(self._position, Pile.STOCK)).center()
        return self._turned(_ARROW, middle, angle if self._position.stock else angle + 180)

    def _body(self, box: Box) -> QPointF:
        """The middle of a card, or as near to that as the table reaches."""
        y = box.bottom - self._layout.card_height / 2
        return QPointF(box.x + box.width / 2, min(y, self._layout.height - 0.1 * self._width))

    def _turned(self, shape: str, at: QPointF, angle: float) -> QPainterPath:
        turn = QTransform().translate(at.x(), at.y()).rotate(-angle)
        return turn.scale(self._width / 100, self._width / 100).map(parse_path(shape))
