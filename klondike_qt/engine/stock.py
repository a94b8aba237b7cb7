"""Which cards drawing can reach, worked out without drawing."""

from functools import cache

from klondike_qt.engine.position import Cards, Position


def talon(position: Position) -> Cards:
    """The waste from the bottom, then the stock as it will be drawn. Drawing never changes it."""
    return position.waste + position.stock[::-1]


@cache  # There are 1,300 possible arguments.
def reach(
    size: int, drawn: int, draw: int, may_recycle: bool = True
) -> tuple[tuple[int, int], ...]:
    """Each talon index that can top the waste, with the draws that takes, nearest first.

    `drawn` is the length of the waste. Taking the card at an index leaves that many drawn.

    >>> reach(size=7, drawn=2, draw=3)
    ((1, 0), (4, 1), (6, 2), (2, 4), (5, 5))
    >>> reach(size=7, drawn=2, draw=3, may_recycle=False)
    ((1, 0), (4, 1), (6, 2))
    """
    draws_to: dict[int, int] = {}
    for draws in range(2 * size + 2 if may_recycle else _draws_in_pass(size, drawn, draw) + 1):
        if drawn:
            draws_to.setdefault(drawn - 1, draws)
        drawn = min(drawn + draw, size) if drawn < size else 0
    return tuple(draws_to.items())


@cache
def takes(
    size: int, drawn: int, draw: int, recycles: int | None
) -> tuple[tuple[int, int, int | None], ...]:
    """What `reach` gives with so many recycles left, and how many each card would leave.

    One recycle reaches all that more would, since every pass from the start shows the same cards.

    >>> takes(size=7, drawn=2, draw=3, recycles=2)
    ((1, 0, 2), (4, 1, 2), (6, 2, 2), (2, 4, 1), (5, 5, 1))
    """
    in_pass = _draws_in_pass(size, drawn, draw)
    return tuple(
        (index, draws, recycles - 1 if recycles and draws > in_pass else recycles)
        for index, draws in reach(size, drawn, draw, recycles != 0)
    )


def _draws_in_pass(size: int, drawn: int, draw: int) -> int:
    return (size - drawn + draw - 1) // draw
