"""Advice when nothing is unseen, which is exact."""

from klondike_qt.engine.cards import UNKNOWN
from klondike_qt.engine.finish import finish_line
from klondike_qt.engine.moves import Move
from klondike_qt.engine.position import Position
from klondike_qt.engine.progress import makes_progress
from klondike_qt.engine.verdicts import Verdict
from klondike_qt.solver.cancel import Cancel
from klondike_qt.solver.exact.solving import Solution, solve
from klondike_qt.solver.fair import build
from klondike_qt.solver.fair.boards import draws_for, lay_board, spell
from klondike_qt.solver.fair.kernel.codes import STOP
from klondike_qt.solver.fair.memo import Memo
from klondike_qt.solver.fair.searcher import Searcher

STATES = 5_000_000
STATES_FOR_A_STEP = 50_000

_solutions: Memo[Solution] = Memo()


def solution(position: Position, cancel: Cancel, states: int = STATES) -> Solution:
    def search() -> Solution:
        if line := finish_line(position):
            return Solution(Verdict.WINNABLE, line, 0, 0.0)
        found = solve(position, states=states, cancel=cancel)
        cancel.check()
        return found

    return _solutions.get((position, states), search)


def as_searched(view: Position, verdict: Verdict) -> Position:
    """A table that is too hard to solve is played as any deal is, with its cards face down."""
    if view.has_unknown_cards or verdict is not Verdict.UNKNOWN:
        return view
    columns = zip(view.columns, view.face_down, strict=True)
    return view._replace(columns=tuple((UNKNOWN,) * down + cards[down:] for cards, down in columns))


def winning_line(position: Position, searcher: Searcher, cancel: Cancel) -> tuple[Move, ...]:
    """For a winnable position, a line whose first moves can be followed one by one.

    The solver's own lines could undo each other's idle moves for ever. This one goes straight to
    the nearest step that cannot be taken back and that keeps the win.
    """
    found = solution(position, cancel)
    first = found.moves[0]
    if found.seconds == 0:  # Finish.
        return found.moves
    if makes_progress(position, position.apply(first), most_home=52):
        return found.moves
    safe = build.kernel.safe_move(lay_board(position))
    legs = searcher.first_legs(position) if safe == STOP else [[safe]]
    for leg in sorted(legs, key=lambda leg: (draws_for(position, leg[-1]), len(leg))):
        moves = tuple(spell(position, leg))
        rest = solution(position.after(moves), cancel, STATES_FOR_A_STEP)
        if rest.verdict is Verdict.WINNABLE:
            return moves + rest.moves
    return found.moves
