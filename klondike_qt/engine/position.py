"""A position, and the rules that lead from one to the next."""

from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from klondike_qt.engine.cards import COLUMNS, DECK, KING, UNKNOWN, Card, Pile
from klondike_qt.engine.moves import DRAW, Move
from klondike_qt.engine.rules import CLASSIC, Rules

Cards = tuple[Card, ...]


class IllegalMoveError(ValueError):
    """The rules do not allow this move in this position."""


class Position(NamedTuple):
    """Where every card lies. Each pile lists its bottom card first."""

    draw: int
    stock: Cards
    waste: Cards
    foundations: tuple[int, ...]  # The height of each, by suit.
    columns: tuple[Cards, ...]
    face_down: tuple[int, ...]  # How many of each column's cards.
    variant: str = CLASSIC
    pass_number: int = 1  # Counted only under a limit: without one, a pass changes nothing.

    @property
    def rules(self) -> Rules:
        return Rules.of(self.draw, self.variant)

    @property
    def recycles_left(self) -> int | None:
        """How many more times the waste may be turned over. None is no limit."""
        passes = None if self.variant == CLASSIC else self.rules.passes
        return passes and passes - self.pass_number

    @property
    def can_draw(self) -> bool:
        return bool(self.stock or (self.waste and self.recycles_left != 0))

    @property
    def has_unknown_cards(self) -> bool:
        return any(UNKNOWN in pile for pile in (self.stock, self.waste, *self.columns))

    @property
    def cards_home(self) -> int:
        return sum(self.foundations)

    @property
    def is_won(self) -> bool:
        return self.cards_home == 52

    def under(self, rules: Rules) -> "Position":
        """The same table, in that game."""
        pass_number = self.pass_number if rules.passes else 1
        return self._replace(draw=rules.draw, variant=rules.variant, pass_number=pass_number)

    def cards(self, pile: Pile) -> Cards:
        if pile.is_column:
            return self.columns[pile.place]
        if pile.is_foundation:
            return DECK[pile.place : self.foundations[pile.place] * 4 : 4]
        return self.waste if pile is Pile.WASTE else self.stock

    def movable(self, pile: Pile) -> Cards:
        """The cards of a pile that can be picked up."""
        if pile.is_column:
            return self.columns[pile.place][self.face_down[pile.place] :]
        return () if pile is Pile.STOCK else self.cards(pile)[-1:]

    def pile_of(self, card: Card) -> Pile:
        for pile, column in zip(COLUMNS, self.columns, strict=True):
            if card in column:
                return pile
        if card.rank <= self.foundations[card.suit]:
            return card.foundation
        return Pile.WASTE if card in self.waste else Pile.STOCK

    def run(self, card: Card) -> Cards:
        """The card and those that move with it; nothing if it cannot be picked up."""
        return self._run(card, self.pile_of(card))

    def destinations(self, card: Card) -> list[Pile]:
        """Where the card may go: its foundation first, then columns from the left."""
        run = self.run(card)
        return [pile for pile in (card.foundation, *COLUMNS) if run and self._takes(pile, run)]

    def allows(self, move: Move) -> bool:
        card, to = _parts(move)
        return move == DRAW and self.can_draw if card is None else to in self.destinations(card)

    def legal_moves(self) -> list[Move]:
        moves = [
            Move(card, to)
            for pile in Pile
            for card in self.movable(pile)
            for to in self.destinations(card)
        ]
        return [*moves, DRAW] if self.can_draw else moves

    def apply(self, move: Move) -> "Position":
        """The position after a move. Every move in the program goes through here.

        >>> from klondike_qt.engine import deal
        >>> deal(1, draw=1).apply(Move.parse("AHF")).foundations
        (0, 0, 1, 0)
        """
        card, to = _parts(move)
        if card is None:
            if not self.allows(move):
                spent = "the last pass through the stock is over"
                raise IllegalMoveError(spent if self.waste else "there is no card to draw")
            return self._after_draw()
        source = self.pile_of(card)
        run = self._run(card, source)
        if not run or not self._takes(to, run):
            raise IllegalMoveError(f"{move} is not legal here")

        waste, heights = self.waste, list(self.foundations)
        columns, face_down = list(self.columns), self.face_down
        if source.is_column:
            at = source.place
            columns[at] = columns[at][: -len(run)]
            if 0 < len(columns[at]) == face_down[at]:
                face_down = (*face_down[:at], face_down[at] - 1, *face_down[at + 1 :])
        elif source.is_foundation:
            heights[source.place] -= 1
        else:
            waste = waste[:-1]
        if to.is_column:
            columns[to.place] += run
        else:
            heights[to.place] += 1
        piles = self.stock, waste, tuple(heights), tuple(columns), face_down
        return Position(self.draw, *piles, self.variant, self.pass_number)

    def after(self, moves: Iterable[Move]) -> "Position":
        if isinstance(moves, str) and moves:
            raise TypeError(f"{moves!r} is text, not Moves: read each with Move.parse")
        position = self
        for move in moves:
            position = position.apply(move)
        return position

    def _after_draw(self) -> "Position":
        draw, stock, waste, foundations, columns, face_down, variant, pass_number = self
        if stock:
            stock, waste = stock[:-draw], waste + stock[: -draw - 1 : -1]
        else:
            stock, waste = waste[::-1], ()
            pass_number += variant != CLASSIC
        return Position(draw, stock, waste, foundations, columns, face_down, variant, pass_number)

    def _run(self, card: Card, pile: Pile) -> Cards:
        movable = self.movable(pile)
        return movable[movable.index(card) :] if card in movable else ()

    def _takes(self, pile: Pile, run: Cards) -> bool:
        card = run[0]
        if pile.is_column:
            column = self.columns[pile.place]
            return card.fits_on(column[-1]) if column else card.rank == KING
        next_up = self.foundations[card.suit] + 1
        return pile is card.foundation and len(run) == 1 and card.rank == next_up


def positions_along(start: Position, moves: Iterable[Move]) -> list[Position]:
    """Before each move, and after the last."""
    return list(accumulate(moves, Position.apply, initial=start))


def _parts(move: Move) -> Move:
    if isinstance(move, str):
        raise TypeError(f"{move!r} is text, not a Move: read it with Move.parse")
    if not isinstance(move, tuple | list) or len(move) != 2 or isinstance(move[1], str):
        raise TypeError(f"{move!r} is not a Move")
    return move
