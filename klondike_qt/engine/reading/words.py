"""Cuts a text into words, each of one kind. Every form is read from these."""

import re
from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

# A line may wrap in the middle of a card.
CARD = r"(?a:(?:1\s*+0|[A2-9TJQK])\s*+[CDHS♣♦♥♠]|X\n?X|\?\n?\?)"
GROUPED = r"\d{1,3}(?P<mark>[,. '’_])\d{3}(?:(?P=mark)\d{3})*|\d{1,2},\d\d,\d{3}"
_RANK, _SUIT = "(10|[A2-9TJQKatjqk])", "([♣♦♥♠])"
_FIGURE = r"(?:\d++|one|two|three)"


class Kind(Enum):
    """Each with its pattern. The first that fits a whole word is that word's kind."""

    DRAW = (
        rf"(?:draw|turn|flip)(?:[ _]?(?:count|mode))?[ \t:=-]{{0,3}}{_FIGURE}(?![./-]\d| {_SUIT})"
        rf"|{_FIGURE}[ -]cards?[ -](?:draw|turn|flip|at a time)"
    )
    PASS = (
        rf"(?:pass[ \t:=#-]{{0,3}}{_FIGURE}|(?:\d(?:st|nd|rd|th)|first|second|third|last|final)"
        rf"[ -]pass)(?: ?(?:of|/) ?{_FIGURE})?(?![./-]\d)"
    )
    VARIANT = r"classic|(?:las )?vegas|(?:three|(?<!deal )(?<!#)3)[ _-]?pass(?:es)?"
    STOCK = r"(?:stock|talon|deck)(?: ?pile)?|draw ?pile"
    WASTE = r"(?:waste|discards?)(?: ?pile)?"
    HOME = r"home|foundations?"
    COLUMN = r"(?:col(?:umn)?|pile|tableau)[ .#]{0,2}\d\d?"
    EMPTY = r"empty|none|[CDHS]-0|(?<=: )[-–—][-–— ]*+(?=\n|$)"
    # What is left of any other wording about the draw, the pass, the cards' order or the game.
    UNCLEAR = (
        r"(?<!should i )draw\w*|threes|at a time|(?:one|three|[13])(?:-[a-z]{3,}| card)|deal count"
        r"|(?:deal|by|over) three|pass(?:es)?\d*|re-?(?:deal|cycle|verse)\w*|over twice"
        r"|times? (?:through|a?round)|through the (?:deck|stock)|(?:2nd|3rd|second|third) round"
        r"|(?:top|up|bottom)(?: cards?)? (?:first|last|to top|to bottom)|backwards|non?[ -]vegas"
        r"|free ?cell|spider|yukon|pyramid|(?:pysol|ms|microsoft)(?: solitaire)? (?:game|deal)"
    )
    HEDGE = r"after|before|left|remaining|used|done|finished|next|to[ -]last|not|but|or|false"
    # Marks that may stand for a hidden card, or say that one is, must not pass for a gap.
    BLANK = rf"(?:(?<=: )[-–—.*]++|\[ ?\])(?= ++(?:[-.*\[]|{CARD}))|\.\.++|(?<=[CDHS])\*(?!\*)"
    CARD = rf"(?:{CARD})++"
    NUMBER = rf"(?:(?<!\w)[-−–])?(?:(?:{GROUPED})(?![.,]?\d)|\d++(?:[.,]\d++)*)"
    COMMENT = rf"(?<!\S)#(?=[ \t]++(?!#|{CARD}(?!\w)))"
    DEAL = r"(?:deals?|game|klondike|number|no)(?![^\W\d])|#"
    OTHER = r"[\w?♣♦♥♠]++|[^\s,;:.=\"'“”„‘’«»`*<>\[\]()–—-]"


_END = dict.fromkeys(Kind, r"(?!\w)") | {Kind.BLANK: "", Kind.DEAL: "", Kind.OTHER: ""}
_WORD = "(?i)" + "|".join(f"(?P<{kind.name}>{kind.value}){_END[kind]}" for kind in Kind)


class Word(NamedTuple):
    kind: Kind
    text: str
    before: str  # The spaces and marks between this word and its neighbours.
    after: str


def cut(text: str) -> list[Word]:
    """
    >>> [(word.kind.name, word.text) for word in cut("3rd pass, 2: ??Q ♠")]
    [('PASS', '3rd pass'), ('NUMBER', '2'), ('CARD', '??'), ('CARD', 'Q ♠')]
    """
    if len(re.findall(_SUIT + _RANK, text)) > len(re.findall(_RANK + _SUIT, text)):
        text = re.sub(_SUIT + _RANK, r"\2\1", text)
    spans, card = [], re.compile(CARD, re.IGNORECASE)
    for found in re.finditer(_WORD, text):
        kind = Kind[str(found.lastgroup)]
        parts = card.finditer(text, *found.span()) if kind is Kind.CARD else [found]
        spans += [(kind, *part.span()) for part in parts]
    edges = [0, *(edge for _, *span in spans for edge in span), len(text)]
    gaps = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    return [Word(kind, text[a:b], *gaps[at : at + 2]) for at, (kind, a, b) in enumerate(spans)]


def split(words: Iterable[Word], marks: str) -> list[list[Word]]:
    """The lines, the clauses or the like: a group begins at any of the marks."""
    groups: list[list[Word]] = []
    for word in words:
        if not groups or any(mark in word.before + word.text for mark in marks):
            groups.append([])
        groups[-1].append(word)
    return groups


def only(kind: Kind, words: Iterable[Word]) -> list[Word]:
    return [word for word in words if word.kind is kind]


def quote(words: list[Word]) -> str:
    return "".join(word.before + word.text if at else word.text for at, word in enumerate(words))
