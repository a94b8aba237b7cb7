"""How each network is trained. Each stage goes on from the weights of the one before."""

from typing import NamedTuple

from klondike_qt.engine.rules import Rules


class Stage(NamedTuple):
    seed: str
    games: tuple[Rules, ...]  # Each game is drawn from these.
    rounds: int
    rate: float  # For the first third. It then falls steadily to nearly nothing.
    decay: float
    trace: float
    boards: int = 60  # The size of each survey, as in an `Effort`.
    scores: int = 30
    room: int = 400  # Its size while it has found no way to show a card.
    lessons: int = 8192  # Played in each round. Each round learns from 16,384.


ONE, THREE = (Rules.CLASSIC_1,), (Rules.CLASSIC_3,)
PASSES_1, PASSES_3 = (Rules.THREE_PASS_1,), (Rules.THREE_PASS_3,)
VEGAS_1, VEGAS_3 = (Rules.VEGAS_1,), (Rules.VEGAS_3,)

RECIPES = {
    Rules.CLASSIC_1: [
        Stage("c1", ONE, 100, 1e-3, 0.5, 0.4),
        Stage("c1b", ONE, 400, 6e-4, 0.3, 0.5, room=1500),
        Stage("c1c", ONE, 450, 4e-4, 0.3, 0.3, boards=200, scores=0, room=2000, lessons=16384),
    ],
    Rules.CLASSIC_3: [
        Stage("classic-3", THREE, 1400, 7e-4, 0.3, 0.4),
        Stage("c3b", THREE, 1700, 4e-4, 0.15, 0.3, 150, 12, 1500, 16384),
    ],
    Rules.THREE_PASS_1: [
        Stage("l1", 2 * VEGAS_1 + PASSES_1, 150, 1e-3, 0.5, 0.7),
        Stage("t1", PASSES_1, 200, 7e-4, 0.3, 0.7, boards=300, scores=10, room=2000, lessons=12288),
    ],
    Rules.VEGAS_1: [
        Stage("v1", VEGAS_1, 400, 1e-3, 0.3, 0.85),
        Stage("v1b", VEGAS_1, 1000, 5e-4, 0.3, 0.85),
        Stage("v1c", VEGAS_1, 400, 4e-4, 0.3, 0.6, lessons=32768),
    ],
    Rules.VEGAS_3: [
        Stage("l3", 2 * VEGAS_3 + PASSES_3, 150, 1e-3, 0.5, 0.6),
        Stage("l3b", 3 * VEGAS_3 + PASSES_3, 700, 7e-4, 0.2, 0.75),
        Stage("l3c", 3 * VEGAS_3 + PASSES_3, 550, 5e-4, 0.3, 0.6, 400, 20, 2000, 16384),
    ],
}
