"""What weak players would do at a table."""

from random import Random

from model_players import Model, hasty

from klondike_qt.engine import Position
from klondike_qt.engine.cards import UNKNOWN
from klondike_qt.engine.moves import DRAW
from klondike_qt.engine.places import is_safe
from klondike_qt.solver.fair.boards import can_look
from klondike_qt.train.puzzle import Line, is_showing


def next_line(model: Model, view: Position) -> Line:
    """What it plays, until it moves a card or shows one, or has drawn all that it can."""
    line: Line = ()
    met, rng = set(), Random(0)
    while view not in met and not is_showing(view) and not (line and line[-1].card):
        met.add(view)
        move = model(view, rng)[0]
        if move == DRAW and not view.can_draw:
            break
        line, view = (*line, move), view.apply(move)
    return line


def is_stuck(view: Position) -> bool:
    """Whether one who plays whatever plays would only draw, and so would end the round here."""
    line = next_line(hasty, view)
    return all(move == DRAW for move in line) and not is_showing(view.after(line))


def rare_line(view: Position) -> Line:
    """The hasty one, if the stock needs no look, and it only draws or rashly sends a card home."""
    if (UNKNOWN in view.stock and view.recycles_left != 0) or not (line := next_line(hasty, view)):
        return ()
    card, to = line[-1]
    is_rash = card and to.is_foundation and not is_safe(view, card)
    return line if not card or (is_rash and (view.draw == 1 or len(line) == 1)) else ()


def share(view: Position, line: Line) -> float:
    """Of the rounds, in which such a line is looked into. Rare kinds of mistake get them all."""
    card, to = line[-1]
    if can_look(view) or (card is None and is_showing(view.after(line))):
        return 0.5
    return 0.4 if card and to.is_column and view.pile_of(card).is_column else 1
