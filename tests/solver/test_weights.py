import json
import zlib

import pytest

from klondike_qt.engine.rules import Rules
from klondike_qt.solver.fair import weights
from klondike_qt.solver.fair.errors import WeightsError
from klondike_qt.solver.fair.odds import Odds

RULES = Rules.CLASSIC_3
HEAD, _, PACKED = weights.shipped(RULES).read_bytes().partition(b"\n")


def with_head(packed=PACKED, **changes):
    return json.dumps(json.loads(HEAD) | changes).encode() + b"\n" + packed


def test_what_is_written_is_read(tmp_path):
    numbers = (bytes(range(251)) * weights.SIZE)[: weights.SIZE]
    written = weights.Weights(numbers, {RULES: Odds(1.5, 0.25), Rules.VEGAS_1: Odds()})
    weights.write(tmp_path / "file", written)
    assert weights.read(tmp_path / "file", Rules.VEGAS_1) == written


FILES = {
    "missing": (None, "can’t be read"),
    "empty": (b"", "is damaged"),
    "with no head, as in 2.0": (PACKED, "is damaged"),
    "other JSON": (b"[1]\n", "is damaged"),
    "cut short": (with_head(PACKED[:-999]), "is damaged"),
    "sound but short": (with_head(zlib.compress(bytes(2**20))), "is damaged"),
    "one bit off": (with_head(PACKED[:999] + bytes([PACKED[999] ^ 1]) + PACKED[1000:]), "damaged"),
    "other odds": (with_head(games={RULES.value: [9, 9]}), "is damaged"),
    "another shape": (with_head(shape="klondike-0"), "is for another release"),
    "another game": (weights.shipped(Rules.CLASSIC_1).read_bytes(), "is for another game"),
}


@pytest.mark.parametrize("kind", FILES)
def test_any_other_file_is_refused(tmp_path, kind):
    (data, fault), path = FILES[kind], tmp_path / "classic-3.weights"
    if data is not None:
        path.write_bytes(data)
    with pytest.raises(WeightsError, match=f"classic-3.weights .*{fault}"):
        weights.read(path, RULES)
