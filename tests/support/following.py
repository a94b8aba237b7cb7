"""Doing just what the fair player advises."""

from klondike_qt.engine.views import view_of
from klondike_qt.solver import advise


def follow(position, recycled=False):
    """Each position on the way, its view and its advice. The last advice has no moves."""
    met = set()
    while (view := view_of(position, recycled)) not in met:
        met.add(view)
        advice = advise(view)
        yield position, view, advice
        if not advice.moves:
            return
        recycled |= advice.moves[0].card is None and not position.stock
        position = position.apply(advice.moves[0])
    raise AssertionError(f"the advice loops at {view}")
