"""From the engine's positions to the kernel's tables, and from its plans back to real moves."""

from collections.abc import Iterable
from itertools import chain, pairwise
from typing import TYPE_CHECKING

from klondike_qt.engine.cards import COLUMNS, DECK, FOUNDATIONS, KING, UNKNOWN, Card, Suit
from klondike_qt.engine.moves import DRAW, Move, go_home
from klondike_qt.engine.position import Position
from klondike_qt.solver.exact import build
from klondike_qt.solver.exact.kernel.codes import CARD, ENDLESS, HOME, SECOND

if TYPE_CHECKING:
    from klondike_qt.solver.exact.kernel.state import Table

MOST_STOCK = 24
_PACK = frozenset(DECK)


def _number(card: Card) -> int:
    rank = card.rank - 1
    return 4 * rank + 2 * (card.is_red ^ rank % 2) + (card.suit in (Suit.HEARTS, Suit.SPADES))


NUMBERS = tuple(map(_number, DECK))
CARDS = tuple(sorted(DECK, key=_number))


def home_cards(position: Position) -> list[Card]:
    return [card for pile in FOUNDATIONS for card in position.cards(pile)]


def check(position: Position) -> None:
    """Raises ValueError for a table that the exact kernel must never see."""
    check_table(position)
    if position.has_unknown_cards:
        raise ValueError("a verdict needs every card, and this table has unknown ones")


def check_table(position: Position) -> None:
    """Raises ValueError for a table that is not Klondike's. It may have unknown cards."""
    if not isinstance(position, Position):
        kind = type(position).__name__
        raise TypeError(f"a Position is needed, as from deal() or Link.position(), not {kind}")
    if position.draw not in (1, 3):
        raise ValueError(f"draw is 1 or 3, not {position.draw!r}")
    if len(position.columns) != 7 or len(position.face_down) != 7:
        raise ValueError("a position has seven columns")
    if len(position.foundations) != 4 or not all(0 <= n <= KING for n in position.foundations):
        raise ValueError("a position has four foundations of 0 to 13 cards")
    passes = position.rules.passes
    if passes and position.pass_number not in range(1, passes + 1):
        raise ValueError(
            f"this game's last pass is {passes}, so there is no pass {position.pass_number}"
        )
    cards = list(chain(position.stock, position.waste, home_cards(position), *position.columns))
    named = {card for card in cards if card != UNKNOWN}
    if len(cards) != 52 or len(named) + cards.count(UNKNOWN) != 52 or not named <= _PACK:
        raise ValueError("a position holds each of the 52 cards once")
    if len(position.stock) + len(position.waste) > MOST_STOCK:
        raise ValueError(f"the stock and waste hold at most {MOST_STOCK} cards")
    for pile, column, down in zip(COLUMNS, position.columns, position.face_down, strict=True):
        if not 0 <= down < max(len(column), 1):
            raise ValueError(f"column {pile.place + 1} does not end in a face-up card")
        if UNKNOWN in column[down:]:
            raise ValueError(f"column {pile.place + 1} has a face-up card that is unknown")
        if not all(card.fits_on(under) for under, card in pairwise(column[down:])):
            raise ValueError(f"the face-up cards of column {pile.place + 1} are not a run")


def lay_table(position: Position, slots: int = MOST_STOCK) -> "Table":
    """Cards of the waste and stock beyond the first `slots` are a reserve, always in reach."""

    def numbers(cards: Iterable[Card]) -> list[int]:
        return [NUMBERS[card] for card in cards]

    order = numbers((*position.waste, *reversed(position.stock)))
    columns = zip(position.columns, position.face_down, strict=True)
    return build.kernel.Table(
        position.draw,
        ENDLESS if position.recycles_left is None else position.recycles_left,
        [(numbers(column[:down]), numbers(column[down:])) for column, down in columns],
        order[:slots][: len(position.waste)],
        order[:slots][len(position.waste) :],
        numbers(home_cards(position)),
        order[slots:],
    )


def spell_out(position: Position, plan: Iterable[int]) -> tuple[Move, ...]:
    """Plays a plan through the engine, adding the draws and the hops between twins.

    Every line that the solver gives out is made here, so each has been replayed to a win.
    """
    moves = []

    def play(move: Move) -> None:
        nonlocal position
        position = position.apply(move)
        moves.append(move)

    for move in plan:
        number = move & CARD
        card = CARDS[number]
        if card in position.stock or card in position.waste:
            for _ in range(2 * MOST_STOCK):
                if position.waste[-1:] == (card,):
                    break
                play(DRAW)
        elif move & HOME:
            for rider in position.run(card)[1:2]:
                play(Move(rider, position.pile_of(CARDS[number ^ 1])))
        if move & HOME:
            play(go_home(card))
        elif card.rank == KING:
            play(Move(card, COLUMNS[position.columns.index(())]))
        else:
            parent = CARDS[(number + 4) & ~1 | bool(move & SECOND)]
            play(Move(card, position.pile_of(parent)))
    if not position.is_won:
        raise RuntimeError("the solver's line does not win")
    return tuple(moves)
