"""Which puzzles a sitting has. See docs/train.md."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from klondike_qt.analysis.habits import Habit
from klondike_qt.engine.rules import Rules
from klondike_qt.game.model import Game
from klondike_qt.game.skill import Skill
from klondike_qt.game.standing import Standing
from klondike_qt.train import mistakes
from klondike_qt.train.disguise import Disguise
from klondike_qt.train.lessons import LESSONS
from klondike_qt.train.puzzle import EASY, HARD, Puzzle
from klondike_qt.train.schedule import Progress, due, progress_of
from klondike_qt.train.shipped import Row, Shipped

SITTING = 5
SKILL_FOR_LEVELS = (45, 70)  # From which the player starts a level higher.
UP, DOWN = 0.2, 0.5  # Of a level, so that it settles where seven in ten are solved.


class Posed(NamedTuple):
    puzzle: Puzzle
    is_own: bool = False
    disguise: Disguise | None = None  # For one that has been tried before.


class Chooser:
    """It chooses the same until a puzzle is answered, or a round ends."""

    def __init__(self, game: Game, shipped: Shipped, rules: Rules) -> None:
        self._store, self._shipped, self._rules = game.store, shipped, rules
        self._now, self._tries = game.clock.wall(), game.store.tries()
        self._progress = progress_of(self._tries)
        self._in_play = mistakes.deals_in_play(game)
        self.standing = Standing.of(game.store, rules)

    def sitting(self) -> list[Posed]:
        own = (Posed(each, is_own=True) for each in filter(mistakes.is_sound, self._new_mistakes()))
        return self._five(chain(self._due(), own, self._best_fits(self._shipped.rows)))

    def for_lesson(self, habit: Habit) -> list[Posed]:
        """Only shipped ones, so that a lesson is never help with a deal."""
        return self._five(self._best_fits([r for r in self._shipped.rows if r.habit is habit]))

    def level(self) -> int:
        """It starts from the player's skill, and follows their first tries at shipped puzzles."""
        level = _level_of(self.standing.skill) + 0.5
        untried = {row.key for row in self._shipped.rows}
        for try_ in self._tries:
            if try_.puzzle in untried:
                untried.remove(try_.puzzle)
                level = min(max(level + (UP if try_.solved else -DOWN), EASY), HARD + 0.9)
        return int(level)

    def _five(self, offered: Iterator[Posed]) -> list[Posed]:
        def of_different_deals() -> Iterator[Posed]:
            barred = set(self._in_play)
            for posed in offered:
                if (deal := posed.puzzle.link.deal) not in barred:
                    barred.add(deal)
                    yield self._disguised(posed)

        return [*islice(of_different_deals(), SITTING)]

    def _disguised(self, posed: Posed) -> Posed:
        if seen := self._progress.get(key := posed.puzzle.key):
            return posed._replace(disguise=Disguise.at_random(Random(f"{key} {seen.tries}")))
        return posed

    def _due(self) -> Iterator[Posed]:
        for key in due(self._progress, self._now):
            if puzzle := self._shipped.puzzle(key):
                yield Posed(puzzle)
            elif puzzle := mistakes.with_key(self._store, key):
                yield Posed(puzzle, is_own=True)

    def _new_mistakes(self) -> Iterator[Puzzle]:
        """A round's mistakes are often alike, so each round gives one before any gives more."""
        met, more = set(map(mistakes.start_of, self._progress)), []
        for puzzle in mistakes.latest(self._store):
            if str(puzzle.link.start) in met:
                more.append(puzzle)
            else:
                yield puzzle
        yield from (each for each in more if each.key not in self._progress)

    def _best_fits(self, rows: list[Row]) -> Iterator[Posed]:
        """Each is the best of those left. The costliest habit is asked for twice, the next once."""
        Random(len(self._tries)).shuffle(rows)
        habits, level = [each.habit for each in self.standing.to_work_on], self.level()
        wanted = (habits[:2] * 2)[:3]
        practised = Counter(row.habit for row in rows if row.key in self._progress)
        worth = {lesson.habit: place for place, lesson in enumerate(LESSONS)}

        def misfit(row: Row) -> tuple[int, ...]:
            seen = self._progress.get(row.key, Progress())
            return (
                seen.since,  # New ones first.
                _distance(row.rules, self._rules),
                bool(wanted) and row.habit != wanted[0],
                abs(row.level - level),
                practised[row.habit],
                worth.get(row.habit, len(worth)),
            )

        while rows:
            rows.remove(row := min(rows, key=misfit))
            if puzzle := self._shipped.puzzle(row.key):
                del wanted[:1]
                practised[row.habit] += 1
                yield Posed(puzzle)


def _level_of(skill: Skill | None) -> int:
    return EASY + sum(bool(skill and skill.figure >= least) for least in SKILL_FOR_LEVELS)


def _distance(one: Rules, other: Rules) -> int:
    """The draw matters most, and then whether passes are limited."""
    limits = bool(one.passes) != bool(other.passes)
    return 4 * (one.draw != other.draw) + 2 * limits + (one is not other)
