"""Trains the fair player's networks by self-play, and writes resources/player/.

pip install numpy numba
python scripts/make_player.py [GAME ...]

Everything is seeded. Another processor may round differently, and so reach other weights that
play about as well.
"""

import argparse
import os
import zlib

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # The matrices are small, and threads would change sums.

import numpy as np
from fair_training.learner import Learner
from fair_training.self_play import Stage, train

from klondike_qt.engine.rules import Rules
from klondike_qt.solver.fair import build, weights

ONE, THREE = (Rules.CLASSIC_1,), (Rules.CLASSIC_3,)
PASSES_1, PASSES_3 = (Rules.THREE_PASS_1,), (Rules.THREE_PASS_3,)
VEGAS_1, VEGAS_3 = (Rules.VEGAS_1,), (Rules.VEGAS_3,)

# Each stage goes on from the weights of the one before.
RECIPES = {
    Rules.CLASSIC_1: [
        Stage("c1", ONE, 100, 1e-3, 0.5, 0.4),
        Stage("c1b", ONE, 400, 6e-4, 0.3, 0.5, room=1500),
        Stage("c1c", ONE, 450, 4e-4, 0.3, 0.3, nodes=200, scores=0, room=2000, lessons=16384),
    ],
    Rules.CLASSIC_3: [Stage("classic-3", THREE, 1400, 7e-4, 0.3, 0.4)],
    Rules.THREE_PASS_1: [
        Stage("l1", 2 * VEGAS_1 + PASSES_1, 150, 1e-3, 0.5, 0.7),
        Stage("t1", PASSES_1, 200, 7e-4, 0.3, 0.7, nodes=300, scores=10, room=2000, lessons=12288),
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


def pack(blob: bytes) -> bytes:
    numbers = np.frombuffer(blob, np.int8).copy()
    cards = numbers[weights.CARDS].reshape(52, weights.BLOCK)
    typical = np.rint(np.median(cards, axis=0)).astype(np.int8)
    cards -= typical
    packer = zlib.compressobj(9, memLevel=9, strategy=zlib.Z_RLE)
    return packer.compress(typical.tobytes() + numbers.tobytes()) + packer.flush()


def make(rules: Rules) -> None:
    learnt = None
    for stage in RECIPES[rules]:
        learner = Learner(np.random.default_rng(list(stage.seed.encode())), learnt)
        for done, _ in enumerate(train(learner, stage), start=1):
            print(f"\r{rules.value}: round {done} of {stage.rounds}", end="", flush=True)
        print()
        learnt, blob = learner.weights, learner.blob()
    weights.path(rules).write_bytes(pack(blob))


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains the fair player's networks.")
    parser.add_argument("rules", nargs="*", type=Rules, metavar="GAME", help="default: all")
    games = parser.parse_args().rules or RECIPES
    if not build.is_compiled():
        parser.error("training needs the compiled kernel")
    if Rules.THREE_PASS_3 in games:
        parser.error("three-pass-3 uses the network of vegas-3")
    for rules in games:
        make(rules)


if __name__ == "__main__":
    main()
