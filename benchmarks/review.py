"""Reviews weak players' rounds: their luck should average nothing, and their marks be borne out.

python benchmarks/review.py [GAME ...] [--rounds 500] [--marks 100] [--rollouts 400]
"""

import argparse
import time
from random import Random
from statistics import fmean, median, stdev
from typing import NamedTuple

from fair_player import mean
from model_players import bookish, hasty, play
from tqdm import trange

from klondike_qt.analysis.judging import MISTAKE, MOST_ROLLOUTS, Judgement
from klondike_qt.analysis.review import review
from klondike_qt.engine import Link, Position
from klondike_qt.engine.rules import Rules
from klondike_qt.engine.views import views_along
from klondike_qt.solver import Cancel
from klondike_qt.solver.fair.match import follow, results_less_luck, shuffled
from klondike_qt.solver.fair.player import Player
from klondike_qt.solver.fair.rollouts import gains
from klondike_qt.solver.fair.searcher import searcher_for

SEED = 13
Mark = tuple[Position, Judgement]


class Round(NamedTuple):
    luck: float
    lean: float  # The same, less the luck at a glance. That averages nothing, and takes out noise.
    cost: float
    left: float
    marks: list[Mark]
    seconds: list[float]  # Of CPU, to each move's judgement.


def reviewed(link: Link) -> Round:
    began, seconds = time.process_time(), []
    for found in review(link, Cancel()):
        seconds.append(time.process_time() - began)
        if len(found.judgements) == len(link.moves):
            break
    views = list(views_along(link, as_written=False))
    turns = list(zip(views, (*link.moves, None), strict=True))
    results = results_less_luck(Player(link.rules, Cancel()), turns)
    first, last = results[0][1], results[-1][1]
    at_a_glance = last.money - first.money if link.rules.for_money else 100 * (last.won - first.won)
    marks = [mark for mark in zip(views, found.judgements, strict=False) if mark[1].fault]
    cost = sum(each.cost for each in found.judgements)
    return Round(found.luck, found.luck - at_a_glance, cost, found.left, marks, seconds)


def weak_round(rules: Rules, number: int) -> Round:
    start = shuffled(rules, SEED, number)
    moves = play(bookish if number % 2 else hasty, start)
    return reviewed(Link.to_table(start)._replace(moves=tuple(moves)))


def report(rules: Rules, rounds: list[Round]) -> None:
    luck, lean, cost, left = map(mean, zip(*(each[:4] for each in rounds), strict=True))
    marks = fmean(len(each.marks) for each in rounds)
    print(f"{rules.value}, {len(rounds)} rounds: luck {luck}, or {lean} with the noise out")
    print(f"  cost {cost}, left {left}, {marks:.2f} marks a round", flush=True)


def time_long_rounds(games: list[Rules], each: int) -> None:
    """Weak players' rounds are short, so these are the coach's own, which it is made to forget."""
    links = []
    for rules in games:
        for number in range(each):
            start = shuffled(rules, SEED, number)
            moves = [move for _, move in follow(Player(rules, Cancel()), start) if move]
            links += [Link.to_table(start)._replace(moves=tuple(moves))] * (len(moves) >= 100)
    searcher_for.cache_clear()
    times = [reviewed(link).seconds for link in links]
    firsts, paces = [each[10] for each in times], [each[-1] * 150 / len(each) for each in times]
    print(
        f"In {len(times)} rounds of 100 moves or more, CPU to the tenth move: median"
        f" {median(firsts):.2f} s, worst {max(firsts):.2f} s;"
        f" for 150 moves: median {median(paces):.2f} s, worst {max(paces):.2f} s"
    )


def check_marks(marks: list[Mark], rollouts: int) -> None:
    def true_cost(view: Position, judged: Judgement) -> tuple[float, float]:
        fresh = range(MOST_ROLLOUTS, MOST_ROLLOUTS + rollouts)  # None that the review itself used.
        better, player = judged.better, Player(view.rules, Cancel())
        found = list(gains(player, view, better, judged.move, fresh))
        return fmean(found), stdev(found) / rollouts**0.5

    costs = [true_cost(*mark) for mark in marks]
    print(
        f"Of {len(costs)} marks, by {rollouts} rollouts of each move: "
        f"{sum(cost > 2 * error for cost, error in costs)} lose by over two standard errors, "
        f"{sum(cost >= MISTAKE / 2 for cost, _ in costs)} by half a mistake or more, and "
        f"{sum(cost >= MISTAKE for cost, _ in costs)} by a whole one. Mean cost: "
        f"{fmean(cost for cost, _ in costs):.1f}, judged {fmean(j.cost for _, j in marks):.1f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures the review.")
    parser.add_argument("rules", nargs="*", type=Rules, metavar="GAME", help="such as vegas-3")
    parser.add_argument("--rounds", type=int, default=500, help="of each game")
    parser.add_argument("--marks", type=int, default=100)
    parser.add_argument("--rollouts", type=int, default=400)
    options = parser.parse_args()
    games, marks = options.rules or [*Rules], []
    for rules in games:
        numbers = trange(options.rounds, desc=rules.value, disable=None, leave=False)
        rounds = [weak_round(rules, number) for number in numbers]
        report(rules, rounds)
        marks += [mark for each in rounds for mark in each.marks]
    check_marks(Random(SEED).sample(marks, min(options.marks, len(marks))), options.rollouts)
    time_long_rounds(games, 10)


if __name__ == "__main__":
    main()
