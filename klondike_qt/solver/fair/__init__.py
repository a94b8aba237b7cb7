"""The player that never peeks. It is given views, which do not hold the unseen cards."""
