"""The cards bounce off the table one by one, and each leaves a ribbon of its own colour."""

from collections.abc import Iterator
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from klondike_qt.engine import Card
from klondike_qt.ui.art.canvas import card_grid, draw_outline
from klondike_qt.ui.art.faces import paint_face
from klondike_qt.ui.art.painting import blank
from klondike_qt.ui.table.celebration.sheet import Pose, Sheet
from klondike_qt.ui.table.celebration.together import together

COLOURS = "#f2b632", "#e0334c", "#19a7c9", "#f07f24", "#8a4fd6", "#e0509f", "#2f66d8"
FRAMES_PER_CARD = 22
GRAVITY = 0.0011  # In table heights per frame squared.
SPRING = 0.8


def ribbons(sheet: Sheet, dice: Random) -> Iterator[list[Pose]]:
    bounces = (
        _bounce(sheet, card, QColor(COLOURS[turn % len(COLOURS)]), dice)
        for turn, card in enumerate(sheet.at_home[::-1])
    )
    yield from together(bounces, every=FRAMES_PER_CARD)


def _bounce(sheet: Sheet, card: Card, colour: QColor, dice: Random) -> Iterator[list[Pose]]:
    pose, art = sheet.take(card), _edged(sheet, card, colour)
    width, height = sheet.width(), sheet.height()
    inward = 1 if pose.x < width / 2 else -1
    across = dice.uniform(0.007, 0.011) * width * (inward if dice.random() < 0.7 else -inward)
    down, floor = dice.uniform(-0.012, 0) * height, height - sheet.card_height / 2
    start = pose
    while -sheet.card_width < pose.x < width + sheet.card_width:
        down += GRAVITY * height
        pose = Pose(card, pose.x + across, min(pose.y + down, floor))
        if pose.y == floor:
            down *= -SPRING
        sheet.keep(pose, art)
        # The foundations lie over the sheet, and a card should leave from on top of its own.
        across_by, down_by = abs(pose.x - start.x), pose.y - start.y
        yield [pose] if across_by < sheet.card_width and down_by < sheet.card_height else []


def _edged(sheet: Sheet, card: Card, colour: QColor) -> QPixmap:
    """With a bright edge and no shadow: shadows, stamped over and over, pile up into grey."""
    style, margin = sheet.sprites.style, sheet.sprites.margin
    art = blank(sheet.card_width + 2 * margin, sheet.card_height + 2 * margin, style.ratio)
    rect = QRectF(margin, margin, sheet.card_width, sheet.card_height)
    with QPainter(art) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_face(
            painter, rect, card, four_colour=style.four_colour, large_print=style.large_print
        )
        with card_grid(painter, rect):
            draw_outline(painter, -1, pen=QPen(colour, 8))
    return art
