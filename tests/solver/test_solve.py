import doctest
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from random import Random
from statistics import median

import pytest

from klondike_qt import solver
from klondike_qt.engine import deal, read_link
from klondike_qt.engine.cards import UNKNOWN
from klondike_qt.engine.moves import DRAW
from klondike_qt.solver import Cancel, Verdict, solve
from klondike_qt.solver.exact import build
from klondike_qt.solver.exact.abstract import lay_table
from klondike_qt.solver.exact.kernel import source
from klondike_qt.solver.exact.solving import make_budget
from support.cases import rows
from support.late_games import is_winnable, late_game, limited
from support.tables import cards, table

ENOUGH = 200_000
HARD = deal(442, draw=1)  # Lost, after more than a million states.


def assert_agree(positions_and_verdicts):
    unknown = 0
    for position, verdict in positions_and_verdicts:
        solution = solve(position, states=ENOUGH)
        unknown += solution.verdict is Verdict.UNKNOWN
        assert solution.verdict in (verdict, Verdict.UNKNOWN)
        assert position.after(solution.moves).is_won == (solution.verdict is Verdict.WINNABLE)
    assert unknown <= len(positions_and_verdicts) // 50


def test_the_public_names():
    assert solver.__all__ == ["Advice", "Cancel", "Solution", "Verdict", "advise", "solve"]


def test_the_example_in_the_docstring():
    assert doctest.testmod(solver.exact.solving) == (0, 3)


def test_deals_agree_with_the_reference():
    sample = rows("verdicts")[::4]
    assert_agree([(deal(int(row["deal"]), int(row["draw"])), row["verdict"]) for row in sample])


def test_deals_under_a_limit_agree_with_the_reference():
    known = [row for row in rows("limited-passes") if row["verdict"] != "unknown"][::4]
    assert_agree(
        [
            (deal(int(row["deal"]), int(row["draw"]), row["variant"]), row["verdict"])
            for row in known
        ]
    )


def test_a_column_may_hide_more_cards_than_a_deal_gives():
    verdicts = set()
    for number in range(1, 30):
        start = deal(number, 1)
        piles = sum(start.columns, ()) + start.stock
        # High cards at the bottom, give or take, so that some of these can be won.
        rng = Random(number)
        column = tuple(sorted(piles, key=lambda card: rng.random() * 1.6 - card.rank))
        position = start._replace(stock=(), columns=(column, *[()] * 6), face_down=(51, *[0] * 6))
        verdict = solve(position).verdict
        assert is_winnable(position, 100) in (None, verdict is Verdict.WINNABLE)
        verdicts.add(verdict)
    assert verdicts == {Verdict.WINNABLE, Verdict.UNWINNABLE}


def test_positions_agree_with_the_reference():
    assert_agree([(read_link(row["link"]).position(), row["verdict"]) for row in rows("positions")])


def test_a_safe_last_stock_card_waits_while_this_pass_shows_what_the_next_will_not():
    position = table(
        "8C | KC", "7C 9C | KS", "JC | TC", waste="KH KD", stock="6C QC", home="5C QD QH QS", draw=3
    )
    assert solve(position).verdict is Verdict.WINNABLE


def test_a_won_position_needs_no_moves():
    start = deal(1, draw=1)
    assert solve(start.after(solve(start).moves))[:2] == (Verdict.WINNABLE, ())


@pytest.mark.parametrize("variant", ["classic", "three-pass"])
@pytest.mark.parametrize("draw", [1, 3])
def test_lines_are_short_and_have_no_idle_moves(draw, variant):
    lengths = []
    for number in range(1, 61):
        position = deal(number, draw, variant)
        line = solve(position, states=ENOUGH).moves
        lengths += [len(line)] if line else []
        seen = {position}
        for move, following in pairwise(line):
            # A card moves twice running only if it could not go straight there.
            assert move == DRAW or move.card != following.card or not position.allows(following)
            position = position.apply(move)
            assert position not in seen
            seen.add(position)
        assert DRAW not in line[-1:]
    assert median(lengths) <= 140


@pytest.mark.parametrize("states", [0, 1, 1000, 12_345])
@pytest.mark.parametrize("draw", [1, 3])
def test_a_budget_of_states_is_spent_exactly(states, draw):
    solution = solve(HARD._replace(draw=draw), states=states)
    assert solution[:3] == (Verdict.UNKNOWN, (), states)


def test_the_states_reported_are_enough_to_get_the_same_answer_again():
    for number in range(1, 11):
        first = solve(deal(number, 3), states=ENOUGH)
        assert solve(deal(number, 3), states=first.states)[:3] == first[:3]


@pytest.mark.parametrize("budget", [{"seconds": 0}, {"memory": 0}, {"memory": 100_000}])
def test_a_spent_budget_means_unknown(budget):
    assert solve(HARD, **budget).verdict is Verdict.UNKNOWN


def test_little_memory_is_enough_for_an_easy_deal():
    assert solve(deal(1, 1), memory=4096).verdict is Verdict.WINNABLE


def test_budgets_may_be_vast():
    vast = {"states": 10**30, "seconds": float("inf"), "memory": 10**30}
    assert solve(deal(1, 1), **vast).verdict is Verdict.WINNABLE


@pytest.mark.parametrize("name", ["states", "seconds", "memory"])
@pytest.mark.parametrize("amount", [-1, float("nan")])
def test_a_senseless_budget_is_refused(name, amount):
    with pytest.raises(ValueError, match=f"{name} must be zero or more"):
        solve(HARD, **{name: amount})


def test_a_search_cancelled_beforehand_does_nothing():
    cancel = Cancel()
    cancel.cancel()
    assert solve(HARD, cancel=cancel)[:3] == (Verdict.UNKNOWN, (), 0)


@pytest.mark.skipif(not build.is_compiled(), reason="only the compiled search lets go of the GIL")
def test_another_thread_can_run_and_cancel_in_mid_search():
    cancel = Cancel()
    budget = make_budget(cancel=cancel)
    # With no pruning, one uninterrupted call would run for many millions of states.
    search = build.kernel.Search(lay_table(HARD, 0), budget, 0, [], 10**9)
    with ThreadPoolExecutor() as pool:
        running = pool.submit(search.run, 200)
        while not budget.states_spent():
            pass
        assert not running.done()
        cancel.cancel()
        at_cancel = budget.states_spent()
    assert search.result() is None
    assert budget.states_spent() - at_cancel < 1000


def test_searches_on_several_threads_do_not_disturb_each_other():
    def answer(number):
        return solve(deal(number, 3), states=20_000)[:3]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(answer, range(1, 30))) == list(map(answer, range(1, 30)))


@pytest.mark.skipif(not build.is_compiled(), reason="there is no compiled kernel to compare")
def test_compiled_and_uncompiled_agree(monkeypatch):
    positions = [deal(number, draw) for number, draw in ((1, 1), (1, 3), (4, 3), (5, 3))]
    positions += [late_game(seed, draw) for seed in range(20) for draw in (1, 3)]
    positions += [
        limited(late_game(seed, 1 + seed % 2 * 2, 20, 36), seed % 3) for seed in range(18)
    ]
    compiled = [solve(position, states=6000)[:3] for position in positions]
    monkeypatch.setattr(build, "kernel", source)
    assert not build.is_compiled()
    assert [solve(position, states=6000)[:3] for position in positions] == compiled


def test_it_runs_with_no_extension_no_cython_and_no_qt():
    script = """
import sys
for name in ("klondike_qt.solver.exact.kernel.compiled", "cython", "Cython", "PySide6"):
    sys.modules[name] = None
from klondike_qt.command.cli import main
main(["3"])
main(["--version"])
"""
    output = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert "Deal 3, draw 1: winnable" in output
    assert "uncompiled" in output


START = deal(1, draw=1)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"draw": 2}, "draw is 1 or 3"),
        ({"columns": START.columns[:6]}, "seven columns"),
        ({"foundations": (0, 0, 14, 0)}, "four foundations"),
        ({"stock": START.stock[1:]}, "52 cards"),
        ({"stock": (UNKNOWN, *START.stock[1:])}, "this table has unknown ones"),
        ({"variant": "vegas", "pass_number": 2}, "there is no pass 2"),
        ({"variant": "casino"}, "classic, three-pass or vegas"),
        ({"waste": cards("AH")}, "52 cards"),
        ({"waste": START.columns[0], "columns": ((), *START.columns[1:])}, "at most 24"),
        ({"face_down": (1, 1, 2, 3, 4, 5, 6)}, "column 1 does not end in a face-up card"),
        ({"face_down": (0,) * 7}, "column 2 are not a run"),
    ],
)
def test_an_impossible_position_is_refused(change, reason):
    with pytest.raises(ValueError, match=reason):
        solve(START._replace(**change))
