"""Plays out a sample of the shipped puzzles on fresh shuffles, and times and checks their marking.

python benchmarks/puzzles.py [--puzzles 100] [--shuffles 400] [--seed 1]
"""

import argparse
import time
from collections.abc import Iterator
from random import Random
from statistics import fmean, median, quantiles, stdev

from fair_player import mean
from model_players import LADDER, play
from planner import legs
from tqdm import tqdm

from klondike_qt.analysis.judging import COSTLY, MISTAKE
from klondike_qt.engine.cards import UNKNOWN
from klondike_qt.engine.verdicts import Prospect
from klondike_qt.solver import Cancel
from klondike_qt.solver.fair.arrangements import arranged, unseen_cards
from klondike_qt.solver.fair.player import Player
from klondike_qt.train.marking import Outcome, mark
from klondike_qt.train.play_outs import leads
from klondike_qt.train.puzzle import Line, Puzzle
from klondike_qt.train.shipped import Shipped

FRESH = 1_000_000  # No seed from here up is used in finding or marking.


def lead(puzzle: Puzzle, line: Line, shuffles: int) -> tuple[float, float]:
    """Of the right line over this one, with its standard error."""
    player, seeds = Player(puzzle.link.rules, Cancel()), range(FRESH, FRESH + shuffles)
    found = leads(player, puzzle.view, puzzle.right, line, seeds)
    return fmean(found), stdev(found) / shuffles**0.5


def report_leads(puzzles: list[Puzzle], shuffles: int) -> None:
    found = [lead(each, each.wrong, shuffles) for each in tqdm(puzzles, disable=None, leave=False)]
    gains = [gain for gain, _ in found]
    print(
        f"In {len(found)} puzzles, on {shuffles} shuffles, the right line leads by {mean(gains)},"
        f" and by {min(gains):.1f} at least. It is ahead in {sum(gain > 0 for gain in gains)}, by"
        f" two standard errors in {sum(gain > 2 * error for gain, error in found)}, and by"
        f" {MISTAKE} or more in {sum(gain >= MISTAKE for gain in gains)}."
    )


def planners_lead(puzzle: Puzzle, shuffles: int) -> float:
    """The same, where a player with no network plays on."""
    view, found = puzzle.view, []
    unseen, recycled = unseen_cards(view), UNKNOWN not in view.stock
    for seed in range(FRESH, FRESH + shuffles):
        dealt = arranged(view, Random(seed).sample(unseen, len(unseen)))
        starts = (dealt.after(line) for line in (puzzle.right, puzzle.wrong))
        ends = (each.after(play(LADDER["planner-2"], each, recycled=recycled)) for each in starts)
        right, wrong = (Prospect.if_stopped(end).value for end in ends)
        found.append(right - wrong)
    return fmean(found)


def guesses(puzzle: Puzzle, rng: Random, seconds: list[float]) -> Iterator[tuple[Line, Outcome]]:
    """Random answers, marked move by move as in a sitting. The shipped lines are left out."""
    for _ in range(3):
        line: Line = ()
        outcome, moves = Outcome.GO_ON, list(rng.choice([*legs(puzzle.view)] or [()]))
        while moves and outcome is Outcome.GO_ON:
            line, began = (*line, moves.pop(0)), time.process_time()
            outcome = mark(puzzle, line, Cancel()).outcome
            seconds.append(time.process_time() - began)
            if outcome is Outcome.GO_ON and not moves:
                moves = list(rng.choice([*legs(puzzle.view.after(line))] or [()]))
        if outcome is not Outcome.GO_ON and line not in (puzzle.right, puzzle.wrong):
            yield line, outcome


def report_marks(puzzles: list[Puzzle], shuffles: int, rng: Random) -> None:
    seconds: list[float] = []
    costs: dict[Outcome, list[float]] = {Outcome.RIGHT: [], Outcome.WRONG: []}
    for puzzle in tqdm(puzzles, disable=None, leave=False):
        for line, outcome in dict(guesses(puzzle, rng, seconds)).items():
            costs[outcome].append(lead(puzzle, line, shuffles)[0])
    right, wrong = costs.values()
    print(
        f"Of other answers, {len(right)} were marked right: played out they cost {mean(right)},"
        f" and {sum(cost >= MISTAKE for cost in right)} cost {MISTAKE} or more. {len(wrong)} were"
        f" marked wrong: they cost {mean(wrong)}, {sum(cost < COSTLY for cost in wrong)} cost under"
        f" {COSTLY}, and {sum(cost <= 0 for cost in wrong)} cost nothing."
    )
    print(
        f"CPU for each of {len(seconds)} marks: median {1000 * median(seconds):.0f} ms, 95th"
        f" percentile {1000 * quantiles(seconds, n=20)[-1]:.0f} ms, worst {1000 * max(seconds):.0f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures the shipped puzzles.")
    parser.add_argument("--puzzles", type=int, default=100)
    parser.add_argument("--shuffles", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1, help="of the sample")
    options = parser.parse_args()
    began, shipped = time.process_time(), Shipped(print)
    print(f"{len(shipped.rows)} puzzles listed in {1000 * (time.process_time() - began):.0f} ms")
    rng = Random(options.seed)
    sample = (shipped.puzzle(row.key) for row in rng.sample(shipped.rows, options.puzzles))
    puzzles = [puzzle for puzzle in sample if puzzle]
    report_leads(puzzles, options.shuffles)
    shuffles = options.shuffles // 10
    planned = [planners_lead(each, shuffles) for each in tqdm(puzzles, disable=None, leave=False)]
    print(f"Played on by a planner, on {shuffles} shuffles, it leads by {mean(planned)}.")
    report_marks(puzzles, options.shuffles, rng)


if __name__ == "__main__":
    main()
