"""Mouse, finger and pen. Qt turns the last two into mouse events."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from operator import call

from PySide6.QtCore import QEvent, QLineF, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QGuiApplication, QMouseEvent

from klondike_qt.engine import Card
from klondike_qt.engine.cards import COLUMNS, FOUNDATIONS, Pile
from klondike_qt.engine.moves import go_home
from klondike_qt.game.hand import Hand, Playable, aim
from klondike_qt.ui.table.quick_clicks import QuickClicks
from klondike_qt.ui.table.view import TableView

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
_LOSSES = (QEvent.Type.WindowDeactivate, QEvent.Type.Hide)
SLIP = 0.2  # In card widths: a drag that never goes further is a click.

InTurn = Callable[[Callable[[], None]], None]  # Acts on an input: now, or after those before it.


@dataclass
class Press:
    at: QPointF
    pile: Pile
    card: Card | None
    grip: QPointF  # Where the card was grabbed, in card widths, so that it survives a resize.
    lifted: bool = False  # The card follows the pointer.
    dragged: bool = False  # It has been too far for a click.


class Pointer(QObject):
    pressed = Signal()

    def __init__(self, view: TableView, game: Playable, hand: Hand, in_turn: InTurn = call) -> None:
        super().__init__(view)
        self.in_turn = in_turn
        self._viewport, self._table = view.viewport(), view.table
        self._game, self._hand = game, hand
        self._press: Press | None = None
        self._clicks = QuickClicks()
        self._clicked: tuple[Pile, Card | None] | None = None
        self._viewport.installEventFilter(self)

    def cancel(self) -> bool:
        """Lets go of whatever is pressed. True if that ended a drag."""
        press, self._press = self._press, None
        if press and press.lifted:
            self._table.hold(())
            self._viewport.unsetCursor()
        return bool(press and press.lifted)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _LOSSES:
            self.cancel()
        if not isinstance(event, QMouseEvent):
            return False
        self.in_turn(partial(self._read, QMouseEvent(event)))  # Qt's own does not last.
        return True

    def _read(self, event: QMouseEvent) -> None:
        kind, left = event.type(), event.button() == Qt.MouseButton.LeftButton
        if kind in _PRESSES and not self.cancel():
            self.pressed.emit()
            self._clicks.count(event, self._game.position, self._table.layout.card_width)
            if self._game.paused:
                self._game.set_paused(False)
            elif self._game.position.is_won:
                pass  # The press only ends the celebration.
            elif left:
                self._left_press(event.position())
            elif event.button() == Qt.MouseButton.RightButton:
                self._right_press(event.position())
        elif kind == QEvent.Type.MouseMove and self._press:
            if event.buttons() & Qt.MouseButton.LeftButton:
                self._move(self._press, event.position())
            else:
                self.cancel()  # The release went elsewhere.
        elif kind == QEvent.Type.MouseButtonRelease and left and self._press:
            self._release(self._press, event.position())

    def _hit(self, at: QPointF) -> tuple[Pile, Card | None] | None:
        return self._table.layout.hit(self._game.position, at.x(), at.y())

    def _left_press(self, at: QPointF) -> None:
        hit = self._hit(at)
        if hit is None:
            if not self._clicks.second:
                self._hand.select(None)
            return
        pile, card = hit
        if pile is Pile.STOCK:
            self._hand.click(pile, None)  # On the press: it can't be dragged, so why wait?
            return
        corner = QPointF(*self._table.places[card][:2]) if card else at
        self._press = Press(at, pile, card, (at - corner) / self._table.layout.card_width)

    def _right_press(self, at: QPointF) -> None:
        if self._clicks.second:
            return
        hit, unseen = self._hit(at), self._clicks.turned_up(self._game.position)
        self._hand.select(None)
        if hit is None:
            if not unseen:  # The felt may be where the card that covered one lay.
                self._game.send_safe_cards()
        elif hit[1] and hit[1] not in unseen:
            self._hand.send_home(hit[1])

    def _move(self, press: Press, at: QPointF) -> None:
        if press.card is None:
            return
        width, way = self._table.layout.card_width, at - press.at
        if not press.lifted:
            if way.manhattanLength() < QGuiApplication.styleHints().startDragDistance():
                return
            press.lifted = True
            self._table.hold(self._game.position.run(press.card))
            self._viewport.setCursor(Qt.CursorShape.ClosedHandCursor)
        if not press.dragged and QLineF(press.at, at).length() > SLIP * width:
            press.dragged = True
            self._clicks.end()
            self._hand.select(None)
        corner = at - press.grip * width
        self._table.carry(corner.x(), corner.y())
        target = self._target(press.card, corner, legal=True) if press.dragged else None
        if target is press.pile:
            target = None
        if target is not self._table.highlights.hovered:
            self._table.highlights.hovered = target
            self._table.redraw_highlights()

    def _release(self, press: Press, at: QPointF) -> None:
        self._move(press, at)
        self.cancel()
        if press.dragged and press.card:
            corner = at - press.grip * self._table.layout.card_width
            # An illegal drop goes to the model too, which says why it was refused.
            for legal in (True, False):
                target = self._target(press.card, corner, legal)
                if target is not None:
                    if target is not press.pile:
                        self._hand.drop(press.card, target)
                    break
        elif press.card not in self._clicks.turned_up(self._game.position):
            self._click(press.pile, press.card)

    def _click(self, pile: Pile, card: Card | None) -> None:
        if not self._clicks.second:
            self._clicked = pile, card
            self._hand.click(pile, card)
        elif card and self._clicked == (pile, card):
            selects = self._game.settings.click == "selects"
            if selects and self._game.position.allows(go_home(card)):
                self._hand.send_home(card)

    def _target(self, card: Card, corner: QPointF, legal: bool) -> Pile | None:
        """The pile that the card overlaps most. Its own counts while its middle is in line."""
        position, layout = self._game.position, self._table.layout
        held, places = layout.box(corner.x(), corner.y()), position.destinations(card)
        own = position.pile_of(card)
        box = layout.pile_box(position, own)
        most = held.overlap(box) if box.x <= held.x + held.width / 2 <= box.right else 0.0
        best = own if most else None
        for pile in (*FOUNDATIONS, *COLUMNS):
            beside = abs(layout.slots[pile].x - held.x) >= layout.card_width
            if not beside and (not legal or aim(card, pile).to in places):
                overlap = held.overlap(layout.pile_box(position, pile))
                if overlap > most:
                    best, most = aim(card, pile).to, overlap
        return best
