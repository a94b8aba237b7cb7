"""The one reader for whatever a player types, pastes or passes as an argument."""

import unicodedata

from klondike_qt.engine.links import MOST_TEXT, Link
from klondike_qt.engine.reading.problems import NOTHING, TOO_LONG, LinkError
from klondike_qt.engine.rules import CLASSIC, Rules

# A chat program adds U+FE0F to a suit, to draw it as an emoji.
_SUITS = str.maketrans("♧♢♡♤", "♣♦♥♠", "\ufe0e\ufe0f")


def read_link(text: str, draw: int = 1, variant: str = CLASSIC) -> Link:
    """The deal, table or position that a text names.

    `draw` and `variant` serve where it names none, but a link with no variant is classic.

    >>> read_link("Deal 617, Vegas, draw 3")
    Link(deal=617, draw=3, moves=(), challenge=None, variant='vegas', table=None)
    >>> print(read_link("try <KLONDIKE://deal/1/?moves=ahf.d>.", variant="vegas"))
    klondike://deal/1?draw=1&moves=AHF.D
    """
    from klondike_qt.engine.reading import games, table_forms, urls, words

    if not isinstance(text, str):
        raise TypeError(f"the text to read is a str, not {type(text).__name__}")
    rules = Rules.of(draw, variant)
    if len(text) > MOST_TEXT or len(text.encode(errors="replace")) > MOST_TEXT:
        raise LinkError(TOO_LONG)
    if not (text := tidy(text)):
        raise LinkError(NOTHING)
    links, text = urls.take_urls(text)
    said = words.cut(text)
    if links:
        return urls.read_urls(links, said, rules.draw)
    if table := table_forms.read_table(text, said, rules):
        return Link.to_table(table)
    rules = games.read_game(said, rules)
    return Link.to_deal(games.read_deal(text, said), rules)


def tidy(text: str) -> str:
    """Folds wide digits, odd spaces and line ends, and drops the marks that chat programs add."""
    text = "\n".join(unicodedata.normalize("NFKC", text).translate(_SUITS).splitlines())
    return "".join(char for char in text if unicodedata.category(char) != "Cf").strip()
