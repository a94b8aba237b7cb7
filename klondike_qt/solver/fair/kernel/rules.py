"""The moves on a board."""

from klondike_qt.solver.exact.kernel.masks import (
    ACES,
    ALL,
    KINGS,
    other_colour,
    pairs,
    predecessors,
    successors,
    tally,
    twins,
    whole_pairs,
)
from klondike_qt.solver.exact.kernel.native import Bool, Int, Mask, bit, count, lowest, native
from klondike_qt.solver.fair.kernel.board import Board
from klondike_qt.solver.fair.kernel.codes import (
    DEEPEST,
    DRAW_ON,
    LOOK_UNDER,
    TO_HOME,
    UNSEEN,
    WHICH,
)

THIRDS: Mask = 0x924924924  # Places in the talon that a pass from the start shows, in draw 3.


@native
def bare_cards(board: Board) -> Mask:
    """The pairs of which more are up than have a card on them. Either twin can be made bare."""
    return pairs(tally(board.up) - tally((board.up & ~board.unmoved) << 4))


@native
def placeable(board: Board, bare: Mask) -> Mask:
    return bare >> 4 | KINGS if board.spaces() > 0 else bare >> 4


@native
def next_up(home: Mask) -> Mask:
    return (successors(home) | ACES) & ~home & ALL


@native
def safe_cards(home: Mask) -> Mask:
    """Those with the other colour home to two ranks below, and their twin's suit to three."""
    others: Mask = other_colour(whole_pairs(home)) << 8 | 0xFF
    return others & (other_colour(twins(home)) << 12 | 0xFFF)


@native
def returnable(home: Mask) -> Mask:
    """The cards that it may pay to bring back from the foundations."""
    return home & ~predecessors(home) & ~safe_cards(home)


@native
def this_pass(board: Board, size: Int) -> Mask:
    """The places in the talon that drawing reaches with no recycle."""
    ahead: Mask = (bit(size) - 1) & ~((bit(board.drawn) - 1) >> 1)
    if board.draw == 1:
        return ahead
    return ahead & (THIRDS << board.drawn % 3 >> 3 | bit(size) >> 1)


@native
def next_pass(board: Board, size: Int) -> Mask:
    if board.recycles == 0:
        return 0
    return (bit(size) - 1) & (ALL if board.draw == 1 else THIRDS | bit(size) >> 1)


@native
def place_of(board: Board, card: Int) -> Int:
    return count(board.slots & (bit(board.slot[card]) - 1))


@native
def in_reach(board: Board, cards: Mask) -> Mask:
    """Those of these stock cards that can be taken without seeing a new card first."""
    if board.blind:
        return cards & bit(board.talon[board.slot_at(board.drawn - 1)]) if board.drawn else 0
    size: Int = count(board.slots)
    places: Mask = this_pass(board, size) | next_pass(board, size)
    rest: Mask = cards
    while rest:
        if not places & bit(place_of(board, lowest(rest))):
            cards ^= bit(lowest(rest))
        rest &= rest - 1
    return cards


@native
def can_draw_on(board: Board) -> Bool:
    return board.blind != 0 and (board.recycles > 0 or board.drawn < count(board.slots))


@native
def waste_top_unseen(board: Board) -> Bool:
    if board.blind == 0 or board.drawn == 0:
        return False
    return board.talon[board.slot_at(board.drawn - 1)] == UNSEEN


@native
def forget_draws(board: Board) -> None:
    """With no limit on passes, the waste matters only while it is out of step."""
    if board.limited or board.blind:
        return
    if board.drawn % board.draw == 0 or board.drawn == count(board.slots):
        board.drawn = 0


@native
def make(board: Board, move: Int) -> None:
    card: Int = move & WHICH
    mask: Mask = bit(card)
    if move == DRAW_ON:
        draw_on(board)
    elif move == LOOK_UNDER:
        board.dealing = 1
    else:
        if mask & board.unmoved:
            uncover(board, card)
        elif mask & board.stock:
            take(board, card)
        board.up = board.up & ~mask if move & TO_HOME else board.up | mask
        board.home = board.home | mask if move & TO_HOME else board.home & ~mask


@native
def draw_on(board: Board) -> None:
    size: Int = count(board.slots)
    if board.drawn == size:
        board.drawn = 0
        board.recycles -= board.limited
    board.dealing = min(board.draw, size - board.drawn)
    board.drawn += board.dealing


@native
def uncover(board: Board, card: Int) -> None:
    board.unmoved ^= bit(card)
    if bit(card) & board.covers:
        board.turning = board.column[card]
        board.turning_depth = board.depth[card] - 1
    elif board.depth[card]:
        board.turn_up(board.down[board.column[card] * DEEPEST + board.depth[card] - 1])


@native
def take(board: Board, card: Int) -> None:
    place: Int = place_of(board, card)
    if board.limited and not this_pass(board, count(board.slots)) & bit(place):
        board.recycles -= 1
    board.drawn = place
    board.stock ^= bit(card)
    board.slots ^= bit(board.slot[card])
    forget_draws(board)


@native
def safe_to_send(board: Board) -> Mask:
    """The column cards that can go home now, and that no column could need."""
    cards: Mask = next_up(board.home) & board.up
    return cards & safe_cards(board.home) & bare_cards(board) if cards else 0


@native
def next_to_settle(board: Board) -> Mask:
    return safe_to_send(board) & ~(board.covers & board.unmoved)


@native
def settle(board: Board) -> Bool:
    """Sends home the safe cards that show nothing new. Says whether there were any."""
    home: Mask = board.home
    cards: Mask = next_to_settle(board)
    while cards:
        make(board, lowest(cards) | TO_HOME)
        cards = next_to_settle(board)
    return home != board.home


@native
def is_as_good_as_won(board: Board) -> Bool:
    if board.draw == 1 and not board.limited:
        return board.up | board.home | board.stock == ALL
    return board.up | board.home == ALL


@native
def wanted_parents(board: Board, bare: Mask, place: Mask, waiting: Mask, spare: Mask) -> Mask:
    """The spare cards that would give a waiting card a place, or let a run hop off a twin."""
    wanted: Mask = pairs((waiting & ~place) << 4 | soon_home(board) & board.up & ~bare) & spare
    more: Mask = wanted
    while more:
        more = pairs((more & ~place) << 4) & spare & ~wanted
        wanted |= more
    return wanted


@native
def soon_home(board: Board) -> Mask:
    """The next card of each suit, and in classic draw 1 those that only the stock holds up."""
    cards: Mask = next_up(board.home)
    more: Mask = cards if board.draw == 1 and not board.limited else 0
    while more:
        more = successors(more & board.stock)
        cards |= more
    return cards


@native
def wanted_home(board: Board) -> Mask:
    """The stock cards that lead up to a column card of their suit."""
    cards: Mask = 0
    more: Mask = board.up
    while more:
        more = predecessors(more) & board.stock
        cards |= more
    return cards
