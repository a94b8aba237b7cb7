"""A deal's number and its game, as people say them: "Deal 617, Vegas, draw 3"."""

import re
from collections.abc import Iterable

from klondike_qt.engine.deals import LAST_DEAL
from klondike_qt.engine.links import Link
from klondike_qt.engine.reading import problems
from klondike_qt.engine.reading.problems import LinkError
from klondike_qt.engine.rules import CLASSIC, THREE_PASS, VEGAS, Rules

_CALLED_A_DEAL = re.compile(r"(?:\b(?:deal|game|klondike|number|no)\W{0,4}|#)$", re.IGNORECASE)
_DRAW = re.compile(r"\b(?:draw|turn)[ \t:=-]{0,3}(\d+|one\b|three\b)", re.IGNORECASE)
_VARIANT = re.compile(
    r"\b(?:(classic)|((?:las )?vegas)|((?:three|(?<!deal )(?<!#)3)[ _-]?pass(?:es)?))\b",
    re.IGNORECASE,
)
_VARIANT_GROUPS = {1: CLASSIC, 2: VEGAS, 3: THREE_PASS}
_GROUPED = r"\d{1,3}(?P<mark>[,. '’_])\d{3}(?:(?P=mark)\d{3})*|\d{1,2},\d\d,\d{3}"
_NUMBER = re.compile(rf"(?:(?<!\w)[-−–])?(?:(?:{_GROUPED})(?![.,]?\d)|\d+(?:[.,]\d+)*)")
_WHOLE = re.compile(rf"[-−–]?(?:{_GROUPED}|\d+)")
_WORD = re.compile(r"[A-Za-z]\w*")


def read_words(text: str, default: Rules) -> Link:
    rules, rest = take_game(text, default)
    numbers = list(_NUMBER.finditer(rest))
    if not numbers or "://" in rest:
        raise LinkError(problems.NO_DEAL, text)
    for number in numbers:
        # "6l7" or "1e3" is a slip, not a deal with words around it. "deal617" is fine.
        if word := _WORD.match(rest, number.end()):
            raise LinkError(problems.NOT_A_NUMBER, number[0] + word[0])
    if len(numbers) > 1:
        raise LinkError(problems.TWO_NUMBERS, numbers[0][0], numbers[1][0])
    before, after = rest[: numbers[0].start()], rest[numbers[0].end() :]
    if re.search(r"[\w$€£%]", before + after) and not _CALLED_A_DEAL.search(before[-20:]):
        raise LinkError(problems.NO_DEAL, text)  # "See you at 5" is on the clipboard by chance.
    return Link.to_deal(read_number(numbers[0][0]), rules)


def take_game(text: str, default: Rules) -> tuple[Rules, str]:
    """The game that a text names, and the text without those words."""
    draw = read_draw(_DRAW.findall(text), default.draw)
    text = _DRAW.sub("\n", text)
    named = {_VARIANT_GROUPS[found.lastindex or 1]: found[0] for found in _VARIANT.finditer(text)}
    if len(named) > 1:
        raise LinkError(problems.TWO_VARIANTS, *named.values())
    return default.but(draw, next(iter(named), None)), _VARIANT.sub("\n", text)


def read_number(text: str) -> int:
    if not _WHOLE.fullmatch(text):
        is_number = _NUMBER.fullmatch(text)
        raise LinkError(problems.NOT_WHOLE if is_number else problems.NOT_A_NUMBER, text)
    digits = "".join(str(int(char)) for char in text if char.isdecimal()).lstrip("0")
    if not text[0].isdecimal() or not 0 < len(digits) <= 7 or int(digits) > LAST_DEAL:
        raise LinkError(problems.OUT_OF_RANGE, text)
    return int(digits)


def read_draw(values: Iterable[str], default: int) -> int:
    modes = set()
    for value in values:
        mode = {"1": 1, "one": 1, "3": 3, "three": 3}.get(value.lower())
        if mode is None:
            raise LinkError(problems.BAD_DRAW, value)
        modes.add(mode)
    if len(modes) > 1:
        raise LinkError(problems.TWO_DRAWS)
    return modes.pop() if modes else default


def read_variant(name: str) -> str:
    found = _VARIANT.fullmatch(name)
    if not found:
        raise LinkError(problems.BAD_VARIANT, name)
    return _VARIANT_GROUPS[found.lastindex or 1]
