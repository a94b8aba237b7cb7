"""From the search's scores to a chance and an amount of money."""

from math import exp

from klondike_qt.engine.cards import UNKNOWN
from klondike_qt.engine.position import Position
from klondike_qt.engine.rules import Rules
from klondike_qt.engine.score import PER_CARD, STAKE
from klondike_qt.engine.verdicts import Prospect
from klondike_qt.solver.fair.searcher import Option

# A network has learnt how it fares alone, and in these games a search does enough better to show.
# The log of the odds is multiplied by the first number, and gains the second for each face-down
# card. They are a logistic regression on the games of benchmarks/fair_player.py.
CORRECTIONS = {
    Rules.THREE_PASS_1: (1.16, 0.0),
    Rules.THREE_PASS_3: (1.15, 0.019),
    Rules.VEGAS_3: (1.08, 0.013),
}


def prospect_of(view: Position, option: Option) -> Prospect:
    unseen = sum(column.count(UNKNOWN) for column in view.columns)
    slope, edge = CORRECTIONS.get(view.rules, (1.0, 0.0))
    chance = min(max(option.chance, 0.0), 1.0)
    wins, losses = chance**slope * exp(edge * unseen), (1 - chance) ** slope
    money = round(PER_CARD * 52 * option.score - STAKE, 6) if view.rules.for_money else None
    return Prospect(wins / (wins + losses), money)
