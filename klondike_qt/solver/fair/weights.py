"""The networks' files, which scripts/make_player.py makes.

A file is zlib data: a block of rows that is typical of a card, and then the weights as the kernel
reads them, but with that block taken from each card's, byte by byte. That saves a quarter.
"""

import zlib
from pathlib import Path

from klondike_qt.assets import asset
from klondike_qt.engine.rules import Rules
from klondike_qt.solver.fair.kernel.inputs import CARD_ROWS
from klondike_qt.solver.fair.kernel.native import HEAD, WIDE

BLOCK = CARD_ROWS * WIDE
CARDS = slice(HEAD.size + WIDE, HEAD.size + WIDE + 52 * BLOCK)


def path(rules: Rules) -> Path:
    """Two games have the same moves. They share a network, which is told if it plays for money."""
    trained_as = Rules.VEGAS_3 if rules is Rules.THREE_PASS_3 else rules
    return asset("player", f"{trained_as.value}.weights")


def unpack(packed: bytes) -> bytes:
    weights = bytearray(zlib.decompress(packed))
    typical = int.from_bytes(weights[:BLOCK] * 52)
    del weights[:BLOCK]
    own, signs = int.from_bytes(weights[CARDS]), int.from_bytes(b"\x80" * 52 * BLOCK)
    # Adds every byte at once, with no carry from one to the next.
    sums = ((own & ~signs) + (typical & ~signs)) ^ ((own ^ typical) & signs)
    weights[CARDS] = sums.to_bytes(52 * BLOCK)
    return bytes(weights)
