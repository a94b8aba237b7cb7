"""Every board that moves can reach before an unseen card shows, and the ways to show one."""

from klondike_qt.solver.exact.kernel.masks import pairs
from klondike_qt.solver.exact.kernel.native import (
    Arena,
    Bool,
    Int,
    Ints,
    Mask,
    Masks,
    count,
    lowest,
    native,
)
from klondike_qt.solver.fair.kernel.board import SLOTS, WORDS, Board, stir
from klondike_qt.solver.fair.kernel.codes import TO_HOME
from klondike_qt.solver.fair.kernel.rules import (
    bare_cards,
    in_reach,
    make,
    next_up,
    placeable,
    returnable,
    settle,
    wanted_home,
    wanted_parents,
)

MOST_MOVES: Int = 48  # From one board.
LOOK_ROOM: Int = 2000  # The most boards in a survey after a card that may show.
IDLE_ROOM: Int = 2000  # Far more boards than idle moves ever reach.

# Which moves a survey tries.
EVERY_MOVE: Int = 0
LAZY_STOCK: Int = 1  # In classic draw 1, a stock card waits until a column card needs it.
LAZY_HOME: Int = 2  # As that, and a card comes back from home only if another needs it.


@native
class Survey:
    """A tree of distinct boards, called nodes. Node 0 is the start."""

    arena: Arena
    room: Int
    size: Int
    words: Masks
    parent: Ints
    move: Ints
    cell: Ints  # By node: where it is in `cells`.
    cells: Ints  # A hash table of nodes, each plus one.
    last_cell: Int
    moves: Ints

    def __init__(self, room: int) -> None:
        self.arena = Arena()
        self.room = room
        self.size = 0
        room += MOST_MOVES
        self.words = self.arena.masks(room * WORDS)
        self.parent = self.arena.ints(room)
        self.move = self.arena.ints(room)
        self.cell = self.arena.ints(room)
        self.last_cell = (2 << room.bit_length()) - 1
        self.cells = self.arena.ints(self.last_cell + 1)
        self.moves = self.arena.ints(MOST_MOVES)

    @native
    def start(self, board: Board) -> None:
        node: Int
        for node in range(self.size):
            self.cells[self.cell[node]] = 0
        self.size = 0
        self.add(board, -1, 0)

    @native
    def visit(self, board: Board, node: Int) -> None:
        board.restore(self.words, node * WORDS)

    @native
    def recall(self, board: Board, node: Int) -> None:
        """As `visit`, after `wander`. Whatever was about to show still is."""
        board.up = self.words[node * WORDS]
        board.home = self.words[node * WORDS + 2]

    @native
    def add(self, board: Board, parent: Int, move: Int) -> Int:
        """The board's node, new or old, or -1 if an old one can draw its way to this."""
        cell: Int = stir(stir(board.up, board.unmoved << 7), board.home) >> 8 & self.last_cell
        while self.cells[cell]:
            at: Int = (self.cells[cell] - 1) * WORDS
            if (
                self.words[at] == board.up
                and self.words[at + 1] == board.unmoved
                and self.words[at + 2] == board.home
                and self.words[at + 4] & SLOTS == board.slots
            ):
                drawn: Int = self.words[at + 4] >> 24 & 255
                recycles: Int = self.words[at + 4] >> 32
                if drawn == board.drawn and recycles == board.recycles:
                    return self.cells[cell] - 1
                if (
                    recycles > board.recycles or not board.limited
                ) and board.drawn % board.draw == 0:
                    return -1
                gap: Int = board.drawn - drawn
                if recycles >= board.recycles and gap >= 0 and gap % board.draw == 0:
                    return -1
            cell = (cell + 1) & self.last_cell
        board.save(self.words, self.size * WORDS)
        self.parent[self.size] = parent
        self.move[self.size] = move
        self.cell[self.size] = cell
        self.size += 1
        self.cells[cell] = self.size
        return self.size - 1

    @native
    def list_moves(self, board: Board, laziness: Int) -> Int:
        """Fills `moves` with those that show nothing, the table's first, and counts them."""
        bare: Mask = bare_cards(board)
        place: Mask = placeable(board, bare)
        goes: Mask = next_up(board.home)
        table: Mask = board.up & ~(board.covers & board.unmoved)
        back: Mask = returnable(board.home)
        stock: Mask = in_reach(board, board.stock & (place | goes | pairs(back) >> 4))
        stock_lands: Mask = stock & place
        stock_goes: Mask = stock & goes
        if laziness != EVERY_MOVE and board.draw == 1 and not board.limited:
            wanted: Mask = wanted_parents(board, bare, place, board.unmoved, back | board.stock)
            stock_lands &= wanted
            stock_goes &= wanted_home(board)
            if laziness == LAZY_HOME:
                back &= wanted
        elif laziness == LAZY_HOME and back & place:
            back = wanted_parents(board, bare, place, board.unmoved | stock, back)
        size: Int = self.note(0, table & board.unmoved & place, 0)
        size = self.note(size, table & goes & bare, TO_HOME)
        size = self.note(size, back & place, 0)
        size = self.note(size, stock_lands, 0)
        return self.note(size, stock_goes, TO_HOME)

    @native
    def note(self, size: Int, cards: Mask, where: Int) -> Int:
        while cards:
            self.moves[size] = lowest(cards) | where
            size += 1
            cards &= cards - 1
        return size

    @native
    def step(self, board: Board, node: Int, move: Int) -> Int:
        self.visit(board, node)
        make(board, move)
        settle(board)
        return self.add(board, node, move)

    @native
    def wander(self, board: Board) -> None:
        """Surveys only *idle* moves: those to and from the foundations that can be taken back."""
        turning: Int = board.turning
        turning_depth: Int = board.turning_depth
        dealing: Int = board.dealing
        self.start(board)
        node: Int = 0
        index: Int
        while node < self.size and self.size < self.room:
            self.visit(board, node)
            board.turning = turning
            bare: Mask = bare_cards(board)
            size: Int = self.note(
                0, board.up & ~board.unmoved & next_up(board.home) & bare, TO_HOME
            )
            size = self.note(size, returnable(board.home) & placeable(board, bare), 0)
            for index in range(size):
                self.visit(board, node)
                make(board, self.moves[index])
                if not settle(board):
                    self.add(board, node, self.moves[index])
            node += 1
        self.visit(board, 0)
        board.turning, board.turning_depth, board.dealing = turning, turning_depth, dealing

    @native
    def tidy(self, board: Board) -> None:
        """Makes idle moves, so that all boards which differ only by them come out the same."""
        self.wander(board)
        node: Int
        for node in range(self.size):
            if is_further(self.words[node * WORDS + 2], board.home):
                self.recall(board, node)

    def path(self, node: int) -> list[int]:
        moves = []
        while node:
            moves.append(self.move[node])
            node = self.parent[node]
        return moves[::-1]


@native
def is_further(home: Mask, other: Mask) -> Bool:
    return count(home) > count(other) or (count(home) == count(other) and home < other)
