"""Keeps named banners over the table, clear of the cards and of one another."""

from PySide6.QtCore import QMargins, QObject, QPoint, QRect, QRectF, Signal
from PySide6.QtWidgets import QWidget

from klondike_qt.engine.cards import Pile
from klondike_qt.ui.banners.banner import Banner, Content
from klondike_qt.ui.banners.placing import Ground, place
from klondike_qt.ui.look import Look
from klondike_qt.ui.table.layout import Box
from klondike_qt.ui.table.view import TableView

# How far down the table a banner lies if it can: under the columns, or amid an empty table.
UNDER_THE_CARDS, MIDDLE = 0.86, 0.55
MARGIN = 0.5  # In ems.


class Banners(QObject):
    focus_lost = Signal()
    dismissed = Signal(str)  # By the player.

    def __init__(self, view: TableView, over: QWidget, look: Look) -> None:
        """`over` holds the view and the bar, which a banner covers sooner than a card's index."""
        super().__init__(over)
        self._view, self.over, self._look = view, over, look
        self._contents: dict[str, Content] = {}  # Outlives a dismissed banner, to keep it away.
        self.shown: dict[str, Banner] = {}
        view.table.arranged.connect(self._make_way)

    def put(self, name: str, content: Content) -> bool:
        """Whether that is news: it wasn't up already, nor dismissed."""
        if self._contents.get(name) == content:
            return False
        self._remove(name)
        self._contents[name] = content
        self._make(name)
        self._make_way()
        return True

    def take_down(self, name: str) -> None:
        self._contents.pop(name, None)
        self._remove(name)

    def fit(self, look: Look) -> None:
        if look != self._look:
            self._look = look
            for name in list(self.shown):
                self._remove(name)
                self._make(name)
        self._arrange(afresh=True)

    def _make(self, name: str) -> None:
        content, kind = self._contents[name], Banner
        if content.figures:
            from klondike_qt.ui.banners.win import WinBanner

            kind = WinBanner
        self.shown[name] = kind(self.over, content, self._look)
        self.shown[name].dismissed.connect(lambda: self._dismiss(name))

    def _dismiss(self, name: str) -> None:
        self._remove(name)
        self.dismissed.emit(name)

    def _remove(self, name: str) -> None:
        if banner := self.shown.pop(name, None):
            if banner.choices.has_focus():
                self.focus_lost.emit()
            banner.remove()

    def _make_way(self) -> None:
        self._arrange(afresh=False)

    def _arrange(self, afresh: bool) -> None:
        """A banner stays where it is while it covers no card, so that its buttons keep still."""
        if not self.shown or not self.over.isVisible():
            return
        table, view = self._view.table, self._view.geometry()
        grounds = self._grounds()
        taken: list[QRect] = []
        height = MIDDLE if table.concealed or table.position.is_won else UNDER_THE_CARDS
        near = QPoint(view.center().x(), view.y() + round(height * view.height()))
        for banner in sorted(self.shown.values(), key=lambda banner: not banner.content.title):
            free = [ground._replace(banners=taken) for ground in grounds]
            if afresh or banner.isHidden() or not free[0].has_room_for(banner.geometry()):
                rect = place(banner.shapes(free[0].area.size()), near, free)
                if not free[-1].has_room_for(rect):
                    rect = place(banner.slimmest(free[-1].area.size()), near, free[-1:])
                banner.lie_at(rect)
            taken.append(banner.geometry() + self._margins())

    def _grounds(self) -> list[Ground]:
        """From the best to the last resort."""
        table, felt = self._view.table, self._view.geometry() - self._margins()
        if table.concealed:
            return [Ground(felt, [])]
        layout, position = table.layout, table.position
        piles = [self._rect(layout.pile_box(position, pile)) + self._margins() for pile in Pile]
        if position.is_won:
            return [
                Ground(felt, [piles[pile] for pile in Pile if pile.is_foundation]),
                Ground(felt, []),
            ]
        cards = [piles[pile] for pile in Pile if position.cards(pile) or pile is Pile.STOCK]
        # The stock is clicked again and again, without a look.
        indices = [
            *map(self._rect, layout.index_boxes(position)),
            self._rect(layout.slots[Pile.STOCK]),
        ]
        whole = self.over.rect()
        return [
            Ground(felt, piles),
            Ground(felt, cards),
            Ground(felt, indices),
            Ground(whole, indices),
        ]

    def _rect(self, box: Box) -> QRect:
        return QRectF(*box).toAlignedRect().translated(self._view.pos())

    def _margins(self) -> QMargins:
        return QMargins() + self._look.px(MARGIN)
