"""Looks for the least costly way to turn up a card, using only what a player can know."""

from heapq import heappop, heappush
from itertools import count

from klondike_qt.engine.outline import Kind, Outline, Step, covers, spent, steps
from klondike_qt.engine.position import Position

CAP = 600  # Outlines.

# What a step gives up, tuned by win rate. Only the ratios matter.
_COST = {
    Kind.LIFT: 20,
    Kind.SEND_HOME: 40,
    Kind.WASTE_TO_COLUMN: 30,
    Kind.WASTE_HOME: 40,
    Kind.BRING_DOWN: 30,
}
_SPENT_CARD_HOME = 4
_PER_DRAW = 1
_PER_CARD_BENEATH = 30


def cost(step: Step) -> int:
    is_free = step.card & step.outline.home and step.card & spent(step.outline.home)
    return (_SPENT_CARD_HOME if is_free else _COST[step.kind]) + step.draws * _PER_DRAW


def plan(position: Position) -> tuple[Step, ...]:
    """Steps that turn up a card or, with none left to turn, empty the stock and waste.

    Every step is there because the goal needs it, so a plan never empties a column without a
    king, or sends a card home early, for nothing. There are no steps if none were found.
    """
    covering, draw = covers(position), position.draw
    order = count(1)
    queue: list[tuple[int, int, int, Outline, tuple[Step, ...]]]
    queue = [(0, 0, 0, Outline.of(position), ())]
    seen: set[tuple[int, ...]] = set()
    best: tuple[Step, ...] = ()
    best_total = 1 << 30
    longest = max(position.face_down)
    while queue and len(seen) < CAP:
        rank, _, so_far, outline, path = heappop(queue)
        if rank >= best_total:
            break
        key = outline.key(draw)
        if key in seen:
            continue
        seen.add(key)
        for step in steps(outline, draw):
            total = so_far + cost(step)
            if step.card in covering:
                total += (longest - covering[step.card]) * _PER_CARD_BENEATH
                if total < best_total:
                    best, best_total = (*path, step), total
            elif covering:
                heappush(queue, (total, next(order), total, step.outline, (*path, step)))
            elif step.outline.talon:
                rank = len(step.outline.talon) * 1000 + total
                heappush(queue, (rank, next(order), total, step.outline, (*path, step)))
            else:
                return (*path, step)
    return best
