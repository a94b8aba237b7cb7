"""Which cards and piles are pointed out, and how."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGraphicsScene

from klondike_qt.engine import Card, Move, Position
from klondike_qt.engine.cards import Pile
from klondike_qt.ui.art.felt import Felt
from klondike_qt.ui.table.hint_shapes import HintShapes
from klondike_qt.ui.table.layout import Box, Layout
from klondike_qt.ui.table.overlays import Overlay


class Highlights:
    """Each differs in shape as well as colour: targets are dashed, and a hint has an arrow."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self.selected: Card | None = None
        self.dragged: Card | None = None
        self.hovered: Pile | None = None  # Where the dragged card would land.
        self.hint: Move | None = None
        self.lit: Sequence[Card] = ()  # Those that can't be read on the table are passed over.
        self.focus: tuple[Pile, int] | None = None  # A pile, and how many cards lie above.
        self._overlays = [Overlay(scene, rank) for rank in range(1, 7)]
        self.targets, self.chosen, self.halo, self.hinted, self.ring, self.arrow = self._overlays

    def hide(self) -> None:
        for overlay in self._overlays:
            overlay.setVisible(False)

    def draw(self, layout: Layout, position: Position, felt: Felt) -> None:
        def top(pile: Pile) -> Box:
            return layout.run_box(position, pile)

        def run(card: Card) -> Box:
            return layout.run_box(position, position.pile_of(card), len(position.run(card)) - 1)

        self.hide()
        width, glow = layout.card_width, felt.glow
        if held := self.dragged or self.selected:
            targets = [pile for pile in position.destinations(held) if pile is not self.hovered]
            self.targets.outline(map(top, targets), width, glow, dashed=True, wash=30)
        if self.hovered is not None:
            self.chosen.outline([top(self.hovered)], width, glow, wash=70)
        elif self.selected and not self.dragged:
            self.chosen.outline([run(self.selected)], width, glow, wash=55)
        if self.focus:
            self.ring.outline(
                [layout.run_box(position, *self.focus)], width, felt.ring, spread=0.045
            )
        if self.hint is None and not self.lit:
            return
        shapes = HintShapes(layout, position)
        places, readable = layout.places(position), layout.readable(position)
        lit = [shapes.seen_of(card) for card in self.lit if places[card] in readable]
        self.halo.fill(shapes.frames(lit, reach=0.07), felt.lit)
        if self.hint is None:
            return
        card, to = self.hint
        self.hinted.fill(shapes.frames([run(card), top(to)] if card else [top(Pile.STOCK)]), glow)
        self.arrow.fill(shapes.trail(run(card), top(to)) if card else shapes.draw_arrow(), glow)
