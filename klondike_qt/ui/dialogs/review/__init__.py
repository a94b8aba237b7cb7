"""The Review window: a round move by move, with or without judgements."""
