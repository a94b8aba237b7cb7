"""Par's search, held to published shortest wins and to a plain search of the engine's moves."""

from concurrent.futures import CancelledError
from statistics import median

import pytest

from klondike_qt.engine import deal, read_link
from klondike_qt.engine.rules import Rules
from klondike_qt.solver import Cancel, solve
from klondike_qt.solver.exact import build, shortest
from klondike_qt.solver.exact.kernel import source
from klondike_qt.solver.exact.shortest import shortest_win
from support.cases import rows
from support.late_games import late_game, limited

PUBLISHED = [(read_link(row["link"]).position(), int(row["moves"])) for row in rows("shortest")]
compiled_only = pytest.mark.skipif(not build.is_compiled(), reason="it would take minutes")


def moves_to_win(position, **options):
    line = shortest_win(position, **options)
    assert position.after(line).is_won
    return len(line)


def wins_within(position, most):
    """Breadth first, over every legal move. Each card that is not home needs one."""

    def key(table):  # The order of the columns makes no difference.
        columns = frozenset(zip(table.columns, table.face_down, strict=True))
        return table.stock, table.waste, table.pass_number, columns

    layer = [position]
    for left in reversed(range(most)):
        tables = (table.apply(move) for table in layer for move in table.legal_moves())
        layer = {key(table): table for table in tables if 52 - table.cards_home <= left}.values()
        if any(table.is_won for table in layer):
            return True
    return False


@compiled_only
@pytest.mark.parametrize("draw", [1, 3])
def test_it_comes_close_to_the_published_shortest_wins(draw):
    cases = [case for case in PUBLISHED if case[0].draw == draw][:3]
    over = [moves_to_win(position) - fewest for position, fewest in cases]
    assert median(over) == 0
    assert -2 <= min(over) <= max(over) <= 2


@pytest.mark.parametrize("draw", [1, 3])
def test_late_in_a_round_no_line_of_legal_moves_is_shorter(draw):
    tables = [late_game(seed, draw, 7, 9) for seed in range(16)]
    tables = [limited(table, seed % 3) if seed % 2 else table for seed, table in enumerate(tables)]
    winnable = [table for table in tables if solve(table).moves]
    assert len(winnable) > 8
    assert wins_within(winnable[0], moves_to_win(winnable[0], width=100))
    for table in winnable:
        moves = moves_to_win(table, width=100)
        assert not wins_within(table, moves - 1)


@pytest.mark.parametrize("rules", Rules)
def test_even_the_narrowest_search_is_never_longer_than_the_solver(rules):
    openings = [deal(number, rules.draw, rules.variant) for number in range(10, 24)]
    lines = {opening: len(solve(opening, states=20_000).moves) for opening in openings}
    gains = [moves - moves_to_win(opening, width=2) for opening, moves in lines.items() if moves]
    assert min(gains) >= 0


@compiled_only
def test_where_the_beam_finds_no_win_it_starts_along_the_solvers_line(monkeypatch):
    trap, _ = PUBLISHED[95]
    assert moves_to_win(trap) < len(solve(trap).moves)
    monkeypatch.setattr(shortest, "_LATER_STARTS", ())
    assert shortest_win(trap) == solve(trap).moves


def test_a_lost_table_and_a_won_one_have_no_line():
    lost = next(row for row in rows("verdicts") if row["verdict"] == "unwinnable")
    assert shortest_win(deal(int(lost["deal"]), int(lost["draw"]))) == ()
    assert shortest_win(deal(1, 1).after(solve(deal(1, 1)).moves)) == ()


def test_a_search_cancelled_midway_gives_no_lesser_line(monkeypatch):
    cancel, shorten = Cancel(), shortest.shorten
    monkeypatch.setattr(shortest, "shorten", lambda *given: (shorten(*given), cancel.cancel())[0])
    with pytest.raises(CancelledError):
        shortest_win(deal(1, 1), cancel=cancel)


@compiled_only
def test_compiled_and_uncompiled_find_the_same_line(monkeypatch):
    openings = deal(1, 3), deal(1, 1, "three-pass")
    compiled = [shortest_win(opening, width=4) for opening in openings]
    assert compiled != [solve(opening).moves for opening in openings]
    monkeypatch.setattr(build, "kernel", source)
    assert [shortest_win(opening, width=4) for opening in openings] == compiled
