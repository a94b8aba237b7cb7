"""The fair player's search: a second extension, written and compiled like the exact kernel."""
