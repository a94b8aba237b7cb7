"""Reads a line of play, to say what each of its moves is for."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from klondike_qt.analysis import templates as say
from klondike_qt.analysis.explanations import Claim
from klondike_qt.analysis.sight import depth, in_reach
from klondike_qt.engine import Card, Move, Position
from klondike_qt.engine.cards import Pile
from klondike_qt.engine.moves import DRAW

MOST_STEPS = 24  # A winning line is read no further.


class Step(NamedTuple):
    """A card's move. The draws between steps go without saying."""

    before: Position
    card: Card
    to: Pile

    @property
    def onto(self) -> Card | None:
        """The column's card that it covers."""
        return next(reversed(self.before.cards(self.to)), None) if self.to.is_column else None

    @property
    def source(self) -> Pile:
        return self.before.pile_of(self.card)


class Plan:
    """A line, as far as the first card that it turns up, so that it tells of no hidden one."""

    def __init__(self, view: Position, line: Sequence[Move]) -> None:
        self.steps: list[Step] = []
        self.goal: Pile | None = None  # The column where that card lies.
        length = 0
        for move in line:
            length += 1
            if move.card:
                self.steps.append(Step(view, move.card, move.to))
                self.goal = view.pile_of(move.card) if depth(view, move.card) else None
            if self.goal or len(self.steps) == MOST_STEPS:
                break
            view = view.apply(move)
        self.line = tuple(line[:length])

    def claims(self, step: Step) -> list[Claim]:
        """What a step makes possible, and where that leads. Empty if nothing depends on it."""
        if self.goal and step is self.steps[-1]:
            return [Claim(say.TURNS_UP, step.card, column=self.goal, line=self.line)]
        use = next(self.uses(step), None)
        if use and use.template in (say.MAKES_PLACE, say.BRINGS_DOWN):
            # A card that only hops from one place to another is moved for what it lays bare.
            hop = next(each for each in self._after(step) if each.card == use.other)
            if freed := next((each for each in self.uses(hop) if each.template == say.FREES), None):
                return [use, freed]
        if not self.is_needed(step):
            return [use] if use else []
        goal = Claim(say.LEADS_ON if use else say.STARTS, step.card, None, self.goal, self.line)
        return [use, goal] if use else [goal]

    def uses(self, step: Step) -> Iterator[Claim]:
        """What later steps make of what this one lays down, lays bare or shifts."""
        after = step.before.apply(Move(step.card, step.to))
        source, bared = step.source, after.movable(step.source)[-1:]
        shifted = in_reach(after).keys() - in_reach(step.before).keys()
        for later in self._after(step):
            template = None
            if step.to.is_column and later.onto == step.card:
                template = say.BRINGS_DOWN if source.is_foundation else say.MAKES_PLACE
            elif source.is_column and later.card in bared and later.to.is_foundation:
                template = say.FREES
            elif source.is_column and later.onto in bared:
                template = say.CLEARS_PLACE
            elif source.is_column and not bared and later.to is source and not later.onto:
                template = say.EMPTIES
            elif step.to.is_foundation and later.card == step.card + 4 and later.to is step.to:
                template = say.LEADS_HOME
            elif source is Pile.WASTE and later.card in shifted:
                template = say.UNCOVERS if later.card in bared else say.SHIFTS
            if template and later.card != step.card:
                yield Claim(template, step.card, later.card, line=self.line)

    def is_needed(self, step: Step) -> bool:
        """Whether the other steps, without this one, fall short of the goal."""
        if not self.goal:
            return False
        table = self.steps[0].before
        for other in self.steps:
            if other is not step:
                table = _attempted(table, other)
        return table.face_down == step.before.face_down

    def _after(self, step: Step) -> list[Step]:
        return self.steps[self.steps.index(step) + 1 :]


def _attempted(table: Position, step: Step) -> Position:
    """After that step, with its draws and to any column that serves. Unchanged if it can't be."""
    drawn = table.after((DRAW,) * in_reach(table).get(step.card, 0))
    places = [to for to in drawn.destinations(step.card) if to.is_column == step.to.is_column]
    if not places:
        return table
    return drawn.apply(Move(step.card, step.to if step.to in places else places[0]))
