"""Shows unseen cards, on a board where something is about to show."""

from klondike_qt.solver.exact.kernel.native import Int, Ints, Mask, lowest, native
from klondike_qt.solver.fair.kernel.board import Board, stir
from klondike_qt.solver.fair.kernel.codes import NO_COLUMN, UNSEEN
from klondike_qt.solver.fair.kernel.rules import forget_draws, settle


@native
def shuffle(cards: Mask, seed: Mask, into: Ints) -> Int:
    size: Int = 0
    while cards:
        seed = stir(seed, size + 1)
        other: Int = (seed >> 16) % (size + 1)
        into[size] = into[other]
        into[other] = lowest(cards)
        size += 1
        cards &= cards - 1
    return size


@native
def show(board: Board, cards: Ints, size: Int, first: Int) -> None:
    """Uses the cards from `first` on, going round. The first is the one that can be played."""
    if board.turning != NO_COLUMN:
        board.place(cards[first], board.turning, board.turning_depth)
        board.turn_up(cards[first])
    index: Int
    for index in range(board.dealing):
        slot: Int = board.slot_at(board.drawn - 1 - index)
        if board.talon[slot] == UNSEEN:
            board.fill(slot, cards[first % size])
            first += 1
    board.turning = NO_COLUMN
    board.turning_depth = board.dealing = 0
    forget_draws(board)
    settle(board)


@native
def show_stock(board: Board, cards: Ints, size: Int, first: Int) -> None:
    """Fills every unseen slot of the stock and waste."""
    while board.blind:
        board.fill(lowest(board.blind), cards[first % size])
        first += 1
    forget_draws(board)
