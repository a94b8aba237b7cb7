"""A table in the JSON that Solvitaire reads and lonelybot prints."""

import json
import re

from klondike_qt.engine.cards import UNKNOWN
from klondike_qt.engine.position import Cards
from klondike_qt.engine.reading import problems
from klondike_qt.engine.reading.possible_tables import Column, Piles
from klondike_qt.engine.reading.problems import LinkError
from klondike_qt.engine.reading.written_cards import read_cards

_MOST_BRACKETS = 64  # A table needs 16. Counting them first spares the parser a deep descent.
# As a word processor curls them, a spreadsheet doubles them, or a program escapes them.
_QUOTES = re.compile(r"\\?[\"'“”„‘’]{1,2}(?=\w|\?)|(?<=[\w?♣♦♥♠])\\?[\"'“”‘’]{1,2}")
# A line that mail has wrapped and quoted, or a comma that an edit has left at the end of a list.
_STRAY = re.compile(r"\n[> ]*+|,(?=\s*+[\]}])")


def read_json(text: str) -> tuple[Piles, str]:
    """The piles, and whatever else the text says, in which the game may be named."""
    if text.count("[") + text.count("{") > _MOST_BRACKETS:
        raise LinkError(problems.DEEP_JSON)
    before, brace, rest = text.partition("{")
    source = _QUOTES.sub('"', _STRAY.sub("", brace + rest))
    if not source:
        raise LinkError(problems.NO_TABLEAU)
    try:
        # Numbers stay text, since Python refuses to convert very long ones.
        given, end = json.JSONDecoder(parse_int=str).raw_decode(source)
    except json.JSONDecodeError as error:
        raise LinkError(problems.BAD_JSON, source[max(error.pos - 15, 0) :][:30]) from None
    if "{" in source[end:]:
        raise LinkError(problems.PILE_TWICE, "tableau piles")
    fields = {re.sub(r"[\W_]", "", name).lower(): value for name, value in given.items()}
    if "tableaupiles" not in fields:
        raise LinkError(problems.NO_TABLEAU)
    tableau = fields["tableaupiles"]
    if not isinstance(tableau, list):
        raise LinkError(problems.NOT_A_LIST, "tableau piles")
    columns = [_names(column, "tableau piles") for column in tableau]
    home = fields.get("foundation", fields.get("foundations", []))
    if isinstance(home, list) and all(isinstance(pile, list) for pile in home):
        home = [name for pile in home for name in pile]  # lonelybot has a list for each suit.
    piles = Piles(
        _read_columns(columns),
        _cards(_names(fields["stock"], "stock"))[::-1] if "stock" in fields else None,
        _cards(_names(fields.get("waste", []), "waste")),
        _cards(_names(home, "foundation")),
    )
    game = (f"{name} {fields[name]}" for name in ("variant", "draw", "pass") if name in fields)
    return piles, "\n".join((before, *game, source[end:]))


def _names(pile: object, key: str) -> list[str]:
    if not isinstance(pile, list) or not all(isinstance(name, str) for name in pile):
        raise LinkError(problems.NOT_A_LIST, key)
    return [name.strip() for name in pile]


def _cards(names: list[str]) -> Cards:
    for name in names:
        if len(read_cards(name)) != 1:
            raise LinkError(problems.NOT_A_CARD, name)
    return read_cards(" ".join(names))


def _read_columns(columns: list[list[str]]) -> list[Column]:
    piles = list(map(_cards, columns))
    cases = {name[-1].islower() for names in columns for name in names if name[-1] not in "?xX"}
    if len(cases) < 2:  # All in one case, so the case says nothing.
        return [Column(cards) for cards in piles]
    read = []
    for number, (names, cards) in enumerate(zip(columns, piles, strict=True), 1):
        down = [
            name[-1].islower() or card is UNKNOWN for name, card in zip(names, cards, strict=True)
        ]
        if down != sorted(down, reverse=True):
            raise LinkError(problems.DOWN_ON_UP, number)
        read.append(Column(cards, sum(down)))
    return read
