import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QColor

from klondike_qt.assets import asset
from klondike_qt.engine.cards import DECK, Card, Suit
from klondike_qt.ui.art.canvas import PAPER
from klondike_qt.ui.art.faces import paint_face, suit_ink
from klondike_qt.ui.art.metrics import LARGE_INDEX, STANDARD_INDEX
from klondike_qt.ui.art.pictures import FOUR_COLOUR_ROBES

WIDTH, HEIGHT = 200, 280
MARGIN = 6  # Clear of the card's own edge and corners.
NUMBERS = [card for card in DECK if 2 <= card.rank <= 10]
COURTS = [card for card in DECK if card.rank > 10]
PRINTS = pytest.mark.parametrize(
    ("large_print", "index"), [(False, STANDARD_INDEX), (True, LARGE_INDEX)]
)


@pytest.fixture
def face(render):
    def face(card, four_colour=False, large_print=False, **size):
        return render(paint_face, card, four_colour=four_colour, large_print=large_print, **size)

    return face


def marks(image):
    """The bounds of each separate patch of ink."""
    pixels = image.constBits().cast("I")
    # Green is far from the paper's in every ink and tint.
    ink = {
        (x, y)
        for y in range(MARGIN, HEIGHT - MARGIN)
        for x in range(MARGIN, WIDTH - MARGIN)
        if pixels[y * WIDTH + x] >> 8 & 255 < 236
    }
    found = []
    while ink:
        patch = [ink.pop()]
        for x, y in patch:
            touching = {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} & ink
            ink -= touching
            patch += touching
        xs, ys = zip(*patch, strict=True)
        found.append(QRect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1))
    return found


def pips(image):
    return [mark for mark in marks(image) if 50 < mark.center().x() < 150]


def strips(index):
    return QRect(0, 0, WIDTH, int(index.top * HEIGHT)), QRect(0, 0, int(index.side * WIDTH), HEIGHT)


@PRINTS
def test_each_strip_holds_a_whole_rank_and_suit_and_cuts_through_no_pip(face, large_print, index):
    top, side = strips(index)
    for card in DECK:
        found = marks(face(card, large_print=large_print))
        rank_parts = 2 if card.rank == 10 else 1
        in_top = [mark for mark in found if top.contains(mark) and mark.height() > 25]
        in_side = [mark for mark in found if side.contains(mark) and mark.bottom() < HEIGHT / 2]
        assert len(in_top) == len(in_side) == rank_parts + 1, card
        cut = [m for m in found for s in (top, side) if s.intersects(m) and not s.contains(m)]
        if large_print or (card not in COURTS and card != Card.parse("AS")):
            assert cut == [], card


@PRINTS
def test_either_strip_alone_tells_all_52_apart(face, large_print, index):
    faces = [face(card, large_print=large_print) for card in DECK]
    for strip in strips(index):
        parts = [image.copy(strip) for image in faces]
        assert len({bytes(part.constBits()) for part in parts}) == 52


def test_a_number_card_has_that_many_pips_and_none_touch(face):
    for card in NUMBERS:
        assert len(pips(face(card))) == card.rank, card


def test_pips_below_the_middle_are_upside_down(face):
    for card in (card for card in NUMBERS if card.suit is Suit.HEARTS):
        image = face(card)
        for pip in pips(image):
            lobe = image.pixelColor(pip.left() + pip.width() // 5, pip.top() + pip.height() // 5)
            assert (lobe == QColor(PAPER)) == (pip.center().y() > HEIGHT / 2 + 2), card


@pytest.mark.parametrize("card", COURTS, ids=repr)
def test_a_court_is_the_same_either_way_up(face, card):
    image = face(card)
    greens = bytes(image.constBits())[1::4]
    differing = sum(abs(a - b) > 64 for a, b in zip(greens, reversed(greens), strict=True))
    assert differing < len(greens) / 200


def test_the_twelve_courts_have_twelve_heads(face):
    heads = [face(card).copy(78, 54, 44, 40) for card in COURTS]
    assert len({bytes(head.constBits()) for head in heads}) == 12


@pytest.mark.parametrize("four_colour", [False, True])
def test_inks_meet_wcag_aa(contrast, four_colour):
    inks = [suit_ink(suit, four_colour=four_colour) for suit in Suit]
    assert len({ink.name() for ink in inks}) == (4 if four_colour else 2)
    assert min(contrast(ink, QColor(PAPER)) for ink in inks) >= 4.5


def test_four_colour_robes_replace_colours_that_the_files_use(face):
    for card in (card for card in COURTS if card.suit in FOUR_COLOUR_ROBES):
        source = asset("cards", f"{card!r}.svg").read_text()
        assert all(colour in source for colour in FOUR_COLOUR_ROBES[card.suit]), card
        robe = QRect(60, 110, 80, 60)
        assert face(card, four_colour=True).copy(robe) != face(card).copy(robe)


def test_a_dense_screen_gets_the_detail_of_a_larger_card(face):
    king = Card.parse("KH")
    assert face(king, width=100, ratio=2) == face(king, width=200)


def test_a_card_is_solid_with_round_corners(face):
    image = face(Card.parse("QS"), width=45, large_print=True)
    assert image.pixelColor(0, 0).alpha() < 16
    assert {image.pixelColor(x, 30).alpha() for x in range(45)} == {255}
