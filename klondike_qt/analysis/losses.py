"""Finds the move that lost a round."""

from typing import NamedTuple

from klondike_qt.analysis.judging import MISTAKE, judge
from klondike_qt.analysis.known_lines import KnownLines
from klondike_qt.engine import Link, Move, Position
from klondike_qt.engine.position import positions_along
from klondike_qt.engine.views import views_along
from klondike_qt.solver import Cancel, Verdict
from klondike_qt.solver.fair.player import Player

KEPT = 0.9  # Of the chance, by a move that was a fair choice.
MOST_UNKNOWNS = 2  # Searches that may run out of time before the hunt is given up.


class Loss(NamedTuple):
    number: int  # Of the move, from 1.
    before: Position
    move: Move
    certain: bool  # Otherwise this move or a later one lost it.
    fair: bool  # It was a sound choice on what could be seen.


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
    judged = judge(Player(view.rules, cancel), view, move)
    # A move too small to mark may still, in plain sight, throw away a slim chance.
    kept_chance = judged.chosen.chance >= KEPT * judged.before.chance or view.rules.for_money
    fair = judged.fault is None and judged.cost < MISTAKE / 2 and kept_chance
    return Loss(winnable + 1, positions[winnable], move, lost == winnable + 1, fair)
