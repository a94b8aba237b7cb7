"""Which cards drawing can reach, worked out without drawing."""

from functools import cache

from klondike_qt.engine.position import Cards, Position


def talon(position: Position) -> Cards:
    """The waste from the bottom, then the stock as it will be drawn. Drawing never changes it."""
    return position.waste + position.stock[::-1]


@cache  # There are 650 possible arguments.
def reach(size: int, drawn: int, draw: int) -> tuple[tuple[int, int], ...]:
    """Each talon index that can top the waste, with the draws that takes, nearest first.

    `drawn` is the length of the waste. Taking the card at an index leaves that many drawn.

    >>> reach(size=7, drawn=2, draw=3)
    ((1, 0), (4, 1), (6, 2), (2, 4), (5, 5))
    """
    draws_to: dict[int, int] = {}
    for draws in range(2 * size + 2):
        if drawn:
            draws_to.setdefault(drawn - 1, draws)
        drawn = min(drawn + draw, size) if drawn < size else 0
    return tuple(draws_to.items())


def in_step(size: int, drawn: int, draw: int) -> bool:
    """Whether this pass shows only cards that the next will. If so, `drawn` does not matter."""
    return drawn % draw == 0 or drawn == size
