"""The visible table in outline, small enough to search on the interface thread.

Two things are left out, an idea from the solvers Solvitaire and lonelybot. *Draws*: any card that
drawing can reach may be taken. *Hops*: twins are the two cards of one rank and colour, and a run
on one can hop to the other whenever that is bare, so only the number of bare twins matters.
Face-down column cards never enter an outline, so nothing built on one can peek.

A set of cards is a bit mask, four bits a rank, with twins side by side. The colours change places
at each rank, so that the *parents* of a card, the two it may lie on, are four bits above it:

    bit    0  1   2  3   4  5   6  7   8  9
    card   AD AH  AC AS  2C 2S  2D 2H  3D 3H ...

So `<< 4` leads from cards to their parents and `>> 4` back. A shift of four with the colours
swapped stays in the suit.
"""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from klondike_qt.engine.cards import DECK, KING
from klondike_qt.engine.position import Position
from klondike_qt.engine.stock import takes, talon

BIT = tuple(
    1 << (card.rank * 4 - 4 + (card.is_red ^ card.rank % 2) * 2 + card.suit // 2) for card in DECK
)
KINGS = 0xF << 48
_ACES = 0xF
_FIRST_TWINS = 0x5555555555555
_FIRST_PAIRS = 0x3333333333333


class Kind(IntEnum):
    LIFT = 0  # A base, with its run, goes to another column.
    SEND_HOME = 1
    WASTE_TO_COLUMN = 2
    WASTE_HOME = 3
    BRING_DOWN = 4


class Outline(NamedTuple):
    home: int
    face_up: int  # In the columns.
    bases: int  # Each column's lowest face-up card, but for kings with nothing beneath.
    talon: tuple[int, ...]  # The waste and then the stock, in the order drawn.
    drawn: int  # How many of those are the waste.
    recycles: int | None  # Left. None is no limit.

    @staticmethod
    def of(position: Position) -> "Outline":
        face_up = bases = 0
        for column, down in zip(position.columns, position.face_down, strict=True):
            face_up |= sum(BIT[card] for card in column[down:])
            if down or (column and column[0].rank != KING):
                bases |= BIT[column[down]]
        home = sum(BIT[card] for card in DECK if card.rank <= position.foundations[card.suit])
        cards = tuple(BIT[card] for card in talon(position))
        return Outline(home, face_up, bases, cards, len(position.waste), position.recycles_left)


class OutlineMove(NamedTuple):
    """One card's move, with whatever draws or hop it takes."""

    kind: Kind
    card: int  # As a bit.
    draws: int
    after: Outline


def covers(position: Position) -> dict[int, int]:
    """The bases that lie on face-down cards, each with how many."""
    piles = zip(position.columns, position.face_down, strict=True)
    return {BIT[column[down]]: down for column, down in piles if down}


def unneeded(home: int) -> int:
    """Cards that no column needs, since whatever could be built on them can go home instead.

    A black 7 is one once both red 5s and both black 4s are home. The low ranks need less.
    """
    whole_pairs = _swap_colours((home & home >> 1 & _FIRST_TWINS) * 3)
    return (whole_pairs << 8 | 0xFF) & (whole_pairs << 12 | 0xFFF)


def outline_moves(outline: Outline, draw: int) -> Iterator[OutlineMove]:
    """Every move worth making, by kind. One that moves a cover ends what the outline can tell."""
    home, up, bases, cards, drawn, recycles = outline
    bare = _bare_pairs(up, bases)
    columns_in_use = (bases | up & KINGS).bit_count()
    has_place = bare >> 4 | (KINGS if columns_in_use < 7 else 0)
    same_suit = _swap_colours(home)
    ready = (same_suit << 4 | _ACES) & ~home  # The next card of each foundation.
    home_tops = home & ~(same_suit >> 4)

    for card in _each(up & bare & ready):
        after = Outline(home | card, up ^ card, bases & ~card, cards, drawn, recycles)
        yield OutlineMove(Kind.SEND_HOME, card, 0, after)
    for card in _each(bases & has_place):
        after = Outline(home, up, bases ^ card, cards, drawn, recycles)
        yield OutlineMove(Kind.LIFT, card, 0, after)
    # A card that is home, or can go there, is put in a column only if it may be needed.
    has_place &= ~((ready | home) & unneeded(home))
    playable = ready | has_place
    for index, draws, left in takes(len(cards), drawn, draw, recycles):
        card = cards[index]
        if card & playable:
            rest = cards[:index] + cards[index + 1 :]
            if card & ready:
                after = Outline(home | card, up, bases, rest, index, left)
                yield OutlineMove(Kind.WASTE_HOME, card, draws, after)
            if card & has_place:
                after = Outline(home, up | card, bases, rest, index, left)
                yield OutlineMove(Kind.WASTE_TO_COLUMN, card, draws, after)
    for card in _each(home_tops & has_place):
        after = Outline(home ^ card, up | card, bases, cards, drawn, recycles)
        yield OutlineMove(Kind.BRING_DOWN, card, 0, after)


def _bare_pairs(up: int, bases: int) -> int:
    """The pairs with more cards face up than lying on them. A hop can bare either twin."""
    held = (up & ~bases) << 4  # Each card that is not a base takes up one parent.
    # `x | x >> 1` has a pair's first bit if x holds one twin or both, and `x & x >> 1` if both.
    one_and_none_held = (up | up >> 1) & ~(held | held >> 1)
    two_and_not_both_held = (up & up >> 1) & ~(held & held >> 1)
    return ((one_and_none_held | two_and_not_both_held) & _FIRST_TWINS) * 3  # Sets both bits.


def _swap_colours(cards: int) -> int:
    return (cards & _FIRST_PAIRS) << 2 | cards >> 2 & _FIRST_PAIRS


def _each(cards: int) -> Iterator[int]:
    while cards:
        card = cards & -cards
        yield card
        cards ^= card
