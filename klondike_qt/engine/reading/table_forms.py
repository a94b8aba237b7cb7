"""The forms in which a table is written: a link, lines, 52 cards, 156 digits, or JSON."""

import re
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from itertools import dropwhile

from klondike_qt.engine.cards import Card
from klondike_qt.engine.position import Cards, Position
from klondike_qt.engine.reading import problems
from klondike_qt.engine.reading.possible_tables import (
    Column,
    Piles,
    opening_of,
    read_pass,
    table_of,
)
from klondike_qt.engine.reading.problems import LinkError
from klondike_qt.engine.reading.table_json import read_json
from klondike_qt.engine.reading.words import take_game
from klondike_qt.engine.reading.written_cards import BETWEEN, count_cards, read_cards
from klondike_qt.engine.rules import VARIANTS, Rules

_PILE_NAME = re.compile(
    r"(?<![^\W_])(?:(?:col(?:umn)?|pile)[ .]{0,2})?(\d{1,2}|stock|waste|home|foundations?) ?:",
    re.IGNORECASE,
)
_COMMENT = re.compile(r"#(?:[ \t].*)?$", re.MULTILINE)
_PASS = re.compile(r"\bpass[ \t:=-]{0,3}(\d+)(?: ?(?:of|/) ?\d\b)?", re.IGNORECASE)
_EMPTY = re.compile(r"\b(?:empty|none)\b", re.IGNORECASE)
_STARTS_AS_JSON = re.compile(r"[\s\"'`\[]*+(?:json\s*+)?\{\s*+\W|\[\s*+\[|.*tableau.piles", re.S)
_CARD_IN_DIGITS = "(?:0[1-9]|1[0-3])[1-4]"
_DIGITS = re.compile(rf"(?:{_CARD_IN_DIGITS}){{8}}[0-9]*+")
_LONG_NUMBER = re.compile(r"[0-9]{20}")


def read_table(text: str, default: Rules) -> Position | None:
    """None if the text does not look like a table at all."""
    text = _COMMENT.sub("", "\n".join(text.splitlines()))
    piles = None
    if _STARTS_AS_JSON.match(text):
        piles, text = read_json(text)
    rules, text = take_game(text, default)
    passes, text = _PASS.findall(text), _PASS.sub("\n", text)
    if piles := piles or _read_lines(text):
        _check_title(text)
        return table_of(piles, rules, passes)
    if cards := _read_pack(text):
        _check_title(text)
        return opening_of(cards, rules)._replace(pass_number=read_pass(passes, rules))
    return None


def _check_title(text: str) -> None:
    """A title may say anything, but a misspelt variant must not pass for one."""
    for word in re.findall(r"[^\W\d]{4,12}(?:-[^\W\d]{3,6})?", text[:200]):
        if get_close_matches(word.lower(), VARIANTS, cutoff=0.8):
            raise LinkError(problems.BAD_VARIANT, word)


def read_table_link(path: str, fields: Mapping[str, Sequence[str]], rules: Rules) -> Position:
    columns = [_read_column(text, "-", at) for at, text in enumerate(path.upper().split("."), 1)]
    stock, waste, home = (
        read_cards("".join(dict.fromkeys(fields.get(name, ()))))
        for name in ("stock", "waste", "home")
    )
    return table_of(Piles(columns, stock, waste, home), rules, fields.get("pass", ()))


def _read_lines(text: str) -> Piles | None:
    title, *parts = _PILE_NAME.split(text)
    if not any(count_cards(line.replace("|", " "))[0] for line in parts[1::2]):
        return None
    if _is_cards(last_line := title.rstrip().rpartition("\n")[2]):
        raise LinkError(problems.NO_PILE, last_line.strip())
    lines: dict[str, str] = {}
    for label, line in zip(parts[::2], parts[1::2], strict=True):
        name = str(int(label)) if label.isdecimal() else label.casefold()
        name = "home" if name.startswith("f") else name
        if name.isdecimal() and not 1 <= int(name) <= 7:
            raise LinkError(problems.BAD_COLUMN, name)
        if name in lines:
            raise LinkError(problems.PILE_TWICE, f"{label}:")
        lines[name] = _EMPTY.sub(" ", line)
    columns = [_read_column(lines.get(str(number), ""), "|", number) for number in range(1, 8)]
    stock, waste, home = (read_cards(lines.get(name, "")) for name in ("stock", "waste", "home"))
    # An empty column may be left out only where a stock line makes the count of cards a check.
    absent = [number for number in "1234567" if number not in lines]
    if absent and "stock" not in lines:
        raise LinkError(problems.NO_COLUMN, absent[0])
    return Piles(columns, stock if "stock" in lines else None, waste, home)


def _read_column(text: str, mark: str, number: int) -> Column:
    """The mark stands between the face-down cards and the face-up ones."""
    first, *face_up = map(read_cards, text.split(mark))
    if len(face_up) > 1:
        raise LinkError(problems.DOWN_ON_UP, number)
    return Column(first + face_up[0], len(first)) if face_up else Column(first)


def _read_pack(text: str) -> Cards:
    """The cards in the order of dealing, by name or in digits, perhaps under a title."""
    text = "\n".join(dropwhile(_is_title, text.split("\n")))
    digits = re.sub(f"[{BETWEEN}]", "", text)
    about_156 = re.fullmatch("[0-9]{150,162}", digits) and _LONG_NUMBER.search(text)
    if about_156 or _DIGITS.fullmatch(digits):
        return tuple(_read_digits(digits[at : at + 3], at) for at in range(0, len(digits), 3))
    cards, others = count_cards(text)
    return read_cards(text) if cards > max(2 * others, 1) else ()


def _read_digits(digits: str, at: int) -> Card:
    if not re.fullmatch(_CARD_IN_DIGITS, digits):
        raise LinkError(problems.NOT_DIGITS, at // 3 + 1, digits)
    return Card.of(int(digits[:2]), int(digits[2]) - 1)


def _is_cards(line: str) -> bool:
    cards, others = count_cards(line)
    return bool(cards) and not others


def _is_title(line: str) -> bool:
    cards, others = count_cards(line)
    return not cards + others or (cards < others and re.search(r"[^\W\d]{3}", line) is not None)
