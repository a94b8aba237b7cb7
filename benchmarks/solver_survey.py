"""Decides many fresh deals, for each game's winnable share and its worst deals.

python benchmarks/solver_survey.py [--first 300001] [--deals 10000] [GAME]...

Lines are not shortened, which would add about 2 ms to a win. Times are CPU time.
"""

import argparse
import math
import time
from heapq import nlargest
from typing import NamedTuple

from klondike_qt.engine import deal
from klondike_qt.engine.rules import Rules
from klondike_qt.solver import Verdict
from klondike_qt.solver.exact.ladder import decide
from klondike_qt.solver.exact.solving import VERDICTS, make_budget


class Trial(NamedTuple):
    seconds: float
    states: int
    number: int
    verdict: Verdict


def try_deal(number: int, rules: Rules) -> Trial:
    position, budget = deal(number, rules.draw, rules.variant), make_budget()
    started = time.process_time()
    verdict = VERDICTS[decide(position, budget).winnable]
    return Trial(time.process_time() - started, budget.states_spent(), number, verdict)


def survey(numbers: range, rules: Rules) -> None:
    trials = [try_deal(number, rules) for number in numbers]
    decided = [trial for trial in trials if trial.verdict is not Verdict.UNKNOWN]
    share = sum(trial.verdict is Verdict.WINNABLE for trial in trials) / len(trials)
    margin = 1.96 * math.sqrt(share * (1 - share) / len(trials))
    print(f"{rules.value}, deals {numbers[0]:,}-{numbers[-1]:,}")
    print(f"  winnable     {share:.2%} +/- {margin:.2%}")
    print(f"  mean states  {sum(trial.states for trial in trials) / len(trials):,.0f}")
    for limit in (1, 5, math.inf):
        late = len(trials) - sum(trial.seconds <= limit for trial in decided)
        print(f"  undecided after {limit} s: {late}")
    for seconds, states, number, verdict in nlargest(6, trials):
        print(f"  deal {number}: {verdict}, {states:,} states, {seconds:.2f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Decides many fresh deals.")
    parser.add_argument("games", nargs="*", type=Rules, metavar="GAME", help="such as vegas-3")
    parser.add_argument("--first", type=int, default=300_001)
    parser.add_argument("--deals", type=int, default=10_000)
    options = parser.parse_args()
    if options.deals < 1:
        parser.error("--deals must be at least 1")
    for rules in options.games or Rules:
        survey(range(options.first, options.first + options.deals), rules)


if __name__ == "__main__":
    main()
