"""Where everything lies, as a pure function of the table's size and the position."""

from typing import NamedTuple

from klondike_qt.engine import Card, Position
from klondike_qt.engine.cards import COLUMNS, FOUNDATIONS, Pile
from klondike_qt.ui.art.metrics import ASPECT, LARGE_INDEX, STANDARD_INDEX, Index

# In card widths.
TIGHT_GAP, LOOSE_GAP = 0.07, 0.30
AISLE = 0.2  # Keeps piles at the sides from looking like more columns.
# In card heights.
TOP_MARGIN, ROW_GAP, BOTTOM_MARGIN = 0.06, 0.09, 0.03
DOWN_BORDER, DOWN_LOOSE = 0.025, 0.09  # A back's white border, and how much shows, given room.
LAST_CARD = 0.5  # How much of the longest column's last card stays on the table.
STOCK_LAYER = 0.006  # The stock is one layer thicker for every few cards.
CARDS_PER_LAYER = 4
# In index heights: how much of a card shows, given room.
UP_LOOSE, FANNED = 1.62, 1.15

# In pixels.
SMALL_CARD = 66  # Of width, under which only large print is legible.
NARROW = 560  # Of table, under which the panel's words and buttons take more rows.
FOOT, NARROW_FOOT = 100, 150  # The panel's place, which the columns close up to keep out of.
COUNTABLE = 4  # How much of a face-down card's colour always shows, below its border.

SIDES_GAIN = 1.25  # Players know the top row, so leave it only for clearly larger cards.


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def overlap(self, other: "Box") -> float:
        across = min(self.right, other.right) - max(self.x, other.x)
        down = min(self.bottom, other.bottom) - max(self.y, other.y)
        return max(across, 0) * max(down, 0)

    def joined(self, other: "Box") -> "Box":
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Box(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)


class Place(NamedTuple):
    x: float
    y: float
    pile: Pile
    level: int  # From the bottom of the pile.
    face_up: bool


class Layout:
    def __init__(
        self,
        width: float,
        height: float,
        left_handed: bool = False,
        large_print: bool = False,
        side_piles: bool = False,
        with_panel: bool = False,
    ) -> None:
        self.width, self.height = width, height
        small, low = _shape(width, height)
        self.at_sides = low or (side_piles and width > height)
        self.large_print = large_print or small
        self.index = LARGE_INDEX if self.large_print else STANDARD_INDEX
        self.card_width = max(int(_widest(width, height, self.index, self.at_sides)), 1)
        self.card_height = self.card_width * ASPECT
        self._left_handed = left_handed
        self._foot = (NARROW_FOOT if width < NARROW else FOOT) * with_panel
        self.slots = self._slots()

    def box(self, x: float, y: float) -> Box:
        return Box(x, y, self.card_width, self.card_height)

    def places(self, position: Position) -> dict[Card, Place]:
        return {
            card: place
            for pile in Pile
            for card, place in zip(position.cards(pile), self.pile(position, pile), strict=True)
        }

    def pile(self, position: Position, pile: Pile) -> list[Place]:
        """The places of a pile's cards, bottom first."""
        x, y, *_ = self.slots[pile]
        levels = range(len(position.cards(pile)))
        if pile.is_column:
            down = position.face_down[pile.place]
            down_step, up_step = self._column_steps(down, len(levels) - down)
            drops = (min(n, down) * down_step + max(n - down, 0) * up_step for n in levels)
            return [Place(x, y + drop, pile, n, n >= down) for n, drop in enumerate(drops)]
        if pile is Pile.STOCK:
            layer = STOCK_LAYER * self.card_height
            rises = (n // CARDS_PER_LAYER * layer for n in levels)
            return [Place(x - rise / 2, y - rise, pile, n, False) for n, rise in enumerate(rises)]
        across = down_by = 0.0
        if pile is Pile.WASTE and position.draw == 3:
            across, down_by = self._fan()
            x -= 2 * across * self._left_handed  # The fan always opens to the right.
        fanned = (max(n - max(len(levels) - 3, 0), 0) for n in levels)
        return [Place(x + k * across, y + k * down_by, pile, n, True) for n, k in enumerate(fanned)]

    def run_box(self, position: Position, pile: Pile, covered_by: int = 0) -> Box:
        """Around a card and those on it: by default a pile's top card, or its empty slot."""
        places = self.pile(position, pile)[-1 - covered_by :]
        if not places:
            return self.slots[pile]
        return self.box(*places[0][:2]).joined(self.box(*places[-1][:2]))

    def pile_box(self, position: Position, pile: Pile) -> Box:
        return self.slots[pile].joined(self.run_box(position, pile, covered_by=52))

    def readable(self, position: Position) -> list[Place]:
        """The places of the face-up cards that don't lie squarely under another."""
        return [*{p[:2]: p for p in self.places(position).values() if p.face_up}.values()]

    def hit(self, position: Position, x: float, y: float) -> tuple[Pile, Card | None] | None:
        """The pile at a point and the card there, if it can be picked up. None is the felt."""
        for pile in Pile:
            if self.pile_box(position, pile).holds(x, y):
                cards = zip(position.cards(pile), self.pile(position, pile), strict=True)
                under = [card for card, place in cards if self.box(*place[:2]).holds(x, y)]
                return pile, under[-1] if under and under[-1] in position.movable(pile) else None
        return None

    def _fan(self) -> tuple[float, float]:
        if self.at_sides:
            return 0, FANNED * self.index.top * self.card_height
        return (self.index.side + 0.03) * self.card_width, 0

    def _column_steps(self, down: int, up: int) -> tuple[float, float]:
        """Closes up as far as needed. Past that, the last card's foot runs off the table."""
        card = self.card_height
        last = max((1 + BOTTOM_MARGIN) * card, self.index.top * card + self._foot)
        room = self.height - self.slots[Pile.COLUMN_1].y - last
        down_tight, up_tight = DOWN_BORDER * card + COUNTABLE, self.index.top * card
        down_play = max(DOWN_LOOSE * card, 2 * COUNTABLE) - down_tight
        up_play = (UP_LOOSE - 1) * up_tight
        covered = max(up - 1, 0)
        spare = room - down * down_tight - covered * up_tight
        share = max(0, min(spare / (down * down_play + covered * up_play or 1), 1))
        return down_tight + share * down_play, up_tight + share * up_play

    def _slots(self) -> dict[Pile, Box]:
        across = 10 if self.at_sides else 7
        aisle = AISLE * self.card_width * self.at_sides
        spare = (self.width - across * self.card_width - 2 * aisle) / (across + 1)
        pitch = self.card_width + min(spare, LOOSE_GAP * self.card_width)
        left = (self.width - (across - 1) * pitch - self.card_width) / 2
        flip = self._left_handed
        if self.at_sides:
            cells = {Pile.STOCK: (9 * flip, 0), Pile.WASTE: (9 * flip, 1)}
            cells |= {pile: (8 * (not flip) + n % 2, n // 2) for n, pile in enumerate(FOUNDATIONS)}
            cells |= {pile: (1 + flip + n, 0) for n, pile in enumerate(COLUMNS)}
        else:
            cells = {Pile.STOCK: (6 * flip, 0), Pile.WASTE: (5 if flip else 1, 0)}
            cells |= {pile: (3 * (not flip) + n, 0) for n, pile in enumerate(FOUNDATIONS)}
            cells |= {pile: (n, 1) for n, pile in enumerate(COLUMNS)}
        top, row = TOP_MARGIN * self.card_height, (1 + ROW_GAP) * self.card_height
        outward = {p: 0 if p.is_column else 1 if x > 4 else -1 for p, (x, _) in cells.items()}
        return {
            pile: self.box(left + x * pitch + outward[pile] * aisle, top + y * row)
            for pile, (x, y) in cells.items()
        }


def _shape(width: float, height: float) -> tuple[bool, bool]:
    """Whether a table is so small as to need large print, and so low as to need side piles.

    No setting comes into it, so that none but `side_piles` moves a pile.
    """
    on_top, at_sides = (_widest(width, height, STANDARD_INDEX, side) for side in (False, True))
    low = at_sides > on_top * SIDES_GAIN
    if (at_sides if low else on_top) >= SMALL_CARD:
        return False, low
    on_top, at_sides = (_widest(width, height, LARGE_INDEX, side) for side in (False, True))
    return True, at_sides > on_top


def _widest(width: float, height: float, index: Index, at_sides: bool) -> float:
    """The widest card at which the longest column, 6 down and 13 up, can be read."""
    rest = TOP_MARGIN + (0 if at_sides else 1 + ROW_GAP) + 12 * index.top + LAST_CARD
    tallest = (height - 6 * COUNTABLE) / (rest + 6 * DOWN_BORDER)
    if not at_sides:
        return min(width / (7 + 8 * TIGHT_GAP), tallest / ASPECT)
    stock_and_fan = TOP_MARGIN + 2 + ROW_GAP + 2 * FANNED * index.top + BOTTOM_MARGIN
    tallest = min(tallest, height / stock_and_fan)
    return min(width / (10 + 11 * TIGHT_GAP + 2 * AISLE), tallest / ASPECT)
