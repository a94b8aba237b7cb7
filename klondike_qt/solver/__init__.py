"""An exact Klondike solver, free of Qt. The names in `__all__` are public; the rest is internal."""

from klondike_qt.solver.solving import Cancel, Solution, Verdict, solve

__all__ = ["Cancel", "Solution", "Verdict", "solve"]
