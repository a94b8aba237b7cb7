"""The numbers and ranges in a list, where a comma or a space may part deals or group digits."""

import re
from collections.abc import Iterator

from klondike_qt.command.items import Entry, Item, Remark
from klondike_qt.engine import Link, LinkError
from klondike_qt.engine.reading.games import read_number
from klondike_qt.engine.rules import Rules

PADDING = " \t,;:.\"'“”‘’[]()<>*`\x1a"  # The last ends a file from MS-DOS.
_NAME = r"(?:\b(?:deals?|game|klondike|number|no)(?![^\W\d])-?[ :.=#]*+|# *+)"
_UP_TO = re.compile(rf"(?<=\d) *+(?:to|through|\.\.|[-–—−]) *+{_NAME}*+(?=\d)", re.IGNORECASE)
_SURELY_APART = re.compile(rf"[;\t&]|\band\b|,(?!\d)|(?<!\d),|{_NAME}", re.IGNORECASE)
# No deal begins with a zero, so "1,000" can only be one.
_PERHAPS_APART = re.compile(r"[, ](?!0)|(?<=^0\d\d)[, ]")
_LIKE_ONE_NUMBER = re.compile(r"[1-9]\d{0,2}(?:[, ][1-9]\d\d)++")


def read_ranges(text: str, rules: Rules) -> Iterator[Entry]:
    for name in _SURELY_APART.split(_UP_TO.sub("-", text)):
        if not (name := name.strip(PADDING)):
            continue
        spaced = [name] if isinstance(_read(name, rules), Item) else name.split()
        parts = filter(None, (part.strip(PADDING) for part in spaced))
        entries = [entry for part in parts for entry in _read_digits(part, rules)]
        if len(entries) > 1 and _LIKE_ONE_NUMBER.fullmatch(name):
            yield Remark(name, f"Read as {len(entries)} deals.", is_complaint=False)
        yield from entries


def _read_digits(text: str, rules: Rules) -> list[Entry]:
    one, names = _read(text, rules), _PERHAPS_APART.split(text)
    if len(names) == 1:
        return [one]
    if isinstance(one, Item):
        joined, apart = re.sub("[, ]", "", text), ", ".join(names)
        return [Remark(text, f"This could be {joined}, or {apart}. Write it one of those ways.")]
    if any("," in name for name in names):
        return [one]  # Such as 1,500,000: the commas can't both part deals and group digits.
    return [_read(name, rules) for name in names]


def _read(text: str, rules: Rules) -> Entry:
    ends = re.split(r"(?<=\d)-(?=\d)", text, maxsplit=1)
    try:
        first, last = read_number(ends[0]), read_number(ends[-1])
    except LinkError as error:
        return Remark(text, str(error))
    if first > last:
        return Remark(text, f"A range runs upwards: try {last}-{first}.")
    return Item(text, Link.to_deal(first, rules), last - first + 1, is_range=len(ends) > 1)
