"""How hard a winnable deal is for a person, who cannot see the hidden cards."""

from enum import StrEnum
from random import Random

from klondike_qt.engine.deals import deal
from klondike_qt.engine.rules import Rules
from klondike_qt.solver.rating.casual_player import CasualPlayer


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


ROUNDS = 40
# The least that a casual player's rounds add up to on a medium deal, and on an easy one. With
# unlimited passes that is wins. Under a limit wins are too rare to tell deals apart, so it is cards
# home. The shipped tables rest on these and on the casual player: after a change, run
# scripts/make_deal_tables.py.
_LEAST = {
    Rules.CLASSIC_1: (13, 38),
    Rules.CLASSIC_3: (1, 13),
    Rules.THREE_PASS_1: (14 * ROUNDS, 40 * ROUNDS),
    Rules.THREE_PASS_3: (5 * ROUNDS, 10 * ROUNDS),
    Rules.VEGAS_1: (8 * ROUNDS, 13 * ROUNDS),
    Rules.VEGAS_3: (5 * ROUNDS, 10 * ROUNDS),
}


def rate(number: int, rules: Rules) -> Difficulty:
    """Rates a winnable deal by how well a casual player does. Always the same answer."""
    player, rng = CasualPlayer(deal(number, rules.draw, rules.variant)), Random(number)
    total, best_round = 0, 52 if rules.passes else 1
    for rounds_left in reversed(range(ROUNDS)):
        home = player.cards_home(rng)
        total += home if rules.passes else home == 52
        if _band(total, rules) is _band(total + rounds_left * best_round, rules):
            break
    return _band(total, rules)


def _band(total: int, rules: Rules) -> Difficulty:
    medium, easy = _LEAST[rules]
    if total >= easy:
        return Difficulty.EASY
    return Difficulty.MEDIUM if total >= medium else Difficulty.HARD
