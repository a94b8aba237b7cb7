"""Whether skill puts model players in order, whether its margin holds, and whether it can be gamed.

python benchmarks/skill.py [GAME ...] [--rounds 100] [--tricks 30] [--first 1] [--held-back]
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from random import Random
from statistics import fmean, stdev

from model_players import HELD_BACK, LADDER, Model, round_of
from tqdm import tqdm
from tricks import CONTROLS, TRICKS, ended, honest

from klondike_qt.engine.rules import Rules
from klondike_qt.game.choices import choices
from klondike_qt.game.grading import Grader
from klondike_qt.game.skill import RECENT, Account, Skill, skill_of
from klondike_qt.solver import Cancel

SAMPLES = 2000
TRICKSTERS = ("hasty", "bookish", "planner-2", "dreamy")


class Pool:
    """A model's rounds, and the first few of them again with each trick."""

    def __init__(self, model: Model, rules: Rules, seeds: range, tricked: int) -> None:
        self.wins, self.accounts = 0, list[Account]()
        self.tricks = {name: list[Account]() for name in TRICKS if tricked}
        for count, seed in enumerate(tqdm(seeds, disable=None, leave=False)):
            link, grader = round_of(model, seed, rules), Grader()
            self.wins += link.position().is_won
            ways = [(TRICKS[name], into) for name, into in self.tricks.items() if count < tricked]
            for trick, into in [(honest, self.accounts), *ways]:
                into.append(grader.grade(choices(ended(trick(link, model))), Cancel()).account)

    def samples(self, size: int, seed: str) -> Iterator[Skill | None]:
        rng = Random(seed)
        return (skill_of(rng.choices(self.accounts, k=size)) for _ in range(SAMPLES))


def figure(accounts: Sequence[Account]) -> float:
    """No figure is no gain."""
    return skill.figure if (skill := skill_of(accounts)) else 0


def in_order(weaker: Pool, stronger: Pool) -> float:
    """Each plays twenty deals of its own."""
    pairs = zip(weaker.samples(RECENT, "weaker"), stronger.samples(RECENT, "stronger"), strict=True)
    return fmean(bool(a and b and a.figure < b.figure) for a, b in pairs)


def covered(pool: Pool, size: int) -> float:
    whole = figure(pool.accounts)
    return fmean(s.low <= whole <= s.high for s in pool.samples(size, "margin") if s)


def gain(pool: Pool, trick: str) -> str:
    """On the same deals, with two standard errors."""
    control = pool.tricks[CONTROLS[trick]] if trick in CONTROLS else pool.accounts
    pairs, rng = list(zip(control, pool.tricks[trick], strict=False)), Random(trick)

    def difference(some: Sequence[tuple[Account, Account]]) -> float:
        return figure([b for _, b in some]) - figure([a for a, _ in some])

    error = stdev(difference(rng.choices(pairs, k=len(pairs))) for _ in range(200))
    return f"{difference(pairs):+.1f} ± {2 * error:.1f}"


def report(rules: Rules, pools: dict[str, Pool]) -> None:
    def row(title: str, cell: Callable[[Pool], str]) -> None:
        print(f"{title:34}", *(f"{cell(pool):>13}" for pool in pools.values()))

    def margin(pool: Pool) -> float:
        return fmean((s.high - s.low) / 2 for s in pool.samples(RECENT, "width") if s)

    print(f"\n{rules.value:34}", *(f"{name:>13}" for name in pools))
    row("won", lambda pool: f"{pool.wins / len(pool.accounts):.0%}")
    row("skill, and margin in 20 rounds", lambda p: f"{figure(p.accounts):.1f} ± {margin(p):.1f}")
    row("the margin of 3 rounds holds", lambda pool: f"{covered(pool, 3):.0%}")
    row("the margin of 20 rounds holds", lambda pool: f"{covered(pool, RECENT):.0%}")
    held_back = [(extra, name) for extra in HELD_BACK if extra in pools for name in LADDER]
    for weaker, stronger in (*pairwise(LADDER), *held_back):
        print(f"  {weaker} is below {stronger}: {in_order(pools[weaker], pools[stronger]):.0%}")
    tricksters = {name: pool for name, pool in pools.items() if pool.tricks}
    print(f"{'gain in skill':34}", *(f"{name:>13}" for name in tricksters))
    for trick in TRICKS:
        print(f"{trick:34}", *(f"{gain(p, trick):>13}" for p in tricksters.values()), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures the measure of skill.")
    parser.add_argument("rules", nargs="*", type=Rules, metavar="GAME", help="such as vegas-3")
    parser.add_argument("--rounds", type=int, default=100, help="of each player in each game")
    parser.add_argument("--tricks", type=int, default=30, help="rounds to try each trick on")
    parser.add_argument("--first", type=int, default=1, help="deal")
    parser.add_argument("--held-back", action="store_true", help="add the player kept for last")
    options = parser.parse_args()
    models = LADDER | (HELD_BACK if options.held_back else {})
    for rules in options.rules or (Rules.CLASSIC_1, Rules.CLASSIC_3):
        pools = {}
        for name, model in models.items():
            rounds = options.rounds // 4 if name == "coach" else options.rounds  # It hardly varies.
            seeds = range(options.first, options.first + rounds)
            pools[name] = Pool(model, rules, seeds, options.tricks * (name in TRICKSTERS))
        report(rules, pools)


if __name__ == "__main__":
    main()
