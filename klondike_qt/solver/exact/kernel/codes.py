"""The numbers that the kernel and its callers both use."""

from klondike_qt.solver.exact.kernel.native import Int

# A move is a card, which goes to a column unless HOME is added.
CARD: Int = 63
HOME: Int = 64
BACK: Int = 128  # In a plan: go to a column even if the card has gone home by then.
SECOND: Int = 256  # In a plan: go onto the second of the parents, if it is free.
NO_MOVE: Int = -1

ENDLESS: Int = -1  # The recycles left, when passes have no limit.

# The pruning rules. Each can be left out, so that tests can try it alone.
UNNEEDED_CARDS: Int = 1
UNNEEDED_STOCK: Int = 2
LAZY_RESERVE: Int = 4
DEADLOCKS: Int = 8
LAZY_TABLE: Int = 16
ALL_PRUNING: Int = 31
