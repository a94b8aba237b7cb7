"""Train: its first page, a lesson, and a sitting of puzzles."""
