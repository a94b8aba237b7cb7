"""From the search's scores to a chance and an amount of money."""

from math import exp

from klondike_qt.engine.cards import UNKNOWN
from klondike_qt.engine.position import Position
from klondike_qt.engine.rules import Rules
from klondike_qt.engine.score import PER_CARD, STAKE
from klondike_qt.engine.verdicts import Prospect
from klondike_qt.solver.fair.mind import Option

# A network has learnt how it fares alone, and with a search it does better. For each face-down
# card, this is added to the log of the odds, and this share to the cards still to go home.
# benchmarks/fair_player.py fits both.
EDGES = dict.fromkeys(Rules, (0.0, 0.0))


def prospect_of(view: Position, option: Option) -> Prospect:
    unseen = sum(column.count(UNKNOWN) for column in view.columns)
    odds_edge, cards_edge = EDGES[view.rules]
    chance = min(max(option.chance, 0.0), 1.0)
    raised = chance * exp(odds_edge * unseen)
    chance = raised / (raised + (1 - chance))
    if not view.rules.for_money:
        return Prospect(chance, None)
    cards = 52 * option.score
    cards += cards_edge * unseen * (52 - cards) * chance
    return Prospect(chance, round(PER_CARD * cards - STAKE, 6))
