import runpy
from pathlib import Path

import pytest

from klondike_qt.train.shipped import Shipped

SCRIPT = Path(__file__).parents[2] / "scripts" / "make_puzzles.py"


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(SCRIPT.parent)  # So that what it adds to the path is taken off.
    return runpy.run_path(str(SCRIPT))


def test_a_search_carries_on_and_its_finds_can_be_shipped(script, tmp_path):
    whole, parts, folder = tmp_path / "whole.txt", tmp_path / "parts.txt", tmp_path
    deals = script["DEALS"][-12:]
    script["find"](whole, deals)
    script["find"](parts, deals[:6])
    script["find"](parts, deals)
    assert whole.read_text() == parts.read_text()
    script["main"](["tag", str(whole), "--folder", str(folder)])
    shipped = Shipped(pytest.fail, folder)
    assert shipped.rows and all(shipped.puzzle(row.key) for row in shipped.rows)
