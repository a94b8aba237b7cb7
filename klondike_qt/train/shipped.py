"""The puzzles in resources/puzzles/. See docs/train.md."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from klondike_qt.analysis.habits import Habit
from klondike_qt.assets import asset
from klondike_qt.engine import read_link
from klondike_qt.engine.moves import read_moves
from klondike_qt.engine.rules import Rules
from klondike_qt.train.puzzle import LEVELS, Puzzle

FOLDER = asset("puzzles")
COLUMNS = {"link", "right", "wrong", "habit", "level"}
_DEAL = re.compile(r"deal/\d+")


class Row(NamedTuple):
    """Enough to choose a puzzle by. Its moves have not been read."""

    key: str  # Its link.
    rules: Rules
    habit: Habit
    level: int
    right: str
    wrong: str
    place: str  # The file and line.


class Shipped:
    """A damaged row or file is left out, and `log` is told why, once."""

    def __init__(self, log: Callable[[str], object], folder: Path = FOLDER) -> None:
        self._log = log
        files = sorted(folder.glob("*.tsv"))
        self._rows = {row.key: row for file in files for row in self._read(file)}

    @property
    def rows(self) -> list[Row]:
        return list(self._rows.values())

    def puzzle(self, key: str) -> Puzzle | None:
        """None if there is no such row, or if playing it through shows it to be damaged."""
        if not (row := self._rows.get(key)):
            return None
        try:
            lines = read_moves(row.right), read_moves(row.wrong)
            puzzle = Puzzle(read_link(key), *lines, row.habit, row.level)
            puzzle.check()
            if puzzle.key != key:
                raise ValueError("the link is not as the game writes it")
        except ValueError as error:
            del self._rows[key]
            self._skip(row.place, error)
            return None
        return puzzle

    def _read(self, file: Path) -> Iterator[Row]:
        try:
            heading, *lines = file.read_text("utf-8-sig", errors="replace").splitlines()
            if missing := COLUMNS.difference(heading.split("\t")):
                raise ValueError(f"there is no column for {min(missing)}")
        except (OSError, ValueError) as error:
            self._skip(file.name, error)
            return
        for number, line in enumerate(lines, 2):
            place = f"{file.name}, line {number}"
            try:
                if line:
                    yield _row(dict(zip(heading.split("\t"), line.split("\t"), strict=True)), place)
            except ValueError as error:
                self._skip(place, error)

    def _skip(self, place: str, error: Exception) -> None:
        self._log(f"Skipped a damaged puzzle in {place}: {error!r}")


def _row(cells: dict[str, str], place: str) -> Row:
    link, level = cells["link"], int(cells["level"])
    if level not in LEVELS:
        raise ValueError(f"there is no level {level}")
    if not cells["wrong"]:
        raise ValueError("there is no tempting line")
    rules = _rules(_DEAL.sub("deal/1", link.partition("&moves=")[0]))
    return Row(link, rules, Habit(cells["habit"]), level, cells["right"], cells["wrong"], place)


@cache  # With one number for every deal, there are just six links to read.
def _rules(link: str) -> Rules:
    return read_link(link).rules
