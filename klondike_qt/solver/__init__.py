"""An exact solver and a fair player, free of Qt. Only the names in `__all__` are public."""

from klondike_qt.solver.cancel import Cancel
from klondike_qt.solver.exact.solving import Solution, Verdict, solve
from klondike_qt.solver.fair.advising import Advice, advise

__all__ = ["Advice", "Cancel", "Solution", "Verdict", "advise", "solve"]
