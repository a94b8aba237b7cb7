"""Plays a round for the pupil. Only the dealer holds the unseen cards."""

from pupil_rules import Depths, Pupil
from pupil_table import Table

from klondike_qt.engine import Card, Move, Position
from klondike_qt.engine.cards import COLUMNS, DECK
from klondike_qt.engine.moves import DRAW, go_home
from klondike_qt.engine.views import view_of


def depths_of(view: Position) -> Depths:
    return {1 << cards[n]: n for cards, n in zip(view.columns, view.face_down, strict=True) if n}


def spelled(line: Table | None, position: Position) -> list[Move]:
    """A choice as the engine's moves, with the draws that it takes. Raises if it is not legal."""
    moves = [] if line else [DRAW]
    for bit, to in line.moves() if line else ():
        card = _card(bit)
        if to > 0:
            move = Move(card, position.pile_of(_card(to)))
        else:
            move = go_home(card) if to else Move(card, COLUMNS[position.columns.index(())])
        for _ in range(2 * len(position.stock + position.waste)):
            if card in position.stock or card in position.waste[:-1]:
                moves.append(DRAW)
                position = position.apply(DRAW)
        moves.append(move)
        position = position.apply(move)
    return moves


def replayed(position: Position, choices: list[Table | None]) -> Position:
    for line in choices:
        position = position.after(spelled(line, position))
    return position


def _card(bit: int) -> Card:
    return DECK[bit.bit_length() - 1]


class Dealer:
    def __init__(self, opening: Position) -> None:
        self._opening = opening
        self._table = Table(view_of(opening, recycled=False))
        self._order = bytes(opening.stock[::-1])

    def play(self, pupil: Pupil) -> tuple[bool, list[Table | None]]:
        """Whether it wins, and each of its choices."""
        table, depths = self._table, depths_of(self._opening)
        columns = {1 << cards[-1]: cards for cards in self._opening.columns}
        choices: list[Table | None] = []
        while (line := pupil.choose(table, depths)) or not table.has_looked():
            choices.append(line)
            if not line:
                table = table.after_draw(self._order)
            elif line.card not in depths:
                table = line.settled(0, False)
            else:
                column, left = columns[line.card], depths[line.card] - 1
                card = 1 << column[left]
                columns[card] = column
                pairs = ((card, left) if at == line.card else (at, n) for at, n in depths.items())
                depths = {at: n for at, n in pairs if n}
                table = line.settled(card, not left)
        return table.home.bit_count() == 52, choices
