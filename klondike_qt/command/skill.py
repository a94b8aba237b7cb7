"""--skill: rounds summed up by game."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from klondike_qt.command.answers import NoAnswerError, counted, game_in_words
from klondike_qt.command.verdicts import require_every_card
from klondike_qt.engine import Link
from klondike_qt.engine.rules import Rules
from klondike_qt.game.choices import Memory, choices
from klondike_qt.game.entries import Act
from klondike_qt.game.grading import Grader
from klondike_qt.game.record import Record
from klondike_qt.game.skill import FEWEST_CHOICES, Grade, choices_in, habit_costs, skill_of
from klondike_qt.solver import Cancel
from klondike_qt.solver.fair.errors import WeightsError


class Skills:
    def __init__(self, cancel: Cancel) -> None:
        self._cancel = cancel
        self._memories: dict[Link, Memory] = defaultdict(Memory)
        self._grades: list[tuple[Rules, Grade | None]] = []  # As asked, so that no sum varies.

    def job_for(self, link: Link) -> Callable[[], None]:
        """Call in the order given: what one round of a deal showed is known in the next."""
        made, place = [], len(self._grades)
        self._grades.append((link.rules, None))
        if link.moves and not link.opening().has_unknown_cards:
            record = Record.of(link.opening(), link.moves)
            record.add(Act.RESTART)  # Which gives it up, and needs no figures.
            made = choices(record, self._memories[link.start])

        def grade() -> None:
            require_every_card(link, "skill")
            try:
                self._grades[place] = link.rules, Grader().grade(made, self._cancel)
            except WeightsError as error:
                raise NoAnswerError(str(error)) from error

        return grade

    def sums(self) -> Iterator[tuple[dict[str, object], str]]:
        """For each game, what --json gives, and the same in words."""
        for rules in Rules:
            if grades := [grade for game, grade in self._grades if grade and game is rules]:
                yield _summed(rules, grades)


def _summed(rules: Rules, grades: list[Grade]) -> tuple[dict[str, object], str]:
    accounts = [grade.account for grade in grades]
    skill, count = skill_of(accounts), choices_in(accounts)
    habits = habit_costs((charge for grade in grades for charge in grade.charges), len(grades))
    figures = [round(figure, 1) for figure in skill] if skill else [None] * 3
    fields: dict[str, object] = {
        "variant": rules.variant,
        "draw": rules.draw,
        "rounds": len(grades),
        "choices": count,
        **dict(zip(("skill", "low", "high"), figures, strict=True)),
        "habits": [each._replace(cost=round(each.cost, 2))._asdict() for each in habits],
    }
    basis = f"{counted(count, 'choice')} in {counted(len(grades), 'round')}"
    if skill:
        headline = f"skill {skill.figure:.0f} ({skill.low:.0f} to {skill.high:.0f}), from {basis}"
    else:
        headline = f"too few choices to tell. There are {basis}, and it takes {FEWEST_CHOICES}."
    amount = "${:.2f}" if rules.for_money else "{:.1f} points"
    lines = [
        f"{habit}: {amount.format(cost)} a round, {counted(times, 'time')}"
        for habit, times, cost in habits
    ]
    return fields, "\n  ".join([f"{game_in_words(rules)}: {headline}", *lines])
