"""What a player can know: a *view* is a position with UNKNOWN for each card not yet seen."""

from collections.abc import Iterator

from klondike_qt.engine.cards import UNKNOWN
from klondike_qt.engine.links import Link
from klondike_qt.engine.position import Position


def view_of(position: Position, recycled: bool) -> Position:
    """Every card that is drawn shows, so the stock is known once the waste has been turned over.

    >>> view_of(Link(617, 3).position(), recycled=False).columns[:3]
    ((7D,), (XX, AH), (XX, XX, 8H))
    """
    columns = zip(position.columns, position.face_down, strict=True)
    known = recycled or position.pass_number > 1
    return position._replace(
        stock=position.stock if known else (UNKNOWN,) * len(position.stock),
        columns=tuple((UNKNOWN,) * down + cards[down:] for cards, down in columns),
    )


def views_along(link: Link, as_written: bool = True) -> Iterator[Position]:
    """The view before each of a link's moves, and after the last.

    With `as_written`, a table shows every card that it names, even face down.
    """
    position, recycled = link.opening(), False
    for move in (*link.moves, None):
        yield position if link.table and as_written else view_of(position, recycled)
        if move:
            recycled |= move.card is None and not position.stock
            position = position.apply(move)
