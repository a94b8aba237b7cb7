"""An exact solver and a fair player, free of Qt. Only the names in `__all__` are public."""

from klondike_qt.solver.advising import Advice, advise
from klondike_qt.solver.solving import Cancel, Solution, Verdict, solve

__all__ = ["Advice", "Cancel", "Solution", "Verdict", "advise", "solve"]
