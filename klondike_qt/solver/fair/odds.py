"""From the search's scores to a chance and an amount of money."""

from math import exp
from typing import NamedTuple

from klondike_qt.engine.position import Position
from klondike_qt.engine.score import PER_CARD, STAKE
from klondike_qt.engine.verdicts import Prospect

_WON = PER_CARD * 52 - STAKE


class Odds(NamedTuple):
    """A network has learnt how it fares alone, and a search does better. Training fits these."""

    slope: float = 1.0  # Multiplies the log of the odds,
    edge: float = 0.0  # which then gains this for each face-down card.

    def corrected(self, chance: float, face_down: int) -> float:
        wins = chance**self.slope * exp(self.edge * face_down)
        return float(wins / (wins + (1 - chance) ** self.slope))


def prospect_of(view: Position, score: float, chance: float) -> Prospect:
    money = PER_CARD * 52 * score - STAKE if view.rules.for_money else None
    return Prospect(min(max(chance, 0.0), 1.0), money)


def with_chance(view: Position, prospect: Prospect, chance: float) -> Prospect:
    """In Vegas, the wins that this adds or takes away change the money too."""
    old, money = prospect
    if money is None or chance == old:
        return Prospect(chance, money)
    # What a loss pays is told poorly by a chance near 1, so it is held to what losses do pay.
    paid = PER_CARD * view.cards_home - STAKE
    lost = (money - old * _WON) / (1 - old) if old < 1 else paid
    lost = min(max(lost, paid), (paid + _WON) / 2)
    return Prospect(chance, min(max(money + (chance - old) * (_WON - lost), paid), _WON))
