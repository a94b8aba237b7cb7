"""From the engine's views to the kernel's boards, and from its lines back to real moves."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from klondike_qt.engine.cards import COLUMNS, KING, UNKNOWN
from klondike_qt.engine.moves import DRAW, Move, go_home
from klondike_qt.engine.position import Position
from klondike_qt.engine.stock import takes, talon
from klondike_qt.solver.exact.abstract import CARDS, NUMBERS, check_table
from klondike_qt.solver.fair import build
from klondike_qt.solver.fair.kernel.codes import DRAW_ON, LOOK_UNDER, TO_HOME, UNSEEN, WHICH

if TYPE_CHECKING:
    from klondike_qt.solver.fair.kernel.board import Board

_number = (*NUMBERS, UNSEEN).__getitem__


def check_view(view: Position) -> None:
    """Raises ValueError for a view that the kernel must never see."""
    check_table(view)
    if UNKNOWN in view.waste[-1:]:
        raise ValueError("the waste has a top card that is unknown")


def lay_board(view: Position) -> "Board":
    board, recycles = build.kernel.Board(), view.recycles_left
    columns = [list(map(_number, column)) for column in view.columns]
    board.lay(
        (view.draw, -1 if recycles is None else recycles, view.rules.for_money),
        [(cards[:down], cards[down:]) for cards, down in zip(columns, view.face_down, strict=True)],
        list(map(_number, talon(view))),
        len(view.waste),
        [n for suit, height in enumerate(view.foundations) for n in NUMBERS[suit : 4 * height : 4]],
    )
    return board


def code_of(move: Move) -> int:
    if move.card is None:
        return DRAW_ON
    return NUMBERS[move.card] | (TO_HOME if move.to.is_foundation else 0)


def shows_a_card(view: Position, move: Move) -> bool:
    """Whether a legal move shows one that has not been seen."""
    if move.card is None:
        return UNKNOWN in view.stock[-view.draw :]
    cards = view.cards(view.pile_of(move.card))
    return UNKNOWN in cards[: cards.index(move.card)][-1:]


def on_their_twins(view: Position) -> set[int]:
    """The cards that lie on the other one of their rank and colour."""
    pairs = (pair for column in view.columns for pair in pairwise(map(_number, column)))
    return {card for under, card in pairs if under == card ^ 1}


def can_look(view: Position) -> bool:
    """Whether some of the stock is unseen, and would come round again."""
    return view.recycles_left is None and UNKNOWN in talon(view)


def is_in_step(view: Position) -> bool:
    """Whether a draw changes nothing, since the same cards will come up again for ever."""
    return view.recycles_left is None and len(view.waste) % view.draw == 0


def draws_for(view: Position, code: int) -> int:
    """How many draws a move of the kernel's takes."""
    if code & WHICH >= DRAW_ON:
        return 0 if code == LOOK_UNDER else 1 if view.stock else 2
    cards, card = talon(view), CARDS[code & WHICH]
    ways = takes(len(cards), len(view.waste), view.draw, view.recycles_left)
    return next((draws for index, draws, _ in ways if cards[index] == card), 0)


def spell(view: Position, line: Sequence[int]) -> Iterator[Move]:
    """A line of the kernel's, with the draws and hops put in, as far as the first card to show."""
    for at, code in enumerate(line):
        for move in _real_moves(view, code, line[at + 1 :]):
            before, view = view, view.apply(move)
            yield move
            if shows_a_card(before, move):
                return


def _real_moves(view: Position, code: int, later: Sequence[int]) -> Iterator[Move]:
    yield from (DRAW,) * draws_for(view, code)
    if code in (DRAW_ON, LOOK_UNDER):
        return
    number = code & WHICH
    card = CARDS[number]
    if code & TO_HOME:
        for rider in view.run(card)[1:2]:
            yield Move(rider, view.pile_of(CARDS[number ^ 1]))
        yield go_home(card)
    elif card.rank == KING:
        yield Move(card, COLUMNS[view.columns.index(())])
    else:
        # Cover the parent that will go home later, to save a hop.
        _, _, pile = min(
            (NUMBERS[column[-1]] | TO_HOME in later, view.foundations[column[-1].suit], pile)
            for pile, column in zip(COLUMNS, view.columns, strict=True)
            if column and card.fits_on(column[-1])
        )
        yield Move(card, pile)
