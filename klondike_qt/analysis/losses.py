"""Finds the move that lost a round."""

from typing import NamedTuple

from klondike_qt.analysis.judging import NOISE, judge
from klondike_qt.analysis.known_lines import KnownLines, Line
from klondike_qt.engine import Link, Move, Position
from klondike_qt.engine.position import positions_along
from klondike_qt.engine.views import views_along
from klondike_qt.solver import Cancel, Verdict
from klondike_qt.solver.fair.boards import shows_a_card
from klondike_qt.solver.fair.errors import WeightsError
from klondike_qt.solver.fair.player import Player

KEPT = 0.9  # Of the chance, by a move that was a fair choice.
FEW_CHOICES = 5  # Moves of a card, where there was another.
MOST_UNKNOWNS = 2  # Searches that may run out of time before the hunt is given up.


class Loss(NamedTuple):
    number: int  # Of the move, from 1.
    before: Position
    move: Move
    certain: bool  # Otherwise this move or a later one lost it.
    fair: bool  # It was a sound choice on what could be seen.
    instead: tuple[Move, ...] = ()  # A win's first moves, to a card's move or a card that shows.


def find_loss(
    link: Link, lines: KnownLines, cancel: Cancel, as_written: bool = False
) -> Loss | None:
    """The move after the last position known to be winnable, if a later one is known to be lost.

    Bisects, since whatever follows a lost position is lost too.
    """
    positions = positions_along(link.opening(), link.moves)
    winnable = lost = None
    untried, unknowns = list(range(len(positions))), 0
    ends = [len(positions) - 1, 0]  # Either may settle it at once.
    while untried and unknowns <= MOST_UNKNOWNS and not cancel.is_set:
        probe = next((end for end in ends if end in untried), untried[len(untried) // 2])
        untried.remove(probe)
        match lines.at(positions[probe], cancel).verdict:
            case Verdict.WINNABLE:
                winnable, untried = probe, [index for index in untried if index > probe]
            case Verdict.UNWINNABLE:
                lost, untried = probe, [index for index in untried if index < probe]
            case Verdict.UNKNOWN:
                unknowns += 1
    if winnable is None or lost is None:
        return None
    move, view = link.moves[winnable], list(views_along(link, as_written))[winnable]
    fair = view.has_unknown_cards and has_choices(link) and _was_sound(view, move, cancel)
    instead = _opening_of(view, lines.at(positions[winnable], cancel).line)
    return Loss(winnable + 1, positions[winnable], move, lost == winnable + 1, fair, instead)


def _opening_of(view: Position, line: Line) -> Line:
    for count, move in enumerate(line, 1):
        if move.card or shows_a_card(view, move):
            return line[:count]
        view = view.apply(move)
    return line


def has_choices(link: Link) -> bool:
    """Whether the player chose often enough for anything to be said of their play."""
    turns = zip(positions_along(link.opening(), link.moves), link.moves, strict=False)
    return sum(bool(move.card and table.legal_moves()[1:]) for table, move in turns) >= FEW_CHOICES


def _was_sound(view: Position, move: Move, cancel: Cancel) -> bool:
    try:
        judged = judge(Player(view.rules, cancel), view, move)
    except WeightsError:
        return False
    # A move that costs little may still, in plain sight, throw away a slim chance.
    kept_chance = judged.chosen.chance >= KEPT * judged.before.chance or view.rules.for_money
    return judged.advised or (judged.cost < NOISE and kept_chance)
