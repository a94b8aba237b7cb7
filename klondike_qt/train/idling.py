"""Tells the moves of an answer that get somewhere from those that go round in circles."""

from itertools import pairwise

from klondike_qt.engine import Position
from klondike_qt.engine.position import positions_along
from klondike_qt.engine.progress import makes_progress
from klondike_qt.train.puzzle import Line

MOST_IDLE = 12  # Moves of a card that get nowhere.
MOST_VISITS = 2  # To one table, so that a card which is missed may be drawn round to again.


def gains_in(tables: list[Position]) -> int:
    """How many of the moves between them get somewhere."""
    gains, most_home = 0, tables[0].cards_home
    for before, after in pairwise(tables):
        gains += makes_progress(before, after, most_home)
        most_home = max(most_home, after.cards_home)
    return gains


def is_idle(tables: list[Position], line: Line) -> bool:
    cards = sum(bool(move.card) for move in line)
    return tables.count(tables[-1]) > MOST_VISITS or cards - gains_in(tables) > MOST_IDLE


def straightened(view: Position, line: Line) -> Line:
    """Without the moves of cards that were put back, which no reason should mention."""
    layouts = [(table.columns, table.foundations) for table in positions_along(view, line)]
    for end, move in enumerate(line, 1):
        if move.card and (start := layouts.index(layouts[end])) < end:
            draws = tuple(each for each in line[start:end] if not each.card)
            return straightened(view, line[:start] + draws + line[end:])
    return line
