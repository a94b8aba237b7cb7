"""Names the card or the pile that makes a table impossible."""

from collections import Counter
from itertools import pairwise

from klondike_qt.engine.cards import DECK, UNKNOWN, Card, Pile
from klondike_qt.engine.position import Cards, Position
from klondike_qt.engine.reading import problems
from klondike_qt.engine.reading.problems import LinkError

_MOST_STOCK = 24
_MOST_NAMED = 6  # Of missing cards. With more, the text is cut off and a count says it better.


def check_cards(table: Position) -> None:
    counts = Counter(card for pile in Pile for card in table.cards(pile))
    missing = [] if UNKNOWN in counts else [card for card in DECK if card not in counts]
    for card in (card for card in DECK if counts[card] > 1):
        if card.rank < (height := table.foundations[card.suit]):
            raise LinkError(problems.HOME_AND_OUT, card, Card.of(height, card.suit))
        problem = problems.TWICE_AND_MISSING if len(missing) == 1 else problems.TWICE
        raise LinkError(problem, card, *missing)
    if 0 < len(missing) <= _MOST_NAMED:
        problem = problems.FEW_MISSING if len(missing) > 1 else problems.MISSING
        raise LinkError(problem, " ".join(map(str, missing)))
    if counts.total() != 52:
        raise LinkError(problems.NOT_52, counts.total())


def check_piles(table: Position) -> None:
    for number, (cards, down) in enumerate(zip(table.columns, table.face_down, strict=True), 1):
        if cards and down == len(cards):
            raise LinkError(problems.NONE_FACE_UP, number)
        if UNKNOWN in cards[down:]:
            raise LinkError(problems.UNKNOWN_FACE_UP, number)
        if pair := misfit(cards[down:]):
            raise LinkError(problems.NOT_A_RUN, number, *pair)
    # A deal puts down 0 to 6. They may come in any order, since some people deal from the right.
    if any(down > dealt for dealt, down in enumerate(sorted(table.face_down))):
        place = next(place for place, down in enumerate(table.face_down) if down > place)
        raise LinkError(problems.TOO_MANY_DOWN, place + 1)
    if len(table.stock + table.waste) > _MOST_STOCK:
        raise LinkError(problems.BIG_STOCK, len(table.stock + table.waste))


def misfit(run: Cards) -> tuple[Card, Card] | None:
    """The first card that can't lie on the one below it, and that one."""
    return next(((card, under) for under, card in pairwise(run) if not card.fits_on(under)), None)
