"""A player who knows nothing of the coach, and the tables that such play leads to."""

from klondike_qt.engine import Link
from klondike_qt.engine.moves import DRAW


def weak_round(start, most=120):
    """Plays any card that goes home, turns one up or leaves the waste, and otherwise draws."""
    position, moves, idle = start.opening(), [], 0
    while len(moves) < most and idle < 26:
        useful = (move for move in position.legal_moves() if is_useful(position, move))
        move = next(useful, DRAW)
        if not position.allows(move):
            break
        position, idle = position.apply(move), idle + 1 if move == DRAW else 0
        moves.append(move)
    return start._replace(moves=tuple(moves))


def is_useful(position, move):
    after = position.apply(move)
    return move != DRAW and (
        after.cards_home > position.cards_home
        or after.face_down != position.face_down
        or after.waste != position.waste
    )


def weak_deal(number, rules, most=120):
    return weak_round(Link.to_deal(number, rules), most)
