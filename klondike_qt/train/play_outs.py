"""Compares lines by playing on from each, on the same shuffles of the unseen cards."""

from collections.abc import Iterable

from klondike_qt.engine import Position
from klondike_qt.engine.verdicts import Prospect
from klondike_qt.solver.fair.player import Player
from klondike_qt.solver.fair.rollouts import gains
from klondike_qt.train.puzzle import Line


def results(player: Player, view: Position, line: Line, seeds: Iterable[int]) -> list[float]:
    """In points or dollars. Only the last move shows a card, so a seed deals all lines alike."""
    before = view.after(line[:-1])
    stopped = Prospect.if_stopped(before).value
    return [stopped - loss for loss in gains(player, before, None, line[-1], seeds)]


def leads(player: Player, view: Position, better: Line, other: Line, seeds: range) -> list[float]:
    """For each shuffle, by how much the one line beats the other."""
    both = (results(player, view, line, seeds) for line in (better, other))
    return [ours - theirs for ours, theirs in zip(*both, strict=True)]
