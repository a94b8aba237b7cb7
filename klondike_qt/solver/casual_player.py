"""A model of a casual player: sensible, a little erratic, and with no plan beyond the next move."""

from random import Random

from klondike_qt.engine.cards import DECK, KING
from klondike_qt.engine.outline import BIT, Kind, Outline, Step, covers, spent, steps
from klondike_qt.engine.position import Position

_KINGS = sum(BIT[card] for card in DECK if card.rank == KING)
_CHILDREN = {BIT[card]: sum(BIT[child] for child in DECK if child.fits_on(card)) for card in DECK}
_WHIM = 25  # The most that chance adds to a move's appeal.


class CasualPlayer:
    """Plays one deal again and again, learning nothing from one round to the next."""

    def __init__(self, position: Position) -> None:
        self._draw = position.draw
        self._start = Outline.of(position)
        self._covers = covers(position)
        # Read only once the card on top has moved.
        self._beneath = {
            BIT[column[at]]: (BIT[column[at - 1]], at - 1)
            for column, down in zip(position.columns, position.face_down, strict=True)
            for at in range(1, down + 1)
        }

    def wins(self, rng: Random) -> bool:
        outline, covering = self._start, dict(self._covers)
        # With every card face up, only a draw-3 stock can still spoil a round.
        while covering or (self._draw == 3 and outline.talon):
            # Nothing comes back from a foundation, so no step can be undone and the round ends.
            choices = [
                (self._appeal(step, outline, covering) + rng.random() * _WHIM, step)
                for step in steps(outline, self._draw)
                if step.kind is not Kind.BRING_DOWN
            ]
            if not choices:
                return False
            _, (_, card, _, outline) = max(choices)
            if covering.pop(card, 0):
                turned, still_down = self._beneath[card]
                base = turned if still_down else turned & ~_KINGS
                home, face_up, bases, talon, drawn, recycles = outline
                outline = Outline(home, face_up | turned, bases | base, talon, drawn, recycles)
                if still_down:
                    covering[turned] = still_down
        return True

    def _appeal(self, step: Step, outline: Outline, covering: dict[int, int]) -> int:
        kind, card, draws, _ = step
        if card in covering:
            return 90 + 3 * covering[card]
        if kind is Kind.LIFT:
            return 70 if sum(covering) & _KINGS else 40
        is_spent = kind is not Kind.WASTE_TO_COLUMN and card & spent(outline.home)
        if kind is Kind.SEND_HOME:
            return 150 if is_spent else 40
        # Waste cards are mostly taken as they come.
        helps = is_spent or (kind is Kind.WASTE_TO_COLUMN and sum(covering) & _CHILDREN[card])
        return (65 if helps else 50) - draws * self._draw
