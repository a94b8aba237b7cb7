"""Makes resources/puzzles/. See docs/train.md.

python scripts/make_puzzles.py find FILE [--deals N]
python scripts/make_puzzles.py tag [FILE ...] [--folder FOLDER]

`find` is slow and seeded, and carries on from the last row of FILE. `tag` is quick. It gives each
puzzle its habit and level, and ships the fair ones. With no FILE, it tags the shipped ones afresh.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

# The model players, and the checks of an explanation, are among the benchmarks.
sys.path.append(str(Path(__file__).parents[1] / "benchmarks"))

from puzzle_making import files
from puzzle_making.finding import Finder
from puzzle_making.proving import proved
from puzzle_making.tagging import habit_in, tagged
from tqdm import tqdm

from klondike_qt.analysis.habits import Habit
from klondike_qt.engine.rules import Rules
from klondike_qt.train.puzzle import LEVELS, Puzzle
from klondike_qt.train.shipped import FOLDER


class Hunt(NamedTuple):
    deals: range
    games: tuple[Rules, ...]  # Of each deal, in turn.
    search: Callable[[Finder, int], Iterator[Puzzle]]
    habits: set[Habit]


EVERY_GAME = (*Rules, Rules.THREE_PASS_1)
CLASSIC = Rules.CLASSIC_3, Rules.CLASSIC_1, Rules.CLASSIC_3, Rules.CLASSIC_1, Rules.CLASSIC_3
RARE = {Habit.EARLY_HOME, Habit.GAVE_UP, Habit.MISSED_MOVE}
HUNTS = (
    Hunt(range(700_001, 721_001), EVERY_GAME, Finder.rare_candidates, RARE),
    Hunt(range(721_001, 725_001), (*EVERY_GAME, *CLASSIC), Finder.candidates, set(Habit)),
    Hunt(range(725_001, 726_501), CLASSIC, Finder.blind_candidates, {Habit.LOOK_FIRST}),
)
DEALS = range(HUNTS[0].deals.start, HUNTS[-1].deals.stop)
PLENTY = 125  # Of one habit in one draw. No more are proved, since that is the dear part.


def find(file: Path, deals: range) -> None:
    found = [*files.read([file])] if file.exists() else []
    counts = Counter((habit_in(each.puzzle), each.puzzle.link.draw) for each in found)
    last = max((each.puzzle.link.deal or 0 for each in found), default=0)
    finders = {rules: Finder(rules) for rules in Rules}
    for deal in tqdm([deal for deal in deals if deal > last], disable=None):
        before = len(found)
        for puzzle, habit in _candidates(finders, deal):
            if counts[habit, puzzle.link.draw] < PLENTY and (row := proved(puzzle)):
                counts[habit, puzzle.link.draw] += 1
                found.append(row)
        if found[before:]:
            files.write(file, found)


def _candidates(finders: dict[Rules, Finder], deal: int) -> Iterator[tuple[Puzzle, Habit]]:
    hunt = next(hunt for hunt in HUNTS if deal in hunt.deals)
    for puzzle in hunt.search(finders[hunt.games[deal % len(hunt.games)]], deal):
        if (habit := habit_in(puzzle)) and habit in hunt.habits:
            yield puzzle, habit


def tag(sources: Sequence[Path], folder: Path) -> None:
    """It keeps one puzzle for a table, and one for each habit in a round: more would be alike."""
    found = sorted(files.read(sources), key=lambda each: (each.puzzle.link.deal, each.puzzle.key))
    tables = {row.puzzle.key: row for row in map(tagged, tqdm(found, disable=None)) if row}
    kept: dict[object, files.Found] = {}
    for row in tables.values():
        kept.setdefault((row.puzzle.link.start, row.puzzle.habit), row)
    for habit in Habit:
        rows = [row for row in kept.values() if row.puzzle.habit is habit]
        files.write(folder / f"{habit}.tsv", rows)
        levels = [sum(row.puzzle.level == level for row in rows) for level in LEVELS]
        draw_one = sum(row.puzzle.link.draw == 1 for row in rows)
        print(f"{habit:13}{len(rows):4}, by level {levels}, {draw_one} in draw 1")
    games = Counter(row.puzzle.link.rules.value for row in kept.values())
    print(f"{len(kept)} kept of {len(found)}:", *sorted(games.items()))


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Makes the shipped puzzles.")
    steps = parser.add_subparsers(dest="step", required=True)
    finding, tagging = steps.add_parser("find"), steps.add_parser("tag")
    finding.add_argument("file", type=Path)
    finding.add_argument("--deals", type=int, default=len(DEALS))
    tagging.add_argument("files", nargs="*", type=Path)
    tagging.add_argument("--folder", type=Path, default=FOLDER)
    options = parser.parse_args(arguments)
    if options.step == "find":
        find(options.file, DEALS[: options.deals])
    else:
        tag(options.files or sorted(options.folder.glob("*.tsv")), options.folder)


if __name__ == "__main__":
    main()
