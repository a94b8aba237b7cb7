"""What the fair kernel offers. The module `compiled` is this one, with all that it imports."""

from klondike_qt.solver.fair.kernel.adviser import Adviser
from klondike_qt.solver.fair.kernel.board import Board
from klondike_qt.solver.fair.kernel.glance import Glancer
from klondike_qt.solver.fair.kernel.limit import Limit
from klondike_qt.solver.fair.kernel.native import Network
from klondike_qt.solver.fair.kernel.practice import Practice
from klondike_qt.solver.fair.kernel.router import Router, safe_move

__all__ = ["Adviser", "Board", "Glancer", "Limit", "Network", "Practice", "Router", "safe_move"]
