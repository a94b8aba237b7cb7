"""How often a pupil that follows the lessons wins, and what it loses without each of them.

python benchmarks/pupil.py [--draw 3] [--first 700001] [--deals 20000]
"""

import argparse
import shutil
import subprocess
import sys
from math import sqrt
from pathlib import Path
from statistics import fmean, pstdev
from tempfile import TemporaryDirectory

from klondike_qt.analysis.habits import Habit
from klondike_qt.engine import deal
from klondike_qt.engine.rules import DRAW_MODES

REPLAY_EVERY = 100  # Deals, through the real engine.


def compile_into(folder: str) -> None:
    """So that the pupil is imported from there, where it runs many times as fast."""
    sources = [shutil.copy(path, folder) for path in Path(__file__).parent.glob("pupil_*.py")]
    command = [sys.executable, "-m", "Cython.Build.Cythonize", "--inplace", "--quiet", *sources]
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    sys.path.insert(0, folder)


def report(draw: int, deals: range) -> None:
    from pupil_dealer import Dealer, replayed
    from pupil_rules import Pupil

    habits = [habit for habit in Habit if draw > 1 or habit is not Habit.STOCK_SHIFT]
    pupils = {habit: Pupil(without=habit) for habit in (None, *habits)}
    wins: dict[Habit | None, list[int]] = {habit: [] for habit in pupils}
    for number in deals:
        opening = deal(number, draw)
        dealer = Dealer(opening)
        for habit, pupil in pupils.items():
            won, choices = dealer.play(pupil)
            if number % REPLAY_EVERY == 0 and replayed(opening, choices).is_won != won:
                raise SystemExit(f"The engine ends deal {number} differently.")
            wins[habit].append(won)
    print(f"Draw {draw}: wins {_percent(wins[None])} of {len(deals):,}. Without a lesson, it loses")
    for habit in habits:
        losses = [a - b for a, b in zip(wins[None], wins[habit], strict=True)]
        print(f"  {habit:14}{_percent(losses)}", flush=True)


def _percent(values: list[int]) -> str:
    """With its 95% margin."""
    return f"{100 * fmean(values):4.1f} ± {196 * pstdev(values) / sqrt(len(values)):.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures the lessons on a model pupil.")
    parser.add_argument("--draw", type=int, choices=DRAW_MODES)
    parser.add_argument("--first", type=int, default=700_001, help="the first deal's number")
    parser.add_argument("--deals", type=int, default=20_000)
    options = parser.parse_args()
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        compile_into(folder)
        for draw in [options.draw] if options.draw else DRAW_MODES:
            report(draw, range(options.first, options.first + options.deals))


if __name__ == "__main__":
    main()
