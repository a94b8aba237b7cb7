"""Checks the bands of difficulty on fresh deals, with players that had no part in defining them.

python benchmarks/difficulty.py [--deals 1000]
"""

import argparse
import time
from itertools import count, islice

from following import advice_wins
from naive_player import naive_end

from klondike_qt.engine import deal
from klondike_qt.engine.rules import Rules
from klondike_qt.solver import Verdict, solve
from klondike_qt.solver.difficulty import Difficulty, rate

FIRST = 500_001  # The bands were set on deals below 1,000.


def check(draw: int, wanted: int) -> None:
    winnable = (
        number
        for number in count(FIRST)
        if solve(deal(number, draw), states=100_000).verdict is Verdict.WINNABLE
    )
    numbers = list(islice(winnable, wanted))
    start = time.process_time()
    bands = {number: rate(number, Rules.of(draw)) for number in numbers}
    print(f"draw {draw}: {(time.process_time() - start) / wanted * 1e3:.0f} ms CPU a rating")
    for band in Difficulty:
        members = [number for number in numbers if bands[number] is band]
        naive = sum(naive_end(deal(number, draw)).is_won for number in members)
        hints = sum(advice_wins(deal(number, draw)) for number in members)
        size = len(members) or 1
        print(
            f"  {band:6} {len(members) / wanted:6.1%} of deals;"
            f" naive play wins {naive / size:.1%}, hints {hints / size:.1%}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description="Checks the bands of difficulty.")
    parser.add_argument("--deals", type=int, default=1000, help="per draw mode (default 1000)")
    wanted = parser.parse_args().deals
    if wanted < 1:
        parser.error("--deals must be at least 1")
    for draw in (1, 3):
        check(draw, wanted)


if __name__ == "__main__":
    main()
