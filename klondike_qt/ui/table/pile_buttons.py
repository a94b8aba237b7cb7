"""Invisible buttons over the piles and face-up cards, which focus and screen readers can reach.

Real widgets, because a QAccessibleInterface written in Python crashes when it drops a child.
"""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QPushButton, QWidget

from klondike_qt.engine import Position
from klondike_qt.engine.cards import Pile
from klondike_qt.engine.moves import DRAW
from klondike_qt.ui.announce import once_news_is_in, rename
from klondike_qt.ui.table.view import TableView
from klondike_qt.ui.wording import names


def face_up_count(position: Position, pile: Pile) -> int:
    if pile is Pile.WASTE:
        return min(len(position.waste), position.draw)
    return len(position.movable(pile))


class PileButton(QPushButton):
    """A pile with its top card or, when `covered_by` some, a face-up card further down."""

    def __init__(
        self, buttons: "PileButtons", pile: Pile, covered_by: int, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.pile, self.covered_by = pile, covered_by
        self._buttons = buttons
        self.setUpdatesEnabled(False)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        # Not TabFocus, which Tab passes over on a Mac unless the system is told otherwise.
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus if covered_by else Qt.FocusPolicy.StrongFocus)
        self.clicked.connect(self._activate)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self._buttons.on_key(event))

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._buttons.focused.emit(self, event.reason())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._buttons.unfocused.emit()

    def focusNextPrevChild(self, forward: bool) -> bool:
        if self.covered_by:  # Tab goes pile by pile, whichever card has the focus.
            self._buttons.at(self.pile).setFocus()
        return super().focusNextPrevChild(forward)

    def event(self, event: QEvent) -> bool:
        tab = isinstance(event, QKeyEvent) and event.key() in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab)
        return (tab and event.isAutoRepeat()) or super().event(event)  # type: ignore[attr-defined]

    def retire(self) -> None:
        if self.hasFocus():
            self._buttons.at(self.pile).setFocus()
        self.setParent(None)
        self.deleteLater()

    def _activate(self) -> None:
        self._buttons.activated.emit(self)


class PileButtons(QObject):
    focused = Signal(object, object)  # The button, and the Qt.FocusReason.
    unfocused = Signal()
    activated = Signal(object)

    def __init__(self, view: TableView, on_key: Callable[[QKeyEvent], bool]) -> None:
        super().__init__(view)
        self.on_key = on_key
        self._viewport, self._table = view.viewport(), view.table
        self._piles = {pile: [PileButton(self, pile, 0, self._viewport)] for pile in Pile}
        self._shown: dict[Pile, object] = {}
        self._before = self._table.position
        self._table.arranged.connect(self._follow)
        self._follow()
        for [spot, *_] in self._piles.values():
            spot.show()  # The window may be showing already.

    def at(self, pile: Pile, covered_by: int = 0) -> PileButton:
        return self._piles[pile][min(covered_by, len(self._piles[pile]) - 1)]

    def has_focus(self) -> bool:
        focus = self._viewport.window().focusWidget()
        return focus is not None and focus.parentWidget() is self._viewport

    def _follow(self) -> None:
        position, table = self._table.position, self._table
        for pile in Pile:
            count = face_up_count(position, pile)
            stock = bool(position.waste), position.rules, position.pass_number
            state = position.cards(pile), count, stock, table.layout, table.concealed
            if self._shown.get(pile) != state:
                self._shown[pile] = state
                self._lay(pile, 1 if table.concealed else max(count, 1))
        self._before = position

    def _lay(self, pile: Pile, count: int) -> None:
        buttons, position, layout = self._piles[pile], self._table.position, self._table.layout
        while len(buttons) > count:
            once_news_is_in(self, buttons.pop().retire)
        while len(buttons) < count:
            buttons.append(PileButton(self, pile, len(buttons), self._viewport))
            buttons[-1].stackUnder(buttons[-2])  # Screen readers list them in stacking order.
            buttons[-1].show()
        for button in buttons:
            x, y, *_ = layout.run_box(position, pile, button.covered_by)
            button.setGeometry(QRectF(*layout.box(x, y)).toRect())
            hidden = self._table.concealed
            name = (
                names.pile(pile) if hidden else names.pile_aloud(position, pile, button.covered_by)
            )
            rename(button, name, self._after_a_draw() if button.hasFocus() else "")

    def _after_a_draw(self) -> str:
        """The waste's name without its cards, since a draw tells them."""
        before, now = self._before, self._table.position
        if self.at(Pile.WASTE).hasFocus() and before.stock and before.apply(DRAW) == now:
            return f"{names.pile(Pile.WASTE)}, {names.card_count(len(now.waste))}"
        return ""
