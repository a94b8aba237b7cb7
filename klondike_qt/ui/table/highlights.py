"""Which cards and piles are pointed out, and how."""

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsScene

from klondike_qt.engine import Card, Move, Position
from klondike_qt.engine.cards import Pile
from klondike_qt.ui.art.felt import Felt
from klondike_qt.ui.table.layout import Box, Layout
from klondike_qt.ui.table.marks import Mark


class Highlights:
    """Each differs in shape as well as colour: targets are dashed, and a hint has an arrow."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self.selected: Card | None = None
        self.dragged: Card | None = None
        self.hovered: Pile | None = None  # Where the dragged card would land.
        self.hint: Move | None = None
        self.focus: tuple[Pile, int] | None = None  # A pile, and how many cards lie above.
        self.targets, self.chosen, self.hinted, self.ring, self.arrow = (
            Mark(scene, rank) for rank in range(1, 6)
        )

    def hide(self) -> None:
        for mark in (self.targets, self.chosen, self.hinted, self.ring, self.arrow):
            mark.setVisible(False)

    def draw(self, layout: Layout, position: Position, felt: Felt) -> None:
        def top(pile: Pile) -> Box:
            return layout.run_box(position, pile)

        def run(card: Card) -> Box:
            return layout.run_box(position, position.pile_of(card), len(position.run(card)) - 1)

        self.hide()
        width, glow = layout.card_width, QColor(felt.glow)
        if held := self.dragged or self.selected:
            targets = [pile for pile in position.destinations(held) if pile is not self.hovered]
            self.targets.outline(map(top, targets), width, glow, dashed=True, wash=30)
        if self.hovered is not None:
            self.chosen.outline([top(self.hovered)], width, glow, wash=70)
        elif self.selected and not self.dragged:
            self.chosen.outline([run(self.selected)], width, glow, wash=55)
        if self.hint:
            card, to = self.hint
            source, target = run(card) if card else top(Pile.STOCK), top(to)
            self.hinted.outline([source, target] if card else [source], width, QColor(felt.hint))
            start, end = _middle(layout.box(source.x, source.y)), _middle(target)
            if card is None:  # Short, so that it covers none of the waste.
                way = QLineF(start, _middle(layout.slots[Pile.WASTE]))
                way.setLength(width * (0.3 if position.stock else -0.3))
                start, end = start * 2 - way.p2(), way.p2()
            elif len(position.run(card)) > 1:
                start.setY(source.y + layout.index.top * layout.card_height / 2)
            self.arrow.arrow(start, end, width, QColor(felt.hint))
        if self.focus:
            box = layout.run_box(position, *self.focus)
            self.ring.outline([box], width, QColor(felt.ring), spread=0.045)


def _middle(box: Box) -> QPointF:
    return QPointF(box.x + box.width / 2, box.y + box.height / 2)
