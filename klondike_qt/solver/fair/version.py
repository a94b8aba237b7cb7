"""Which coach made a judgement. Figures from different versions don't compare."""

# It goes up with any change to a move or a figure: the search, its effort, the weights, their
# odds, the books, or par. tests/analysis/test_signature.py fails until it does.
COACH_VERSION = 1
