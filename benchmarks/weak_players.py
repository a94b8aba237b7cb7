"""Players who know nothing of the coach: the baseline for its play, and the test of its books."""

from collections.abc import Callable, Iterator

from klondike_qt.engine import Move, Position
from klondike_qt.engine.cards import COLUMNS, KING, Pile
from klondike_qt.engine.moves import DRAW
from klondike_qt.engine.places import is_safe

Habit = Callable[[Position], Move]


def play(choose: Habit, position: Position) -> list[Move]:
    """Plays until a win, or two passes of the stock with nothing to do."""
    moves, idle = [], 0
    while idle <= 2 * (len(position.stock) + len(position.waste)) // position.draw + 2:
        move = choose(position)
        if not position.allows(move):
            break
        idle = idle + 1 if move == DRAW else 0
        position = position.apply(move)
        moves.append(move)
    return moves


def naive(position: Position) -> Move:
    """A card home, or else a whole run onto another column, the waste's top card, or a draw."""
    piles = (*COLUMNS, Pile.WASTE)
    return [*_home(position, piles), *_across(position, piles), DRAW][0]


def bookish(position: Position) -> Move:
    """The usual tips: safe cards home, the deepest column first, and other cards home late."""
    piles = (*sorted(COLUMNS, key=lambda pile: -position.face_down[pile.place]), Pile.WASTE)
    home = list(_home(position, piles))
    safe = [move for move in home if move.card and is_safe(position, move.card)]
    return [*safe, *_across(position, piles), *home, DRAW][0]


def _home(position: Position, piles: tuple[Pile, ...]) -> Iterator[Move]:
    for pile in piles:
        for card in position.cards(pile)[-1:]:
            if card.rank == position.foundations[card.suit] + 1:
                yield Move(card, card.foundation)


def _across(position: Position, piles: tuple[Pile, ...]) -> Iterator[Move]:
    for pile in piles:
        for card in position.movable(pile)[:1]:
            at_bottom = pile.is_column and not position.face_down[pile.place]
            for to, column in zip(COLUMNS, position.columns, strict=True):
                if card.fits_on(column[-1]) if column else card.rank == KING and not at_bottom:
                    yield Move(card, to)
