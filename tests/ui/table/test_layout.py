from itertools import combinations, pairwise, product

import pytest

from klondike_qt.engine import Position, deal
from klondike_qt.engine.cards import COLUMNS, DECK, Pile
from klondike_qt.engine.moves import DRAW
from klondike_qt.ui.table.layout import FOOT, Box, Layout

SIZES = [(320, 480), (320, 568), (568, 320), (320, 320), (800, 600), (768, 1024), (1280, 800)]
SIZES += [(320, 272), (568, 272), (320, 520), (1366, 696)]
SIZES += [(1366, 500), (1920, 1080), (3440, 900), (2160, 3840), (3840, 2160)]
SLACK = 1e-6


def crowded(down=6, up=13):
    """One long column, the others begun, and a full fan. Layout doesn't mind the ranks."""
    columns = (*((card,) for card in DECK[:6]), DECK[6 : 6 + down + up])
    return Position(3, DECK[28:], DECK[25:28], (0,) * 4, columns, (0,) * 6 + (down,))


def index_of(layout, place):
    """The part of a card that tells its rank and suit."""
    if place.pile is Pile.WASTE and not layout.at_sides:
        return Box(place.x, place.y, layout.index.side * layout.card_width, layout.card_height)
    return Box(place.x, place.y, layout.card_width, layout.index.top * layout.card_height)


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("left_handed", [False, True])
@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("side_piles", [False, True])
def test_no_index_is_covered_or_off_the_table(size, left_handed, large_print, side_piles):
    layout, position = Layout(*size, left_handed, large_print, side_piles), crowded()
    places = layout.places(position)
    for card, place in places.items():
        if place.face_up:
            index = index_of(layout, place)
            assert min(index.x, index.y) >= 0
            assert index.right <= layout.width and index.bottom <= layout.height
            for other in places.values():
                if other.pile is not place.pile or other.level > place.level:
                    assert index.overlap(layout.box(other.x, other.y)) < SLACK
            if card in position.movable(place.pile):
                middle = index.x + index.width / 2, index.y + index.height / 2
                assert layout.hit(position, *middle) == (place.pile, card)
    for one, other in combinations(Pile, 2):
        assert layout.pile_box(position, one).overlap(layout.pile_box(position, other)) == 0


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_cards_are_as_large_as_the_window_allows(size):
    layout = Layout(*size)
    last = layout.pile(crowded(), COLUMNS[6])[-1]
    spare_height = 1 - (last.y + layout.card_height / 2) / layout.height
    spare_width = 1 - layout.card_width * (10 if layout.at_sides else 7) / layout.width
    assert spare_height < 0.04 or spare_width < (0.12 if layout.at_sides else 0.1)


def test_a_low_wide_window_moves_the_top_row_aside_for_larger_cards(sit):
    tall, wide = sit(size=(320, 568)).table.layout, sit(size=(568, 320)).table.layout
    assert (tall.at_sides, wide.at_sides) == (False, True)
    assert wide.card_width > tall.card_width
    assert tall.large_print and wide.large_print
    assert not Layout(1280, 700).large_print


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("side_piles", [False, True])
def test_ten_cards_show_whole_and_more_keep_half_the_last(size, large_print, side_piles):
    layout = Layout(*size, large_print=large_print, side_piles=side_piles)
    for down, up in product(range(7), range(1, 14)):
        places = layout.pile(crowded(down, up), COLUMNS[6])
        shown = (layout.height - places[-1].y) / layout.card_height
        assert shown >= (1 if down + up <= 10 else 0.5) - SLACK
        for card, over in pairwise(places[: down + 1]):
            assert over.y - card.y >= 4 + 0.025 * layout.card_height - SLACK


def test_columns_close_up_only_as_needed():
    layout = Layout(1280, 700)
    steps = []
    for up in range(2, 14):
        places = layout.pile(crowded(6, up), COLUMNS[6])
        steps.append((round(places[1].y - places[0].y, 3), round(places[7].y - places[6].y, 3)))
    assert steps[0] == steps[2] > steps[-1]
    assert steps == sorted(steps, reverse=True)


def test_large_print_moves_no_pile_to_the_side_unless_the_player_chooses():
    for size in product(range(320, 4000, 97), range(250, 2200, 53)):
        assert Layout(*size, large_print=True).at_sides == Layout(*size).at_sides
    on_top, aside = (Layout(1366, 696, large_print=True, side_piles=s) for s in (False, True))
    assert (on_top.at_sides, aside.at_sides) == (False, True)
    assert aside.card_width > on_top.card_width
    assert not Layout(768, 1024, side_piles=True).at_sides


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_column_closes_right_up_before_an_index_lies_in_the_panels_place(size):
    layout = Layout(*size, with_panel=True)
    index = layout.index.top * layout.card_height
    for down, up in product(range(7), range(2, 14)):
        *_, under, last = layout.pile(crowded(down, up), COLUMNS[6])
        clear = last.y + index <= layout.height - FOOT + SLACK
        assert clear or last.y - under.y == pytest.approx(index)


def test_the_fan_is_always_the_top_three_of_the_waste():
    layout, position = Layout(1280, 700), deal(1, 3).after([DRAW, DRAW])
    for count in range(6, 0, -1):
        across = [
            p.x for p in layout.pile(position._replace(waste=position.waste[:count]), Pile.WASTE)
        ]
        assert len(set(across[-3:])) == len(set(across)) == min(count, 3)
