"""Makes a table of the words in each pile, or names the card or the pile that cannot be."""

import re
from collections import Counter
from itertools import pairwise

from klondike_qt.engine.cards import DECK, UNKNOWN, Card, Pile, Suit
from klondike_qt.engine.position import Cards, Position
from klondike_qt.engine.reading import problems
from klondike_qt.engine.reading.problems import LinkError
from klondike_qt.engine.reading.words import Kind, Word
from klondike_qt.engine.rules import Rules

COLUMNS = tuple("1234567")
Piles = dict[str, list[Word]]
Column = tuple[Cards, int | None]  # With how many are face down, if the writer said.
_LETTERS = str.maketrans("♣♦♥♠?1", "CDHSXT", "0")
_MOST_NAMED = 6  # Of missing cards. With more, the text is cut off and a count says it better.


def table_of(piles: Piles, rules: Rules, pass_number: int) -> Position:
    written = [piles.get(number, []) for number in COLUMNS]
    gaps = [(at, word.before) for words in written for at, word in enumerate(words[1:])]
    # Klondike-Solver's "8D -8S-4S" has the top card first, and the stock as pile 8.
    if any(at for at, _ in gaps) and all(gap.endswith("-" if at else " -") for at, gap in gaps):
        columns: list[Column] = [(_cards(words)[::-1], len(words[1:])) for words in written]
        if "8" in piles and "stock" not in piles:
            piles["stock"] = piles.pop("8")
    else:
        # Brackets round every card, or round none, say nothing.
        marks = {mark for words in written for mark in _in_brackets(words)} - {None}
        columns = [_column(at, words, len(marks) > 1) for at, words in enumerate(written, 1)]
    if extra := [key for key in piles if key.isdecimal() and key not in COLUMNS and piles[key]]:
        raise LinkError(problems.BAD_COLUMN, extra[0])
    stock, waste, home = (_cards(piles.get(name, [])) for name in ("stock", "waste", "home"))
    heights, cards = _heights(home), tuple(cards for cards, _ in columns)
    if "stock" not in piles:
        stock = (UNKNOWN,) * (52 - sum(map(len, (waste, *cards))) - sum(heights))
    down = _face_down(columns, bool(waste or home))
    table = Position(rules.draw, stock[::-1], waste, heights, cards, down, rules.variant)
    return _checked(table._replace(pass_number=pass_number))


def _cards(words: list[Word]) -> Cards:
    if wrong := [word.text for word in words if word.kind is not Kind.CARD]:
        raise LinkError(problems.NOT_A_CARD, wrong[0])
    names = ("".join(word.text.upper().translate(_LETTERS).split()) for word in words)
    return tuple(UNKNOWN if name == "XX" else Card.parse(name) for name in names)


def _heights(home: Cards) -> tuple[int, ...]:
    if UNKNOWN in home:
        raise LinkError(problems.UNKNOWN_HOME)
    suits = [tuple(sorted(card for card in home if card.suit is suit)) for suit in Suit]
    for suit, cards in enumerate(suits):
        if len(cards) > 1 and cards != DECK[suit::4][: len(cards)]:
            raise LinkError(problems.TWO_HOME, *cards[-2:])
    return tuple(cards[-1].rank if cards else 0 for cards in suits)


def _in_brackets(words: list[Word]) -> list[bool | None]:
    """For each card, or None for one that is unknown."""
    brackets, marks = "", []
    for word in words:
        brackets = re.sub(r"<=|[^][<>()]", "", word.before) or brackets
        marks.append(None if word.text[0] in "?xX" else brackets.endswith(("<", "[", "(")))
    return marks


def _column(number: int, words: list[Word], by_brackets: bool) -> Column:
    cards = _cards([word for word in words if word.text != "|"])
    # A dash may mean that a card is face down, except before the top card of an opening.
    for word in words[1 : -1 if len(words) == number else None]:
        if word.before.endswith(" -"):
            raise LinkError(problems.NOT_A_CARD, f"-{word.text}")
    bars = [at for at, word in enumerate(words) if word.text == "|"]
    down = [mark is not False for mark in _in_brackets(words)] if by_brackets and not bars else []
    if len(bars) > 1 or down != sorted(down, reverse=True):
        raise LinkError(problems.DOWN_ON_UP, number)
    return cards, bars[0] if bars else sum(down) if by_brackets else None


def _face_down(columns: list[Column], has_begun: bool) -> tuple[int, ...]:
    """Where the writer did not say: the unknown cards or, in an opening, all but the last."""
    counts, as_dealt, all_runs = [], True, True
    for place, (cards, said) in enumerate(columns):
        unknown = [at for at, card in enumerate(cards[:-1], 1) if card is UNKNOWN]
        counts.append(max(unknown, default=0) if said is None else said)
        as_dealt &= len(cards) == place + 1 and said in (None, place)
        all_runs &= not _misfit(cards[counts[-1] :])
    # Play can leave columns of 1 to 7 cards by chance. Then their known cards are all runs.
    return tuple(range(7) if as_dealt and not (has_begun and all_runs) else counts)


def _checked(table: Position) -> Position:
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
    for number, (cards, down) in enumerate(zip(table.columns, table.face_down, strict=True), 1):
        if cards and down == len(cards):
            raise LinkError(problems.NONE_FACE_UP, number)
        if UNKNOWN in cards[down:]:
            raise LinkError(problems.UNKNOWN_FACE_UP, number)
        if pair := _misfit(cards[down:]):
            raise LinkError(problems.NOT_A_RUN, number, *pair)
    # A deal puts down 0 to 6. They may come in any order, since some people deal from the right.
    if any(down > dealt for dealt, down in enumerate(sorted(table.face_down))):
        place = next(place for place, down in enumerate(table.face_down) if down > place)
        raise LinkError(problems.TOO_MANY_DOWN, place + 1)
    if (undealt := len(table.stock + table.waste)) > 24:
        raise LinkError(problems.BIG_STOCK, undealt)
    return table


def _misfit(run: Cards) -> tuple[Card, Card] | None:
    """The first card that can't lie on the one below it, and that one."""
    return next(((card, under) for under, card in pairwise(run) if not card.fits_on(under)), None)
