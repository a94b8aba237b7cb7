"""Describes a board to the network, as a list of its rows of weights. Row 0 is all zeros.

Much is said in three grades: true now, true *soon* (if moves used nothing up), or neither.
"""

from klondike_qt.solver.exact.kernel.masks import ALL, KINGS, pairs, whole_pairs, whole_suit
from klondike_qt.solver.exact.kernel.native import (
    Arena,
    Int,
    Ints,
    Mask,
    bit,
    count,
    lowest,
    native,
)
from klondike_qt.solver.fair.kernel.board import Board
from klondike_qt.solver.fair.kernel.codes import NO_COLUMN, UNSEEN
from klondike_qt.solver.fair.kernel.rules import (
    THIRDS,
    bare_cards,
    next_pass,
    next_up,
    placeable,
    returnable,
    this_pass,
)

# Where each input stands in the list. The first 52 say where each card is.
DISTANCE_AT: Int = 52  # By card.
PLACE_AT: Int = 104  # By place in the talon.
COLUMN_AT: Int = 128  # By column.
FACE_DOWN_AT: Int = 135
TALON_AT: Int = 136
BLIND_AT: Int = 137
SPACES_AT: Int = 138
GAME_AT: Int = 139
FREE_AT: Int = 140
LUCKY_AT: Int = 141
TO_DRAW_AT: Int = 142
OUT_OF_REACH_AT: Int = 143
INPUTS: Int = 144

# Each card has a block of rows, and a row in it for each thing that can be said of that card.
FIRST_CARD_ROW: Int = 1
CARD_ROWS: Int = 76
HIDDEN_ROWS: Int = 1  # After the one for a card at home. Orphaned or not, can land, can go home.
LOOSE_ROWS: Int = 13  # On a parent: can be bared, goes home soon.
BASE_ROWS: Int = 19  # The lowest face up: how many lie under it, can move.
STOCK_ROWS: Int = 40  # Place among its three, can be reached, can be played.
DISTANCE_ROWS: Int = 68  # How far along the talon it lies.

# The rest name no card. Each group starts where the one before it ends.
PLACE_ROWS: Int = 3953  # By place in the talon, and what its card can do.
ROWS_A_PLACE: Int = 24
COLUMN_ROWS: Int = 4529  # By depth, where the base's parents are, and lower cards of its suit.
ROWS_A_DEPTH: Int = 75
FACE_DOWN_ROWS: Int = 5054
TALON_ROWS: Int = 5076  # Its size.
BLIND_ROWS: Int = 5101  # How many of its cards are unseen.
SPACES_ROWS: Int = 5126  # With the depth of the card that is about to show.
GAME_ROWS: Int = 5154  # The recycles left, and whether it is for money.
FREE_ROWS: Int = 5160  # How many face-down cards can soon be turned.
LUCKY_ROWS: Int = 5168  # The twelfths of the hidden cards that would soon play.
TO_DRAW_ROWS: Int = 5181  # The cards left in this pass, by the recycles left.
OUT_OF_REACH_ROWS: Int = 5256
ROWS: Int = 5280


@native
def grade(now: Mask, soon: Mask, index: Int) -> Int:
    return ((now | soon) >> index & 1) + (now >> index & 1)


@native
class Describer:
    arena: Arena
    rows: Ints
    order: Ints  # The talon, with no gaps.
    place: Ints  # By card: where it is in that.
    size: Int
    reach: Mask  # As places.
    reach_soon: Mask
    stock_soon: Mask  # The same, as cards.
    bare_soon: Mask
    place_soon: Mask
    home_soon: Mask

    def __init__(self) -> None:
        self.arena = Arena()
        self.rows = self.arena.ints(INPUTS)
        self.order = self.arena.ints(24)
        self.place = self.arena.ints(53)

    @native
    def describe(self, board: Board) -> None:
        index: Int
        for index in range(52):
            self.rows[index] = FIRST_CARD_ROW + index * CARD_ROWS  # Home, unless found elsewhere.
        for index in range(DISTANCE_AT, INPUTS):
            self.rows[index] = 0
        bare: Mask = bare_cards(board)
        place: Mask = placeable(board, bare)
        hidden: Mask = ALL & ~(board.up | board.home | board.stock)
        self.read_talon(board)
        self.find_soon(board, bare, place)
        self.describe_hidden(board, hidden, place)
        self.describe_columns(board, hidden, bare, place)
        self.describe_stock(board, place)
        self.describe_counts(board, hidden)

    @native
    def read_talon(self, board: Board) -> None:
        size: Int = 0
        rest: Mask = board.slots
        while rest:
            card: Int = board.talon[lowest(rest)]
            self.order[size] = card
            self.place[card] = size
            size += 1
            rest &= rest - 1
        self.size = size
        self.reach = this_pass(board, size) | next_pass(board, size)

    @native
    def find_soon(self, board: Board, bare: Mask, place: Mask) -> None:
        """Grows what could be reached, built on and sent home before any card shows."""
        home: Mask = board.home
        spare: Mask = returnable(home)
        fresh: Mask = self.reach
        reach: Mask = 0
        stock: Mask = 0
        played: Mask = 0
        taken: Mask = 0
        while True:
            reach |= fresh
            while fresh:
                stock |= bit(self.order[lowest(fresh)]) & ALL
                fresh &= fresh - 1
            goes: Mask = next_up(home) & (stock | board.up & bare)
            lands: Mask = (stock | spare | board.unmoved & board.floor) & place & ~played
            if not goes | lands:
                break
            home |= goes
            played |= lands
            bare |= pairs(lands & ~board.up | (goes & board.up & ~board.unmoved) << 4)
            place |= bare >> 4
            if (goes | lands) & board.unmoved & board.floor:
                place |= KINGS
            fresh = (goes | lands) & stock
            while fresh:
                taken |= bit(self.place[lowest(fresh)])
                fresh &= fresh - 1
            fresh = taken >> 1
            if board.recycles and board.draw == 3:
                second: Mask = taken & (taken - 1)
                fresh |= THIRDS >> 2 & ~(taken ^ (taken - 1)) | THIRDS >> 1 & ~(
                    second ^ (second - 1)
                )
            fresh &= (bit(self.size) - 1) & ~reach
        self.reach_soon, self.stock_soon = reach, stock
        self.bare_soon, self.place_soon, self.home_soon = bare, place, home

    @native
    def describe_hidden(self, board: Board, hidden: Mask, place: Mask) -> None:
        goes: Mask = next_up(board.home)
        goes_soon: Mask = next_up(self.home_soon)
        orphans: Mask = whole_pairs(hidden) >> 4
        rest: Mask = hidden
        while rest:
            card: Int = lowest(rest)
            rest &= rest - 1
            lands: Int = grade(place, self.place_soon, card) + 3 * (orphans >> card & 1)
            self.rows[card] += HIDDEN_ROWS + 3 * lands + grade(goes, goes_soon, card)

    @native
    def describe_columns(self, board: Board, hidden: Mask, bare: Mask, place: Mask) -> None:
        card: Int
        rest: Mask = board.up & ~board.unmoved
        while rest:
            card = lowest(rest)
            rest &= rest - 1
            self.rows[card] += LOOSE_ROWS + 2 * grade(bare, self.bare_soon, card)
            self.rows[card] += self.home_soon >> card & 1
        moves: Mask = place | next_up(board.home) & bare
        rest = board.unmoved
        while rest:
            card = lowest(rest)
            rest &= rest - 1
            depth: Int = min(board.depth[card], 6)
            self.rows[card] += BASE_ROWS + 3 * depth
            self.rows[card] += grade(moves, self.place_soon | self.home_soon, card)
            first: Int = self.whereabouts(board, hidden, card + 4)
            second: Int = self.whereabouts(board, hidden, (card + 4) ^ 1)
            missing: Int = min(count(hidden & whole_suit(card) & (bit(card) - 1)), 2)
            parents: Int = 5 * min(first, second) + max(first, second)
            row: Int = COLUMN_ROWS + ROWS_A_DEPTH * depth + 3 * parents + missing
            self.rows[COLUMN_AT + board.column[card]] = row

    @native
    def whereabouts(self, board: Board, hidden: Mask, card: Int) -> Int:
        stock: Int = (board.stock >> card & 1) * 3 + (self.stock_soon >> card & 1)
        return (hidden >> card & 1) + 2 * (board.up >> card & 1) + stock

    @native
    def describe_stock(self, board: Board, place: Mask) -> None:
        plays: Mask = place | next_up(board.home)
        plays_soon: Mask = self.place_soon | self.home_soon | next_up(self.home_soon)
        wanted: Mask = pairs((board.unmoved & ~place) << 4)
        index: Int
        for index in range(self.size):
            card: Int = self.order[index]
            if card == UNSEEN:
                continue
            play: Int = grade(plays, plays_soon, card)
            reach: Int = grade(self.reach, self.reach_soon, index)
            ahead: Int = index >= board.drawn
            third: Int = index % 3 if board.draw == 3 and board.recycles else ahead
            self.rows[card] += STOCK_ROWS + 9 * third + 3 * reach + play
            if board.draw == 1 and not board.limited:
                continue
            distance: Int = index // 3
            if board.limited and ahead:
                distance = 5 + min((index - board.drawn) // 6, 2)
            elif board.limited:
                distance = min((board.drawn - index + 1) // 3, 4)
            self.rows[DISTANCE_AT + card] = (
                FIRST_CARD_ROW + card * CARD_ROWS + DISTANCE_ROWS + distance
            )
            kind: Int = 8 * play + 4 * (reach == 2) + 2 * ahead + (wanted >> card & 1)
            self.rows[PLACE_AT + index] = PLACE_ROWS + ROWS_A_PLACE * index + kind

    @native
    def describe_counts(self, board: Board, hidden: Mask) -> None:
        blind: Int = count(board.blind)
        turning: Int = 0 if board.turning == NO_COLUMN else 1 + min(board.turning_depth, 5)
        free: Int = count(board.unmoved & ~board.floor & (self.place_soon | self.home_soon))
        lucky: Int = count(hidden & (self.place_soon | next_up(self.home_soon)))
        self.rows[FACE_DOWN_AT] = FACE_DOWN_ROWS + min(count(hidden) - blind, 21)
        self.rows[TALON_AT] = TALON_ROWS + self.size
        self.rows[BLIND_AT] = BLIND_ROWS + blind
        self.rows[SPACES_AT] = SPACES_ROWS + 7 * min(board.spaces(), 3) + turning
        self.rows[GAME_AT] = GAME_ROWS + 2 * board.recycles + board.for_money
        self.rows[FREE_AT] = FREE_ROWS + free
        self.rows[LUCKY_AT] = LUCKY_ROWS + 12 * lucky // max(count(hidden), 1)
        self.rows[TO_DRAW_AT] = TO_DRAW_ROWS + 25 * board.recycles + self.size - board.drawn
        self.rows[OUT_OF_REACH_AT] = OUT_OF_REACH_ROWS + min(self.size - count(self.reach_soon), 23)
