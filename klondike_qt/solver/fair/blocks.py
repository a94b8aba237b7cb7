"""Proves from a view alone that no arrangement of its unseen cards can be won.

As the solver's deadlock test does, it asks what *may* ever happen in a kinder game, where nothing
is used up. Here an unseen card may be any of them, and all of them at once. Sets of cards are the
solver's masks.
"""

from klondike_qt.engine.cards import UNKNOWN
from klondike_qt.engine.position import Cards, Position
from klondike_qt.solver.exact.abstract import NUMBERS, home_cards
from klondike_qt.solver.exact.kernel.masks import ACES, ALL, KINGS, pairs, successors


def is_blocked(view: Position) -> bool:
    def named(cards: Cards) -> int:
        return sum(1 << NUMBERS[card] for card in cards if card != UNKNOWN)

    def may_be(cards: Cards) -> int:
        return named(cards) | (unseen if UNKNOWN in cards else 0)

    home = named(tuple(home_cards(view)))
    unseen = ALL & ~(home | named(sum(view.columns, view.stock + view.waste)))
    is_last_pass = view.recycles_left == 0
    free = home | may_be(view.stock if is_last_pass else view.stock + view.waste)  # To pick up.
    parents = 0  # May be face up in a column.
    # Cards that can leave only from the end, and whether they are then parents.
    piles = [(list(view.waste), False)] if is_last_pass else []
    for cards, down in zip(view.columns, view.face_down, strict=True):
        piles.append((list(cards[: down + 1]), True))
        parents |= named(cards[down:])

    while home != ALL:
        before = free, parents, home
        lands = pairs(parents) >> 4 | KINGS
        parents |= free & lands
        home |= (free | parents) & (successors(home) | ACES)
        for pile, is_column in piles:
            while pile:
                top = unseen if pile[-1] == UNKNOWN else 1 << NUMBERS[pile[-1]]
                free |= top
                parents |= top if is_column else 0
                if not top & (home | lands):
                    break
                pile.pop()
        if (free, parents, home) == before:
            return True
    return False
