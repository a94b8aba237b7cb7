"""How hard the fair player searches, and whether it has been told to stop."""

from klondike_qt.solver.exact.kernel.native import Bool, Flag, Int, native
from klondike_qt.solver.fair.kernel.native import Real


@native
class Limit:
    """The numbers are those of `solver.fair.effort.Effort`."""

    boards: Int
    scores: Int
    width: Int
    margin: Real
    depth: Int
    surveys: Int
    samples: Int
    cancelled: Flag
    owner: bytearray

    def __init__(
        self,
        boards: int,
        scores: int,
        width: int,
        margin: float,
        depth: int,
        surveys: int,
        samples: int,
    ) -> None:
        self.boards, self.scores, self.width, self.margin = boards, scores, width, margin
        self.depth, self.surveys, self.samples = depth, surveys, samples
        self.watch(bytearray(1))

    def watch(self, cancelled: bytearray) -> None:
        self.cancelled = cancelled
        self.owner = cancelled  # Compiled, the flag is a bare pointer into this.

    @native
    def is_cancelled(self) -> Bool:
        """A cancelled search ends at once, and what it gives means nothing."""
        return self.cancelled[0] != 0
