"""The baseline for hints and difficulty: a player who makes the first useful move in sight."""

from klondike_qt.engine import Move, Position
from klondike_qt.engine.cards import COLUMNS, Pile
from klondike_qt.engine.moves import DRAW


def naive_moves(position: Position) -> list[Move]:
    """Plays until a win, or two passes of the stock with nothing to do."""
    moves, idle = [], 0
    while idle <= 2 * (len(position.stock) + len(position.waste)) // position.draw + 2:
        move = _first_useful(position)
        if not position.allows(move):
            break
        idle = idle + 1 if move == DRAW else 0
        position = position.apply(move)
        moves.append(move)
    return moves


def naive_end(position: Position) -> Position:
    return position.after(naive_moves(position))


def _first_useful(position: Position) -> Move:
    """A card home, or else a whole run onto another column, the waste's top card, or a draw."""
    for pile in (*COLUMNS, Pile.WASTE):
        for card in position.cards(pile)[-1:]:
            if card.rank == position.foundations[card.suit] + 1:
                return Move(card, card.foundation)
    for pile in (*COLUMNS, Pile.WASTE):
        for card in position.movable(pile)[:1]:
            at_bottom = pile.is_column and not position.face_down[pile.place]
            for to, column in zip(COLUMNS, position.columns, strict=True):
                if card.fits_on(column[-1]) if column else card.rank == 13 and not at_bottom:
                    return Move(card, to)
    return DRAW
