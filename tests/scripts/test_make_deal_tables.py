import runpy
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "scripts" / "make_deal_tables.py"


def make(tables, folder, *more):
    runpy.run_path(str(SCRIPT))["main"]([tables, "--count", "2", "--folder", str(folder), *more])


def numbers(folder, pattern):
    return [number for path in folder.glob(pattern) for number in path.read_text().split()]


def test_it_writes_daily_and_then_rated_tables(tmp_path):
    make("daily", tmp_path)
    daily = numbers(tmp_path, "*daily.txt")
    make("rated", tmp_path)
    assert numbers(tmp_path, "*daily.txt") == daily
    assert len(list(tmp_path.glob("*.txt"))) == 2 + 6 * 3
    assert len(set(numbers(tmp_path, "vegas-draw-1-*"))) == 2
    assert len(set(numbers(tmp_path, "draw-1-*"))) == len(set(numbers(tmp_path, "draw-3-*"))) == 4


def test_it_can_rate_one_game_alone(tmp_path):
    make("daily", tmp_path)
    make("rated", tmp_path, "--game", "vegas-3")
    rated = {path.name for path in tmp_path.iterdir() if "daily" not in path.name}
    assert rated == {f"vegas-draw-3-{band}.txt" for band in ("easy", "medium", "hard")}


def test_it_refuses_to_rewrite_a_daily_table(tmp_path):
    (tmp_path / "draw-3-daily.txt").write_text("617\n")
    with pytest.raises(SystemExit, match="must never change"):
        make("daily", tmp_path)
    assert numbers(tmp_path, "*.txt") == ["617"]


def test_rated_tables_wait_for_the_daily_ones(tmp_path):
    with pytest.raises(SystemExit, match="is missing"):
        make("rated", tmp_path)
