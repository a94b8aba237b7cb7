import pytest
from PySide6.QtGui import QImage

from klondike_qt.engine import Card, Move, deal
from klondike_qt.engine.cards import DECK
from klondike_qt.engine.moves import DRAW
from klondike_qt.ui.art.felt import FELTS
from klondike_qt.ui.table.view import TableView
from support.games import case
from support.tables import table

LONG = "2C 3C 4C 5C 6C 7C | KH QS JH TS 9H 8S 7H 6S 5H 4S 3H 2S"
CROWDED = table(
    "KD QC JD TC",
    "| AH",
    "8C | KS",
    "9C | 4D",
    "",
    "5D | 5S",
    LONG,
    waste="TH QD 9D",
    stock="AC",
    draw=3,
)


@pytest.fixture
def view(qtbot):
    view = TableView()
    qtbot.addWidget(view)
    return view


def picture(view):
    return view.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)


def ranks(view, image):
    """The pixels of each rank in sight."""
    layout = view.table.layout
    x, y, across, down = (round(share * layout.card_width) for share in layout.index.rank)
    return [
        image.copy(round(place.x) + x + 1, round(place.y) + y + 1, across - 2, down - 2)
        for place in layout.readable(view.table.position)
    ]


@pytest.mark.parametrize("size", [(320, 496), (568, 272), (1366, 696)], ids=str)
@pytest.mark.parametrize("left_handed", [False, True])
def test_a_hint_is_gold_and_covers_no_rank(view, size, left_handed):
    view.resize(*size)
    view.show()
    view.table.apply_settings(view.table.settings._replace(left_handed=left_handed))
    link = case("wins", 3)
    dealt = CROWDED._replace(
        stock=tuple(c for c in DECK if c not in view.table.layout.places(CROWDED))
    )
    for position in (dealt, *(deal(link.deal, 3).after(link.moves[:n]) for n in (20, 60))):
        view.table.jump_to(position)
        plain = picture(view)
        for move in position.legal_moves():
            view.table.point_out(move)
            hinted = picture(view)
            assert FELTS["green"].glow.rgb() in hinted.constBits().cast("I")
            assert ranks(view, hinted) == ranks(view, plain), move


def test_any_card_that_shows_can_be_lit_beside_a_hint_until_the_position_changes(view):
    view.show()
    position, marks = deal(1, 3).apply(DRAW), view.table.highlights
    view.table.jump_to(position)
    for card in DECK:
        view.table.point_out(Move.parse("AHF"), lit=[card])
        x, y, *_, face_up = view.table.places[card]
        assert marks.halo.isVisible() == marks.halo.boundingRect().contains(x, y) == face_up
    view.table.point_out(DRAW, lit=[Card.parse("AH")])
    view.resize(900, 600)
    assert marks.halo.isVisible() and marks.arrow.isVisible()
    view.table.glide_to(position.apply(DRAW))
    assert not (marks.halo.isVisible() or marks.hinted.isVisible() or marks.arrow.isVisible())
