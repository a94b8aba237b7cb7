from random import Random

import pytest

from klondike_qt.engine import Link
from klondike_qt.engine.moves import DRAW
from klondike_qt.engine.rules import Rules
from klondike_qt.engine.strip import Strip


def by_drawing(position):
    """Every card that tops the waste as the rules are played."""
    tops = set(position.waste[-1:])
    for _ in range(60):
        if position.can_draw:
            position = position.apply(DRAW)
            tops.update(position.waste[-1:])
    return tops


@pytest.mark.parametrize("rules", Rules, ids=str)
def test_what_is_lit_is_what_drawing_brings_up(rules):
    position, random = Link.to_deal(3, rules).opening(), Random(1)
    for _ in range(90):
        strip, taken = Strip.of(position), position._replace(waste=position.waste[:-1])
        assert set(strip.seen(strip.lit)) == by_drawing(position)
        assert set(strip.seen(strip.lit_once_taken)) == (by_drawing(taken) if strip.top else set())
        assert [place for group in strip.groups for place in group] == [*range(len(strip.cards))]
        if position.stock:
            turned = next(group for group in strip.groups if group.start == strip.drawn)
            assert strip.seen(turned) == [*position.apply(DRAW).waste[strip.drawn :]]
        if not position.can_draw:
            break
        position = taken if random.random() < 0.2 else position.apply(DRAW)
