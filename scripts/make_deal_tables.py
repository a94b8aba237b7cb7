"""Writes the tables of winnable deals in resources/deals.

    python scripts/make_deal_tables.py rated [--count N] [--game vegas-3]...
    python scripts/make_deal_tables.py daily

The daily tables are promised for ever, so one that exists is never rewritten.
"""

import argparse
import sys
from collections.abc import Container, Iterable, Sequence
from pathlib import Path
from random import Random

from klondike_qt.assets import asset
from klondike_qt.engine.deals import LAST_DEAL, deal
from klondike_qt.engine.rules import Rules
from klondike_qt.game.catalogue import daily_rules, table_name
from klondike_qt.solver import solve
from klondike_qt.solver.rating.difficulty import Difficulty, rate

DAYS = 3_653
RATED, RATED_WITH_A_LIMIT = 10_000, 2_000
# A limit on states, not seconds, gives the same tables on every machine.
STATES = 1_000_000


def winnable_deals(count: int, rules: Rules, seed: str, skip: Container[int] = ()) -> list[int]:
    """Deals from all over the million, each with a win that was replayed through the rules."""
    numbers: list[int] = []
    tried = set()
    # Games that are played alike get the same deals.
    game = Rules.VEGAS_3 if rules is Rules.THREE_PASS_3 else rules
    rng = Random(f"{seed} {game.value if game.passes else game.draw}")
    while len(numbers) < count:
        number = int(rng.random() * LAST_DEAL) + 1
        if number in tried or number in skip:
            continue
        tried.add(number)
        position = deal(number, rules.draw, rules.variant)
        if position.after(solve(position, states=STATES).moves).is_won:
            numbers.append(number)
    print(f"{rules.value}: won {count:,} of {len(tried):,} deals.", flush=True)
    return numbers


def make_daily(folder: Path, count: int) -> None:
    paths = {rules: folder / table_name("daily", rules) for rules in map(daily_rules, Rules)}
    for path in paths.values():
        if path.exists():
            sys.exit(f"{path} exists, and the daily deals must never change.")
    for rules, path in paths.items():
        write(path, winnable_deals(count, rules, "daily"))


def make_rated(folder: Path, count: int, rules: Rules) -> None:
    daily = folder / table_name("daily", daily_rules(rules))
    if not daily.exists():
        sys.exit(f"{daily} is missing. Rated deals leave out the daily ones, so it comes first.")
    skip = set(map(int, daily.read_bytes().split()))
    bands = {n: rate(n, rules) for n in sorted(winnable_deals(count, rules, "rated", skip))}
    for band in Difficulty:
        write(folder / table_name(band, rules), (n for n in bands if bands[n] is band))


def write(path: Path, numbers: Iterable[int]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes("".join(f"{number}\n" for number in numbers).encode())


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Writes the tables of winnable deals.")
    parser.add_argument("tables", choices=("rated", "daily"))
    parser.add_argument("--count", type=int, help="deals for each game")
    parser.add_argument("--game", type=Rules, action="append", help="rate only these games")
    parser.add_argument("--folder", type=Path, default=asset("deals"), help="where to write")
    options = parser.parse_args(arguments)
    if options.count is not None and not 1 <= options.count <= LAST_DEAL // 2:
        parser.error(f"--count is 1 to {LAST_DEAL // 2}, not {options.count}")
    if options.tables == "daily":
        make_daily(options.folder, options.count or DAYS)
    else:
        for rules in options.game or Rules:
            usual = RATED_WITH_A_LIMIT if rules.passes else RATED
            make_rated(options.folder, options.count or usual, rules)


if __name__ == "__main__":
    main()
