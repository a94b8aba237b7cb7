"""A puzzle, whether it is shipped or was the player's own mistake."""

from functools import lru_cache
from typing import NamedTuple

from klondike_qt.analysis.habits import Habit
from klondike_qt.engine import Link, Move, Position
from klondike_qt.engine.cards import UNKNOWN
from klondike_qt.engine.moves import read_moves
from klondike_qt.engine.views import views_along
from klondike_qt.game.skill import Charge

Line = tuple[Move, ...]
LEVELS = EASY, MIDDLING, HARD = 1, 2, 3


class Puzzle(NamedTuple):
    """Neither line goes past a card that shows."""

    link: Link  # The deal, and the moves that lead to the choice.
    right: Line
    wrong: Line  # The tempting line. Empty where the player's own mistake was to stop.
    habit: Habit | None = None  # A shipped one always has one.
    level: int = MIDDLING

    @staticmethod
    def of_charge(start: Link, charge: Charge) -> "Puzzle | None":
        """None if it was not costly, or if there is no move to find. Raises ValueError."""
        if charge.before is None or not charge.better:
            return None
        link = start.start._replace(moves=read_moves(charge.before))
        habit = Habit(charge.habit) if charge.habit else None
        return Puzzle(link, read_moves(charge.better), read_moves(charge.played or ""), habit)

    @property
    def key(self) -> str:
        """It names the table alone, so progress outlasts a change of answer, habit or level."""
        return str(self.link)

    @property
    def view(self) -> Position:
        return _view_at(self.link)

    def check(self) -> None:
        """Raises ValueError unless it can be played and marked."""
        if not self.right or (self.wrong and self.right[: len(self.wrong)] == self.wrong):
            raise ValueError("there is no right line that differs from the wrong one")
        for line in (self.right, self.wrong):
            view = self.view
            for move in line:
                if is_showing(view):
                    raise ValueError(f"{move} comes after a card has shown")
                view = view.apply(move)


def is_showing(view: Position) -> bool:
    """Whether the move that has just been made on a view would show an unseen card."""
    return any(pile[-1:] == (UNKNOWN,) for pile in (view.waste, *view.columns))


@lru_cache(8)
def _view_at(link: Link) -> Position:
    *_, view = views_along(link, as_written=False)
    return view
