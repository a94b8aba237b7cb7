"""Plain Python for the network's arithmetic in native.pxi. Keep the two alike."""

import struct
from array import array
from functools import cache
from math import exp
from operator import mul
from typing import TypeAlias

from klondike_qt.solver.exact.kernel.native import Arena, Int, Ints

Real: TypeAlias = float
Reals: TypeAlias = list[float]

WIDE, HALF, NARROW, ONE = 256, 128, 32, 128
HEAD = struct.Struct(f"<{3 * NARROW + 2}i{WIDE + NARROW * HALF}h")
LANES = struct.Struct(f"<{WIDE}H")
MIDDLE = 1 << 15


def reals(arena: Arena, length: Int) -> Reals:
    return [0.0] * length


class Network:
    """Sums a row of weights for each input, multiplies the two halves, and adds a narrow layer."""

    def __init__(self, blob: bytes) -> None:
        head = iter(HEAD.unpack_from(blob))

        def take(length: int) -> list[int]:
            return [next(head) for _ in range(length)]

        def lanes(numbers: "list[int] | array[int]") -> int:
            """A row as one long number, which Python adds far faster than a list."""
            return sum(number << 16 * lane for lane, number in enumerate(numbers))

        self.narrow_bias = take(NARROW)
        self.out = list(zip((take(NARROW), take(NARROW)), take(2), strict=True))
        self.wide_bias = lanes([bias + MIDDLE for bias in take(WIDE)])
        self.narrow = [take(HALF) for _ in range(NARROW)]
        rows = array("b", blob[HEAD.size :])
        self.row = cache(lambda index: lanes(rows[index * WIDE : (index + 1) * WIDE]))
        self.chance = self.share = 0.0

    def feed(self, inputs: Ints) -> None:
        sums = LANES.unpack(sum(map(self.row, inputs), self.wide_bias).to_bytes(2 * WIDE, "little"))
        wide = [0 if n < MIDDLE else ONE if n > MIDDLE + ONE else n - MIDDLE for n in sums]
        gated = list(map(mul, wide[:HALF], wide[HALF:]))
        narrow = [
            max(sum(map(mul, gated, row), bias), 0) >> 12
            for row, bias in zip(self.narrow, self.narrow_bias, strict=True)
        ]
        self.chance, self.share = (
            1 / (1 + exp(-sum(map(mul, narrow, row), bias) / 2**20)) for row, bias in self.out
        )
