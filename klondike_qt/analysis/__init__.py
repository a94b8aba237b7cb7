"""What can be said about a round's moves: verdicts, hints and a review.

Nothing here knows the live game or Qt, so it may run on any thread. It loads the solver.
"""
