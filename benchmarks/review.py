"""Reviews the fair player's games and the naive player's, and checks marks against rollouts.

python benchmarks/review.py [--games 30] [--marks 100] [--rollouts 600]
"""

import argparse
import time
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count, cycle
from random import Random
from statistics import mean, median, stdev

from following import follow, shuffled
from naive_player import naive_moves

from klondike_qt.analysis.judging import MISTAKE, MOST_ROLLOUTS, Judgement
from klondike_qt.analysis.review import Review, review
from klondike_qt.engine import Link, Move, Position
from klondike_qt.engine.rules import Rules
from klondike_qt.engine.views import views_along
from klondike_qt.solver import Cancel
from klondike_qt.solver.fair.rollouts import gains
from klondike_qt.solver.fair.searcher import searcher_for

SEED = 13


def fair_moves(position: Position) -> list[Move]:
    return [turn.advice.moves[0] for turn in follow(position) if turn.advice.moves]


def rounds(player: Callable[[Position], list[Move]], seed: int) -> Iterator[Link]:
    """Each game in turn."""
    for number, rules in zip(count(), cycle(Rules)):
        opening = shuffled(rules, seed, number)
        yield Link.to_table(opening)._replace(moves=tuple(player(opening)))


def reviewed(link: Link) -> tuple[Review, float, float]:
    """With the CPU seconds to the tenth move's judgement, and to the end."""
    searcher_for.cache_clear()  # Or the fair player would remember its own game.
    began, first = time.process_time(), 0.0
    for so_far in review(link, Cancel()):
        if len(so_far.judgements) <= 10:
            first = time.process_time() - began
    return so_far, first, time.process_time() - began


def true_cost(view: Position, judged: Judgement, rollouts: int) -> tuple[float, float]:
    """What the better move gains over the one played, on the same shuffles, and its error."""
    fresh = range(MOST_ROLLOUTS, MOST_ROLLOUTS + rollouts)  # None that the review itself used.
    found = list(gains(view, judged.better and judged.better.move, judged.move, fresh, Cancel()))
    return mean(found), stdev(found) / rollouts**0.5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30, help="by each player in each game")
    parser.add_argument("--marks", type=int, default=100)
    parser.add_argument("--rollouts", type=int, default=600)
    options = parser.parse_args()
    marks: list[tuple[Position, Judgement]] = []
    for name, player in (("Fair", fair_moves), ("Naive", naive_moves)):
        faults: Counter[str | None] = Counter()
        accuracies, firsts, paces = [], [], []
        for _, link in zip(range(options.games * len(Rules)), rounds(player, SEED), strict=False):
            whole, first, seconds = reviewed(link)
            faults.update(judged.fault for judged in whole.judgements)
            accuracies.append(whole.accuracy or 0)
            firsts.append(first)
            paces += [seconds * 150 / len(link.moves)] * (len(link.moves) >= 100)
            views = zip(views_along(link, as_written=False), whole.judgements, strict=False)
            marks += [(view, judged) for view, judged in views if judged.fault]
        print(
            f"{name}: {len(accuracies)} rounds, {faults.total()} moves, {faults['mistake']} "
            f"mistakes, {faults['blunder']} blunders, mean accuracy {mean(accuracies):.0%}\n"
            f"  CPU to the tenth move: median {median(firsts):.2f} s, worst {max(firsts):.2f} s; "
            f"for 150 moves: median {median(paces):.2f} s, worst {max(paces):.2f} s",
            flush=True,
        )
    sample = Random(SEED).sample(marks, min(options.marks, len(marks)))
    costs = [true_cost(view, judged, options.rollouts) for view, judged in sample]
    print(
        f"Of {len(costs)} marks, by {options.rollouts} rollouts of each move: "
        f"{sum(cost > 2 * error for cost, error in costs)} lose by over two standard errors, "
        f"{sum(cost >= MISTAKE / 2 for cost, _ in costs)} by half a mistake or more, and "
        f"{sum(cost >= MISTAKE for cost, _ in costs)} by a whole one. Mean cost: "
        f"{mean(cost for cost, _ in costs):.1f}, judged {mean(j.cost for _, j in sample):.1f}"
    )


if __name__ == "__main__":
    main()
