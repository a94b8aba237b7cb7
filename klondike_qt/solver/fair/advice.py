"""What to play, and with what chance, on what a view shows."""

from collections.abc import Iterator
from typing import NamedTuple

from klondike_qt.engine.moves import Move
from klondike_qt.engine.position import Position
from klondike_qt.engine.verdicts import Prospect
from klondike_qt.solver.fair.boards import shows_a_card
from klondike_qt.solver.fair.lines import before_it_shows, each_line, first_move


class Choice(NamedTuple):
    moves: tuple[Move, ...]  # Never empty.
    chance: float
    money: float | None

    @property
    def prospect(self) -> Prospect:
        return Prospect(self.chance, self.money)


def choices(view: Position) -> list[Choice]:
    """One for each first move worth playing, best first. None if nothing can be gained."""
    found: list[Choice] = []
    for choice in each_choice(view):
        if all(choice.moves[0] != other.moves[0] for other in found):
            # A rougher score may overtake a closer one, or a move that is sure to be best.
            is_ahead = found and choice.prospect.value > found[-1].prospect.value
            found.append(found[-1]._replace(moves=choice.moves) if is_ahead else choice)
    return found


def prospect(view: Position) -> Prospect:
    """With the best move."""
    return first_move(view)[1]


def worth(view: Position, move: Move) -> Prospect:
    """With this move and good play after it, before any card that it shows has been seen."""
    after = view.apply(move)
    if not shows_a_card(view, move):
        return prospect(after)
    best = prospect(view)
    for moves, value in each_line(view):
        if next(moves) == move:
            return min(value, best, key=lambda each: each.value)
    return before_it_shows(view, move)


def best_line(view: Position) -> tuple[tuple[Move, ...], Prospect]:
    """The first choice, followed on until a card shows or nothing more can be gained."""
    first = choice = next(each_choice(view), None)
    if first is None:
        return (), Prospect.if_stopped(view)
    moves: tuple[Move, ...] = ()
    while choice:
        moves += choice.moves
        view = view.after(choice.moves[:-1])
        if shows_a_card(view, choice.moves[-1]):
            break
        view = view.apply(choice.moves[-1])
        choice = next(each_choice(view), None)
    return moves, first.prospect


def each_choice(view: Position) -> Iterator[Choice]:
    """The best comes first, and the rest cost nothing until they are asked for."""
    return (Choice(tuple(moves), *value) for moves, value in each_line(view))
