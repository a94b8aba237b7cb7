"""How hard a winnable deal is for a person, who cannot see the hidden cards."""

from enum import StrEnum
from random import Random

from klondike_qt.engine.deals import deal
from klondike_qt.solver.casual_player import CasualPlayer


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


ROUNDS = 40
# By draw mode, the fewest wins that make a deal medium, and easy. The shipped tables of deals
# rest on these and on the casual player: after a change, run scripts/make_deal_tables.py.
_FEWEST_WINS = {1: (13, 38), 3: (1, 13)}


def rate(number: int, draw: int) -> Difficulty:
    """Rates a winnable deal by how often a casual player wins it. Always the same answer."""
    player, rng = CasualPlayer(deal(number, draw)), Random(number)
    wins = 0
    for rounds_left in reversed(range(ROUNDS)):
        wins += player.wins(rng)
        if _band(wins, draw) is _band(wins + rounds_left, draw):
            break
    return _band(wins, draw)


def _band(wins: int, draw: int) -> Difficulty:
    medium, easy = _FEWEST_WINS[draw]
    if wins >= easy:
        return Difficulty.EASY
    return Difficulty.MEDIUM if wins >= medium else Difficulty.HARD
