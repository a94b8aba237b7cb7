"""What counts as getting somewhere, which dead ends rest on."""

from math import ceil
from typing import NamedTuple

from klondike_qt.engine.cards import Card
from klondike_qt.engine.moves import Move
from klondike_qt.engine.position import Position


class Progress(NamedTuple):
    """What has happened since the player last got somewhere.

    Getting somewhere is turning up a card, taking one from the waste, or passing `most_home`.
    """

    most_home: int = 0  # Since a card was last turned up or taken from the waste.
    idle_draws: int = 0
    brought_down: frozenset[Card] = frozenset()

    def after(self, before: Position, move: Move, after: Position) -> "Progress":
        if move.card is None:
            return Progress(self.most_home, self.idle_draws + 1, self.brought_down)
        if makes_progress(before, after, self.most_home):
            return Progress(after.cards_home)
        if after.cards_home < before.cards_home:
            return Progress(self.most_home, self.idle_draws, self.brought_down | {move.card})
        return self

    def has_seen_stock(self, position: Position) -> bool:
        """Whether the player has been right through the stock to no effect, or can't draw."""
        size = len(position.stock) + len(position.waste)
        return not position.can_draw or self.idle_draws * position.draw >= size

    def has_seen_stock_twice(self, position: Position) -> bool:
        """Whether two passes, and the turn of the waste between them, have had no effect."""
        size = len(position.stock) + len(position.waste)
        return size > 0 and self.idle_draws > 2 * ceil(size / position.draw)


def makes_progress(before: Position, after: Position, most_home: int) -> bool:
    return (
        after.face_down != before.face_down
        or len(after.stock) + len(after.waste) < len(before.stock) + len(before.waste)
        or after.cards_home > most_home
    )
