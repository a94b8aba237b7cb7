"""Reads a line of play, to say what each of its moves is for."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from klondike_qt.analysis import templates as say
from klondike_qt.analysis.explanations import Claim
from klondike_qt.analysis.sight import depth, in_reach, twin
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

    def tried_on(self, table: Position) -> Position | None:
        """After the same card's move there, with its draws, to any column that serves."""
        drawn = table.after((DRAW,) * in_reach(table).get(self.card, 0))
        places = [to for to in drawn.destinations(self.card) if to.is_column == self.to.is_column]
        if not places:
            return None
        return drawn.apply(Move(self.card, self.to if self.to in places else places[0]))


class Plan:
    """A line, as far as the first card that it turns up, so that it tells of no hidden one."""

    def __init__(self, view: Position, line: Sequence[Move]) -> None:
        self.view, self.line = view, tuple(line)
        self.steps: list[Step] = []
        self.digger: Card | None = None  # Whose move turns that card up.
        for length, move in enumerate(line, 1):
            if move.card:
                self._add(Step(view, move.card, move.to))
            if depth(view, move.card):
                self.digger, self.line = move.card, self.line[:length]
            if self.digger or len(self.steps) == MOST_STEPS:
                break
            view = view.apply(move)

    def _add(self, step: Step) -> None:
        if self.steps and self.steps[-1].card == step.card:  # It only stopped on its way.
            step = self.steps.pop()._replace(to=step.to)
        if step.before.allows(Move(step.card, step.to)):  # Or it has gone nowhere.
            self.steps.append(step)

    @cached_property
    def wins(self) -> bool:
        return not self.digger and self.view.after(self.line).is_won

    def moves(self, card: Card | None) -> bool:
        return any(step.card == card for step in self.steps)

    def claim(self, template: str, card: Card | None = None) -> Claim:
        """Of the card that is turned up."""
        column = self.view.pile_of(self.digger) if self.digger else None
        return Claim(template, card, self.digger, column, self.line)

    def claims(self, step: Step, built: Card | None = None) -> list[Claim]:
        """What a step makes possible, and where that leads. Empty if nothing depends on it.

        A place that the card `built` would give as well is no merit of the step's.
        """
        if self.digger and step is self.steps[-1]:
            can_now = self.view.destinations(step.card)
            return [self.claim(say.TURNS_UP, step.card) if can_now else self.claim(say.AFTERWARDS)]
        if not self._is_first(step):
            return []
        is_needed = self.is_needed(step)
        is_alike = built == twin(step.card)
        uses = [use for use in self._uses(step) if not (is_alike and use[0] == say.MAKES_PLACE)]
        uses.sort(key=lambda use: is_needed and not self.is_needed(use[1]))
        if not uses:
            return [self.claim(say.STARTS, step.card)] if is_needed else []
        template, user = uses[0]
        use = Claim(template, step.card, user.card, line=self.line)
        if (
            user.source.is_column
            and user.to.is_column
            and user.before.movable(user.source)[0] != user.card
        ):
            # A card that only hops from one place to another is moved for what it lays bare.
            aims = (
                Claim(aim, user.card, then.card, line=self.line) for aim, then in self._uses(user)
            )
            bared = [each for each in aims if each.template in (say.FREES, say.CLEARS_PLACE)]
            return [use, bared[0]] if bared else []
        if not is_needed:
            return [use]
        if template == say.MAKES_PLACE and user.card == self.digger:
            return [self.claim(say.PLACE_TO_DIG, step.card)]
        return [use, self.claim(say.LEADS_ON, step.card)]

    def is_needed(self, step: Step) -> bool:
        """Whether the other steps, without this one, turn up no card."""
        if not self.digger:
            return False
        table = self.view
        for other in self.steps:
            if other is not step:
                table = other.tried_on(table) or table
        return table.face_down == self.view.face_down

    def _is_first(self, step: Step) -> bool:
        """A reader looks for a card where it lies now, so only its first move can be told."""
        return step is next(each for each in self.steps if each.card == step.card)

    def _uses(self, step: Step) -> Iterator[tuple[str, Step]]:
        """What later steps make of what this one lays down, lays bare or shifts."""
        after = step.before.apply(Move(step.card, step.to))
        source, bared = step.source, after.movable(step.source)[-1:]
        shifted = in_reach(after).keys() - in_reach(step.before).keys() - in_reach(self.view).keys()
        for later in self.steps[self.steps.index(step) + 1 :]:
            if later.card == step.card:
                return
            if not (self._is_first(step) and self._is_first(later)):
                continue
            if step.to.is_column and later.onto == step.card == after.cards(step.to)[-1]:
                yield say.BRINGS_DOWN if source.is_foundation else say.MAKES_PLACE, later
            elif source.is_column and later.card in bared and later.to.is_foundation:
                yield say.FREES, later
            elif source.is_column and later.onto in bared:
                yield say.CLEARS_PLACE, later
            elif source.is_column and not bared and later.to is source and not later.onto:
                yield say.EMPTIES, later
            elif step.to.is_foundation and later.card == step.card + 4 and later.to is step.to:
                yield say.LEADS_HOME, later
            elif source is Pile.WASTE and later.card in shifted:
                yield say.UNCOVERS if later.card in bared else say.SHIFTS, later
