"""Checks the solver's verdicts, and measures it beside lonelybot's counts of states.

python benchmarks/solver.py [--first 1] [--last 1000] [--seconds S]

Without --seconds the budget is large enough to decide nearly any deal. Exits with 1 if a verdict
contradicts tests/cases.
"""

import argparse
import csv
import math
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from statistics import median

from klondike_qt.engine import Position, deal, read_link
from klondike_qt.solver import Cancel, Solution, Verdict, solve
from klondike_qt.solver.exact.build import is_compiled

CASES = Path(__file__).parent.parent / "tests" / "cases"
PUBLISHED_SHARES = {1: 0.9048, 3: 0.81945}  # Blake and Gent.
AMPLE_MEMORY = 2**31
HARD_DEAL = (2729, 3)


def rows(name: str) -> list[dict[str, str]]:
    with (CASES / f"{name}.tsv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def contradicts(solution: Solution, verdict: str) -> bool:
    return {solution.verdict, verdict} == {Verdict.WINNABLE, Verdict.UNWINNABLE}


def percentile(values: list[int] | list[float], percent: int) -> float:
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


def effort(states: list[int]) -> str:
    median_, p95, p99 = (percentile(states, percent) for percent in (50, 95, 99))
    return f"{sum(states):,} in all; median {median_:,}, p95 {p95:,}, p99 {p99:,}"


def measure_deals(numbers: range, draw: int, seconds: float | None) -> int:
    """Returns how many verdicts are wrong."""
    started = time.process_time()
    solutions = {
        number: solve(deal(number, draw), seconds=seconds)
        if seconds
        else solve(deal(number, draw), memory=AMPLE_MEMORY)
        for number in numbers
    }
    cpu = time.process_time() - started
    verdicts = Counter(solution.verdict for solution in solutions.values())
    unknown = [number for number in numbers if solutions[number].verdict is Verdict.UNKNOWN]
    share = verdicts[Verdict.WINNABLE] / len(numbers)
    margin = 1.96 * math.sqrt(share * (1 - share) / len(numbers))
    times = [solution.seconds * 1000 for solution in solutions.values()]
    lengths = [len(solution.moves) for solution in solutions.values() if solution.moves]

    print(f"draw {draw}, deals {numbers[0]:,}-{numbers[-1]:,}: {cpu:.1f} s CPU")
    print(f"  decided    {1 - len(unknown) / len(numbers):.2%}; unknown: {unknown or 'none'}")
    print(f"  winnable   {share:.2%} +/- {margin:.2%}; published {PUBLISHED_SHARES[draw]:.3%}")
    print(f"  ms         median {median(times):.1f}, p95 {percentile(times, 95):.1f}")
    if lengths:
        print(f"  moves      median {median(lengths):g}, longest {max(lengths)}")
    print(f"  states     {effort([solution.states for solution in solutions.values()])}")

    known = [r for r in rows("verdicts") if int(r["draw"]) == draw and int(r["deal"]) in numbers]
    wrong = sum(contradicts(solutions[int(row["deal"])], row["verdict"]) for row in known)
    if len(known) == len(numbers):
        print(f"  lonelybot  {effort([int(row['lonelybot_states']) for row in known])}")
    print(f"  wrong      {wrong} of {len(known):,} with a reference verdict")
    return wrong


def check(name: str, known: list[tuple[Position, str]], seconds: float | None) -> int:
    cases = [(solve(position, seconds=seconds), verdict) for position, verdict in known]
    wrong = sum(contradicts(solution, verdict) for solution, verdict in cases)
    unknown = sum(solution.verdict is Verdict.UNKNOWN for solution, _ in cases)
    print(f"{len(cases)} {name}: {wrong} wrong, {unknown} unknown")
    return wrong


def measure_cancelling() -> None:
    """How long a hard search takes to return, once cancelled at various moments."""
    delays = []
    with ThreadPoolExecutor(1) as pool:
        for tenths in range(1, 11):
            cancel = Cancel()
            running = pool.submit(solve, deal(*HARD_DEAL), cancel=cancel)
            if not wait([running], tenths / 10).done:
                cancelled = time.perf_counter()
                cancel.cancel()
                running.result()
                delays.append((time.perf_counter() - cancelled) * 1000)
    if delays:
        print(f"cancelling: median {median(delays):.1f} ms, longest {max(delays):.1f} ms")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--last", type=int, default=1000)
    parser.add_argument("--seconds", type=float, help="for each position, with the default memory")
    options = parser.parse_args()
    print("compiled" if is_compiled() else "uncompiled")
    numbers = range(options.first, options.last + 1)
    wrong = sum(measure_deals(numbers, draw, options.seconds) for draw in (1, 3))
    positions = [(read_link(row["link"]).position(), row["verdict"]) for row in rows("positions")]
    wrong += check("mid-game positions", positions, options.seconds)
    limited = [
        (deal(int(row["deal"]), int(row["draw"]), row["variant"]), row["verdict"])
        for row in rows("limited-passes")
    ]
    wrong += check("deals with limited passes", limited, options.seconds)
    measure_cancelling()
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
