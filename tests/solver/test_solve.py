from klondike_qt import solver
from klondike_qt.engine import deal, read_link
from klondike_qt.solver import Verdict, solve
from support.cases import rows

ENOUGH = 200_000


def assert_agrees(positions_and_verdicts):
    unknown = 0
    for position, verdict in positions_and_verdicts:
        solution = solve(position, states=ENOUGH)
        unknown += solution.verdict is Verdict.UNKNOWN
        assert solution.verdict in (verdict, Verdict.UNKNOWN)
        assert position.after(solution.moves).is_won == (solution.verdict is Verdict.WINNABLE)
    assert unknown <= len(positions_and_verdicts) // 15


def test_the_public_names():
    assert solver.__all__ == ["Cancel", "Solution", "Verdict", "solve"]


def test_deals_agree_with_the_reference():
    sample = rows("verdicts")[::5]
    assert_agrees([(deal(int(row["deal"]), int(row["draw"])), row["verdict"]) for row in sample])


def test_positions_agree_with_the_reference():
    sample = rows("positions")
    assert_agrees([(read_link(row["link"]).position(), row["verdict"]) for row in sample])
