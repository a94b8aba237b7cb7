"""Keeps a winning line alive while the player makes moves of their own."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from klondike_qt.engine.cards import KING, Card
from klondike_qt.engine.moves import Move
from klondike_qt.engine.position import IllegalMoveError, Position, positions_along
from klondike_qt.solver.exact import build
from klondike_qt.solver.exact.abstract import NUMBERS, check, home_cards, lay_table, spell_out
from klondike_qt.solver.exact.kernel.codes import BACK, CARD, HOME
from klondike_qt.solver.exact.solving import make_budget

_NEAREST = 3  # How many points of the line to try joining it at.
_TIDY_SECONDS = 0.004  # Ample when compiled, and a cap when not.


class _Point(NamedTuple):
    """A point on the line."""

    home: frozenset[Card]
    placed: frozenset[Card]  # Lying on a parent, or a king at the bottom of a column.

    @staticmethod
    def of(position: Position) -> "_Point":
        placed: list[Card] = []
        for column, down in zip(position.columns, position.face_down, strict=True):
            is_king_column = column and not down and column[0].rank == KING
            placed += column if is_king_column else column[down + 1 :]
        return _Point(frozenset(home_cards(position)), frozenset(placed))

    def after(self, move: int, card: Card) -> "_Point":
        if move & HOME:
            return _Point(self.home | {card}, self.placed - {card})
        return _Point(self.home - {card}, self.placed | {card})

    def distance(self, other: "_Point") -> int:
        return len((self.home ^ other.home) | (self.placed ^ other.placed))


def repair(start: Position, line: Sequence[Move], now: Position) -> tuple[Move, ...] | None:
    """A winning line from `now`, made from one that wins from `start`, without a search.

    None says nothing about whether `now` is winnable. From a position on the line, the result is
    the rest of that line.
    """
    try:
        positions = positions_along(start, line)
    except IllegalMoveError:
        return None
    if not positions[-1].is_won:
        return None
    for index in reversed(range(len(positions))):
        if positions[index] == now:
            return tuple(line[index:])

    check(now)
    table = lay_table(now)
    for moves in _plans(start, line, _Point.of(now)):
        plan = build.kernel.Plan(table, moves)
        if plan.follow() or plan.follow_patiently():
            build.kernel.Shortener(plan, make_budget(seconds=_TIDY_SECONDS)).run(2)
            return spell_out(now, plan.line())
    return None


def _plans(start: Position, line: Sequence[Move], now: _Point) -> Iterator[list[int]]:
    """Ways to join the line where it comes nearest, the likeliest first."""
    points, moves = [_Point.of(start)], []
    for card, to in line:
        # Draws and hops between twins are not moves of the abstract game.
        if card is not None and (to.is_foundation or card not in points[-1].placed):
            back = BACK if card in points[-1].home else 0
            moves.append(NUMBERS[card] + (HOME if to.is_foundation else back))
            points.append(points[-1].after(moves[-1], card))

    nearest = sorted(range(len(points)), key=lambda index: now.distance(points[index]))
    for index in nearest[:_NEAREST]:
        point = points[index]
        homeward = [NUMBERS[card] + HOME for card in sorted(point.home - now.home)]
        placing = [NUMBERS[card] for card in sorted(point.placed - now.placed, reverse=True)]
        for catch_up in (placing + homeward, homeward + placing):
            plan = catch_up + moves[index:]
            yield plan
            # The line may need, in a column, a card that the player has sent home.
            yield [move if move & HOME else move & CARD | BACK for move in plan]
