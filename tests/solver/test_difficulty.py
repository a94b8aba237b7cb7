from collections import Counter
from random import Random

import pytest

from klondike_qt.engine import deal
from klondike_qt.solver.casual_player import CasualPlayer
from klondike_qt.solver.difficulty import Difficulty, rate
from support.cases import rows


def deals(draw, winnable):
    return [
        int(row["deal"])
        for row in rows("verdicts")
        if row["draw"] == str(draw) and (row["verdict"] == "winnable") == winnable
    ]


@pytest.mark.parametrize("draw", [1, 3])
def test_each_band_holds_a_fair_share_of_the_winnable_deals(draw):
    bands = Counter(rate(number, draw) for number in deals(draw, winnable=True)[:60])
    assert min(bands[band] for band in Difficulty) >= 0.15 * 60


@pytest.mark.parametrize("draw", [1, 3])
def test_the_casual_player_wins_no_deal_that_cannot_be_won(draw):
    for number in deals(draw, winnable=False)[:60]:
        player, rng = CasualPlayer(deal(number, draw)), Random(number)
        assert not any(player.wins(rng) for _ in range(5))


def test_a_deal_out_of_range_is_refused():
    with pytest.raises(ValueError, match="deals run from"):
        rate(0, 1)
