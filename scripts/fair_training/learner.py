"""The fair player's network in floating point, and how it learns. Needs NumPy and Numba.

The same step in PyTorch takes over twice the CPU time.
"""

import itertools
from typing import Any, TypeAlias

import numba
import numpy as np

from klondike_qt.solver.exact.kernel.masks import suit_of
from klondike_qt.solver.fair.kernel.inputs import CARD_ROWS, FIRST_CARD_ROW, INPUTS, ROWS
from klondike_qt.solver.fair.kernel.native import HALF, NARROW, ONE, WIDE

Array: TypeAlias = Any

# As fair/kernel/native.pxi reads them: the shape, the whole number that stands for 1, and the type.
LAYOUT = {
    "narrow_bias": ((NARROW,), ONE * ONE * 256, "<i4"),
    "out": ((2, NARROW), 1024, "<i4"),
    "out_bias": ((2,), 2**20, "<i4"),
    "wide_bias": ((WIDE,), ONE, "<i2"),
    "narrow": ((NARROW, HALF), 256, "<i2"),
    "rows": ((ROWS, WIDE), ONE, "i1"),
}


def suit_swaps() -> Array:
    """For each of the eight ways to rename the suits that keeps colours apart, each row's match."""
    swaps = np.tile(np.arange(ROWS, dtype=np.uint16), (8, 1))
    for swap, flips in zip(swaps, itertools.product((0, 1), (0, 1), (0, 2)), strict=True):
        for card in range(52):
            match = card ^ flips[suit_of(card) >> 1] ^ flips[2]
            rows = FIRST_CARD_ROW + np.arange(CARD_ROWS)
            swap[rows + card * CARD_ROWS] = rows + match * CARD_ROWS
    return swaps


def _gather(rows: Array, inputs: Array, sums: Array) -> None:
    for lesson in range(len(inputs)):
        for row in inputs[lesson]:
            if row:
                for unit in range(WIDE):
                    sums[lesson, unit] += rows[row, unit]


def _scatter(slopes: Array, inputs: Array, rows: Array) -> None:
    for lesson in range(len(inputs)):
        for row in inputs[lesson]:
            if row:
                for unit in range(WIDE):
                    rows[row, unit] += slopes[lesson, unit]


def _adam(weights: Array, slope: Array, mean: Array, square: Array, settings: Array) -> None:
    rate, kept, limit, old, older, tiny = settings
    one = np.float32(1)
    for at in range(len(weights)):
        mean[at] = old * mean[at] + (one - old) * slope[at] + tiny * tiny
        square[at] = older * square[at] + (one - older) * slope[at] * slope[at] + tiny * tiny
        weight = kept * weights[at] - rate * mean[at] / (np.sqrt(square[at]) + tiny)
        weights[at] = min(max(weight, -limit), limit)
        slope[at] = 0


gather, scatter, adam = map(
    numba.njit(fastmath=True, error_model="numpy"), (_gather, _scatter, _adam)
)


def by_card(rows: Array) -> Array:
    return rows[FIRST_CARD_ROW:][: 52 * CARD_ROWS].reshape(52, CARD_ROWS, WIDE)


class Learner:
    def __init__(self, rng: Any, start: dict[str, Array] | None = None) -> None:
        def noise(spread: float, *shape: int) -> Array:
            return rng.normal(0, spread, shape).astype(np.float32)

        self.rng = rng
        self.weights = start or {
            "rows": noise(0.01, ROWS, WIDE),
            # The part of each card's rows that all cards share. It learns 52 times as fast.
            "shared": noise(0, CARD_ROWS, WIDE),
            "wide_bias": noise(0.1, WIDE) + 0.3,
            "narrow": noise(0.15, NARROW, HALF),
            "narrow_bias": noise(0.01, NARROW) + 0.1,
            "out": noise(0.2, 2, NARROW),
            "out_bias": noise(0.01, 2),
        }
        self.moments = {
            name: (np.zeros(weights.size, np.float32), np.zeros(weights.size, np.float32))
            for name, weights in self.weights.items()
        }
        self.row_slopes = np.zeros((ROWS, WIDE), np.float32)
        self.swaps = suit_swaps()
        self.steps = 0

    def learn(self, lessons: Array, rate: float, decay: float) -> None:
        """One step of AdamW on the cross-entropy."""
        w = self.weights
        inputs = self.swaps[self.rng.integers(8)].take(lessons[:, :INPUTS])
        targets = lessons[:, INPUTS:].astype(np.float32) / 65535
        sums = np.tile(w["wide_bias"], (len(lessons), 1))
        gather(w["rows"], inputs, sums)
        wide = sums.clip(0, 1)
        gated = wide[:, :HALF] * wide[:, HALF:]
        narrow = np.maximum(gated @ w["narrow"].T + w["narrow_bias"], 0)
        errors = 1 / (1 + np.exp(-(narrow @ w["out"].T + w["out_bias"]).clip(-20, 20))) - targets

        at_narrow = errors @ w["out"] * (narrow > 0)
        at_gated = at_narrow @ w["narrow"]
        at_wide = np.hstack((at_gated * wide[:, HALF:], at_gated * wide[:, :HALF])) * (wide == sums)
        scatter(at_wide, inputs, self.row_slopes)
        slopes = {
            "shared": by_card(self.row_slopes).sum(0),
            "rows": self.row_slopes,
            "wide_bias": at_wide.sum(0),
            "narrow": at_narrow.T @ gated,
            "narrow_bias": at_narrow.sum(0),
            "out": errors.T @ narrow,
            "out_bias": errors.sum(0),
        }
        self.steps += 1
        rate *= min(self.steps / 300, 1) * (1 - 0.999**self.steps) ** 0.5
        shared = w["shared"] * np.float32(1 - rate * decay)
        for name, slope in slopes.items():
            limit = {"rows": 1, "shared": 1, "narrow": 1.9}.get(name, 20)
            kept = 1 - rate * decay if name == "rows" else 1
            settings = np.array([rate, kept, limit, 0.9, 0.999, 1e-4], np.float32)
            adam(w[name].ravel(), slope.ravel(), *self.moments[name], settings)
        by_card(w["rows"])[:] += w["shared"] - shared

    def numbers(self) -> bytes:
        """The weights as whole numbers, laid out as the kernel's `Network` reads them."""
        self.weights["rows"][0] = 0
        self.weights["rows"].clip(-127 / ONE, 127 / ONE, out=self.weights["rows"])
        return b"".join(
            np.rint(self.weights[name] * scale).astype(kind).tobytes()
            for name, (_, scale, kind) in LAYOUT.items()
        )


def from_numbers(numbers: bytes) -> dict[str, Array]:
    weights, at = {}, 0
    for name, (shape, scale, kind) in LAYOUT.items():
        part = np.frombuffer(numbers, kind, np.prod(shape), at)
        weights[name], at = (part.reshape(shape) / scale).astype(np.float32), at + part.nbytes
    return weights | {"shared": by_card(weights["rows"]).mean(0)}
