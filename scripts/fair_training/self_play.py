"""One stage of training: the network plays, and learns what came of its choices."""

import random
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from fair_training.learner import Learner
from klondike_qt.engine.rules import Rules
from klondike_qt.solver.fair.build import kernel
from klondike_qt.solver.fair.effort import Effort
from klondike_qt.solver.fair.kernel.codes import UNSEEN
from klondike_qt.solver.fair.kernel.practice import LESSON, LONGEST

LESSONS_KEPT = 400_000
BATCH, BATCHES_A_ROUND = 2048, 8
STRAY = 0.05


class Stage(NamedTuple):
    seed: str
    games: tuple[Rules, ...]  # Each game is drawn from these.
    rounds: int
    rate: float  # For the first third. It then falls steadily to nearly nothing.
    decay: float
    trace: float
    nodes: int = 60  # The size of each survey, as in the kernel's `Effort`.
    scores: int = 30
    room: int = 400  # Its size while it has found no way to show a card.
    lessons: int = 8192  # Played in each round. Each round learns from 16,384.


def train(learner: Learner, stage: Stage) -> Iterator[float]:
    """Yields the root mean squared error of each round."""
    rng = random.Random(stage.seed)
    kept = np.zeros((LESSONS_KEPT, LESSON), np.uint16)
    written = bytearray(2 * LONGEST * LESSON)
    lessons = np.frombuffer(written, "<u2").reshape(LONGEST, LESSON)
    board, limit, total = kernel.Board(), kernel.Limit(*Effort(stage.nodes, stage.scores)), 0
    for done in range(stage.rounds):
        practice = kernel.Practice(kernel.Network(learner.blob()), limit, stage.room)
        goal = total + stage.lessons
        while total < goal:
            rules = rng.choice(stage.games)
            columns = [([UNSEEN] * n, [card]) for n, card in enumerate(rng.sample(range(52), 7))]
            game = rules.draw, (rules.passes or 0) - 1, rules.for_money
            board.lay(game, columns, [UNSEEN] * 24, 0, [])
            turns = practice.study(board, rng.getrandbits(63), STRAY, stage.trace, written)
            kept[np.arange(total, total + turns) % LESSONS_KEPT] = lessons[:turns]
            total += turns
        rate = stage.rate * min(1, 1.5 * (1 - done / stage.rounds) + 0.01)
        batches = learner.rng.integers(min(total, LESSONS_KEPT), size=(BATCHES_A_ROUND, BATCH))
        errors = [learner.learn(kept[batch], rate, stage.decay) for batch in batches]
        yield (sum(errors) / len(errors)) ** 0.5
