"""How well one game has been played of late, from the rounds that the indexer has reviewed."""

from typing import NamedTuple

from klondike_qt.analysis.habits import Habit
from klondike_qt.engine.rules import Rules
from klondike_qt.game.saved import Store
from klondike_qt.game.skill import (
    RECENT,
    Graded,
    HabitCost,
    Skill,
    choices_in,
    habit_costs,
    skill_of,
)
from klondike_qt.solver.fair.version import COACH_VERSION

WORTH_WORK = 1  # Points or dollars a round.
FEWEST_TIMES = 3  # A blunder or two make no habit.


class Standing(NamedTuple):
    graded: list[Graded]  # Oldest first.
    due: int  # Rounds that are yet to be reviewed.
    # The rest are of the recent rounds.
    rounds: int
    choices: int
    skill: Skill | None
    habits: list[HabitCost]  # None without a skill.

    @property
    def to_work_on(self) -> list[HabitCost]:
        """The costliest first."""
        often = (each for each in self.habits if each.times >= FEWEST_TIMES)
        return [each for each in often if each.cost >= WORTH_WORK]

    @staticmethod
    def of(store: Store, rules: Rules) -> "Standing":
        graded, due = store.graded(rules, COACH_VERSION)
        accounts = [each.account for each in graded[-RECENT:]]
        skill = skill_of(accounts)
        charges = store.charges([each.round_id for each in graded[-RECENT:]]) if skill else []
        habits = [each for each in habit_costs(charges, len(accounts)) if each.habit in set(Habit)]
        return Standing(graded, due, len(accounts), choices_in(accounts), skill, habits)
