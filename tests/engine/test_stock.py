from itertools import product

import pytest

from klondike_qt.engine import Position
from klondike_qt.engine.cards import DECK
from klondike_qt.engine.moves import DRAW, go_home
from klondike_qt.engine.places import is_safe
from klondike_qt.engine.stock import takes
from support.late_games import is_winnable, late_game, limited


@pytest.mark.parametrize("recycles", [None, 0, 1, 2])
@pytest.mark.parametrize("draw", [1, 3])
def test_what_drawing_reaches_agrees_with_drawing(draw, recycles):
    for size, drawn in product((0, 1, 2, 3, 7, 8, 24), range(25)):
        if drawn > size:
            continue
        piles = DECK[drawn:size][::-1], DECK[:drawn], (0,) * 4, ((),) * 7, (0,) * 7
        position, shown = limited(Position(draw, *piles), recycles), {}
        for draws in range(80):
            for card in position.waste[-1:]:
                shown.setdefault(card, (card, draws, position.recycles_left))
            if position.can_draw:
                position = position.apply(DRAW)
        assert takes(size, drawn, draw, recycles) == tuple(shown.values())


@pytest.mark.parametrize("recycles", [0, 1, 2])
def test_a_safe_waste_card_in_draw_1_costs_no_win_under_a_limit(recycles):
    wins = 0
    for seed in range(600):
        position = limited(late_game(seed, draw=1, most=14), recycles)
        if position.waste and is_safe(position, position.waste[-1]) and is_winnable(position, 60):
            assert is_winnable(position.apply(go_home(position.waste[-1])), 5000)
            wins += 1
    assert wins >= 30
