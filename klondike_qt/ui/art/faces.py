"""The 52 faces, standard and large print."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from klondike_qt.engine.cards import ACE, Card, Suit
from klondike_qt.ui.art.canvas import HEIGHT, WIDTH, both_ends, card_grid, draw_blank
from klondike_qt.ui.art.glyphs import parse_path, rank_path, stamp, suit_path
from klondike_qt.ui.art.pictures import draw_picture

_JACK = 11
_BLACK, _RED = "#1b1e2b", "#cb1a30"
# Warm stands for red and cool for black, so that columns are still seen to alternate.
_FOUR_COLOURS = {Suit.CLUBS: "#125ec2", Suit.DIAMONDS: "#b85c00"}

# A rank's pip height, then its pips as columns (-1 to 1) and rows (-1 at the top, to 1).
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
_SIX = (*_CORNERS, (-1, 0), (1, 0))
_EIGHT = (*_CORNERS, (-1, -1 / 3), (1, -1 / 3), (-1, 1 / 3), (1, 1 / 3))
_PIPS: dict[int, tuple[float, tuple[tuple[float, float], ...]]] = {
    2: (48, ((0, -1), (0, 1))),
    3: (48, ((0, -1), (0, 0), (0, 1))),
    4: (42, _CORNERS),
    5: (42, (*_CORNERS, (0, 0))),
    6: (42, _SIX),
    7: (37, (*_SIX, (0, -1 / 2))),
    8: (37, (*_SIX, (0, -1 / 2), (0, 1 / 2))),
    9: (34, (*_EIGHT, (0, 0))),
    10: (34, (*_EIGHT, (0, -2 / 3), (0, 2 / 3))),
}
# Pips reach this far from the centre, which keeps them out of a covered card's strips.
_REACH_X, _REACH_Y = 50, 88


def suit_ink(suit: Suit, *, four_colour: bool) -> QColor:
    plain = _RED if Card.of(ACE, suit).is_red else _BLACK
    return QColor(_FOUR_COLOURS.get(suit, plain) if four_colour else plain)


def paint_face(
    painter: QPainter, rect: QRectF, card: Card, *, four_colour: bool, large_print: bool
) -> None:
    ink = suit_ink(card.suit, four_colour=four_colour)
    with card_grid(painter, rect):
        draw_blank(painter)
        if large_print:
            _draw_large_index(painter, card, ink)
            if card.rank >= _JACK:
                _draw_portrait(painter, card, ink, four_colour)
            else:
                stamp(painter, suit_path(card.suit), 132, 200, 115, ink)
            return
        if card.rank in _PIPS:
            _draw_pips(painter, card, ink)
        elif card.rank >= _JACK or card.suit is Suit.SPADES:
            draw_picture(painter, card, four_colour=four_colour)
        else:
            stamp(painter, suit_path(card.suit), WIDTH / 2, HEIGHT / 2, 100, ink)
        for _ in both_ends(painter):
            _draw_index(painter, card, ink)


def _draw_index(painter: QPainter, card: Card, ink: QColor) -> None:
    suit = suit_path(card.suit)
    stamp(painter, rank_path(card.rank), 27, 28, 36, ink)
    stamp(painter, suit, 27, 62.5, 23, ink)
    stamp(painter, suit, 175, 27, 31, ink)


def _draw_large_index(painter: QPainter, card: Card, ink: QColor) -> None:
    suit = suit_path(card.suit)
    stamp(painter, rank_path(card.rank), 40, 38, 58, ink)
    stamp(painter, suit, 40, 101, 48, ink)
    stamp(painter, suit, 160, 38, 57, ink)


def _draw_portrait(painter: QPainter, card: Card, ink: QColor, four_colour: bool) -> None:
    """Shows the court figure's head alone, enlarged in an arched window."""
    window = parse_path(
        "M77 148 C77 115 101 90 133 90 C165 90 189 115 189 148"
        "L189 262 Q189 269 182 269 L84 269 Q77 269 77 262 Z"
    )
    painter.save()
    painter.setClipPath(window, Qt.ClipOperation.IntersectClip)
    painter.translate(133, 90)
    painter.scale(1.44, 1.44)
    painter.translate(-WIDTH / 2, -9.5)
    draw_picture(painter, card, four_colour=four_colour)
    painter.restore()
    # The frame hides the clip's edge, which Qt does not smooth.
    painter.strokePath(window, QPen(ink, 3.5, j=Qt.PenJoinStyle.RoundJoin))


def _draw_pips(painter: QPainter, card: Card, ink: QColor) -> None:
    size, places = _PIPS[card.rank]
    for column, row in places:
        x = WIDTH / 2 + column * (_REACH_X - size * 0.48)
        y = HEIGHT / 2 + row * (_REACH_Y - size / 2)
        stamp(painter, suit_path(card.suit), x, y, -size if row > 0 else size, ink)
