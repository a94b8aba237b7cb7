"""The fair player's search, written and compiled like `solver.kernel`, as a second extension."""
