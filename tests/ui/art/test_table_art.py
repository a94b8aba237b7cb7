from itertools import groupby

import pytest
from PySide6.QtGui import QColor

from klondike_qt.engine.cards import FOUNDATIONS, Pile
from klondike_qt.ui.art.backs import BACKS, paint_back
from klondike_qt.ui.art.felt import FELTS, paint_felt
from klondike_qt.ui.art.slots import paint_recycle_mark, paint_slot


def distinct(images):
    return len({bytes(image.constBits()) for image in images})


@pytest.mark.parametrize("name", FELTS)
def test_text_and_rings_meet_wcag_aa(contrast, name):
    felt = FELTS[name]
    for cloth in (felt.light, felt.dark):
        assert contrast(felt.text, cloth) >= 4.5
        assert min(contrast(mark, cloth) for mark in (felt.ring, felt.glow, felt.lit)) >= 3


@pytest.mark.parametrize("name", FELTS)
def test_the_cloth_is_solid_grained_and_never_lighter_than_it_claims(render, contrast, name):
    image = render(paint_felt, name, width=320, height=200)
    colours = [QColor.fromRgba(pixel) for pixel in set(image.constBits().cast("I"))]
    white = QColor("white")
    assert {colour.alpha() for colour in colours} == {255}
    assert min(contrast(white, colour) for colour in colours) >= contrast(white, FELTS[name].light)
    bands = groupby(image.pixel(x, 72) for x in range(320))
    assert max(len(list(band)) for _, band in bands) < 8


def test_the_backs_differ(render):
    assert BACKS == ("lattice", "sunburst", "waves")
    assert distinct([render(paint_back, name) for name in BACKS]) == 3


@pytest.mark.parametrize("width", [55, 90, 200])
@pytest.mark.parametrize("name", BACKS)
def test_a_closed_up_stack_can_be_counted(render, name, width):
    def stack(painter, rect):
        for place in range(6):
            paint_back(painter, rect.translated(0, place * step), name)

    step = int(width * 1.4 * 0.04)
    image = render(stack, width=width)
    is_paper = [image.pixelColor(width // 2, y).lightness() > 220 for y in range(6 * step)]
    assert sum(paper for paper, _ in groupby(is_paper)) == 6


def test_each_kind_of_empty_pile_has_its_own_mark(render):
    piles = (Pile.STOCK, Pile.WASTE, *FOUNDATIONS, Pile.COLUMN_1)
    slots = [render(paint_slot, pile) for pile in piles]
    assert distinct([*slots, render(paint_slot, Pile.STOCK, recycle=True)]) == 8


def test_the_recycle_mark_fills_its_badge(render):
    image = render(paint_recycle_mark, QColor("red"), width=40, height=40)
    rows = [y for y in range(40) if any(image.pixel(x, y) == 0xFFFF0000 for x in range(40))]
    assert rows[0] < 5
    assert rows[-1] > 34
