"""How much of what weak players give up has a habit, and whether a planted habit comes first.

python benchmarks/habits.py [--rounds 20] [--planted 20] [--first 20001] [--held-back]
"""

import argparse
from collections import defaultdict
from collections.abc import Iterable

from model_players import HELD_BACK, LADDER, PLANTED, Model, round_of

from klondike_qt.analysis.habits import Habit
from klondike_qt.analysis.review import Review, review
from klondike_qt.engine import Link
from klondike_qt.engine.rules import Rules
from klondike_qt.solver import Cancel

WEAK = ("hasty", "bookish", "planner-2")
GAMES = {  # Where a habit can be planted, if not in all.
    Habit.LOOK_FIRST: [rules for rules in Rules if rules.passes != 1],
    Habit.STOCK_SHIFT: [rules for rules in Rules if rules.draw == 3],
    # With unlimited passes a card that is drawn past costs nothing, until the player gives up.
    Habit.MISSED_MOVE: [rules for rules in Rules if rules.passes],
}


def reviews(model: Model, rules: Rules, deals: range) -> list[Review]:
    return [books(round_of(model, deal, rules)) for deal in deals]


def books(link: Link) -> Review:
    """It stops short of the solver's peek."""
    whole = (each for each in review(link, Cancel()) if len(each.judgements) == len(link.moves))
    return next(whole)._replace(done=True)


def ranked(found: list[Review]) -> dict[Habit, float]:
    """Each habit's cost in a round, costliest first."""
    costs: dict[Habit, float] = defaultdict(float)
    for habit, cost in (item for each in found for item in each.habits.items()):
        costs[habit] += cost / len(found)
    return dict(sorted(costs.items(), key=lambda item: -item[1]))


def listed(found: list[Review]) -> str:
    return ", ".join(f"{habit} {cost:.1f}" for habit, cost in ranked(found).items())


def coverage(name: str, found: list[Review]) -> None:
    """No negative cost is set against the rest, which would flatter the share."""
    named = sum(sum(each.habits.values()) for each in found)
    left = sum(max(each.left, 0) for each in found)
    moves = [judged for each in found for judged in each.judgements if judged.cost > 0]
    every = left + sum(judged.cost for judged in moves)
    own = left + sum(judged.cost for judged in moves if not judged.advised)
    print(
        f"{name}, {len(found)} rounds: {named / every:.1%} of {every / len(found):.1f} a round, or "
        f"{named / own:.1%} without the coach's own moves. {listed(found)}",
        flush=True,
    )


def weak_play(models: dict[str, Model], deals: range) -> None:
    found = {
        (name, rules): reviews(models[name], rules, deals) for name in models for rules in Rules
    }
    for name in models:
        coverage(name, _pooled(found[name, rules] for rules in Rules))
    for rules in Rules:
        coverage(rules.value, _pooled(found[name, rules] for name in models))
    coverage("All", _pooled(found.values()))


def planted(habit: Habit, deals: range) -> None:
    found = {rules: reviews(PLANTED[habit], rules, deals) for rules in GAMES.get(habit, Rules)}
    firsts = {rules: next(iter(ranked(each)), None) for rules, each in found.items()}
    misses = "; ".join(
        f"{rules.value} ({listed(found[rules])})" for rules in found if firsts[rules] != habit
    )
    print(
        f"{habit}: {listed(_pooled(found.values()))}. Not first in: {misses or 'none'}", flush=True
    )


def _pooled(groups: Iterable[list[Review]]) -> list[Review]:
    return [each for group in groups for each in group]


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures the habits.")
    parser.add_argument("--rounds", type=int, default=20, help="of each weak player and game")
    parser.add_argument("--planted", type=int, default=20, help="rounds of each habit and game")
    parser.add_argument("--held-back", action="store_true", help="tune nothing on what this shows")
    parser.add_argument("--first", type=int, default=20_001, help="deal")
    options = parser.parse_args()
    deals = range(options.first, 1_000_001)
    if options.rounds:
        weak_play({name: LADDER[name] for name in WEAK}, deals[: options.rounds])
    if options.held_back:
        weak_play(HELD_BACK, deals[: options.rounds])
    for habit in Habit if options.planted else ():
        planted(habit, deals[: options.planted])


if __name__ == "__main__":
    main()
