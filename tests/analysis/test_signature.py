"""Stored judgements carry the coach's version, so it must go up whenever they would change."""

import zlib

from klondike_qt.analysis.review import review
from klondike_qt.engine import deal
from klondike_qt.engine.rules import Rules
from klondike_qt.solver import Cancel
from klondike_qt.solver.exact import shortest
from klondike_qt.solver.fair.match import follow
from klondike_qt.solver.fair.player import Player
from klondike_qt.solver.fair.version import COACH_VERSION
from support.weak_play import weak_deal

# Add a line for each version, and never change one that has been released.
SIGNATURES = {1: "fe5a6546"}
PARS = {1: (3000, "a949567d")}


def test_the_coach_plays_and_judges_as_its_version_did():
    seen = []
    for rules in Rules:
        for number in (2, 6):
            turns = follow(Player(rules, Cancel()), deal(number, rules.draw, rules.variant))
            seen += [move for _, move in turns]
        link = weak_deal(4, rules, 40)
        found = next(
            each for each in review(link, Cancel()) if each.judgements[len(link.moves) - 1 :]
        )
        # Rounded, since libraries differ in the last bit of `exp`.
        seen += [(round(each.after.value, 1), each.fault) for each in found.judgements]
    signature = f"{zlib.crc32(' '.join(map(str, seen)).encode()):08x}"
    assert signature == SIGNATURES[COACH_VERSION], "play has changed: raise COACH_VERSION"


def test_par_is_searched_for_as_its_version_did():
    openings = (deal(n, rules.draw, rules.variant) for rules in Rules for n in (5, 14))
    moves = [move for opening in openings for move in shortest.shortest_win(opening, width=20)]
    found = shortest.WIDTH, f"{zlib.crc32(' '.join(map(str, moves)).encode()):08x}"
    assert found == PARS[COACH_VERSION], "par has changed: raise COACH_VERSION"
