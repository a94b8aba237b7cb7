"""Training: the network plays, and learns what came of its choices."""

import pickle
import random
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from tqdm import tqdm

from fair_training.learner import Learner, from_numbers
from fair_training.recipes import Stage
from klondike_qt.solver.fair.build import kernel
from klondike_qt.solver.fair.effort import Effort
from klondike_qt.solver.fair.kernel.codes import UNSEEN
from klondike_qt.solver.fair.kernel.practice import LESSON, LONGEST

LESSONS_KEPT = 400_000
BATCH, BATCHES_A_ROUND = 2048, 8
STRAY = 0.05
ROUNDS_A_CHECKPOINT = 25


def train(stages: list[Stage], start: bytes | None, checkpoint: Path) -> bytes:
    """The network's numbers. The checkpoint leaves out the lessons, which are soon played again."""
    task, reached = (stages, start), (0, 0)
    learner: Learner | None = None
    if checkpoint.exists():
        saved_task, learner, reached = pickle.loads(checkpoint.read_bytes())
        if saved_task != task:
            raise SystemExit(f"{checkpoint} is from other training. Delete it to begin again.")
        print(f"Carrying on after round {reached[1]} of stage {reached[0] + 1}.")
    for index, stage in list(enumerate(stages))[reached[0] :]:
        first = reached[1] if index == reached[0] else 0
        if not first:
            learnt = learner.weights if learner else from_numbers(start) if start else None
            learner = Learner(np.random.default_rng(list(stage.seed.encode())), learnt)
        assert learner
        rounds = _rounds(learner, stage, first)
        for done in tqdm(rounds, stage.seed, stage.rounds, False, initial=first, disable=None):
            if done % ROUNDS_A_CHECKPOINT == 0 or done == stage.rounds:
                spare = checkpoint.with_suffix(".part")  # A kill must not spoil the last one.
                spare.write_bytes(pickle.dumps((task, learner, (index, done))))
                spare.replace(checkpoint)
    assert learner
    return learner.numbers()


def _rounds(learner: Learner, stage: Stage, first: int) -> Iterator[int]:
    """Yields how many are done."""
    rng = random.Random(f"{stage.seed}/{first}" if first else stage.seed)
    kept = np.zeros((LESSONS_KEPT, LESSON), np.uint16)
    written = bytearray(2 * LONGEST * LESSON)
    lessons = np.frombuffer(written, "<u2").reshape(LONGEST, LESSON)
    board, limit, total = kernel.Board(), Effort(stage.boards, stage.scores).as_limit(), 0
    for done in range(first, stage.rounds):
        practice = kernel.Practice(kernel.Network(learner.numbers()), limit, stage.room)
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
        for batch in learner.rng.integers(min(total, LESSONS_KEPT), size=(BATCHES_A_ROUND, BATCH)):
            learner.learn(kept[batch], rate, stage.decay)
        yield done + 1
