"""The ranks and suits, as paths, so that no installed font matters."""

import re
from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker, QTransform

from klondike_qt.engine.cards import Suit

# Each suit is 100 high, about its own centre.
_SUITS = {
    Suit.CLUBS: "M0 -50 C13 -50 23 -40 23 -27 C23 -21 21 -16 16 -10 C19 -12 23 -13 27 -13"
    "C40 -13 49 -3 49 10 C49 23 39 33 27 33 C17 33 9 28 4 19 C5 33 9 43 18 50 L-18 50"
    "C-9 43 -5 33 -4 19 C-9 28 -17 33 -27 33 C-39 33 -49 23 -49 10 C-49 -3 -40 -13 -27 -13"
    "C-23 -13 -19 -12 -16 -10 C-21 -16 -23 -21 -23 -27 C-23 -40 -13 -50 0 -50 Z",
    Suit.DIAMONDS: "M0 -52 Q18 -23 42 0 Q18 23 0 52 Q-18 23 -42 0 Q-18 -23 0 -52 Z",
    Suit.HEARTS: "M0 -27 C4 -40 13 -47 25 -47 C39 -47 48 -36 48 -21 C48 5 16 23 0 49"
    "C-16 23 -48 5 -48 -21 C-48 -36 -39 -47 -25 -47 C-13 -47 -4 -40 0 -27 Z",
    Suit.SPADES: "M0 -51 C14 -28 45 -14 45 10 C45 24 36 33 24 33 C15 33 8 29 4 21"
    "C5 34 9 43 18 50 L-18 50 C-9 43 -5 34 -4 21 C-8 29 -15 33 -24 33"
    "C-36 33 -45 24 -45 10 C-45 -14 -14 -28 0 -51 Z",
}
STAR = "M0 -50 Q7 -7 50 0 Q7 7 0 50 Q-7 7 -50 0 Q-7 -7 0 -50 Z"

# Ace to king, 100 high: a line for the pen to follow, then any solid parts.
_RANKS = (
    ("", "M-2 100 L18 100 L24 79 L58 79 L64 100 L84 100 L52 0 L30 0 Z M29 63 L41 22 L53 63 Z"),
    (
        "M10 33 C10 16 20 7 36 7 C52 7 62 16 62 31 C62 58 11 60 11 92",
        "M2 100 L71 100 L71 84 L12 84 L12 91.5 L2 91.5 Z",
    ),
    (
        "M10 29 C11 15 21 7 36 7 C51 7 60 15 60 27 C60 40 50 48 28 48"
        "M28 48 C52 48 63 55 63 70 C63 85 52 93 36 93 C20 93 10 85 9 70",
        "",
    ),
    (
        "",
        "M40 0 L-2 63 L-2 79 L45 79 L45 100 L63 100 L63 79 L75 79 L75 63 L63 63 L63 0 Z"
        "M45 22 L45 63 L18 63 Z",
    ),
    (
        "M13 53 C19 45 27 41 37 41 C53 41 63 51 63 67 C63 83 52 93 36 93 C21 93 11 86 9 73",
        "M11 0 L4.5 54 L20.4 57.3 L26.5 16 L66 16 L66 0 Z",
    ),
    (
        "M61 25 C58 13 50 7 38 7 C19 7 9 23 9 52 C9 80 19 93 37 93 C53 93 63 82 63 67"
        "C63 52 53 42 38 42 C23 42 11 52 11 66",
        "",
    ),
    ("", "M2 0 L2 16 L51 16 C32 40 20 68 18 100 L38 100 C40 68 50 40 71 14 L71 0 Z"),
    (
        "M36 7 C51 7 60 15 60 27 C60 40 50 48 36 48 C22 48 12 40 12 27 C12 15 21 7 36 7 Z"
        "M36 48 C53 48 64 57 64 71 C64 85 53 93 36 93 C19 93 8 85 8 71 C8 57 19 48 36 48 Z",
        "",
    ),
    (
        "M11 75 C14 87 22 93 34 93 C53 93 63 77 63 48 C63 20 53 7 35 7 C19 7 9 18 9 33"
        "C9 48 19 58 34 58 C49 58 61 48 61 34",
        "",
    ),
    (
        "M73 7 C89 7 95 22 95 50 C95 78 89 93 73 93 C57 93 51 78 51 50 C51 22 57 7 73 7 Z",
        "M17 0 C14 9 8 14 0 16 L0 31 C5 30 10 28 13 25 L13 100 L31 100 L31 0 Z",
    ),
    (
        "M52 15.5 L52 67 C52 85 44 93 31 93 C17 93 9 85 9 67",
        "M24 0 L24 16 L61 16 L61 0 Z",
    ),
    (
        "M42 7 C63 7 75 23 75 50 C75 77 63 93 42 93 C21 93 9 77 9 50 C9 23 21 7 42 7 Z",
        "M35 62 L69 104 L90 104 L55 62 Z",
    ),
    ("", "M0 0 L0 100 L18 100 L18 70 L28 58 L56 100 L79 100 L41 44 L77 0 L54 0 L18 45 L18 0 Z"),
)
_PEN_WIDTH = 18
# Level strokes look heavier than upright ones, so the pen is this much wider than it is high.
_PEN_CONTRAST = 1.15


def parse_path(data: str) -> QPainterPath:
    """Reads the absolute M, L, Q, C and Z of SVG path data, for which Qt has no public call."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    steps = {"M": "moveTo", "L": "lineTo", "Q": "quadTo", "C": "cubicTo", "Z": "closeSubpath"}
    for letter, numbers in re.findall("([A-Za-z])([^A-Za-z]*)", data):
        getattr(path, steps[letter])(*map(float, numbers.split()))
    return path


@cache
def suit_path(suit: Suit) -> QPainterPath:
    return parse_path(_SUITS[suit])


@cache
def rank_path(rank: int) -> QPainterPath:
    line, solid = _RANKS[rank - 1]
    pen = QPainterPathStroker()
    pen.setWidth(_PEN_WIDTH)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    pen.setCurveThreshold(0.02)
    stretched = pen.createStroke(QTransform.fromScale(1, _PEN_CONTRAST).map(parse_path(line)))
    path = QTransform.fromScale(1, 1 / _PEN_CONTRAST).map(stretched)
    # Wound the same way as the pen's outline, or their overlap would be a hole.
    path.addPath(parse_path(solid).toReversed())
    path.setFillRule(Qt.FillRule.WindingFill)
    return path.translated(-path.boundingRect().center().x(), -50)


def stamp(
    painter: QPainter, glyph: QPainterPath, x: float, y: float, height: float, ink: QColor
) -> None:
    """Fills a glyph centred on a point. A negative height turns it upside down."""
    scale = height / 100
    painter.fillPath(QTransform(scale, 0, 0, scale, x, y).map(glyph), ink)
