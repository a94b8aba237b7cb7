"""The networks' files, which scripts/make_player.py makes.

A file starts with a line of JSON: the shape of the network, each game that it plays with that
game's odds, and a checksum. Then comes zlib data: a block of rows that is typical of a card, and
the weights as the kernel reads them, but with that block taken from each card's, byte by byte.
That saves a quarter.
"""

import json
import zlib
from pathlib import Path
from typing import NamedTuple

from klondike_qt.assets import asset
from klondike_qt.engine.rules import Rules
from klondike_qt.solver.fair.errors import WeightsError
from klondike_qt.solver.fair.kernel.inputs import CARD_ROWS, FIRST_CARD_ROW, INPUTS, ROWS
from klondike_qt.solver.fair.kernel.native import HEAD, NARROW, WIDE
from klondike_qt.solver.fair.odds import Odds

# The first number goes up when an input changes its meaning, which the sizes would not show.
SHAPE = f"klondike-1/{INPUTS}/{ROWS}/{WIDE}/{NARROW}"
SIZE = HEAD.size + ROWS * WIDE
_BLOCK = CARD_ROWS * WIDE
_FIRST = HEAD.size + FIRST_CARD_ROW * WIDE
_CARDS = slice(_FIRST, _FIRST + 52 * _BLOCK)


class Weights(NamedTuple):
    numbers: bytes  # As the kernel's `Network` reads them.
    odds: dict[Rules, Odds]  # For each game that they play.


def shipped(rules: Rules) -> Path:
    """Two games have the same moves. They share a network, which is told if it plays for money."""
    trained_as = Rules.VEGAS_3 if rules is Rules.THREE_PASS_3 else rules
    return asset("player", f"{trained_as.value}.weights")


def read(path: Path, rules: Rules) -> Weights:
    """Raises WeightsError for any file but a whole one that plays this game."""
    try:
        line, _, packed = path.read_bytes().partition(b"\n")
        head = json.loads(line)
        if head["shape"] != SHAPE:
            raise WeightsError(path, "is for another release")
        data = bytearray(zlib.decompress(packed))
        if len(data) != _BLOCK + SIZE or head["checksum"] != _checksum(head["games"], packed):
            raise WeightsError(path, "is damaged")
        odds = {Rules(game): Odds(*pair) for game, pair in head["games"].items()}
    except OSError as error:
        raise WeightsError(path, "can’t be read") from error
    except (ValueError, LookupError, TypeError, zlib.error) as error:
        raise WeightsError(path, "is damaged") from error
    if rules not in odds:
        raise WeightsError(path, "is for another game")
    numbers = data[_BLOCK:]
    numbers[_CARDS] = _added(numbers[_CARDS], data[:_BLOCK] * 52)
    return Weights(bytes(numbers), odds)


def write(path: Path, weights: Weights) -> None:
    numbers = bytearray(weights.numbers)
    signed = memoryview(numbers[_CARDS]).cast("b")
    medians = [sorted(signed[at::_BLOCK])[26] for at in range(_BLOCK)]
    numbers[_CARDS] = _added(numbers[_CARDS], bytearray(-each & 255 for each in medians) * 52)
    packer = zlib.compressobj(9, memLevel=9, strategy=zlib.Z_RLE)
    packed = packer.compress(bytes(each & 255 for each in medians) + numbers) + packer.flush()
    games = {rules.value: odds for rules, odds in weights.odds.items()}
    head = {"shape": SHAPE, "games": games, "checksum": _checksum(games, packed)}
    path.write_bytes(json.dumps(head).encode() + b"\n" + packed)


def _checksum(games: object, packed: bytes) -> str:
    return f"{zlib.crc32(json.dumps(games).encode() + packed):08x}"


def _added(first: bytearray, second: bytearray) -> bytes:
    """Adds every byte at once, with no carry from one to the next."""
    one, other, signs = (int.from_bytes(each) for each in (first, second, b"\x80" * len(first)))
    return (((one & ~signs) + (other & ~signs)) ^ ((one ^ other) & signs)).to_bytes(len(first))
