"""The match: follows the fair player's advice through fresh shuffles, beside a naive player.

python benchmarks/fair_player.py [GAME ...] [--games N] [--seed S]
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean, median, stdev
from typing import NamedTuple

from model_players import hasty, play
from tqdm import trange

from klondike_qt.analysis.hints import hints
from klondike_qt.engine import Position
from klondike_qt.engine.rules import Rules
from klondike_qt.engine.verdicts import Prospect
from klondike_qt.engine.views import view_of
from klondike_qt.solver import Cancel
from klondike_qt.solver.fair.match import Result, follow, results_less_luck, shuffled
from klondike_qt.solver.fair.player import Player

TIMED = 25  # One game in so many is played by whole hints, with their chances and reasons,
FORECAST = 3  # and in one of so many the chances are set against the result.


class Game(NamedTuple):
    end: Prospect
    less_luck: Result
    naive_end: Prospect
    moves: int
    forecasts: list[tuple[Prospect, Result]]  # What was said as cards showed, and what came of it.
    seconds: float  # Of CPU, to choose and play the moves.
    hint_seconds: list[float]


def played(rules: Rules, seed: int, number: int) -> Game:
    start, player = shuffled(rules, seed, number), Player(rules, Cancel())
    hinted = [] if number % TIMED else hint_seconds(start)
    began = time.process_time()
    turns = list(follow(player, start))
    seconds = time.process_time() - began
    results = results_less_luck(player, turns)
    asked = [] if number % FORECAST else results
    forecasts = [(player.forecast.prospect(v), end) for v, end in asked if v.has_unknown_cards]
    end, naive_end = map(Prospect.if_stopped, (turns[-1][0], start.after(play(hasty, start))))
    return Game(end, results[0][1], naive_end, len(turns) - 1, forecasts, seconds, hinted)


def hint_seconds(position: Position) -> list[float]:
    seconds, recycled = [], False
    while True:
        began = time.process_time()
        found = hints(view_of(position, recycled), Cancel())
        seconds.append(time.process_time() - began)
        if not found:
            return seconds
        recycled |= found[0].move.card is None and not position.stock
        position = position.apply(found[0].move)


def mean(values: Sequence[float]) -> str:
    """With its 95% interval."""
    return f"{fmean(values):.2f} ± {1.96 * stdev(values) / len(values) ** 0.5:.2f}"


def gap(cases: list[tuple[int, float]]) -> str:
    """The same for figures that come in games, and so are not independent."""
    middle, sums = fmean(value for _, value in cases), defaultdict[int, float](float)
    for game, value in cases:
        sums[game] += value - middle
    error = sum(each**2 for each in sums.values()) ** 0.5 / len(cases)
    return f"{middle:+5.1f} ± {1.96 * error:3.1f}"


def report(rules: Rules, games: list[Game]) -> None:
    print(f"{rules.value}, {len(games):,} games")
    for name, ends in (
        ("fair", [game.end for game in games]),
        ("less luck", [Prospect(*game.less_luck) for game in games]),
        ("naive", [game.naive_end for game in games]),
    ):
        paid = f", ${mean([end.value for end in ends])}" if rules.for_money else ""
        print(f"  {name:9} wins {mean([100 * end.chance for end in ends])}%{paid}")
    seconds = sorted(each for game in games for each in game.hint_seconds)
    # The hints leave their answers behind, so those games' moves are quicker than they should be.
    playing = fmean(game.seconds for game in games if not game.hint_seconds)
    print(
        f"  median moves in a win {median([g.moves for g in games if g.end.chance] or [0]):.0f};"
        f" CPU {playing:.2f} s a game,"
        f" or {sum(seconds) / sum(bool(game.hint_seconds) for game in games):.2f} s by whole hints;"
        f" a hint {seconds[len(seconds) * 99 // 100] * 1e3:.0f} ms at the 99th percentile,"
        f" {seconds[-1] * 1e3:.0f} at worst"
    )
    cases = [(n, *forecast) for n, game in enumerate(games) for forecast in game.forecasts]
    for tenth in sorted({min(int(said.chance * 10), 9) for _, said, _ in cases}):
        here = [case for case in cases if min(int(case[1].chance * 10), 9) == tenth]
        plain = gap([(n, 100 * (games[n].end.chance - said.chance)) for n, said, _ in here])
        steady = gap([(n, 100 * (came.won - said.chance)) for n, said, came in here])
        print(f"  said from {10 * tenth:2}%: won {plain} more; less luck {steady}")
    if rules.for_money:
        print(f"  paid ${gap([(n, came.money - said.value) for n, said, came in cases])} more")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures the fair player.")
    parser.add_argument("rules", nargs="*", type=Rules, metavar="GAME", help="such as vegas-3")
    parser.add_argument("--games", type=int, help="default 10,000 of classic-3, else 5,000")
    parser.add_argument("--seed", type=int, default=1, help="of the shuffles (default 1)")
    options = parser.parse_args()
    if options.games is not None and options.games < 2:
        parser.error("--games must be at least 2")
    for rules in options.rules or Rules:
        games = options.games or (10_000 if rules is Rules.CLASSIC_3 else 5_000)
        numbers = trange(games, desc=rules.value, disable=None, leave=False)
        report(rules, [played(rules, options.seed, number) for number in numbers])


if __name__ == "__main__":
    main()
