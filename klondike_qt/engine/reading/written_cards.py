"""Cards as people write them: 7D, 10h, Q♠ or ??, with or without anything between."""

import re

from klondike_qt.engine.cards import UNKNOWN, Card
from klondike_qt.engine.position import Cards
from klondike_qt.engine.reading.problems import NOT_A_CARD, LinkError

# A chat program adds U+FE0F to a suit, to draw it as an emoji.
_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")
BETWEEN = r"\s,;.\"'“”„‘’«»`*>\[\]()–—-"
# A line may wrap in the middle of a card.
_CARD = re.compile(r"(?:1\s*+0|[A2-9TJQK])\s*+[CDHS]|X\s*+X|\?\s*+\?", re.IGNORECASE | re.ASCII)
_GAP = re.compile(f"[{BETWEEN}]*+")
_WORD = re.compile(f"[^{BETWEEN}]++")


def read_cards(text: str) -> Cards:
    """
    >>> read_cards("7d, 10♥ ??QS")
    (7D, TH, XX, QS)
    """
    text = text.translate(_SYMBOLS)
    cards: list[Card] = []
    at = word_start = 0
    while True:
        gap = _GAP.match(text, at)
        if gap and gap.end() > at:
            at = word_start = gap.end()
        if at == len(text):
            return tuple(cards)
        found = _CARD.match(text, at)
        if not found:
            # A short word is named whole. In a long string of cards, the place is more use.
            word = _WORD.match(text, word_start if at - word_start < 8 else at)
            raise LinkError(NOT_A_CARD, word[0] if word else text[at:])
        name = "".join(found[0].split()).upper().replace("10", "T")
        cards.append(UNKNOWN if name in ("XX", "??") else Card.parse(name))
        at = found.end()


def count_cards(text: str) -> tuple[int, int]:
    """How many cards there are in the words that hold nothing else, and how many other words."""
    cards = others = 0
    for word in _WORD.findall(text.translate(_SYMBOLS)):
        rest, found = _CARD.subn("", word)
        if rest and found < 8:
            others += 1
        else:
            cards += found
    return cards, others
