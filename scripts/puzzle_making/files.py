"""A puzzle with its measurements, as a row of a file."""

import csv
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from klondike_qt.engine import read_link
from klondike_qt.engine.moves import read_moves, write_moves
from klondike_qt.train.puzzle import Puzzle

HEADING = "link\tright\twrong\thabit\tlevel\tlead\tguessed\tplanned\n"


class Found(NamedTuple):
    """The figures rest on the coach's, and not on its habits or words, so tagging keeps them."""

    puzzle: Puzzle
    lead: int  # Of the right line, played out.
    guessed: int  # How many in 100 solve it who move at random.
    planned: bool  # The shortest plan that turns up a card, deepest column first, solves it.

    def row(self) -> str:
        link, right, wrong, habit, level = self.puzzle
        cells = link, write_moves(right), write_moves(wrong), habit or "", level
        return "\t".join(map(str, (*cells, self.lead, self.guessed, int(self.planned)))) + "\n"


def read(files: Iterable[Path]) -> Iterator[Found]:
    """With no tags."""
    for file in files:
        for row in csv.DictReader(file.read_text("utf-8").splitlines(), delimiter="\t"):
            lines = read_moves(row["right"]), read_moves(row["wrong"])
            figures = int(row["lead"]), int(row["guessed"]), row["planned"] == "1"
            yield Found(Puzzle(read_link(row["link"]), *lines), *figures)


def write(file: Path, rows: Iterable[Found]) -> None:
    draft = file.with_suffix(".part")  # So that a run may be stopped at any moment.
    draft.write_text(HEADING + "".join(map(Found.row, rows)), "utf-8", newline="\n")
    draft.replace(file)
