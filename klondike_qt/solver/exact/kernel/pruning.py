"""Which legal moves are worth trying. Each rule leaves moves out, and none loses a win.

*An unneeded card goes home at once, and stays.* Say the 4C, 3D, 3H and 2S are home. The 5C could
hold a red 4, but both can go home instead. That 4 could have held a black 3, and the 3S can go home
too. So a card of rank r is unneeded when the other colour is home to r-2 and its twin's suit to
r-3. The table's *safe* card differs: it asks r-1 of the other colour, and nothing of the twin.

*So does one in the stock, if taking it shifts no other.* In draw 3, taking the 5C would regroup the
threes behind it, so both ways are tried. The exceptions are the stock's last card, when going round
again loses nothing, and any card in the last pass. Under a limit, in draw 1 or the last pass, the
search never draws past such a 5C.

*A move that can wait is made only for the move that needs it*, which must come next:

- The 9D comes from the *reserve*, the stock cards that are always in reach, only when a black 8 has
  nowhere to go, or the 9H could go home if its run hopped.
- The 7C comes back from its foundation only when the same holds for a red 6 or the 7S; or when the
  6C beneath it is wanted, and then it owes no next move.
- A column's bottom card goes onto another column only when a king has no empty one.

These chain: a black 10 comes for the 9D, which comes for the 8. In any win such moves can be put
off until that moment, since nothing else depends on them. For the same reason a card that can go
either home or to a column goes home, and comes back if it is wanted.
"""

from klondike_qt.solver.exact.kernel.codes import (
    HOME,
    LAZY_RESERVE,
    LAZY_TABLE,
    NO_MOVE,
    UNNEEDED_CARDS,
    UNNEEDED_STOCK,
)
from klondike_qt.solver.exact.kernel.masks import (
    ALL,
    KINGS,
    other_colour,
    pairs,
    successors,
    twins,
    whole_pairs,
    whole_suit,
)
from klondike_qt.solver.exact.kernel.moves import bare_pairs, has_place, home_tops, next_home
from klondike_qt.solver.exact.kernel.native import Int, Mask, bit, highest_bit, lowest, native
from klondike_qt.solver.exact.kernel.state import Table


@native
def unneeded_cards(home: Mask) -> Mask:
    """The cards on which nothing need ever lie, because it could go home instead."""
    both: Mask = whole_pairs(home)
    opposite_two_below: Mask = other_colour(both) << 8 | 0xFF
    same_three_below: Mask = other_colour(twins(home)) << 12 | 0xFFF
    return opposite_two_below & same_three_below & ALL


@native
def forced_move(table: Table, pruning: Int) -> Int:
    """A move that is at least as good as any other, or NO_MOVE."""
    ready: Mask = next_home(table.home) & unneeded_cards(table.home)
    cards: Mask = 0
    if pruning & UNNEEDED_CARDS and ready & table.up:
        cards = ready & table.up & bare_pairs(table)
    if pruning & UNNEEDED_STOCK and ready & table.stock:
        cards |= ready & table.stock & table.reserve
        if table.is_aligned():
            # Taking any card but the last would shift the others.
            cards |= ready & table.cards_in(highest_bit(table.slots))
        elif table.takes_shift_nothing():
            cards |= ready & table.cards_in(highest_bit(table.waste))
    return lowest(cards) + HOME if cards else NO_MOVE


@native
def up_to_first_unneeded(table: Table) -> Mask:
    """The slots met no later than the first unneeded card that can go home on the way."""
    cards: Mask = next_home(table.home) & unneeded_cards(table.home) & table.stock
    slots: Mask = 0
    while cards:
        slots |= table.slot[lowest(cards)]
        cards &= cards - 1
    ahead: Mask = slots & table.this_pass
    if ahead:
        return table.this_pass & (ahead ^ (ahead - 1))
    return table.this_pass | slots ^ (slots - 1) if slots else table.reach


@native
class Choices:
    """The cards worth moving in one position."""

    to_column: Mask
    to_home: Mask
    owing: Mask  # Of those to a column, the ones that the very next move must make use of.

    def __init__(self) -> None:
        self.to_column = self.to_home = self.owing = 0

    @native
    def find(self, table: Table, pruning: Int, slots: Mask, owed: Mask) -> None:
        """Of the stock, only `slots` are tried. If a pair is `owed` a use, only its uses are."""
        if pruning & UNNEEDED_STOCK and table.takes_shift_nothing():
            slots &= up_to_first_unneeded(table)
        stock: Mask = table.cards_in(slots)
        ready: Mask = next_home(table.home)
        bare: Mask = bare_pairs(table)
        needless: Mask = 0  # In a column.
        if pruning & UNNEEDED_CARDS:
            needless = unneeded_cards(table.home) & (table.home | ready & table.stock)
        lazy: Mask = 0  # These can wait until the move that needs them.
        if pruning & LAZY_RESERVE:
            lazy = table.stock & table.reserve
        else:
            stock |= table.stock & table.reserve
        movers: Mask = table.up & table.unmoved | stock
        if pruning & LAZY_TABLE:
            lazy |= table.home | movers & table.bases
            # A card that can go home does so, and comes down from there if it is wanted.
            movers &= ~(table.bases | ready & (table.up & bare | stock))
        else:
            movers |= home_tops(table.home)
        if pruning & LAZY_RESERVE:
            ready = ready_after_reserve(table)

        places: Mask = has_place(table, bare)
        self.to_column = movers & ~needless
        # A covered card can go home once its twin is there for the run to hop to.
        self.add_chains(table, lazy & ~needless, twins(ready & table.up) & ~bare, places)
        self.to_column &= places
        self.to_home = ready & (table.up & bare | stock)
        if owed:
            self.to_column &= owed >> 4
            self.to_home &= owed & table.up

    @native
    def add_chains(self, table: Table, lazy: Mask, wanted: Mask, places: Mask) -> None:
        """Adds the lazy cards that are wanted as parents, and those that they in turn need."""
        tops: Mask = home_tops(table.home)
        in_the_way: Mask = 0  # On a foundation, above a card that is wanted.
        chains: Mask = 0
        movers: Mask = self.to_column
        while True:
            movers &= ~places
            wanted = (wanted | pairs(movers) << 4) & lazy & ~table.up
            if movers & KINGS:
                wanted |= lazy & table.up  # Each of these would empty a column.
            buried: Mask = wanted & table.home & ~tops
            wanted ^= buried
            while buried:
                in_the_way |= tops & whole_suit(lowest(buried))
                buried &= buried - 1
            movers = (wanted | in_the_way) & ~chains
            if not movers:
                break
            chains |= movers
            wanted = 0
        self.to_column |= chains
        self.owing = chains & ~in_the_way


@native
def pair_owed(table: Table, card: Int) -> Mask:
    """The pair that the next move must use. An empty column counts as the kings' parent."""
    return KINGS << 4 if bit(card) & table.up else pairs(bit(card))


@native
def ready_after_reserve(table: Table) -> Mask:
    """The next card of each suit to go home, once the reserve has sent all it can."""
    ready: Mask = next_home(table.home)
    reserve: Mask = table.stock & table.reserve
    while ready & reserve:
        ready = ready & ~reserve | successors(ready & reserve)
    return ready
