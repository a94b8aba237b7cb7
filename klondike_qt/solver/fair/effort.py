"""The limit on the fair player's search. It counts work, not time, so answers never vary."""

from typing import TYPE_CHECKING, NamedTuple

from klondike_qt.engine.rules import Rules
from klondike_qt.solver.fair import build

if TYPE_CHECKING:
    from klondike_qt.solver.fair.kernel.limit import Limit


class Effort(NamedTuple):
    boards: int  # Surveyed after each card that shows.
    scores: int  # How many of those the network scores.
    width: int = 5  # Options looked into at the table. Each later look takes half as many.
    margin: float = 0.07  # An option this far behind the best is not looked into.
    depth: int = 2  # How many cards ahead it may look.
    surveys: int = 64  # No look past the first card is begun that would take more than about this.
    samples: int = 64  # Orders of an unseen stock that are tried, where passes have no limit.
    steering: int = 8  # With this few cards unseen, the solver tests where a choice leads.

    def as_limit(self) -> "Limit":
        return build.kernel.Limit(*self[:-1])  # The kernel does not steer.


_EFFORTS = {
    Rules.CLASSIC_1: Effort(200, 6, width=6, margin=0.08, surveys=2500),
    Rules.CLASSIC_3: Effort(200, 10, width=6, margin=0.08, surveys=1300),
    Rules.THREE_PASS_1: Effort(300, 16),
    Rules.THREE_PASS_3: Effort(500, 80),
    Rules.VEGAS_1: Effort(60, 30, width=6, margin=0.05, depth=3, surveys=2500),
    Rules.VEGAS_3: Effort(500, 80, width=6, margin=0.08, surveys=1300),
}
_UNCOMPILED = Effort(30, 2, width=4, margin=0.08, depth=0, surveys=0, samples=4)


def usual_effort(rules: Rules) -> Effort:
    return _EFFORTS[rules] if build.is_compiled() else _UNCOMPILED
