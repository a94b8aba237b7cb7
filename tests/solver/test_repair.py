from functools import cache
from random import Random

import pytest

from klondike_qt.engine import Move, deal
from klondike_qt.engine.moves import DRAW
from klondike_qt.engine.places import safe_moves
from klondike_qt.engine.rules import Rules
from klondike_qt.solver import Verdict, solve
from klondike_qt.solver.exact.repair import repair
from support.late_games import limited


@cache
def rounds(draw, variant="classic"):
    """Positions from along winning lines, each with the moves before it and the rest."""
    found = []
    for number in range(1, 41):
        start = deal(number, draw, variant)
        line = solve(start, states=50_000).moves
        for cut in range(number % 17, len(line) - 20, 17):
            found.append((start, line[:cut], start.after(line[:cut]), line[cut:]))
    return found


def is_aligned(position):
    return position.draw == 1 or not position.stock or len(position.waste) % 3 == 0


def harmless_draws(rng, start, played, position, rest):
    if is_aligned(position) and position.allows(DRAW):
        return position.after([DRAW] * rng.randint(1, 30))
    return position


def safe_cards(rng, start, played, position, rest):
    return position.after(safe_moves(position))


def twin_hop(rng, start, played, position, rest):
    def is_hop(move):
        run = position.movable(position.pile_of(move.card))
        return move.to.is_column and move.card in run[1:]

    hops = [move for move in position.legal_moves() if move.card and is_hop(move)]
    return position.apply(rng.choice(hops)) if hops else position


def later_move(rng, start, played, position, rest):
    later = {(move.card, move.to.is_column) for move in rest[1:] if move.card}
    moves = [move for move in position.legal_moves() if (move.card, move.to.is_column) in later]
    return position.apply(rng.choice(moves)) if moves else position


def undo(rng, start, played, position, rest):
    return start.after(played[: -rng.randint(1, 4)])


def any_moves(rng, start, played, position, rest):
    for _ in range(rng.randint(1, 3)):
        if moves := position.legal_moves():
            position = position.apply(rng.choice(moves))
    return position


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.parametrize(
    ("change", "share"),
    [
        (harmless_draws, 1),
        (safe_cards, 1),
        (twin_hop, 1),
        (later_move, 0.85),
        (undo, 0.97),
        (any_moves, 0.9),
    ],
)
def test_the_line_survives(draw, change, share):
    assert_survives(rounds(draw), change, share)


def assert_survives(cases, change, share):
    rng, winnable, repaired = Random(1), 0, 0
    for start, played, position, rest in cases:
        now = change(rng, start, played, position, rest)
        if now == position:
            continue
        line = repair(position, rest, now)
        if line is not None:
            assert now.after(line).is_won
            repaired += 1
        winnable += line is not None or solve(now, states=20_000).verdict is not Verdict.UNWINNABLE
    assert repaired >= share * winnable > 5


@pytest.mark.parametrize("rules", [Rules.THREE_PASS_1, Rules.VEGAS_1, Rules.VEGAS_3])
@pytest.mark.parametrize(("change", "share"), [(safe_cards, 1), (twin_hop, 1), (any_moves, 0.75)])
def test_the_line_survives_under_a_limit(rules, change, share):
    assert_survives(rounds(rules.draw, rules.variant), change, share)


def test_a_repaired_line_spends_no_pass_that_has_gone():
    start = limited(deal(1, draw=1), 2)
    line = solve(start).moves
    assert start.apply(DRAW).after(repair(start, line, start.apply(DRAW))).is_won
    assert repair(start, line, limited(start, 0)) is None


def test_on_the_line_the_rest_is_unchanged():
    start = deal(3, draw=3)
    line = solve(start).moves
    for cut in (0, 1, 40, len(line)):
        assert repair(start, line, start.after(line[:cut])) == line[cut:]


def test_a_line_that_does_not_win_gives_nothing():
    start = deal(1, draw=1)
    assert repair(start, solve(start).moves[:-1], start) is None
    assert repair(start, [Move.parse("KSF")], start) is None


def test_a_lost_position_gives_nothing():
    start = deal(3, draw=3)
    assert repair(start, solve(start).moves, deal(4, draw=3)) is None
