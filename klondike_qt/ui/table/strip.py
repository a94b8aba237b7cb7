"""The stock strip: a band of small cards over a table."""

from collections.abc import Callable, Iterator
from itertools import starmap

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QColor, QHoverEvent, QKeySequence, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel

from klondike_qt.engine import Card, Position
from klondike_qt.engine.cards import UNKNOWN, Pile
from klondike_qt.engine.strip import Strip
from klondike_qt.ui.announce import announce, describe, keep_out_of_greeting, rename
from klondike_qt.ui.art.faces import suit_ink
from klondike_qt.ui.art.glyphs import rank_path, stamp, suit_path
from klondike_qt.ui.art.painting import round_pen
from klondike_qt.ui.look import tones_of
from klondike_qt.ui.table.reading_keys import add_key
from klondike_qt.ui.table.view import TableView
from klondike_qt.ui.wording import joined, names

FULL_STOCK = 24
# In the width that one small card takes up.
BETWEEN_THREES, AT_THE_WASTE, ALL_GAPS, TALL = 0.3, 0.3, 3.4, 1.35
LEAST_HEIGHT = 26  # Pixels, of a card: in a narrow window they keep their height.
DIMMED = 0.5  # The opacity of a card that drawing can't reach. Its index stays solid.
_NOTHING = Strip((), 0, (), frozenset(), frozenset())


class StockStrip(QLabel):
    """It follows a table, but is given only the view of it, so it can't show an unseen card.

    A label, so that screen readers take it for text.
    """

    def __init__(self, table: TableView, view: Callable[[], Position], corner: int = 0) -> None:
        super().__init__()
        self._corner = corner
        self._viewport, self._table, self._view = table.viewport(), table.table, view
        self.strip, self.previewing = _NOTHING, False
        self.words = ""
        self._pointer: tuple[float, float] | None = None
        self._marked: frozenset[Card] = frozenset()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setToolTip(
            self.tr("The stock cards that you have seen. Drawing reaches the lit ones.")
        )
        self._viewport.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self._viewport.installEventFilter(self)
        self._table.highlighted.connect(self._follow)
        self._table.restyled.connect(self.update)
        keep_out_of_greeting(self)
        add_key(self, QKeySequence("Shift+K"), self._read)
        self._follow()

    @property
    def lit(self) -> frozenset[int]:
        return self.strip.lit_once_taken if self.previewing else self.strip.lit

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QHoverEvent):
            left, at = event.type() == QEvent.Type.HoverLeave, event.position()
            self._pointer = None if left else (at.x(), at.y())
            self._follow()
        elif event.type() == QEvent.Type.Resize:
            self._fit()
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        felt = self._table.felt
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(tones_of(felt.light.name()).panel))
            painter.drawRoundedRect(self.rect(), self._corner, self._corner)
            for place, box in self._boxes():
                self._paint_card(painter, place, box)
            if self.hasFocus():
                painter.setPen(round_pen(felt.ring, 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 4, 4)

    def _follow(self) -> None:
        table = self._table
        strip = _NOTHING if table.concealed else Strip.of(self._view())
        state = strip, self._is_waste_wanted(strip), frozenset(table.highlights.lit)
        if state != (self.strip, self.previewing, self._marked) or not self.words:
            self.strip, self.previewing, self._marked = state
            self._describe()
            self.update()

    def _is_waste_wanted(self, strip: Strip) -> bool:
        """Whether the waste's card is pointed at, held or in focus."""
        table, marks = self._table, self._table.highlights
        if strip.top is None:
            return False
        if held := marks.dragged or marks.selected:
            return held == strip.top
        box = table.layout.run_box(table.position, Pile.WASTE)
        return marks.focus == (Pile.WASTE, 0) or bool(self._pointer and box.holds(*self._pointer))

    def _describe(self) -> None:
        strip = self.strip

        def listed(places: frozenset[int] | range) -> str:
            return ", ".join(map(names.card, strip.seen(places)))

        none = self.tr("no card that you have seen", "What drawing reaches")
        now = self.tr("Stock strip. Drawing reaches: {cards}.")
        then = self.tr("Once {card:the} is taken: {cards}.")
        self.words = joined(
            now.format(cards=listed(strip.lit) or none),
            then.format(card=names.card(strip.top), cards=listed(strip.lit_once_taken) or none)
            if strip.top
            else "",
        )
        rename(self, self.words)
        order = "; ".join(filter(None, map(listed, strip.groups)))
        describe(self, order and self.tr("In order: {cards}.").format(cards=order))

    def _read(self) -> None:
        announce(self, self.words, aside=True)

    def _pitch(self) -> float:
        widest = max(self.window().height() / 25, 20)
        return min(self.width() / (max(len(self.strip.cards), FULL_STOCK) + ALL_GAPS), widest)

    def _fit(self) -> None:
        self.setFixedHeight(round(1.3 * max(TALL * self._pitch(), LEAST_HEIGHT)))

    def _boxes(self) -> Iterator[tuple[int, QRectF]]:
        strip, pitch, height = self.strip, self._pitch(), self.height() / 1.3
        between = BETWEEN_THREES if self._table.position.draw > 1 else 0
        lefts = [
            place + between * number + AT_THE_WASTE * (place >= strip.drawn > 0)
            for number, group in enumerate(strip.groups)
            for place in group
        ]
        start = (self.width() - (lefts[-1] + 0.92) * pitch) / 2 if lefts else 0
        corners = ((start + left * pitch, 0.15 * height, 0.92 * pitch, height) for left in lefts)
        return enumerate(starmap(QRectF, corners))

    def _paint_card(self, painter: QPainter, place: int, box: QRectF) -> None:
        felt, card, radius = self._table.felt, self.strip.cards[place], box.width() / 7
        is_top, line = place == self.strip.drawn - 1, max(box.width() / 11, 1.5)
        taken = is_top and self.previewing
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setOpacity(1 if place in self.lit else DIMMED)
        if not taken:
            painter.setBrush(felt.light if card == UNKNOWN else QColor("white"))
            painter.drawRoundedRect(box, radius, radius)
        painter.setOpacity(1)
        if card != UNKNOWN and not taken:
            self._paint_index(painter, card, box, place in self.lit)
        if place in self.lit - self.strip.lit:  # Taking the waste's card brings it within reach.
            painter.fillRect(QRectF(box.x(), box.bottom() + line / 2, box.width(), line), felt.glow)
        if is_top or card in self._marked:
            pen = round_pen(felt.lit if card in self._marked else felt.glow, 1.3 * line)
            if taken:
                pen.setDashPattern([1, 2])
            painter.setPen(pen)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(box.adjusted(0, -line / 2, 0, line / 2), radius, radius)

    def _paint_index(self, painter: QPainter, card: Card, box: QRectF, lit: bool) -> None:
        ink = suit_ink(card.suit, four_colour=self._table.settings.four_colour)
        ink = ink if lit else ink.darker(160)
        x, size = box.center().x(), min(0.35 * box.height(), 0.86 * box.width())
        rank = rank_path(card.rank)
        tall = min(size, 0.78 * box.width() * 100 / rank.boundingRect().width())  # A 10 is wide.
        stamp(painter, rank, x, box.y() + 0.28 * box.height(), tall, ink)
        stamp(painter, suit_path(card.suit), x, box.y() + 0.73 * box.height(), size, ink)
