"""A move beside the line that was better: the facts that habits and explanations rest on."""

from collections.abc import Sequence
from functools import cached_property

from klondike_qt.analysis import sight
from klondike_qt.analysis.plans import Plan, Step
from klondike_qt.engine import Card, Move, Position
from klondike_qt.engine.cards import KING, UNKNOWN
from klondike_qt.engine.places import is_safe
from klondike_qt.engine.stock import talon


class Contrast:
    def __init__(self, view: Position, move: Move, better: Sequence[Move]) -> None:
        self.view, self.after, self.plan = view, view.apply(move), Plan(view, better)
        self.card, self.to = move
        self.from_waste = self.card in view.waste
        self.depth = sight.depth(view, self.card)  # More than 0 if it turns up a card.
        self.onto = Step(view, self.card, self.to).onto if self.card else None
        self.takes_last_space = self.to.is_column and not self.onto and all(self.after.columns)
        # With some of the stock unseen and a pass to spare, the coach would only have drawn.
        self.could_look = (
            UNKNOWN in view.stock and view.recycles_left != 0 and not self.plan.steps
        ) and bool(better)

    @cached_property
    def rival(self) -> Card | None:
        """A card that is left with no place, which the plan moves there or which lies deeper."""
        if not self.card or not self.to.is_column:
            return None
        planned = [s.card for s in self.plan.steps if s.to.is_column and s.onto == self.onto]
        deeper = [c for c in sight.bases(self.view) if sight.depth(self.view, c) > self.depth]
        return next(filter(self._is_displaced, (*planned[:1], *deeper)), None)

    @cached_property
    def waiting_twin(self) -> Card | None:
        """The other card for that place, if it is free to take it and is left with none."""
        if not self.card or not self.onto:
            return None
        twin = sight.twin(self.card)
        is_free = twin in sight.in_reach(self.view) or twin in sight.bases(self.view)
        return twin if is_free and self._is_displaced(twin) else None

    @cached_property
    def out_of_reach(self) -> list[Card]:
        """The cards that drawing reaches before the move, and not after."""
        still = sight.in_reach(self.after)
        return [each for each in sight.in_reach(self.view) if each not in (*still, self.card)]

    @cached_property
    def broken(self) -> tuple[Position, Card] | None:
        """The first of the plan's cards that can't play after the move, and the table by then."""
        table = self.after
        for step in self.plan.steps:
            if step.card != self.card:
                if not (after := step.tried_on(table)):
                    return table, step.card
                table = after
        return None

    @cached_property
    def shifted_away(self) -> Card | None:
        """A stock card of the plan's that no longer comes up once the waste's card is taken."""
        if not self.from_waste or self.view.draw == 1:
            return None
        lost = [step.card for step in self.plan.steps if step.card in self.out_of_reach]
        if self.broken:
            table, card = self.broken
            if card in talon(table) and card not in sight.in_reach(table):
                return card
            return next(iter(lost), None)
        return None

    @cached_property
    def shifts(self) -> bool:
        """Whether taking it, where the plan would not yet, changes which other cards come up."""
        if not self.from_waste or self.view.draw == 1 or self.could_look:
            return False
        if self.plan.steps[:1] and self.plan.steps[0].card == self.card:
            return False
        reached = sight.in_reach(self.view).keys() - {self.card}
        return reached != sight.in_reach(self.after).keys()

    @cached_property
    def deeper(self) -> Card | None:
        """The card that the plan digs under, if this move spends a place on a shallower column."""
        digger = self.plan.digger if self.to.is_column else None
        return digger if 0 < self.depth < sight.depth(self.view, digger) else None

    @cached_property
    def orphan(self) -> Card | None:
        """A card that may need to lie on the one that goes home."""
        if not self.card or not self.to.is_foundation:
            return None
        needy = sight.homeless_children(self.after, self.card)
        planned = [s.card for s in self.plan.steps if s.onto == self.card and s.card in needy]
        return next(iter(planned + needy), None)

    @cached_property
    def is_unsafe(self) -> bool:
        """Whether it sends home a card that the plan keeps, before all that could lie on it."""
        if not self.card or not self.to.is_foundation or is_safe(self.view, self.card):
            return False
        is_kept = all((step.card, step.to) != (self.card, self.to) for step in self.plan.steps)
        return is_kept and not (self.from_waste and self.view.draw > 1)

    @cached_property
    def is_idle(self) -> bool:
        """Whether it builds a card from the waste that neither the plan nor a turn-up needs."""
        if not (self.card and self.from_waste and self.to.is_column):
            return False
        stuck = (base for base in sight.bases(self.view) if not sight.has_place(self.view, base))
        is_wanted = any(base.fits_on(self.card) and sight.depth(self.view, base) for base in stuck)
        return not is_wanted and all(step.onto != self.card for step in self.plan.steps)

    def _is_displaced(self, card: Card) -> bool:
        if card == self.card:
            return False
        if self.takes_last_space:
            return card.rank == KING and not sight.has_place(self.after, card)
        return bool(self.onto and card.fits_on(self.onto)) and not sight.has_place(self.after, card)
