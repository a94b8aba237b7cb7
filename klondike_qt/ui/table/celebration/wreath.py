"""A sun rises behind the result, and the cards fly out to lie round it in a wreath."""

from bisect import bisect
from collections.abc import Iterator
from itertools import accumulate, pairwise
from math import atan2, cos, degrees, dist, hypot, pi, sin, tau
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPolygonF, QRadialGradient

from klondike_qt.engine.cards import Card, Suit
from klondike_qt.ui.art.glyphs import STAR, parse_path, stamp
from klondike_qt.ui.table.celebration.sheet import Pose, Sheet
from klondike_qt.ui.table.celebration.together import together

RAYS, STARS = 26, 70
FLIGHT, BETWEEN_CARDS = 21, 10  # In frames.


def wreath(sheet: Sheet, dice: Random) -> Iterator[list[Pose]]:
    yield from _sunrise(sheet)
    yield from _stars(sheet, dice)
    suits = Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS  # Black and red by turns.
    cards = [card for suit in suits for card in sheet.at_home[::-1] if card.suit is suit]
    flights = (_fly(sheet, place) for place in _places(sheet, cards))
    yield from together(flights, every=BETWEEN_CARDS)


def _sunrise(sheet: Sheet) -> Iterator[list[Pose]]:
    middle, reach = QRectF(sheet.rect()).center(), hypot(sheet.width(), sheet.height()) / 2
    light = QRadialGradient(middle, reach)
    for share, alpha in ((0, 255), (0.45, 225), (1, 70)):
        light.setColorAt(share, QColor(255, 196, 60, alpha))
    for ray in range(RAYS):
        sides = (tau * (ray + side) / RAYS for side in (-0.25, 0.25))
        tips = [middle + QPointF(sin(angle), -cos(angle)) * reach * 1.02 for angle in sides]
        wedge = QPolygonF([middle, *tips])
        with sheet.drawing(wedge.boundingRect()) as painter:
            painter.setBrush(light)
            painter.drawPolygon(wedge)
        yield []


def _stars(sheet: Sheet, dice: Random) -> Iterator[list[Pose]]:
    star = parse_path(STAR)
    for number in range(STARS):
        x, y = dice.uniform(0, sheet.width()), dice.uniform(0, sheet.height())
        size = sheet.card_width * (0.08 + 0.3 * dice.random() ** 3)
        with sheet.drawing(QRectF(x - size / 2, y - size / 2, size, size)) as painter:
            stamp(painter, star, x, y, size, QColor("#fff3c9"))
        if number % 3 == 0:
            yield []


def _places(sheet: Sheet, cards: list[Card]) -> Iterator[Pose]:
    """Evenly round an oval, each card pointing outwards and leaving the last one's index clear."""
    scale = min(1, 0.22 * min(sheet.width(), sheet.height()) / sheet.card_height)
    inset = 0.56 * scale * sheet.card_height
    wide, high = sheet.width() / 2 - inset, sheet.height() / 2 - inset
    wide, high = min(wide, 1.75 * high), min(high, 1.75 * wide)
    angles = [pi + tau * step / 720 for step in range(721)]
    points = [(wide * sin(angle), -high * cos(angle)) for angle in angles]
    lengths = [*accumulate(dist(*pair) for pair in pairwise(points))]
    for turn, card in enumerate(cards):
        x, y = points[bisect(lengths, lengths[-1] * turn / len(cards))]
        outward = degrees(atan2(x / wide**2, -y / high**2))
        yield Pose(card, sheet.width() / 2 + x, sheet.height() / 2 + y, outward, scale)


def _fly(sheet: Sheet, place: Pose) -> Iterator[list[Pose]]:
    start = sheet.take(place.card)
    for frame in range(1, FLIGHT):
        yield [start.towards(place, (1 - cos(pi * frame / FLIGHT)) / 2)]
    sheet.keep(place)
