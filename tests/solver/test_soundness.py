"""A win is replayed, so only "unwinnable" can be wrong. These tests look for a wrong one.

Set KLONDIKE_SOUNDNESS=10 to try ten times the positions, each ten times as deeply.
"""

import os
from collections import Counter
from functools import cache
from random import Random

import pytest

from klondike_qt.engine.rules import Rules
from klondike_qt.solver import Verdict, solve
from klondike_qt.solver.exact.kernel import codes
from klondike_qt.solver.exact.ladder import climb, decide, search
from klondike_qt.solver.exact.solving import make_budget
from support.late_games import is_winnable, late_game, limited

SCALE = int(os.environ.get("KLONDIKE_SOUNDNESS", "1"))
STATES = 20_000 * SCALE
RULES = ["UNNEEDED_CARDS", "UNNEEDED_STOCK", "LAZY_RESERVE", "LAZY_TABLE", "DEADLOCKS"]

pytestmark = [
    pytest.mark.parametrize("draw", [1, 3]),
    pytest.mark.parametrize("is_limited", [False, True], ids=["unlimited", "limited"]),
    pytest.mark.timeout(240 * SCALE),
]


def pruned(position, pruning=codes.ALL_PRUNING):
    return decide(position, make_budget(STATES), pruning).winnable


def unpruned(position):
    slots = 0 if position.rules is Rules.CLASSIC_1 else 24
    return search(position, slots, make_budget(STATES), pruning=0).winnable


def swap_hidden_cards(position, rng):
    columns = [list(column) for column in position.columns]
    stock, waste = list(position.stock), list(position.waste)
    sizes = zip(
        (*columns, stock, waste), (*position.face_down, len(stock), len(waste)), strict=True
    )
    places = [(pile, index) for pile, size in sizes for index in range(size)]
    (one, at), (other, other_at) = rng.choice(places), rng.choice(places)
    one[at], other[other_at] = other[other_at], one[at]
    return position._replace(
        stock=tuple(stock), waste=tuple(waste), columns=tuple(map(tuple, columns))
    )


def brink(position, rng):
    """From a lost position, one that is lost and one that is won, a swap of two cards apart."""
    for _ in range(30):
        after = swap_hidden_cards(position, rng)
        if pruned(after):
            return [position, after]
        position = after
    return []


def made_up(seed, draw, is_limited, *sizes):
    return limited(late_game(seed, draw, *sizes), seed % 3 if is_limited else None)


@cache
def late_games(draw, is_limited):
    seeds = range((600 if is_limited else 1200) * SCALE)
    positions = (made_up(seed, draw, is_limited) for seed in seeds)
    verdicts = ((position, is_winnable(position, 60 * SCALE)) for position in positions)
    return [(position, winnable) for position, winnable in verdicts if winnable is not None]


@cache
def middle_games(draw, is_limited):
    """Positions that are only just won or only just lost, where a bad rule would show."""
    rng = Random(draw)
    starts = (made_up(seed, draw, is_limited, 20, 48) for seed in range(250 * SCALE))
    positions = [at for start in starts if pruned(start) is False for at in brink(start, rng)]
    verdicts = ((position, unpruned(position)) for position in positions)
    return [(position, winnable) for position, winnable in verdicts if winnable is not None]


def assert_agrees(judge, cases, fewest_of_each):
    agreed = Counter()
    for position, winnable in cases:
        verdict = judge(position)
        assert verdict in (winnable, None), position
        agreed[verdict] += 1
    print(f"agreed on {agreed[True]} won and {agreed[False]} lost")
    assert min(agreed[True], agreed[False]) >= fewest_of_each
    assert agreed[None] <= len(cases) // 5


def test_the_solver_agrees_with_a_plain_search(draw, is_limited):
    assert len(late_games(draw, is_limited)) >= 500
    assert_agrees(
        lambda at: solve(at).verdict is Verdict.WINNABLE, late_games(draw, is_limited), 50
    )


def test_the_abstract_game_alone_agrees_with_a_plain_search(draw, is_limited):
    assert_agrees(unpruned, late_games(draw, is_limited), 50)


@pytest.mark.parametrize("rule", [*RULES, "ALL_PRUNING"])
def test_a_rule_loses_no_win(draw, is_limited, rule):
    def judge(position):
        # The ladder brings the pruning for a reserve into every game.
        budget, pruning = make_budget(STATES), getattr(codes, rule)
        return (climb if draw == 3 or is_limited else decide)(position, budget, pruning).winnable

    assert_agrees(judge, late_games(draw, is_limited), 50)
    assert_agrees(judge, middle_games(draw, is_limited), 20)


def test_each_rule_saves_work(draw, is_limited):
    """On lost positions, where no search can be lucky."""
    lost = [position for position, winnable in middle_games(draw, is_limited) if not winnable]

    def states(pruning):
        budget = make_budget()
        for position in lost[:30]:
            (climb if draw == 3 or is_limited else decide)(position, budget, pruning)
        return budget.states_spent()

    assert all(states(getattr(codes, rule)) < states(0) for rule in RULES)
