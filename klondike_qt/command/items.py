"""What klondike-solve is asked about: numbers, ranges, links and tables, alone or in lists."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from klondike_qt.engine import Link, LinkError, read_link
from klondike_qt.engine.reading.words import take_game
from klondike_qt.engine.rules import Rules
from klondike_qt.saved_text import read_table_file

_EXCERPT = 60
_PADDING = " \t,;:\"'“”‘’[]\ufeff\u200b\u00a0\x1a"  # The last ends a file from MS-DOS.
_COMMENT = re.compile(r"(?<!deal )(?<!game )#++(?!\S).*", re.IGNORECASE)
_RANGE = re.compile(r"(?:deals? )?#?(\d[\d,_]*+)\s*+[-–]\s*+(\d[\d,_]*+)", re.IGNORECASE)
_UP_TO = re.compile(r"(?<=\d) ?(?:to|\.\.|[—−]) ?(?=\d)")
_NUMBERED_LINE = re.compile(r"\s*+\d++\.\s")  # "1. 617" is not deals 1 and 617.
_ENTRY = re.compile(r"(?:deals?\s*+)?#?-?\d[\d,_.\s–-]*+|klondike:\S++", re.IGNORECASE)
# From the surest mark between a list's entries to the least sure, which may group digits.
_SEPARATORS = (
    re.compile(r"[;\t]|,(?!\d)|(?<!\d),"),
    re.compile(r"(?<![-–\s])(?<!deal)\s++(?![-–]\s)", re.IGNORECASE),
    re.compile(r",(?!0\d\d\b)"),
)
_GROUPED = re.compile(r"(?<![\d,])[1-9]\d{0,2}(?:[, ][1-9]\d\d)++(?![\d,])")
_CARD = re.compile(r"(?:10|[A2-9TJQK])[CDHS♣♦♥♠]|XX|\?\?", re.IGNORECASE)
_CARD_IN_DIGITS = re.compile(r"\b(?:0[1-9]|1[0-3])[1-4]\b")
_PILE_LINE = re.compile(r"\W*+(?:col\w*+\W*+)?(?:[1-7]|stock|waste|home) ?:", re.IGNORECASE)
_USE_TABLE = "To give a table of several lines, use --table FILE, or --table - for a pipe."


class Item(NamedTuple):
    """One position, or a run of deals that begins with it."""

    name: str
    first: Link
    size: int = 1
    is_range: bool = False

    def links(self) -> Iterator[Link]:
        yield self.first
        for offset in range(1, self.size):
            yield self.first._replace(deal=(self.first.deal or 0) + offset)


class Remark(NamedTuple):
    """For standard error: why an item is bad, or how a doubtful one was read."""

    name: str
    text: str
    is_complaint: bool = True

    def __str__(self) -> str:
        name = self.name.strip()
        return f"{name[:_EXCERPT] + '...' if len(name) > _EXCERPT else name!r}: {self.text}"


Entry = Item | Remark


def read_arguments(texts: Sequence[str], rules: Rules) -> Iterator[Entry]:
    if len(texts) > 1 and all(_CARD.fullmatch(text.strip(_PADDING)) for text in texts):
        texts = [" ".join(texts)]  # A pack of cards that was not put in quotes.
    for text in texts:
        lines = [line for line in _COMMENT.sub("", text).splitlines() if line.strip()]
        entries = list(read_list(lines, rules))
        # Several lines are a list, unless they are a table or a wrapped link.
        is_list = len(lines) < 2 or (
            all(_ENTRY.fullmatch(line.strip()) for line in lines)
            and not any(isinstance(entry, Remark) and entry.is_complaint for entry in entries)
        )
        yield from entries if entries and is_list else [_read_item(text, rules)]


def read_table(file: str, rules: Rules) -> Entry:
    try:
        text = read_table_file(file)
        if not text.strip():
            return Remark(file, "The file is empty.")
        return Item(file, read_link(text, rules.draw, rules.variant))
    except OSError as error:
        return Remark(file, f"{error.strerror or error}.")
    except LinkError as error:
        return Remark(file, str(error))


def read_list(lines: Iterable[str], rules: Rules) -> Iterator[Entry]:
    """The entries of each line, given before the next line is asked for."""
    in_table = False
    for line in filter(str.strip, lines):
        entries = _read_line(line, rules)
        if in_table and _PILE_LINE.match(line) and not _is_table(entries):
            continue  # Even an empty column, "4:", which alone would be deal 4.
        begins_table = (_PILE_LINE.match(line) and _CARD.search(line)) or line.lstrip()[0] == "{"
        in_table = bool(begins_table) and not any(isinstance(entry, Item) for entry in entries)
        if in_table and len(_CARD.findall(line)) < 28:
            entries = [Remark(line, _USE_TABLE)]
        yield from entries


def _is_table(entries: list[Entry]) -> bool:
    return any(isinstance(entry, Item) and entry.first.table for entry in entries)


def _read_line(line: str, rules: Rules) -> list[Entry]:
    line = _COMMENT.sub("", line)
    if not line.strip(_PADDING):
        return []
    whole = _read_item(line, rules)
    if "klondike:" in line.lower():
        # The reader passes over whatever is around a link, and so would drop a list's numbers.
        names = _split(line, rules)
        is_list = len(names) > 1 and all(map(_ENTRY.fullmatch, names))
        return [_read_item(name, rules) for name in names] if is_list else [whole]
    if isinstance(whole, Item):
        return _with_note(whole)
    try:
        rules, rest = take_game(line, rules)
    except LinkError:
        return [whole]
    names = _split(_UP_TO.sub("-", rest).replace("\n", ";"), rules)
    is_list = 2 * sum(bool(_ENTRY.fullmatch(name)) for name in names) > len(names)
    is_list &= not _NUMBERED_LINE.match(line)
    # A table in spaced digits, with a slip in it, must not pass for 52 deals.
    if not is_list or len(_CARD_IN_DIGITS.findall(line)) > max(0.9 * len(names), 30):
        return [whole]
    entries = [entry for name in names for entry in _with_note(_read_item(name, rules))]
    if len(names) > 1 and _GROUPED.fullmatch(rest.strip()):
        entries.insert(0, Remark(line, f"Read as {len(names)} deals.", is_complaint=False))
    return entries


def _split(text: str, rules: Rules, level: int = 0) -> list[str]:
    """Cuts at each kind of separator in turn, but never what reads as one number or range."""
    names = [part.strip(_PADDING) for part in _SEPARATORS[level].split(text)]
    if level + 1 == len(_SEPARATORS):
        return list(filter(None, names))
    parts: list[str] = []
    for name in filter(None, names):
        is_one = "klondike:" not in name.lower() and isinstance(_read_item(name, rules), Item)
        parts += [name] if is_one else _split(name, rules, level + 1)
    return parts


def _with_note(entry: Entry) -> list[Entry]:
    """Says how "101,102" was read, since it may have been meant as two deals."""
    if isinstance(entry, Remark) or entry.first.table or not _GROUPED.search(entry.name):
        return [entry]
    first = entry.first.deal or 0
    read_as = f"deals {first}-{first + entry.size - 1}" if entry.is_range else f"deal {first}"
    note = f"Read as {read_as}. In a list, put a comma and a space between deals."
    return [Remark(entry.name, note, is_complaint=False), entry]


def _read_item(text: str, rules: Rules) -> Entry:
    ends = _RANGE.fullmatch(text.strip().strip(_PADDING))
    try:
        if not ends:
            return Item(text, read_link(text, rules.draw, rules.variant))
        first, last = (read_link(end).deal or 0 for end in ends.groups())
    except LinkError as error:
        return Remark(text, str(error))
    if first > last:
        return Remark(text, f"A range runs upwards: try {last}-{first}.")
    return Item(text, Link.to_deal(first, rules), last - first + 1, is_range=True)
