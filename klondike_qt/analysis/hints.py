"""Moves to suggest, each with its reason."""

from collections.abc import Sequence
from typing import NamedTuple

from klondike_qt.analysis import templates as say
from klondike_qt.analysis.explanations import Claim, Explanation
from klondike_qt.analysis.plans import Plan
from klondike_qt.analysis.purposes import purpose, why_best, why_next_best
from klondike_qt.engine import Card, Move, Position
from klondike_qt.engine.verdicts import Prospect
from klondike_qt.solver import Cancel
from klondike_qt.solver.fair.boards import shows_a_card
from klondike_qt.solver.fair.player import Player


class Hint(NamedTuple):
    move: Move
    why: Explanation
    prospect: Prospect | None = None  # The view's, with the best play. A peek has none.
    is_lost: bool = False  # The view proves that the round can't be won.

    @property
    def lit(self) -> tuple[Card, ...]:
        """The cards that it names, but for the one that its move already points out."""
        return tuple(card for card in self.why.cards if card != self.move.card)

    def unsaid(self, said: dict[Claim, Position], here: Position) -> "Hint":
        """Without the reasons to draw that were given on other tables. Its own are added."""
        if self.move.card:
            return self
        fresh = (
            each for each in self.why.claims if each.line or said.setdefault(each, here) == here
        )
        return self._replace(why=Explanation(tuple(fresh)))


def hints(view: Position, cancel: Cancel) -> list[Hint]:
    """The moves worth playing, best first. Empty if nothing can be gained."""
    player = Player(view.rules, cancel)
    forecast, plans = player.forecast, [Plan(view, line) for line in player.lines(view)]
    prospect = forecast.prospect(view)
    is_lost = not prospect.chance and forecast.is_lost(view)

    def worth(move: Move) -> float:
        """At a glance, since a search of each move would hold the hint up."""
        if shows_a_card(view, move):
            return forecast.glance(view, move).value
        return forecast.glance(view.apply(move)).value

    def gap(move: Move) -> float:
        return worth(plans[0].line[0]) - worth(move)

    found = []
    for plan in plans:
        if is_lost and not view.rules.for_money:
            claims = []  # No plan leads anywhere.
        elif plan is plans[0]:
            claims = why_best(plan, gap)
        else:
            claims = why_next_best(plan, plans[0], gap)
        found.append(Hint(plan.line[0], Explanation(tuple(claims)), prospect, is_lost))
    return found


def peek(position: Position, line: Sequence[Move]) -> Hint:
    """The first move of a winning line. Its explanation names no card of the stock."""
    claims = purpose(Plan(position, line), with_merits=False)
    why = Explanation(tuple(each for each in claims if each.template != say.WINS))
    if any(card in position.stock for card in why.cards):
        why = Explanation((Claim(say.IN_STOCK),))
    return Hint(line[0], why)
