"""Makes a table of the piles that were read, or names the card or pile that cannot be."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from klondike_qt.engine.cards import DECK, UNKNOWN, Card, Suit
from klondike_qt.engine.deals import lay_out
from klondike_qt.engine.position import Cards, Position
from klondike_qt.engine.reading import problems
from klondike_qt.engine.reading.problems import LinkError
from klondike_qt.engine.rules import Rules

_MOST_STOCK = 24
_MOST_NAMED = 6  # Of missing cards. With more, the text is cut off and a count says it better.


class Column(NamedTuple):
    cards: Cards
    face_down: int | None = None  # None where the writer did not say.


class Piles(NamedTuple):
    columns: Sequence[Column]
    stock: Cards | None  # The next card drawn first. None stands for the rest, unknown.
    waste: Cards
    home: Cards  # Each suit's top card, or all of its cards.


def opening_of(cards: Cards, rules: Rules) -> Position:
    _check_pack(cards)
    table = lay_out(cards, rules)
    _check_columns(table)
    return table


def table_of(piles: Piles, rules: Rules, passes: Sequence[str]) -> Position:
    """`passes` holds whatever the text gave as the number of the pass."""
    if len(piles.columns) != 7:
        raise LinkError(problems.NOT_SEVEN, len(piles.columns))
    columns, heights = tuple(column.cards for column in piles.columns), _heights(piles.home)
    out = [*(card for column in columns for card in column), *piles.waste, *(piles.stock or ())]
    for card in out:
        if card.rank < heights[card.suit]:
            raise LinkError(problems.HOME_AND_OUT, card, Card.of(heights[card.suit], card.suit))
    pack = [*out, *(card for card in DECK if card.rank <= heights[card.suit])]
    rest = (UNKNOWN,) * (52 - len(pack)) if piles.stock is None else ()
    _check_pack([*pack, *rest])
    table = Position(
        rules.draw,
        (piles.stock or rest)[::-1],
        piles.waste,
        heights,
        columns,
        _face_down(piles),
        variant=rules.variant,
        pass_number=read_pass(passes, rules),
    )
    _check_columns(table)
    if len(table.stock) + len(table.waste) > _MOST_STOCK:
        raise LinkError(problems.BIG_STOCK, len(table.stock) + len(table.waste))
    return table


def read_pass(passes: Sequence[str], rules: Rules) -> int:
    for text in passes:
        if not (text.isdecimal() and len(text) < 5 and 0 < int(text) <= (rules.passes or 9999)):
            raise LinkError(problems.BAD_PASS, text)
    first, *others = sorted(set(map(int, passes))) or [1]
    if others:
        raise LinkError(problems.TWO_PASSES, first, others[0])
    return first if rules.passes else 1


def _heights(home: Cards) -> tuple[int, ...]:
    if UNKNOWN in home:
        raise LinkError(problems.UNKNOWN_HOME)
    heights = []
    for suit in Suit:
        cards = sorted(card for card in home if card.suit is suit)
        for lower, higher in pairwise(cards):
            if lower == higher:
                raise LinkError(problems.TWICE, lower)
        if len(cards) > 1 and len(cards) != cards[-1].rank:
            raise LinkError(problems.TWO_HOME, *cards[-2:])
        heights.append(cards[-1].rank if cards else 0)
    return tuple(heights)


def _face_down(piles: Piles) -> tuple[int, ...]:
    """Where the writer did not say: the unknown cards or, in an opening, all but the last."""
    counts = tuple(
        _through_last_unknown(cards) if down is None else down for cards, down in piles.columns
    )
    as_dealt = all(
        len(cards) == place + 1 and down in (None, place)
        for place, (cards, down) in enumerate(piles.columns)
    )
    # Play can leave columns of 1 to 7 cards by chance. Then their known cards are all runs.
    by_chance = (piles.waste or piles.home) and not any(
        _misfit(column.cards[down:]) for column, down in zip(piles.columns, counts, strict=True)
    )
    return tuple(range(7)) if as_dealt and not by_chance else counts


def _through_last_unknown(cards: Cards) -> int:
    # Never the column's last card, which is face up whether or not it is named.
    return max((at for at, card in enumerate(cards[:-1], 1) if card is UNKNOWN), default=0)


def _misfit(run: Cards) -> tuple[Card, Card] | None:
    """The first card that can't lie on the one below it, and that one."""
    return next(((card, under) for under, card in pairwise(run) if not card.fits_on(under)), None)


def _check_pack(cards: Sequence[Card]) -> None:
    counts = Counter(cards)
    missing = [] if counts.pop(UNKNOWN, 0) else [card for card in DECK if card not in counts]
    for card, count in counts.items():
        if count > 1 and len(missing) == 1:
            raise LinkError(problems.TWICE_AND_MISSING, card, missing[0])
        if count > 1:
            raise LinkError(problems.TWICE, card)
    if 0 < len(missing) <= _MOST_NAMED:
        problem = problems.FEW_MISSING if len(missing) > 1 else problems.MISSING
        raise LinkError(problem, " ".join(map(str, missing)))
    if len(cards) != 52:
        raise LinkError(problems.NOT_52, len(cards))


def _check_columns(table: Position) -> None:
    for number, (cards, down) in enumerate(zip(table.columns, table.face_down, strict=True), 1):
        if cards and down == len(cards):
            raise LinkError(problems.NONE_FACE_UP, number)
        if UNKNOWN in cards[down:]:
            raise LinkError(problems.UNKNOWN_FACE_UP, number)
        if misfit := _misfit(cards[down:]):
            raise LinkError(problems.NOT_A_RUN, number, *misfit)
    # A deal puts down 0 to 6. They may come in any order, since some people deal from the right.
    if any(down > dealt for dealt, down in enumerate(sorted(table.face_down))):
        place = next(place for place, down in enumerate(table.face_down) if down > place)
        raise LinkError(problems.TOO_MANY_DOWN, place + 1)
