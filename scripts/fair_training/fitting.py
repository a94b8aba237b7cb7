"""Fits a game's odds to how its rounds turn out."""

from math import log

from klondike_qt.engine.position import Position
from klondike_qt.solver.fair.boards import can_look
from klondike_qt.solver.fair.match import follow, results_less_luck
from klondike_qt.solver.fair.odds import Odds
from klondike_qt.solver.fair.player import Player

Case = tuple[float, int, float]  # What the search said, the cards face down, and what came of it.
_STIFFNESS = 20, 2000  # How hard the slope and the edge are held to no correction at all.


def cases(player: Player, start: Position) -> list[Case]:
    results = results_less_luck(player, list(follow(player, start)))
    return [
        (player.forecast.searched(view).chance, sum(view.face_down), result.won)
        for view, result in results
        if view.has_unknown_cards and not can_look(view)
    ]


def fit(found: list[Case]) -> Odds:
    """A logistic regression, by Newton's method."""
    found = [case for case in found if 1e-3 < case[0] < 1 - 1e-3]
    odds = Odds()
    for _ in range(8):
        a, b, c = float(_STIFFNESS[0]), 0.0, float(_STIFFNESS[1])  # The second derivatives.
        for_slope, for_edge = a * (1 - odds.slope), -c * odds.edge
        for said, down, won in found:
            logit, chance = log(said / (1 - said)), odds.corrected(said, down)
            weight = chance * (1 - chance)
            a, b, c = a + weight * logit**2, b + weight * logit * down, c + weight * down**2
            for_slope += (won - chance) * logit
            for_edge += (won - chance) * down
        size = a * c - b * b
        odds = Odds(
            odds.slope + (c * for_slope - b * for_edge) / size,
            odds.edge + (a * for_edge - b * for_slope) / size,
        )
    return Odds(round(odds.slope, 3), round(odds.edge, 4))
