import runpy
from pathlib import Path

import pytest

from klondike_qt.train.shipped import FOLDER, Shipped

SCRIPT = Path(__file__).parents[2] / "scripts" / "make_puzzles.py"


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(SCRIPT.parent)  # So that what it adds to the path is taken off.
    return runpy.run_path(str(SCRIPT))


def test_a_search_carries_on_and_its_finds_can_be_shipped(script, tmp_path):
    whole, parts, folder = tmp_path / "whole.txt", tmp_path / "parts.txt", tmp_path
    deals = script["HUNTS"][1].deals[7:10]  # The second has a puzzle.
    script["find"](whole, deals)
    script["find"](parts, deals[:2])
    script["find"](parts, deals)
    assert whole.read_text() == parts.read_text()
    script["main"](["tag", str(whole), "--folder", str(folder)])
    shipped = Shipped(pytest.fail, folder)
    assert shipped.rows and all(shipped.puzzle(row.key) for row in shipped.rows)


def test_shipped_puzzles_have_the_tags_that_they_would_be_given_today(script, tmp_path):
    files = sorted(FOLDER.glob("*.tsv"))
    starts = ["".join(file.read_text().splitlines(keepends=True)[:5]) for file in files]
    for file, start in zip(files, starts, strict=True):
        (tmp_path / file.name).write_text(start)
    script["main"](["tag", "--folder", str(tmp_path)])
    tagged = [(tmp_path / file.name).read_text() for file in files]
    assert tagged == starts, "run scripts/make_puzzles.py tag"
