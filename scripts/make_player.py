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

RECIPES: dict[Rules, list[Stage]] = {}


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
