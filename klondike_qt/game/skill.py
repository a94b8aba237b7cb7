"""Skill: what a player's choices lost, for what was at stake in them. See docs/coach.md."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import exp2, sqrt
from typing import NamedTuple

RECENT = 20  # Rounds.
FEWEST_CHOICES = 50
HALF_SKILL = 0.025  # The share of the stakes that a player of skill 50 loses.
# A few rounds say little of how rounds differ, so the margin starts from the model players' spread,
# which is the variance of a round's loss over its mean, and gives it the weight of a few rounds.
USUAL_SPREAD, WORTH_ROUNDS = 4, 4
SPREADS = 2.1  # Student's t, for 19 times in 20.


class Account(NamedTuple):
    """A round's choices that count, summed. The last two are in points, even in Vegas."""

    choices: int = 0
    stakes: float = 0
    lost: float = 0


class Charge(NamedTuple):
    """A move or a stop that counts, and that has a habit or is costly."""

    habit: str | None
    cost: float
    figure: float  # With the best play.
    # The rest are for a costly one, as in a link: how to get there, and what to compare.
    before: str | None = None
    played: str | None = None  # Empty for a stop, as is the next if it was better to stop.
    better: str | None = None


class Grade(NamedTuple):
    """What is kept of a round's review."""

    account: Account = Account()
    charges: tuple[Charge, ...] = ()
    accuracy: float | None = None


class Graded(NamedTuple):
    round_id: int
    ended_at: int
    account: Account


class Skill(NamedTuple):
    """From 0 to 100."""

    figure: float
    low: float
    high: float


class HabitCost(NamedTuple):
    habit: str
    times: int
    cost: float  # For a round.


def choices_in(accounts: Iterable[Account]) -> int:
    return sum(account.choices for account in accounts)


def skill_of(accounts: Sequence[Account]) -> Skill | None:
    """None with too few choices."""
    stakes, lost = sum(each.stakes for each in accounts), sum(each.lost for each in accounts)
    if choices_in(accounts) < FEWEST_CHOICES or not stakes:
        return None
    rate, rounds = lost / stakes, sum(each.choices > 0 for each in accounts)
    squares = sum((each.lost - rate * each.stakes) ** 2 for each in accounts)
    usual = USUAL_SPREAD * max(lost, USUAL_SPREAD) / rounds
    variance = (squares + WORTH_ROUNDS * usual) / (rounds - 1 + WORTH_ROUNDS)
    margin = SPREADS * sqrt(rounds * variance) / stakes
    return Skill(*map(_scaled, (rate, rate + margin, max(rate - margin, 0))))


def trend_of(rounds: Sequence[Graded], most: int) -> list[tuple[Graded, Skill]]:
    """The skill as it stood after some of the rounds, which are oldest first, and the last."""
    ends = range(len(rounds), 0, -(len(rounds) // most + 1))[::-1]
    accounts = [each.account for each in rounds]
    points = ((rounds[end - 1], skill_of(accounts[max(end - RECENT, 0) : end])) for end in ends)
    return [(last, skill) for last, skill in points if skill]


def habit_costs(charges: Iterable[Charge], rounds: int) -> list[HabitCost]:
    """The costliest first."""
    costs = defaultdict(list)
    for charge in charges:
        if charge.habit:
            costs[charge.habit].append(charge.cost)
    found = (HabitCost(habit, len(each), sum(each) / rounds) for habit, each in costs.items())
    return sorted(found, key=lambda each: -each.cost)


def _scaled(rate: float) -> float:
    return 100 * exp2(-rate / HALF_SKILL)
