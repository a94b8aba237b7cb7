"""A table to try a move on. It is no round: nothing is saved, timed or scored."""

from typing import NamedTuple

from klondike_qt.engine import Link, Move, Position
from klondike_qt.engine.cards import UNKNOWN
from klondike_qt.engine.places import safe_moves
from klondike_qt.engine.views import view_of, views_along
from klondike_qt.game.entries import Step
from klondike_qt.game.events import Events, Played, Refusal, Refused
from klondike_qt.game.settings import Settings


class Table(NamedTuple):
    position: Position
    view: Position
    moves: tuple[Move, ...]  # That led to it, from the deal.

    @staticmethod
    def at(link: Link) -> "Table":
        *_, view = views_along(link, as_written=False)
        return Table(link.position(), view, link.moves)

    def as_in_play(self, move: Move) -> "Table":
        """After a move, with any card that it shows."""
        position = self.position.apply(move)
        view = view_of(position, recycled=UNKNOWN not in self.view.stock)
        return Table(position, view, (*self.moves, move))

    def after(self, move: Move) -> "Table":
        """With no new card on show: one that the move would turn up, or draw, stays face down."""
        position, view = self.position.apply(move), self.view.apply(move)
        if UNKNOWN in view.waste:
            return self
        if any(column[-1:] == (UNKNOWN,) for column in view.columns):
            position = position._replace(face_down=self.position.face_down)
        return Table(position, view, (*self.moves, move))


class Trial:
    """It takes one move, and is then `paused` until it is laid again."""

    def __init__(self, table: Table, settings: Settings) -> None:
        self.table, self.settings = table, settings
        self.events = Events()
        self.paused = True

    @property
    def position(self) -> Position:
        return self.table.position

    def lay(self, table: Table, *, playable: bool = False) -> None:
        self.table, self.paused = table, not playable

    def play(self, move: Move, *, instead: bool = False) -> bool:
        if self.paused:
            return False
        before = self.position
        if not before.allows(move):
            why = Refusal.NOT_THERE if move.card else Refusal.NOTHING_TO_DRAW
            self.events.tell(Refused(why, move, move.card))
            return False
        self.lay(self.table.after(move))
        self.events.tell(Played(before, Step((move,)), self.position))
        return True

    def send_safe_cards(self) -> None:
        if moves := safe_moves(self.position):
            self.play(moves[0])
        else:
            self.events.tell(Refused(Refusal.NOTHING_SAFE))

    def set_paused(self, paused: bool) -> None:
        """A click ends a round's pause, but not this one."""
