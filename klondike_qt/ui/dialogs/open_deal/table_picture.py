"""A small picture of a table, to check against the cards that were typed."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from klondike_qt.engine.cards import COLUMNS, FOUNDATIONS, UNKNOWN, Card, Pile
from klondike_qt.engine.position import Position
from klondike_qt.game.settings import Settings
from klondike_qt.ui.art.backs import paint_back
from klondike_qt.ui.art.faces import paint_face
from klondike_qt.ui.art.felt import paint_cloth
from klondike_qt.ui.art.metrics import ASPECT, LARGE_INDEX
from klondike_qt.ui.art.slots import paint_slot
from klondike_qt.ui.wording import names

# Lengths are in card widths.
_MARGIN, _PITCH = 0.25, 1.12
_ACROSS = 2 * _MARGIN + 6 * _PITCH + 1
_COLUMNS_TOP = _MARGIN + ASPECT + 0.25
_DOWN_STEP, _UP_STEP, _FAN_STEP = 0.13, LARGE_INDEX.top * ASPECT + 0.03, LARGE_INDEX.side + 0.03
_PLACES = {Pile.STOCK: 0, Pile.WASTE: 1} | {pile: 3 + pile.place for pile in FOUNDATIONS}


class TablePicture(QWidget):
    """With no position it shows bare felt. A long column makes every card smaller."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.position: Position | None = None
        self.setAccessibleName(self.tr("Picture of the table"))

    def show_position(self, position: Position | None) -> None:
        if position != self.position:
            self.position = position
            self.setAccessibleDescription("\n".join(_describe(position)) if position else "")
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        cards = list(_lay_out(self.position)) if self.position else []
        down = max([_COLUMNS_TOP, *(y for _, y, _ in cards)]) + ASPECT + _MARGIN
        unit = min(self.width() / _ACROSS, self.height() / down)
        left = (self.width() - unit * _ACROSS) / 2

        def box(x: float, y: float) -> QRectF:
            return QRectF(round(left + x * unit), round(y * unit), int(unit), int(unit * ASPECT))

        look = self._settings
        with QPainter(self) as painter:
            paint_cloth(painter, QRectF(self.rect()), look.felt)
            for pile in Pile:
                paint_slot(painter, box(*_corner(pile)), pile, recycle=self._can_recycle())
            for x, y, card in cards:
                if card is None or card == UNKNOWN:
                    paint_back(painter, box(x, y), look.back)
                else:
                    paint_face(
                        painter, box(x, y), card, four_colour=look.four_colour, large_print=True
                    )
            if self.position and self.position.stock:
                _write_count(painter, box(*_corner(Pile.STOCK)), len(self.position.stock))

    def _can_recycle(self) -> bool:
        return self.position is None or self.position.can_draw


def _corner(pile: Pile) -> tuple[float, float]:
    place = pile.place if pile.is_column else _PLACES[pile]
    return _MARGIN + place * _PITCH, _COLUMNS_TOP if pile.is_column else _MARGIN


def _lay_out(position: Position) -> Iterator[tuple[float, float, Card | None]]:
    """Each card in sight, from the bottom up. None is a back."""
    if position.stock:
        yield *_corner(Pile.STOCK), None
    x, y = _corner(Pile.WASTE)
    for count, card in enumerate(position.waste[-position.draw :]):
        yield x + count * _FAN_STEP, y, card
    for pile in FOUNDATIONS:
        for card in position.cards(pile)[-1:]:
            yield *_corner(pile), card
    for pile, down in zip(COLUMNS, position.face_down, strict=True):
        x, y = _corner(pile)
        for count, card in enumerate(position.cards(pile)):
            yield x, y, None if count < down else card
            y += _DOWN_STEP if count < down else _UP_STEP


def _write_count(painter: QPainter, card: QRectF, count: int) -> None:
    """White on a dark disc, which reads on any back."""
    disc = QRectF(0, 0, 0.7 * card.width(), 0.7 * card.width())
    disc.moveCenter(card.center())
    font = QFont(painter.font())
    font.setPixelSize(max(round(0.4 * card.width()), 1))
    font.setBold(True)
    painter.setFont(font)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(Qt.GlobalColor.black)
    painter.drawEllipse(disc)
    painter.setPen(Qt.GlobalColor.white)
    painter.drawText(disc, Qt.AlignmentFlag.AlignCenter, names.number(count))


def _describe(position: Position) -> Iterator[str]:
    for pile in Pile:
        if UNKNOWN not in position.movable(pile):
            yield names.pile_aloud(position, pile, 0)
