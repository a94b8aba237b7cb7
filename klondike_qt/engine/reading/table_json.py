"""Solvitaire's and lonelybot's JSON, put into lines for the one reader of piles."""

import json
import re

from klondike_qt.engine.reading import problems
from klondike_qt.engine.reading.games import read_variant
from klondike_qt.engine.reading.problems import LinkError
from klondike_qt.engine.reading.words import CARD, Kind

IS_JSON = re.compile(r"[\s\"'`\[]*+(?:json\s*+)?\{\s*+\W|\[{3}|[^{]*+\{.*tableau.piles", re.S)
_MOST_BRACKETS = 64  # A table needs 16. Counting them first spares the parser a deep descent.
# As a word processor curls them, a spreadsheet doubles them, or a program escapes them.
_QUOTES = re.compile(r"\\?[\"'“”„‘’]{1,2}(?=\w|\?)|(?<=[\w?♣♦♥♠])\\?[\"'“”‘’]{1,2}")
# A line that mail has wrapped and quoted, or a comma that an edit has left at the end of a list.
_STRAY = re.compile(r"\n[> ]*+|,(?=\s*+[\]}])")
_RANKS = {"1": "A", "11": "J", "12": "Q", "13": "K"}


def as_lines(text: str) -> str:
    if text.count("[") + text.count("{") > _MOST_BRACKETS:
        raise LinkError(problems.DEEP_JSON)
    before, brace, rest = text.partition("{")
    source = _QUOTES.sub('"', _STRAY.sub("", brace + rest))
    source = re.sub(r'(?i)(?<=")1[123]?(?=[CDHS]")', lambda rank: _RANKS[rank[0]], source)
    try:
        # Numbers stay text, since Python refuses to convert very long ones.
        decoder = json.JSONDecoder(parse_int=str, object_pairs_hook=tuple)
        fields, end = decoder.raw_decode(source or "{}")
    except json.JSONDecodeError as error:
        raise LinkError(problems.BAD_JSON, source[max(error.pos - 15, 0) :][:30]) from None
    fields = [(re.sub(r"[\W_]+", " ", name).lower(), value) for name, value in fields]
    if not any(re.fullmatch("tableau ?piles", name) for name, _ in fields):
        raise LinkError(problems.NO_TABLEAU)
    after = as_lines(source[end:]) if "{" in source[end:] else source[end:]
    return "\n".join([before, *(_line(*field) for field in fields), after])


def _line(name: str, value: object) -> str:
    if re.fullmatch("tableau ?piles", name) and isinstance(value, list):
        if len(value) != 7:
            raise LinkError(problems.NOT_SEVEN, len(value))
        return " ".join(f"{at}: {' '.join(_cards(pile))}" for at, pile in enumerate(value, 1))
    if re.fullmatch(Kind.STOCK.value, name):
        return f"{name}: {' '.join(reversed(_cards(value)))}"
    return read_variant(str(value)) if name == "variant" else f"{name}: {value}"


def _cards(pile: object) -> list[str]:
    names = [str(name).strip() for name in pile] if isinstance(pile, list) else [str(pile)]
    if wrong := [name for name in names if not re.fullmatch(CARD, name, re.IGNORECASE)]:
        raise LinkError(problems.NOT_A_CARD, wrong[0])
    return [f"<{name}>" if name[-1].islower() else name for name in names]
