"""The numbers that the fair kernel and its callers both use."""

from klondike_qt.solver.exact.kernel.native import Int

UNSEEN: Int = 52  # In place of a card.

# A move is a card, which goes to a column unless TO_HOME is added.
WHICH: Int = 63
TO_HOME: Int = 64
DRAW_ON: Int = 52  # Only while some of the stock is unseen. Otherwise drawing is not a move.
LOOK_UNDER: Int = 53  # Nothing moves: the card taken from the waste lay on an unseen one.
STOP: Int = 54

DEEPEST: Int = 52  # The room for each column's face-down cards.
NO_COLUMN: Int = -1
