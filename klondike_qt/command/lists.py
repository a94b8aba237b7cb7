"""Reads klondike-solve's arguments, files and lists. Whatever a line holds is used, or refused."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from klondike_qt.command.items import Entry, Item, Remark, failure
from klondike_qt.command.ranges import PADDING, read_ranges
from klondike_qt.engine import LinkError, read_link
from klondike_qt.engine.link_reader import tidy
from klondike_qt.engine.reading.games import GAME, read_game
from klondike_qt.engine.reading.urls import take_urls
from klondike_qt.engine.reading.words import Kind, Word, cut, only
from klondike_qt.engine.rules import Rules
from klondike_qt.saved_text import MOST_LINE, is_file_name, read_table_file

_COMMENT = re.compile(r"(?<!deal )(?<!game )(?<!pass )(?<!#)#++(?!\S).*", re.IGNORECASE)
# In a list, a comma or a semicolon ends a link, unless it is plainly part of it.
_LINK = re.compile(r"(klondike:(?:/|deal/|table/)(?:&amp;|,(?=\d{3}[?/,])|[^\s,;])++)", re.I)
_JOINS = ("and", "to", "through", "&", "..")
_RANGE = re.compile(r"(?<![\d-])\d++(?:[-–]| to )\d++(?!-)")
_NUMBERED = re.compile(r"\W*+\d++[.)]\s")  # "1. 617" is not deals 1 and 617.
_BARE_LABEL = re.compile(r"\W*+\d\d? ?[:.)]\W*+")  # An empty column, which alone would be a deal.
_CARD_IN_DIGITS = re.compile(r"\b(?:0[1-9]|1[0-3])[1-4]\b")
_USE_TABLE = "To give a table of several lines, use --table FILE, or --table - for a pipe."
_USE_FILE = "To read a file, use --table FILE for a table, or < FILE for a list."
_BESIDE_LINK = "There is a number or another game in the words round this link. Put it apart."
_BEFORE_TABLE = "There is a number before this table. Put it on its own line, or in a comment."


def read_arguments(texts: Sequence[str], rules: Rules) -> Iterator[Entry]:
    if len(texts) > 1 and all([word.kind for word in cut(text)] == [Kind.CARD] for text in texts):
        texts = [" ".join(texts)]  # A pack of cards that was not put in quotes.
    for text in texts:
        if is_file_name(text):
            yield Remark(text, _USE_FILE)
            continue
        lines = [line for line in _COMMENT.sub("", tidy(text)).split("\n") if line.strip()]
        whole = _read_whole(text, rules)
        if lines and _is_a_list(lines, whole, rules):
            yield from read_list(lines, rules)
        else:
            if isinstance(whole, Item) and _drops_something(whole):
                yield Remark(text, "Only the link was read.", is_complaint=False)
            yield whole


def _is_a_list(lines: list[str], whole: Entry, rules: Rules) -> bool:
    """And not a table, a wrapped link, or a message that holds a link."""
    text = "\n".join(lines)
    links, rest = take_urls(text)
    if links and _talk(cut(_LINK.sub(";", text))):
        return _RANGE.search(rest) is not None  # No message holds one.
    if links:
        is_wrapped = set(links) != {link for line in lines for link in take_urls(line)[0]}
        return not is_wrapped or all(isinstance(it, Item) for it in read_list(lines, rules))
    is_table = (isinstance(whole, Item) and whole.first.table) or re.search(r"\d{20}", text)
    return len(lines) == 1 or not (is_table or _talk(cut(text)))


def read_table(file: str, rules: Rules) -> Entry:
    try:
        text = read_table_file(file)
    except OSError as error:
        return Remark(file, f"{error.strerror or error}.")
    if not text.strip():
        return Remark(file, "The file is empty.")
    return _read_whole(text, rules)._replace(name=file)


def read_list(lines: Iterable[str], rules: Rules) -> Iterator[Entry]:
    """The entries of each line, given before the next line is asked for."""
    line, in_table = "", False
    try:
        for line in filter(str.strip, lines):
            try:
                entries = _read_line(line, rules)
            except LinkError as error:
                entries = [Remark(line, str(error))]
            except Exception as error:
                entries = [failure(line, error)]
            if entries == [Remark(line, _USE_TABLE)] or (in_table and _BARE_LABEL.fullmatch(line)):
                entries, in_table = [] if in_table else entries, True
            elif any(isinstance(entry, Item) for entry in entries):
                in_table = False
            yield from entries
    except EOFError:
        yield Remark(line, "This line seems to have no end, so nothing more is read.")


def _read_line(line: str, rules: Rules) -> list[Entry]:
    if len(line) > MOST_LINE:
        return [Remark(line, f"A line holds {MOST_LINE:,} characters at most.")]
    if not (text := _COMMENT.sub("", tidy(line))).strip(PADDING):
        return []
    pieces = [cut(piece) if at % 2 == 0 else piece for at, piece in enumerate(_LINK.split(text))]
    words = [word for piece in pieces if isinstance(piece, list) for word in piece]
    numbers, talk = only(Kind.NUMBER, words), _talk(words)
    # A table in spaced digits, with a slip in it, must not pass for 52 deals.
    in_digits = len(_CARD_IN_DIGITS.findall(text)) > max(0.9 * len(re.findall(r"\d+", text)), 30)
    is_prose = len(talk) >= (1 if pieces[1:] else len(numbers)) or only(Kind.CARD, words)
    if is_prose or in_digits or _NUMBERED.match(text) or re.search(r"\d{20}", text):
        return [_read_one(line, text, words, rules)]
    rules = read_game([word for word in words if word.text.lower() not in _JOINS], rules)
    game = ", ".join(word.text for word in words if word.kind in GAME)
    if only(Kind.PASS, words):
        return [Remark(line, "Only a table can name its pass, and a link has it inside.")]
    entries: list[Entry] = []
    for piece in pieces:
        if isinstance(piece, str):
            entries.append(_read_whole(f"{piece} {game}", rules)._replace(name=piece))
        else:
            said = (";" if word.kind in GAME else word.before + word.text for word in piece)
            entries += read_ranges("".join([*said, *(word.after for word in piece[-1:])]), rules)
    return entries


def _read_one(line: str, text: str, words: list[Word], rules: Rules) -> Entry:
    whole = _read_whole(text, rules)
    if isinstance(whole, Item):
        if _drops_something(whole):
            return Remark(line, _BESIDE_LINK)
        if (
            whole.first.table
            and not _LINK.search(text)
            and _has_a_number_in_its_heading(text, words)
        ):
            return Remark(line, _BEFORE_TABLE)
        numbers = only(Kind.NUMBER, words) if whole.first.deal else []
        doubts = [entry for word in numbers for entry in read_ranges(word.text, rules)]
        return next((entry for entry in doubts if isinstance(entry, Remark)), whole)
    cards = len(only(Kind.CARD, words))
    if cards < 28 and (2 * cards >= len(words) > 0 or text.startswith("{") or _is_a_pile(words)):
        return Remark(line, _USE_TABLE)
    return Remark(line, _USE_FILE) if is_file_name(text) else whole


def _has_a_number_in_its_heading(text: str, words: list[Word]) -> bool:
    """The reader skips a table's heading, where a list may not."""
    if only(Kind.CARD, words):
        heading = list(takewhile(lambda it: it.kind is not Kind.CARD and it.text != "{", words))
    else:
        heading = cut(text.rpartition(":")[0])  # A pack in digits.
    return any(
        len(word.text) > 1 or ":" not in word.after or (at and heading[at - 1].kind is Kind.DEAL)
        for at, word in enumerate(heading)
        if word.kind is Kind.NUMBER
    )


def _is_a_pile(words: list[Word]) -> bool:
    return bool(only(Kind.EMPTY, words)) or any(
        word.kind in (Kind.STOCK, Kind.WASTE, Kind.HOME, Kind.COLUMN) for word in words[:1]
    )


def _talk(words: list[Word]) -> list[Word]:
    """The words that have no place in a plain list."""
    plain = (Kind.NUMBER, Kind.DEAL, Kind.COMMENT, *GAME)
    return [word for word in words if word.kind not in plain and word.text.lower() not in _JOINS]


def _drops_something(item: Item) -> bool:
    """The reader skips a sentence round a link, where a list may not."""
    links, rest = take_urls(tidy(item.name))
    if not links:
        return False
    words, rules = cut(rest), item.first.rules
    try:
        return bool(only(Kind.NUMBER, words) or only(Kind.PASS, words)) or (
            read_game(words, rules) is not rules
        )
    except LinkError:
        return True


def _read_whole(text: str, rules: Rules) -> Entry:
    try:
        return Item(text, read_link(text, rules.draw, rules.variant))
    except LinkError as error:
        return Remark(text, str(error))
    except Exception as error:
        return failure(text, error)
