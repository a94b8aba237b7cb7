"""The visible table in outline, small enough to search on the interface thread.

Two things are left out, an idea from the solvers Solvitaire and lonelybot. *Draws*: any card that
drawing can reach may be taken. *Hops*: twins are the two cards of one rank and colour, and a run
on one can hop to the other whenever that is bare, so only the number of bare twins matters.
Face-down column cards never enter an outline, so nothing built on one can peek.
"""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from klondike_qt.engine.cards import DECK, KING, Card
from klondike_qt.engine.moves import DRAW, Move, go_home
from klondike_qt.engine.position import Position
from klondike_qt.engine.stock import in_step, takes, talon

# A set of cards is a bit mask: four bits a rank, twins side by side, and the pair that a card
# may lie on four bits above its own pair.
BIT = tuple(
    1 << (card.rank * 4 - 4 + (card.is_red ^ card.rank % 2) * 2 + card.suit // 2) for card in DECK
)
_CARD = dict(zip(BIT, DECK, strict=True))
_FIRST_TWINS = 0x5555555555555
_FIRST_PAIRS = 0x3333333333333
_KINGS = 0xF << 48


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
    talon: tuple[int, ...]
    drawn: int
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

    def key(self, draw: int) -> tuple[int, ...]:
        """The same for outlines, from one position, that offer the same moves."""
        drawn = 0 if in_step(len(self.talon), self.drawn, draw) else self.drawn
        return self.home, self.face_up, self.bases, drawn


class Step(NamedTuple):
    kind: Kind
    card: int  # As a bit.
    draws: int  # Needed to reach the card.
    outline: Outline  # Afterwards.


def covers(position: Position) -> dict[int, int]:
    """The bases that lie on face-down cards, each with how many."""
    piles = zip(position.columns, position.face_down, strict=True)
    return {BIT[column[down]]: down for column, down in piles if down}


def spent(home: int) -> int:
    """Cards that no column needs, since whatever could be built on them can go home instead."""
    pairs = _swap_pairs((home & home >> 1 & _FIRST_TWINS) * 3)
    return (pairs << 8 | 0xFF) & (pairs << 12 | 0xFFF)


def steps(outline: Outline, draw: int) -> Iterator[Step]:
    """Every step worth taking. One that moves a cover ends what the outline can tell."""
    home, up, bases, cards, drawn, recycles = outline
    held = (up & ~bases) << 4
    bare = ((up | up >> 1) & ~(held | held >> 1)) | ((up & up >> 1) & ~(held & held >> 1))
    bare = (bare & _FIRST_TWINS) * 3
    has_place = bare >> 4 | (_KINGS if (bases | up & _KINGS).bit_count() < 7 else 0)
    same_suit = _swap_pairs(home)
    ready = (same_suit << 4 | 0xF) & ~home

    for card in _each(up & bare & ready):
        after = Outline(home | card, up ^ card, bases & ~card, cards, drawn, recycles)
        yield Step(Kind.SEND_HOME, card, 0, after)
    for card in _each(bases & has_place):
        yield Step(Kind.LIFT, card, 0, Outline(home, up, bases ^ card, cards, drawn, recycles))
    needless = spent(home)
    has_place &= ~(ready & needless)
    playable = ready | has_place
    for index, draws, left in takes(len(cards), drawn, draw, recycles):
        card = cards[index]
        if card & playable:
            rest = cards[:index] + cards[index + 1 :]
            if card & ready:
                after = Outline(home | card, up, bases, rest, index, left)
                yield Step(Kind.WASTE_HOME, card, draws, after)
            if card & has_place:
                after = Outline(home, up | card, bases, rest, index, left)
                yield Step(Kind.WASTE_TO_COLUMN, card, draws, after)
    for card in _each(home & ~(same_suit >> 4) & has_place & ~needless):
        yield Step(
            Kind.BRING_DOWN, card, 0, Outline(home ^ card, up | card, bases, cards, drawn, recycles)
        )


def real_moves(position: Position, path: Sequence[Step]) -> tuple[Move, ...]:
    """The moves that take these steps, with the draws and hops put back."""
    line = []
    for at, step in enumerate(path):
        card = _CARD[step.card]
        line += [DRAW] * step.draws
        position = position.after([DRAW] * step.draws)
        if step.kind in (Kind.SEND_HOME, Kind.WASTE_HOME):
            moves = [*(_to_column(position, on) for on in position.run(card)[1:2]), go_home(card)]
        else:
            leaving = {_CARD[later.card] for later in path[at:] if later.kind is Kind.SEND_HOME}
            moves = [_to_column(position, card, spare=frozenset(leaving))]
        line += moves
        position = position.after(moves)
    return tuple(line)


def _to_column(position: Position, card: Card, spare: frozenset[Card] = frozenset()) -> Move:
    """Moves a card to the leftmost column that takes it, if possible not onto one in `spare`."""
    piles = (pile for pile in position.destinations(card) if pile.is_column)
    return Move(card, min(piles, key=lambda pile: not spare.isdisjoint(position.cards(pile)[-1:])))


def _swap_pairs(cards: int) -> int:
    return (cards & _FIRST_PAIRS) << 2 | cards >> 2 & _FIRST_PAIRS


def _each(cards: int) -> Iterator[int]:
    while cards:
        card = cards & -cards
        yield card
        cards ^= card
