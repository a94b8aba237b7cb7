"""Which move to try first. This affects only the speed, never the verdict.

The figures were tuned on hard draw-3 deals among 20,001 to 26,000.
"""

from klondike_qt.solver.kernel.codes import CARD, ENDLESS, HOME
from klondike_qt.solver.kernel.masks import pairs
from klondike_qt.solver.kernel.native import Int, Mask, bit, count, native
from klondike_qt.solver.kernel.pruning import unneeded_cards
from klondike_qt.solver.kernel.state import Table

MOST_JITTER: Int = 800  # Added at random after a restart.
MOST_GUIDANCE: Int = 2000  # Added to the first move of a guiding line, and less to later ones.


@native
def promise(table: Table, move: Int) -> Int:
    card: Int = move & CARD
    mask: Mask = bit(card)
    if mask & table.unmoved:
        turns_up: Int = 150 + 10 * count(table.beneath[card]) if table.under[card] else 0
        return turns_up + (650 if move & HOME else 450)
    if mask & table.up:
        return 650
    if mask & table.home:
        return 0
    if move & HOME:
        return (720 if mask & unneeded_cards(table.home) else 570) - delay(table, card)
    takes_a_lift: Mask = pairs(mask) >> 4 & table.up & table.unmoved
    return (600 if takes_a_lift else 550) - delay(table, card)


@native
def delay(table: Table, card: Int) -> Int:
    """Under a limit, a stock card costs the cards that are drawn past on the way to it."""
    slot: Mask = table.slot[card]
    if table.recycles == ENDLESS or not slot:
        return 0
    if slot & table.this_pass:
        return 40 * count(table.this_pass & (slot - 1))
    return 100 + 40 * (count(table.this_pass) + count(table.reach & (slot - 1)))
