"""Checks the shipped bands of difficulty with players that had no part in defining them.

python benchmarks/difficulty.py [--deals 300] [--fair] [GAME]...
"""

import argparse
from random import Random
from statistics import mean

from model_players import hasty, play

from klondike_qt.engine import Position, deal
from klondike_qt.engine.rules import Rules
from klondike_qt.game.catalogue import BANDS, table
from klondike_qt.solver import Cancel
from klondike_qt.solver.fair.match import follow
from klondike_qt.solver.fair.player import Player


def advice_wins(opening: Position) -> bool:
    *_, (end, _) = follow(Player(opening.rules, Cancel()), opening)
    return end.is_won


def check(rules: Rules, wanted: int, with_fair_player: bool) -> None:
    print(rules.value)
    rated = sum(len(table(band, rules)) for band in BANDS)
    for band in BANDS:
        numbers = table(band, rules)
        sample = Random(1).sample(numbers, min(wanted, len(numbers)))
        openings = [deal(int(number), rules.draw, rules.variant) for number in sample]
        ends = [opening.after(play(hasty, opening)) for opening in openings]
        wins, home = mean(end.is_won for end in ends), mean(end.cards_home for end in ends)
        fair = (
            f"; fair play wins {mean(map(advice_wins, openings)):.0%}" if with_fair_player else ""
        )
        print(
            f"  {band:6} {len(numbers) / rated:4.0%} of deals;"
            f" naive play wins {wins:.0%}, with {home:.1f} cards home{fair}",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description="Checks the bands of difficulty.")
    parser.add_argument("games", nargs="*", type=Rules, metavar="GAME", help="such as vegas-3")
    parser.add_argument("--deals", type=int, default=300, help="from each band (default 300)")
    parser.add_argument("--fair", action="store_true", help="follow the hints too, which is slow")
    options = parser.parse_args()
    if options.deals < 1:
        parser.error("--deals must be at least 1")
    for rules in options.games or Rules:
        check(rules, options.deals, options.fair)


if __name__ == "__main__":
    main()
