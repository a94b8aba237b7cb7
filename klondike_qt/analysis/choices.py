"""A move beside the line that was better: the facts that habits and explanations rest on."""

from collections.abc import Sequence
from functools import cached_property

from klondike_qt.analysis import sight
from klondike_qt.analysis.plans import Plan, Step
from klondike_qt.engine import Card, Move, Position
from klondike_qt.engine.cards import KING, UNKNOWN


class Choice:
    def __init__(self, view: Position, move: Move, better: Sequence[Move]) -> None:
        self.view, self.after, self.plan = view, view.apply(move), Plan(view, better)
        self.card, self.to = move
        self.from_waste = self.card in view.waste
        self.depth = sight.depth(view, self.card)  # More than 0 if it turns up a card.
        self.onto = Step(view, self.card, self.to).onto if self.card else None
        self.fills_space = bool(self.card and self.card.rank == KING and self.to.is_column)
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
        for card in (*planned[:1], *deeper):
            if card == self.card:
                continue
            if self.fills_space and card.rank == KING and all(self.after.columns):
                return card
            if self.onto and card.fits_on(self.onto) and not sight.has_place(self.after, card):
                return card
        return None

    @cached_property
    def out_of_reach(self) -> Card | None:
        """A card of the plan's that drawing reaches before the move, and not after."""
        lost = sight.in_reach(self.view).keys() - sight.in_reach(self.after).keys() - {self.card}
        return next((step.card for step in self.plan.steps if step.card in lost), None)

    @cached_property
    def orphan(self) -> Card | None:
        """A card that may need to lie on the one that goes home."""
        if not self.card or not self.to.is_foundation:
            return None
        needy = sight.homeless_children(self.after, self.card)
        planned = [s.card for s in self.plan.steps if s.onto == self.card and s.card in needy]
        return next(iter(planned + needy), None)

    @cached_property
    def is_idle(self) -> bool:
        """Whether it builds a card from the waste, for which no column is waiting."""
        if not (self.card and self.from_waste and self.to.is_column):
            return False
        return not any(base.fits_on(self.card) for base in sight.bases(self.view))

    @cached_property
    def forgoes_shift(self) -> bool:
        """Whether the plan takes a stock card that only taking another brings within reach."""
        reached = sight.in_reach(self.view)
        taken = [step.card for step in self.plan.steps if step.card in step.before.waste]
        return any(card not in reached for card in taken)
