"""A view's *ceiling*: the share of its arrangements that could be won with every card known.

No chance can be higher. The network can't see that a table is blocked, but the solver can, and
it is given only arrangements that are made up from the view.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import permutations
from math import factorial
from random import Random

from klondike_qt.engine.cards import Card
from klondike_qt.engine.position import Position
from klondike_qt.engine.rules import Rules
from klondike_qt.solver.cancel import Cancel
from klondike_qt.solver.exact.abstract import MOST_STOCK
from klondike_qt.solver.exact.ladder import decide, search
from klondike_qt.solver.exact.solving import make_budget
from klondike_qt.solver.fair.arrangements import arranged, unseen_cards
from klondike_qt.solver.fair.blocks import is_blocked
from klondike_qt.solver.fair.boards import is_in_step
from klondike_qt.solver.fair.memo import Memo

FEW = 5  # Unseen cards, of which every arrangement is tried.
SAMPLES = 48
_NEAR = 0.1  # A sample ends once it has shown that the ceiling is no further than this below.
# An arrangement that is not decided in so many states counts as won.
_STATES_FOR_FEW, _STATES_AT_FIRST = 500_000, 1_000

_found: Memo[float] = Memo()


def capped(view: Position, chance: float, cancel: Cancel) -> float:
    """The chance, or the ceiling if that is lower. A chance above 0 falls to 0 only by proof."""
    if is_in_step(view):
        view = view._replace(stock=view.stock + view.waste[::-1], waste=())
    return _found.get((view, chance), lambda: min(chance, _ceiling(view, chance, cancel)))


def is_lost(view: Position, cancel: Cancel) -> bool:
    """Whether it is proved that no arrangement can be won."""
    return capped(view, 1e-9, cancel) == 0


def _ceiling(view: Position, chance: float, cancel: Cancel) -> float:
    """It is 1 as soon as it is plain that the chance stands."""
    if is_blocked(view):
        return 0.0
    unseen, wins = unseen_cards(view), 0
    if len(unseen) <= FEW:
        every = factorial(len(unseen))
        for may_be_won in _trials(view, permutations(unseen), _STATES_FOR_FEW, cancel):
            wins += may_be_won
            if wins >= chance * every:
                return 1.0
        return wins / every
    if chance < _NEAR / 2:
        return 1.0
    doubt = 36 // len(unseen)  # Losses to allow for. The fewer unseen, the likelier a block.
    orders = ([unseen[at] for at in order] for order in _orders(len(unseen)))
    for tried, may_be_won in enumerate(_trials(view, orders, _STATES_AT_FIRST, cancel), 1):
        wins += may_be_won
        if wins >= min(4, 10 * chance) and wins / (tried + doubt) >= chance - _NEAR:
            return 1.0
    return (wins + 0.5) / (SAMPLES + 0.5)


def _trials(
    view: Position, orders: Iterable[Sequence[Card]], states: int, cancel: Cancel
) -> Iterator[bool]:
    """For each order of the unseen cards, whether so many states fail to prove it lost."""
    budget = make_budget(cancel=cancel)
    slots = 0 if view.rules is Rules.CLASSIC_1 else MOST_STOCK
    for order in orders:
        position = arranged(view, order)
        winnable = search(position, slots, budget, states=_STATES_AT_FIRST).winnable
        if winnable is None and states > _STATES_AT_FIRST:
            winnable = decide(position, make_budget(states, cancel=cancel)).winnable
        cancel.check()
        yield winnable is not False


@cache
def _orders(size: int) -> list[list[int]]:
    rng = Random(size)
    return [rng.sample(range(size), size) for _ in range(SAMPLES)]
