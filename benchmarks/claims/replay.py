"""Questions about a table, each answered by making the moves."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from klondike_qt.analysis.explanations import Claim
from klondike_qt.engine import Card, Move, Position
from klondike_qt.engine.cards import COLUMNS, DECK, UNKNOWN
from klondike_qt.engine.moves import DRAW
from klondike_qt.engine.position import IllegalMoveError


class Turn(NamedTuple):
    before: Position
    move: Move
    after: Position

    @property
    def onto(self) -> Card | None:
        column = self.before.cards(self.move.to) if self.move.to.is_column else ()
        return column[-1] if column else None

    @property
    def turns_up(self) -> bool:
        return sum(self.after.face_down) < sum(self.before.face_down)

    @property
    def goes_home(self) -> bool:
        return self.after.cards_home > self.before.cards_home

    @property
    def fills_space(self) -> bool:
        return self.move.to.is_column and self.onto is None


class Scene:
    def __init__(self, claim: Claim, view: Position, real: Position, played: Move | None) -> None:
        self.view, self.real, self.column = view, real, claim.column
        self.card, self.other = claim.card or UNKNOWN, claim.other or UNKNOWN
        self.line = replayed(view, claim.line)
        # The ways to move the card now, and those that the claim may be finding fault with.
        self.moves = moves_of(view, self.card)
        self.faulted = [turn for turn in self.moves if played in (None, turn.move)]


Checks = dict[str, Callable[[Scene], object]]


def replayed(table: Position, line: Sequence[Move]) -> list[Turn]:
    """Nothing if the line can't be played."""
    turns = []
    with suppress(IllegalMoveError):
        for move in line:
            turns.append(Turn(table, move, table := table.apply(move)))
        return turns
    return []


def moves_of(table: Position, card: Card) -> list[Turn]:
    places = [] if card is UNKNOWN else table.destinations(card)
    return [Turn(table, Move(card, to), table.apply(Move(card, to))) for to in places]


def drawing(table: Position) -> Iterator[Position]:
    """The table, and then after each draw, for at least two passes."""
    for _ in range(52):
        yield table
        if not table.can_draw:
            return
        table = table.apply(DRAW)


def drawn_to(table: Position, card: Card) -> Position | None:
    return next((each for each in drawing(table) if each.waste[-1:] == (card,)), None)


def card_moves(line: Sequence[Turn]) -> list[Turn]:
    """Of a card that moves twice running, only the second."""
    turns = (turn for turn in line if turn.move.card)
    return [list(same)[-1] for _, same in groupby(turns, key=lambda turn: turn.move.card)]


def played_on(table: Position, turns: Sequence[Turn]) -> Iterator[tuple[Position, Turn, bool]]:
    """Plays the same cards on another table, drawing as needed. Says of each whether it could."""
    for turn in turns:
        if card := turn.move.card:
            ways = moves_of(drawn_to(table, card) or table, card)
            ways = [way for way in ways if way.goes_home == turn.goes_home]
            ways.sort(key=lambda way: way.move != turn.move)
            table = ways[0].after if ways else table
            yield table, turn, bool(ways)


def is_home(table: Position, card: Card) -> bool:
    return card in table.cards(card.foundation)


def is_seen(view: Position, card: Card) -> bool:
    return is_home(view, card) or card in sum(view.columns, view.stock + view.waste)


def covered(table: Position, card: Card) -> int:
    """The face-down cards right under it."""
    found = zip(table.columns, table.face_down, strict=True)
    return next((down for column, down in found if column[down : down + 1] == (card,)), 0)


def children(card: Card) -> list[Card]:
    return [each for each in DECK if each.rank == card.rank - 1 and each.is_red != card.is_red]


def needs_a_place(table: Position, card: Card) -> bool:
    """Not home nor built, and with nowhere to go if it were on top of the waste."""
    runs = [table.movable(pile) for pile in COLUMNS]
    if is_home(table, card) or any(card in run[1:] for run in runs):
        return False
    is_free = any(card in run for run in runs)
    return not (table if is_free else _on_top(table, card)).destinations(card)


def kings_without_a_column(table: Position) -> list[Card]:
    settled = {column[0] for column in table.columns if column}
    return [c for c in DECK if c.rank == 13 and c not in settled and not is_home(table, c)]


def _on_top(table: Position, card: Card) -> Position:
    return table._replace(stock=(), waste=(card,))
