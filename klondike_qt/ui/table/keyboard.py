"""Playing by keys: where the focus goes, and what Enter does there."""

from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeyEvent

from klondike_qt.engine import Position
from klondike_qt.engine.cards import COLUMNS, Pile
from klondike_qt.game.events import Event, Opened, Played, Undone
from klondike_qt.game.hand import Hand, Playable
from klondike_qt.ui.announce import announce, once_news_is_in
from klondike_qt.ui.table.key_places import KeyPlaces
from klondike_qt.ui.table.pile_buttons import PileButton, PileButtons
from klondike_qt.ui.table.pointer import Pointer
from klondike_qt.ui.table.reading_keys import ReadingKeys
from klondike_qt.ui.table.view import TableView

Key = Qt.Key
_TABS = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
_KEYS = {Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, *range(Key.Key_1, Key.Key_8)}
_KEYS |= {Key.Key_Return, Key.Key_Enter, Key.Key_Space}
_COMMAND = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


class Keyboard(QObject):
    def __init__(self, view: TableView, game: Playable, hand: Hand, pointer: Pointer) -> None:
        super().__init__(view)
        self._table, self._game, self._hand, self._pointer = view.table, game, hand, pointer
        self._pile, self._covered_by = Pile.STOCK, 0
        self._ring_wanted = False
        self._key_places = KeyPlaces(self)
        self._reading_keys = ReadingKeys(view, lambda: self._pile)
        self.buttons = PileButtons(view, self.key)
        self.buttons.focused.connect(self._focused)
        self.buttons.unfocused.connect(self._draw_ring)
        self.buttons.activated.connect(lambda it: pointer.in_turn(partial(self._activate, it)))
        pointer.pressed.connect(self._put_ring_away)
        game.events.listen(self._notice)

    @property
    def button(self) -> PileButton:
        return self.buttons.at(self._pile, self._covered_by)

    def take_focus(self) -> None:
        self.button.setFocus()

    def start_over(self) -> None:
        """The next focus goes to the stock."""
        self._pile, self._covered_by = Pile.STOCK, 0

    def key(self, event: QKeyEvent) -> bool:
        """Whether the key was one of the table's."""
        key, repeated = event.key(), event.isAutoRepeat()
        if event.modifiers() & _COMMAND:
            return False
        if key in _KEYS:
            self._pointer.in_turn(partial(self._read, key, repeated))
        return key in _KEYS

    def _read(self, key: int, repeated: bool) -> None:
        if key in (Key.Key_Left, Key.Key_Right):
            self._go(self._beside(1 if key == Key.Key_Right else -1))
        elif key in (Key.Key_Up, Key.Key_Down):
            self._go(*self._up() if key == Key.Key_Up else self._down())
        elif Key.Key_1 <= key <= Key.Key_7:
            if not repeated:
                self._go(COLUMNS[key - Key.Key_1])
        elif not repeated or self._pile is Pile.STOCK:
            self._activate(self.button)

    def _activate(self, button: PileButton) -> None:
        self._pointer.cancel()
        pile, covered_by = button.pile, button.covered_by
        self._go(pile, covered_by)
        if self._game.paused:
            self._game.set_paused(False)
            return
        position, held = self._game.position, self._hand.selected
        movable = position.movable(pile)
        self._hand.press(pile, movable[-1 - covered_by] if covered_by < len(movable) else None)
        if held and pile is not Pile.STOCK:
            self._pointer.in_turn(partial(self._follow_move, position, position.pile_of(held)))
        elif not (movable or pile is Pile.STOCK):  # Silence would sound like a lost key.
            announce(button, button.accessibleName(), aside=True)

    def _follow_move(self, before: Position, source: Pile) -> None:
        if self._game.position != before:
            self._pile, self._covered_by = source, 0
            once_news_is_in(self, self._move_focus)

    def _move_focus(self) -> None:
        if self.buttons.has_focus():  # The move may have led it away from the table.
            self.take_focus()
            self._draw_ring()

    def _beside(self, way: int) -> Pile:
        layout = self._table.layout
        row = [pile for pile in Pile if layout.at_sides or pile.is_column == self._pile.is_column]
        row.sort(key=lambda pile: layout.slots[pile][:2])
        return row[(row.index(self._pile) + way) % len(row)]

    def _up(self) -> tuple[Pile, int]:
        position, held = self._game.position, self._hand.selected
        if not self._pile.is_column:
            return self._stacked(-1), 0
        # With a card in hand, only whole piles matter.
        choosing = held is None or position.pile_of(held) is self._pile
        if choosing and self._covered_by + 1 < len(position.movable(self._pile)):
            return self._pile, self._covered_by + 1
        return self._nearest(columns=False), 0

    def _down(self) -> tuple[Pile, int]:
        if self._pile.is_column:
            return self._pile, max(self._covered_by - 1, 0)
        below = self._stacked(1)
        return self._nearest(columns=True) if below is self._pile else below, 0

    def _stacked(self, way: int) -> Pile:
        """The pile straight above or below, when the stock and foundations are at the sides."""
        slots = self._table.layout.slots
        x, y, *_ = slots[self._pile]
        piles = (pile for pile in Pile if not pile.is_column and slots[pile].x == x)
        return next((pile for pile in piles if (slots[pile].y - y) * way > 0), self._pile)

    def _nearest(self, columns: bool) -> Pile:
        slots = self._table.layout.slots
        piles = (pile for pile in Pile if pile.is_column == columns)
        return min(piles, key=lambda pile: round(abs(slots[pile].x - slots[self._pile].x)))

    def _go(self, pile: Pile, covered_by: int = 0) -> None:
        self._pile, self._covered_by, self._ring_wanted = pile, covered_by, True
        self.button.setFocus()
        self._draw_ring()

    def _focused(self, button: PileButton, reason: Qt.FocusReason) -> None:
        self._pile, self._covered_by = button.pile, button.covered_by
        self._ring_wanted |= reason in _TABS
        self._draw_ring()

    def _put_ring_away(self) -> None:
        self._ring_wanted = False
        self.button.setFocus()
        self._draw_ring()

    def _draw_ring(self) -> None:
        shown = self._ring_wanted and self.button.hasFocus()
        focus = (self._pile, self._covered_by) if shown else None
        if focus != self._table.highlights.focus:
            self._table.highlights.focus = focus
            self._table.redraw_highlights()

    def _notice(self, event: Event) -> None:
        if isinstance(event, Opened | Played | Undone) and self._covered_by:
            self._covered_by = 0
            once_news_is_in(self, self._move_focus)
