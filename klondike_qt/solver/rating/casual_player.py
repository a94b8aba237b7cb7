"""A model of a casual player: sensible, a little erratic, and with no plan beyond the next move."""

from collections.abc import Iterator
from random import Random

from klondike_qt.engine.cards import DECK
from klondike_qt.engine.outline import (
    BIT,
    KINGS,
    Kind,
    Outline,
    OutlineMove,
    covers,
    outline_moves,
    unneeded,
)
from klondike_qt.engine.position import Position

_CHILDREN = {BIT[card]: sum(BIT[child] for child in DECK if child.fits_on(card)) for card in DECK}
_FROM_WASTE = Kind.WASTE_TO_COLUMN, Kind.WASTE_HOME
_WHIM = 25  # The most that chance adds to a move's appeal.
_OVERLOOKS = 0.1  # The chance of drawing past a card that plays, under a limit.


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

    def cards_home(self, rng: Random) -> int:
        """Plays one round. A win is 52."""
        outline, covering = self._start, dict(self._covers)
        # With every card face up, only the stock can spoil a round, and not in classic draw 1.
        may_spoil = self._draw == 3 or outline.recycles is not None
        while covering or (may_spoil and outline.talon):
            choices = [
                (self._appeal(move, outline, covering) + rng.random() * _WHIM, move)
                for move in self._noticed(outline, rng)
            ]
            if not choices:
                return outline.home.bit_count()
            _, (_, card, _, outline) = max(choices)
            if covering.pop(card, 0):
                turned, still_down = self._beneath[card]
                base = turned if still_down else turned & ~KINGS
                home, face_up, bases, talon, drawn, recycles = outline
                outline = Outline(home, face_up | turned, bases | base, talon, drawn, recycles)
                if still_down:
                    covering[turned] = still_down
        return len(DECK)

    def _noticed(self, outline: Outline, rng: Random) -> Iterator[OutlineMove]:
        """With passes to save, nobody draws past a card that plays in the hope of a better one."""
        first = 0
        for move in outline_moves(outline, self._draw):
            if move.kind is Kind.BRING_DOWN:
                return  # These come last. Without them no move can be undone, so the round ends.
            if outline.recycles is not None and move.kind in _FROM_WASTE:
                if not first and rng.random() < _OVERLOOKS:
                    continue
                first = first or move.card
                if move.card != first:
                    return
            yield move

    def _appeal(self, move: OutlineMove, outline: Outline, covering: dict[int, int]) -> int:
        kind, card, draws, _ = move
        if card in covering:
            return 90 + 3 * covering[card]
        if kind is Kind.LIFT:
            return 70 if sum(covering) & KINGS else 40
        is_unneeded = kind is not Kind.WASTE_TO_COLUMN and card & unneeded(outline.home)
        if kind is Kind.SEND_HOME:
            return 150 if is_unneeded else 40
        # Waste cards are mostly taken as they come.
        helps = is_unneeded or (kind is Kind.WASTE_TO_COLUMN and sum(covering) & _CHILDREN[card])
        return (65 if helps else 50) - draws * self._draw
