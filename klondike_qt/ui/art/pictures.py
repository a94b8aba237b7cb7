"""The court figures and the ace of spades, which are SVG files on the card's own grid."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from klondike_qt.assets import asset
from klondike_qt.engine.cards import Card, Suit
from klondike_qt.ui.art.canvas import HEIGHT, WIDTH

# The four tones of each suit's robes as the files have them, and in the four-colour deck.
FOUR_COLOUR_ROBES = {
    Suit.CLUBS: {
        "#1f5a66": "#1a66c9",
        "#12303a": "#0f3a80",
        "#72b8b0": "#8dbbf5",
        "#cde8df": "#d2e4fb",
    },
    Suit.DIAMONDS: {
        "#d9342b": "#cf6a08",
        "#951d22": "#854000",
        "#f6a06b": "#f8c581",
        "#fde6b8": "#fdeab9",
    },
    Suit.SPADES: {
        "#2f4078": "#3d4052",
        "#191f3d": "#1b1e2b",
        "#86a2d9": "#a0a5b8",
        "#d3def3": "#dddfe8",
    },
}


def draw_picture(painter: QPainter, card: Card, *, four_colour: bool) -> None:
    # Parsed each time: that takes a millisecond, and keeping all thirteen takes 3 MiB.
    source = asset("cards", f"{card!r}.svg").read_text(encoding="utf-8")
    if four_colour:
        for drawn, shown in FOUR_COLOUR_ROBES.get(card.suit, {}).items():
            source = source.replace(drawn, shown)
    QSvgRenderer(source.encode()).render(painter, QRectF(0, 0, WIDTH, HEIGHT))
