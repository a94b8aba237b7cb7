"""Measures par beside the solver's line, and beside the shortest wins where those are known.

python benchmarks/par.py [--deals 100] [--width W]
"""

import argparse
import csv
import time
from itertools import count, islice
from pathlib import Path
from statistics import mean, median

from klondike_qt.engine import Position, deal, read_link
from klondike_qt.engine.rules import Rules
from klondike_qt.solver import solve
from klondike_qt.solver.exact.shortest import shortest_win

SHORTEST = Path(__file__).parent.parent / "tests" / "cases" / "shortest.tsv"
FIRST_DEAL = 300_001  # These had no part in tuning.


def lengths(positions: list[Position], width: int | None) -> tuple[list[int], list[int], str]:
    """Of the solver's lines and of par's, and the time that par took."""
    pars, times = [], []
    for position in positions:
        started = time.process_time()
        pars.append(len(shortest_win(position, width=width)))
        times.append(time.process_time() - started)
    lines = [len(solve(position).moves) for position in positions]
    return lines, pars, f"CPU median {median(times):.2f} s, most {max(times):.2f} s"


def against_the_shortest(draw: int, width: int | None) -> None:
    with SHORTEST.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    shortest = {read_link(row["link"]).position(): int(row["moves"]) for row in rows}
    positions = [position for position in shortest if position.draw == draw]
    lines, pars, cpu = lengths(positions, width)
    print(f"{len(positions)} tables in draw {draw}, moves over the shortest; {cpu}")
    for name, found in (("solver", lines), ("par", pars)):
        over = [moves - shortest[each] for moves, each in zip(found, positions, strict=True)]
        near = mean(moves <= 10 for moves in over)
        print(f"  {name:7} median {median(over):g}, most {max(over)}, within 10: {near:.0%}")


def against_the_solver(rules: Rules, deals: int, width: int | None) -> None:
    dealt = (deal(number, rules.draw, rules.variant) for number in count(FIRST_DEAL))
    positions = list(islice((each for each in dealt if solve(each).moves), deals))
    lines, pars, cpu = lengths(positions, width)
    print(f"{rules.value}: median moves, solver {median(lines):g}, par {median(pars):g}; {cpu}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100, help="winnable ones, of each game")
    parser.add_argument("--width", type=int)
    options = parser.parse_args()
    for draw in (1, 3):
        against_the_shortest(draw, options.width)
    for rules in Rules if options.deals else ():
        against_the_solver(rules, options.deals, options.width)


if __name__ == "__main__":
    main()
