"""What the kernel offers. The module `compiled` is this one, with all that it imports."""

from klondike_qt.solver.exact.kernel.beam import Beam
from klondike_qt.solver.exact.kernel.budget import Budget
from klondike_qt.solver.exact.kernel.plan import Plan
from klondike_qt.solver.exact.kernel.search import Search
from klondike_qt.solver.exact.kernel.shorten import Shortener
from klondike_qt.solver.exact.kernel.state import Table

__all__ = ["Beam", "Budget", "Plan", "Search", "Shortener", "Table"]
