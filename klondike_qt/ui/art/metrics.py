"""The card's proportions, for layout code that must not import Qt."""

from typing import NamedTuple

ASPECT = 1.4  # Height over width.
CORNER = 0.07  # The corner radius, as a share of the width.


class Index(NamedTuple):
    """How much of a covered card must show for its rank and suit to be read."""

    top: float  # A share of the height, in a column.
    side: float  # A share of the width at the left edge, in a fan.
    rank: tuple[float, float, float, float]  # Around the rank's ink, in card widths.


STANDARD_INDEX = Index(top=0.18, side=0.245, rank=(0.045, 0.045, 0.18, 0.195))
LARGE_INDEX = Index(top=0.26, side=0.37, rank=(0.055, 0.04, 0.29, 0.31))
