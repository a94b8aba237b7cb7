from random import Random

import pytest

from klondike_qt.engine import deal
from klondike_qt.engine.rules import Rules
from klondike_qt.solver.rating.casual_player import CasualPlayer
from klondike_qt.solver.rating.difficulty import Difficulty, rate
from support.cases import rows

# Three passes in draw 3 is played as Vegas is.
GAMES = [rules for rules in Rules if rules is not Rules.THREE_PASS_3]


def deals(rules, verdict):
    return [
        int(row["deal"])
        for row in rows("limited-passes" if rules.passes else "verdicts")
        if Rules.of(int(row["draw"]), row.get("variant", "classic")) is rules
        and row["verdict"] == verdict
    ]


@pytest.mark.parametrize("rules", GAMES)
def test_each_band_holds_a_fair_share_of_the_winnable_deals(rules):
    bands = [rate(number, rules) for number in deals(rules, "winnable")[:40]]
    assert min(map(bands.count, Difficulty)) >= 0.15 * 40


@pytest.mark.parametrize("rules", GAMES)
def test_the_casual_player_wins_no_deal_that_cannot_be_won(rules):
    for number in deals(rules, "unwinnable")[:60]:
        player, rng = CasualPlayer(deal(number, rules.draw, rules.variant)), Random(number)
        assert all(player.cards_home(rng) < 52 for _ in range(5))


def test_a_deal_out_of_range_is_refused():
    with pytest.raises(ValueError, match="deals run from"):
        rate(0, Rules.CLASSIC_1)
