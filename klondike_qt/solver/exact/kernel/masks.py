"""Sets of cards as 52-bit masks.

Twins are the two cards of one rank and colour, and together a pair. A card's parents are the pair
it may lie on. Cards are numbered so that a card's twin is `card ^ 1`, its parents are four bits
up, and the next card of its suit is `(card + 4) ^ 2`.
"""

from klondike_qt.solver.exact.kernel.native import Int, Mask, native

ALL: Mask = 0xFFFFFFFFFFFFF
ACES: Mask = 0xF
KINGS: Mask = 0xF000000000000
FIRST_TWINS: Mask = 0x5555555555555
FIRST_PAIRS: Mask = 0x3333333333333
FIRST_SUIT: Mask = 0x1414141414141


@native
def twins(cards: Mask) -> Mask:
    return (cards & FIRST_TWINS) << 1 | (cards >> 1) & FIRST_TWINS


@native
def pairs(cards: Mask) -> Mask:
    """The pairs with at least one member among the cards."""
    return cards | twins(cards)


@native
def whole_pairs(cards: Mask) -> Mask:
    return cards & twins(cards)


@native
def tally(cards: Mask) -> Mask:
    """How many of each pair are among the cards, as a number in that pair's two bits."""
    return (cards & FIRST_TWINS) + ((cards >> 1) & FIRST_TWINS)


@native
def other_colour(cards: Mask) -> Mask:
    return (cards & FIRST_PAIRS) << 2 | (cards >> 2) & FIRST_PAIRS


@native
def successors(cards: Mask) -> Mask:
    """The next higher card of each one's suit."""
    return other_colour(cards << 4)


@native
def predecessors(cards: Mask) -> Mask:
    return other_colour(cards >> 4)


@native
def suit_of(card: Int) -> Int:
    """Named by the number of its ace."""
    return (card & 3) ^ ((card >> 1) & 2)


@native
def whole_suit(card: Int) -> Mask:
    cards: Mask = FIRST_SUIT << (card & 1)
    return other_colour(cards) if suit_of(card) & 2 else cards
