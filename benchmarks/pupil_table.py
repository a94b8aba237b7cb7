"""The table as the pupil sees it, and the short lines that can be played on it.

A card is one bit, by its index in the deck, and a set of cards is those bits together. No unseen
card is here. It is in Cython's pure mode, so it runs either as it is or compiled.
"""

# mypy: disable-error-code="untyped-decorator, no-any-return"
from __future__ import annotations

import cython  # type: ignore[import-untyped]

from klondike_qt.engine import Position
from klondike_qt.engine.cards import UNKNOWN

ONE = cython.declare(cython.longlong, 1)
DECK = cython.declare(cython.longlong, 0xFFFFFFFFFFFFF)
CLUBS = cython.declare(cython.longlong, 0x1111111111111)
MINORS = cython.declare(cython.longlong, 0x3333333333333)  # Clubs and diamonds: one of each twin.
KINGS = cython.declare(cython.longlong, 0xF000000000000)
UNSEEN = cython.declare(cython.longlong, 0x10000000000000)  # Stands for each such stock card.
HOME = cython.declare(cython.longlong, -1)  # Where a move goes, if not onto a card.
SPACE = cython.declare(cython.longlong, 0)


@cython.ccall
@cython.exceptval(check=False)
def twins(cards: cython.longlong) -> cython.longlong:
    """The other card of each one's rank and colour."""
    blacks: cython.longlong = (cards & CLUBS) << 3 | cards >> 3 & CLUBS
    return blacks | (cards & CLUBS << 1) << 1 | cards >> 1 & CLUBS << 1


@cython.cfunc
@cython.exceptval(check=False)
def _other_colour(cards: cython.longlong) -> cython.longlong:
    even: cython.longlong = CLUBS | CLUBS << 2
    cards |= twins(cards)
    return (cards & even) << 1 | cards >> 1 & even


@cython.ccall
@cython.exceptval(check=False)
def children(cards: cython.longlong) -> cython.longlong:
    """Those that may lie on any of them."""
    return _other_colour(cards) >> 4


@cython.ccall
@cython.exceptval(check=False)
def parents(cards: cython.longlong) -> cython.longlong:
    return _other_colour(cards) << 4 & DECK


@cython.final
@cython.cclass
class Table:
    """Never changed once made. It keeps the moves that led to it, so it is also a line."""

    draw = cython.declare(cython.int, visibility="readonly")
    order = cython.declare(bytes, visibility="readonly")  # The stock as dealt, waste and all.
    stock = cython.declare(cython.longlong, visibility="readonly")  # What is left of that.
    drawn = cython.declare(cython.int, visibility="readonly")  # How much of `order` is behind it.
    reach = cython.declare(cython.longlong, visibility="readonly")  # What drawing can bring up.
    home = cython.declare(cython.longlong, visibility="readonly")
    shown = cython.declare(cython.longlong, visibility="readonly")  # Face up in the columns.
    tops = cython.declare(cython.longlong, visibility="readonly")  # With no card on them.
    waiting = cython.declare(cython.longlong, visibility="readonly")  # On a face-down card.
    bare = cython.declare(cython.longlong, visibility="readonly")  # On the felt.
    on_minor = cython.declare(cython.longlong)  # On a club or a diamond.
    spaces = cython.declare(cython.int, visibility="readonly")

    before: Table
    length = cython.declare(cython.int, visibility="readonly")  # Of the line, in card moves.
    card = cython.declare(cython.longlong, visibility="readonly")  # Its last move.
    to = cython.declare(cython.longlong, visibility="readonly")
    built = cython.declare(cython.longlong, visibility="readonly")  # Put on columns, before that.

    def __init__(self, view: Position) -> None:
        """Of a view, which has UNKNOWN for each unseen card."""
        self.draw, self.drawn = view.draw, len(view.waste)
        self.order = bytes(view.waste + view.stock[::-1])
        self.stock = sum(1 << card for card in set(self.order))
        heights = enumerate(view.foundations)
        self.home = sum((CLUBS << suit) % (1 << 4 * height) for suit, height in heights)
        self.shown = self.tops = self.waiting = self.bare = self.on_minor = self.length = 0
        self.card = self.to = self.built = 0
        self.spaces = view.columns.count(())
        for column, down in zip(view.columns, view.face_down, strict=True):
            under = 0
            for card in (1 << card for card in column[down:]):
                self.shown |= card
                self.on_minor |= card if under & MINORS else 0
                self.waiting |= card if down and not under else 0
                self.bare |= 0 if down or under else card
                under = card
            self.tops |= under
        self.reach = self._reach(self.drawn)

    # What the pupil asks of it

    @cython.ccall
    @cython.exceptval(check=False)
    def due_home(self) -> cython.longlong:
        return (self.home << 4 | 15) & ~self.home & DECK

    @cython.ccall
    @cython.exceptval(check=False)
    def fitting(self) -> cython.longlong:
        """The cards that some column would take."""
        return children(self.tops) | (KINGS if self.spaces else 0)

    def unseen(self) -> int:
        return DECK & ~(self.shown | self.home | self.stock)

    def has_looked(self) -> bool:
        return not self.stock & UNSEEN

    def next_pass(self) -> int:
        """The cards that would come up in a pass from the start."""
        return self._reach(0)

    def coming(self) -> list[int]:
        """What drawing can bring up, soonest first."""
        at: cython.int = max(self.drawn - 1, 0)
        while at and not self.stock >> self.order[at] & 1:
            at -= 1
        this_pass: cython.longlong = self._this_pass(self.drawn) & self.reach
        later: cython.longlong = self.reach & ~this_pass
        soon = [ONE << index for index in self.order[at:] if this_pass >> index & 1]
        return soon + [ONE << index for index in self.order if later >> index & 1]

    def moves(self) -> list[tuple[int, int]]:
        """Those of the line."""
        return [*self.before.moves(), (self.card, self.to)] if self.length else []

    def send_home(self, card: cython.longlong) -> Table:
        return self._after(card, HOME)

    def build(self, card: cython.longlong) -> Table:
        return self._after(card, self._place_for(card))

    def lines(self, length: cython.int, last: cython.longlong, tricks: cython.bint) -> list[Table]:
        """Each line of that many card moves, which turns up no card before it moves one of `last`.

        `tricks` are splitting a run to free a card for home, and bringing a card down from home.
        """
        found: list[Table] = []
        self._extend(length, last, tricks, found)
        return found

    # What the dealer does to it

    def settled(self, turned_up: cython.longlong, is_last: cython.bint) -> Table:
        """With its line played, and the card that this turned up, if any."""
        table: Table = self._copy()
        table.shown |= turned_up
        table.tops |= turned_up
        table.bare |= turned_up if is_last else 0
        table.waiting |= 0 if is_last else turned_up
        return table

    def after_draw(self, order: bytes) -> Table:
        """In the first pass. Of the true order, it takes only the cards that this draw shows."""
        table: Table = self._copy()
        seen: cython.int = self.order.index(UNKNOWN)
        table.drawn = min(seen + self.draw, len(order))
        table.order = order[: table.drawn] + self.order[table.drawn :]
        table.stock &= DECK if table.drawn == len(order) else ~0
        for at in range(seen, table.drawn):
            table.stock |= ONE << order[at]
        table.reach = table._reach(table.drawn)
        return table

    @cython.cfunc
    def _extend(
        self, left: cython.int, last: cython.longlong, tricks: cython.bint, found: list[Table]
    ) -> cython.void:
        due: cython.longlong = self.due_home()
        builds: cython.longlong = self.reach | self.waiting | self.bare & ~KINGS
        if tricks:
            builds |= self.home & ~(self.home >> 4) & ~255  # Not an ace or a two.
            builds |= self._lying_on(self.shown & due & ~self.tops)
        # A card that has just moved could have gone straight there.
        allowed: cython.longlong = (last if left == 1 else ~self.waiting) & ~self.card
        homes: cython.longlong = (self.reach | self.tops) & due & allowed
        builds &= self.fitting() & allowed
        while homes or builds:
            card: cython.longlong = homes & -homes if homes else builds & -builds
            after: Table = self._after(card, HOME if homes else self._place_for(card))
            if homes:
                homes ^= card
            else:
                builds ^= card
            if left == 1:
                found.append(after)
            else:
                after._extend(left - 1, last, tricks, found)

    @cython.cfunc
    @cython.exceptval(check=False)
    def _place_for(self, card: cython.longlong) -> cython.longlong:
        """One only: two that take the same card are all but alike."""
        places: cython.longlong = parents(card) & self.tops
        return places & -places

    @cython.cfunc
    @cython.exceptval(check=False)
    def _lying_on(self, cards: cython.longlong) -> cython.longlong:
        on_minors: cython.longlong = children(cards & MINORS) & self.on_minor
        on_majors: cython.longlong = children(cards & ~MINORS) & ~self.on_minor
        return (on_minors | on_majors) & self.shown & ~(self.waiting | self.bare)

    @cython.cfunc
    def _after(self, card: cython.longlong, to: cython.longlong) -> Table:
        table: Table = self._copy()
        table.before, table.length, table.card, table.to = self, self.length + 1, card, to
        table.built = self.built | (0 if self.to == HOME else self.card)
        if card & self.stock:
            table.stock ^= card
            table.drawn = 0
            while ONE << self.order[table.drawn] != card:
                table.drawn += 1
            table.reach = table._reach(table.drawn)
        elif card & self.bare:
            table.spaces += 1
        elif card & self.shown & ~self.waiting:
            table.tops |= parents(card) & (MINORS if card & self.on_minor else ~MINORS)
        table.waiting &= ~card
        table.bare &= ~card
        table.on_minor &= ~card
        if to == HOME:
            table.home |= card
            table.shown &= ~card
            table.tops &= ~card
            return table
        table.home &= ~card
        table.tops = table.tops & ~to | card & ~self.shown
        table.shown |= card
        if to == SPACE:
            table.spaces -= 1
            table.bare |= card
        elif to & MINORS:
            table.on_minor |= card
        return table

    @cython.cfunc
    @cython.exceptval(check=False)
    def _reach(self, drawn: cython.int) -> cython.longlong:
        if self.stock & UNSEEN:  # It can't plan with cards to come, so only the waste's top counts.
            while drawn and not self.stock >> self.order[drawn - 1] & 1:
                drawn -= 1
            return ONE << self.order[drawn - 1] if drawn else 0
        return self.stock if self.draw == 1 else self._this_pass(drawn) | self._this_pass(0)

    @cython.cfunc
    @cython.exceptval(check=False)
    def _this_pass(self, drawn: cython.int) -> cython.longlong:
        """The waste's top card, and each that comes up before the waste is turned over."""
        cards: cython.longlong = 0
        card: cython.longlong = 0
        to_go: cython.int = self.draw
        at: cython.int
        for at in range(len(self.order)):
            if at == drawn:
                cards = card
            if self.stock >> self.order[at] & 1:
                card = ONE << self.order[at]
                to_go -= at >= drawn
                if not to_go:
                    cards, to_go = cards | card, self.draw
        return cards | card

    @cython.cfunc
    def _copy(self) -> Table:
        table: Table = Table.__new__(Table)
        table.draw, table.order, table.drawn = self.draw, self.order, self.drawn
        table.stock, table.reach, table.home = self.stock, self.reach, self.home
        table.shown, table.tops, table.on_minor = self.shown, self.tops, self.on_minor
        table.waiting, table.bare, table.spaces = self.waiting, self.bare, self.spaces
        table.length = table.card = table.to = table.built = 0
        return table
