"""Which coach made a judgement. Figures from different versions don't compare."""

# It goes up with any change to a move or a figure: the search, its effort, the weights, their
# odds, the books, par, habits or skill.
# tests/analysis/test_signature.py watches all but the last two.
COACH_VERSION = 1
