"""The one lenient reader for whatever a player types, pastes or passes as an argument."""

import unicodedata

from klondike_qt.engine.links import MOST_TEXT, Link
from klondike_qt.engine.reading.problems import NOTHING, TOO_LONG, TWO_LINKS, LinkError
from klondike_qt.engine.reading.urls import find_urls, read_url
from klondike_qt.engine.reading.words import read_words
from klondike_qt.engine.rules import CLASSIC, Rules

__all__ = ["LinkError", "read_link"]


def read_link(text: str, draw: int = 1, variant: str = CLASSIC) -> Link:
    """The deal, table or position that a text names.

    `draw` and `variant` serve where it names none, but a link with no variant is classic.

    >>> read_link("Deal 617, Vegas, draw 3")
    Link(deal=617, draw=3, moves=(), challenge=None, variant='vegas', table=None)
    >>> print(read_link("try <KLONDIKE://deal/1/?moves=ahf.d>.", variant="vegas"))
    klondike://deal/1?draw=1&moves=AHF.D
    """
    if not isinstance(text, str):
        raise TypeError(f"the text to read is a str, not {type(text).__name__}")
    rules = Rules.of(draw, variant)
    if len(text) > MOST_TEXT or len(text.encode(errors="replace")) > MOST_TEXT:
        raise LinkError(TOO_LONG)
    text = _tidy(text)
    if not text:
        raise LinkError(NOTHING)
    found = list(dict.fromkeys(find_urls(text)))
    if not found:
        return _read_number_or_table(text, rules)
    link = read_url(found[0], rules.draw)
    if any(read_url(url, rules.draw) != link for url in found[1:]):
        raise LinkError(TWO_LINKS)
    return link


def _tidy(text: str) -> str:
    """Folds wide digits and odd spaces, and drops the invisible marks that chat programs add."""
    text = unicodedata.normalize("NFKC", text)
    return "".join(char for char in text if unicodedata.category(char) != "Cf").strip()


def _read_number_or_table(text: str, rules: Rules) -> Link:
    try:
        return read_words(text, rules)
    except LinkError as error:
        no_number = error
    from klondike_qt.engine.reading.table_forms import read_table

    table = read_table(text, rules)
    if table is None:
        raise no_number
    return Link.to_table(table)
