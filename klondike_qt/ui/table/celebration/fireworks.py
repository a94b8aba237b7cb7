"""Night falls, and each rank in turn flies up and bursts into its suits."""

from collections.abc import Iterator
from math import cos, sin, sqrt, tau
from random import Random

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPen, QRadialGradient

from klondike_qt.engine.cards import Suit
from klondike_qt.ui.art.glyphs import STAR, parse_path, stamp, suit_path
from klondike_qt.ui.table.celebration.sheet import Pose, Sheet
from klondike_qt.ui.table.celebration.together import together

COLOURS = "#ffc83d", "#ff5470", "#4fd8ff", "#c78bff", "#ff9440", "#62f0a6"
NIGHT = QColor(7, 10, 38, 222)
DUSK, CLIMB, BURST, BETWEEN_BURSTS = 24, 26, 36, 40  # In frames.
# Where each of the thirteen bursts, in shares of the table's long and short sides, and its size.
# They keep out of the middle, where the result is.
SKY = (
    *((0.15, 0.30, 1.0), (0.85, 0.68, 1.0), (0.36, 0.14, 0.55), (0.67, 0.86, 0.55)),
    *((0.11, 0.76, 0.75), (0.89, 0.22, 0.75), (0.31, 0.80, 0.7), (0.69, 0.20, 0.7)),
    *((0.49, 0.89, 0.42), (0.52, 0.10, 0.42), (0.30, 0.50, 0.4), (0.70, 0.52, 0.4)),
    (0.04, 0.09, 0.35),
)
RINGS = (1.0, 22), (0.68, 16), (0.36, 10)  # How far each ring's sparks go, and how many it has.


def fireworks(sheet: Sheet, dice: Random) -> Iterator[list[Pose]]:
    yield from _dusk(sheet, dice)
    width, height, first = sheet.width(), sheet.height(), dice.randrange(len(COLOURS))
    largest = min(0.16 * max(width, height), 0.3 * min(width, height))
    rockets = []
    for turn, (along, across, size) in enumerate(SKY):
        x, y = (along, across) if width > height else (across, along)
        colour = QColor(COLOURS[(first + turn) % len(COLOURS)])
        rockets.append(_rocket(sheet, QPointF(x * width, y * height), size * largest, colour, dice))
    yield from together(rockets, every=BETWEEN_BURSTS)


def _dusk(sheet: Sheet, dice: Random) -> Iterator[list[Pose]]:
    star, band = parse_path(STAR), sheet.height() // DUSK + 1
    for top in range(0, sheet.height(), band):
        strip = QRectF(0, top, sheet.width(), band)
        with sheet.drawing(strip) as painter:
            painter.setRenderHint(painter.RenderHint.Antialiasing, False)  # Or the joins show.
            painter.fillRect(strip, NIGHT)
            painter.setRenderHint(painter.RenderHint.Antialiasing)
            for _ in range(5):
                x, y = dice.uniform(0, sheet.width()), top + band * dice.uniform(0.3, 0.7)
                size = band * dice.uniform(0.15, 0.5)
                stamp(painter, star, x, y, size, QColor(255, 243, 201, dice.randint(70, 220)))
        yield []


def _rocket(
    sheet: Sheet, at: QPointF, radius: float, colour: QColor, dice: Random
) -> Iterator[list[Pose]]:
    cards = [sheet.take(card) for card in sheet.at_home[-len(Suit) :]]
    for frame in range(1, CLIMB):
        yield [
            card.towards(Pose(card.card, at.x(), at.y(), 200 + 40 * n, 0.08), sqrt(frame / CLIMB))
            for n, card in enumerate(cards)
        ]
    yield from _burst(sheet, at, radius, colour, dice)


def _burst(
    sheet: Sheet, at: QPointF, radius: float, colour: QColor, dice: Random
) -> Iterator[list[Pose]]:
    sky = QRectF(at, at).adjusted(-1.2 * radius, -1.2 * radius, 1.2 * radius, 1.35 * radius)
    glow = QRadialGradient(at, 1.15 * radius)
    for share, alpha in ((0, 130), (0.35, 48), (1, 0)):
        glow.setColorAt(share, QColor(colour.red(), colour.green(), colour.blue(), alpha))
    with sheet.drawing(sky) as painter:
        painter.fillRect(sky, glow)

    def flown(way: QPointF, share: float) -> QPointF:
        """Slowing as it goes, and beginning to fall."""
        return at + way * (1 - (1 - share) ** 2) + QPointF(0, 0.1 * radius * share**2)

    inks = colour, colour.lighter(135), QColor("#fff6dc")
    for (reach, count), ink in zip(RINGS, inks, strict=True):
        turn = dice.random()
        angles = (tau * (spark + turn) / count for spark in range(count))
        ways = [QPointF(cos(a), sin(a)) * radius * reach * dice.uniform(0.86, 1) for a in angles]
        steps = round(BURST * reach / 2)
        for step in range(steps):
            start, end = (0.06 + 0.64 * n / steps for n in (step, step + 1))
            pen = QPen(ink, radius * 0.028 * end, c=Qt.PenCapStyle.RoundCap)
            with sheet.drawing(sky) as painter:
                painter.setPen(pen)
                painter.drawLines([QLineF(flown(way, start), flown(way, end)) for way in ways])
            yield []
        with sheet.drawing(sky) as painter:
            for spark, way in enumerate(ways):
                tip = flown(way, 0.8) + way * 0.06
                size = radius * (0.05 + 0.07 * reach)
                stamp(painter, suit_path(Suit(spark % len(Suit))), tip.x(), tip.y(), size, ink)
