"""Finds the piles in a text, be it in lines, a pack of cards, digits or JSON."""

import re
from collections.abc import Iterator
from itertools import dropwhile, pairwise, takewhile

from klondike_qt.engine.cards import DECK, Card
from klondike_qt.engine.deals import lay_out
from klondike_qt.engine.position import Position
from klondike_qt.engine.reading import games, problems, table_json
from klondike_qt.engine.reading.problems import LinkError
from klondike_qt.engine.reading.words import CARD, Kind, Word, cut, only, quote, split
from klondike_qt.engine.reading.written_piles import COLUMNS, Piles, table_of
from klondike_qt.engine.rules import Rules

_NAMED = (Kind.STOCK, Kind.WASTE, Kind.HOME, Kind.COLUMN)
_IN_DIGITS = "(?:0[1-9]|1[0-3])[1-4]"
_A_SUIT = r"[♣♦♥♠]|\b(?:club|diamond|heart|spade)s?\b"
_PICTURED = re.compile(rf"(?<![\w?♣♦♥♠]){CARD}++(?!\w)|{_A_SUIT}|<card\b", re.IGNORECASE)


def read_table(text: str, words: list[Word], default: Rules) -> Position | None:
    """None if the text does not look like a table at all."""
    if table_json.IS_JSON.match(text):
        words = cut(table_json.as_lines(text))
    said = (takewhile(lambda word: word.kind is not Kind.COMMENT, it) for it in split(words, "\n"))
    lines = [[word for word in line if word.kind not in games.GAME] for line in said]
    lines = list(dropwhile(lambda line: not _matters(line), filter(None, lines)))
    while lines and not (_matters(lines[-1]) or _PICTURED.search(quote(lines[-1]))):
        lines.pop()
    body = [word for line in lines for word in line]
    digits = [] if only(Kind.CARD, body) else _from_digits(_less_heading(body))
    if not digits and not only(Kind.CARD, body):
        if max(len(only(Kind.CARD, words)), len(_PICTURED.findall(text))) >= 7:
            raise LinkError(problems.NO_PILE, text)  # Cards in boxes, in prose or in XML.
        return None
    rules = games.read_game(words, default)
    piles = _dealt(digits) if digits else _named(lines) or _dealt(_less_heading(body))
    return table_of(piles, rules, games.read_pass((w.text for w in only(Kind.PASS, words)), rules))


def _matters(line: list[Word]) -> bool:
    """Whether a line is part of the table, and not a title or other talk."""
    cards, first = only(Kind.CARD, line), line[0]
    is_label = _label(first, True) and (":" in first.after or line[1:] == only(Kind.EMPTY, line))
    ends_in_cards = line[-1] in cards[-1:] and (":" in cards[0].before or len(line) == 2)
    is_pile = 2 * len(cards) > len(line) or ends_in_cards or (cards and first.kind in _NAMED)
    is_talk = any(word.text.isalpha() and len(word.text) > 2 for word in line)
    return bool(is_label or is_pile or re.search(r"\d[\d ]{20}" if is_talk else r"\d", quote(line)))


def _label(word: Word, starts_line: bool) -> str | None:
    has_colon = word.after.lstrip(" *").startswith(":")
    if word.kind in _NAMED and (has_colon or starts_line):
        return re.sub(r"\D", "", word.text) or word.kind.name.lower()
    is_short = len(word.text) < 3 if has_colon else starts_line and len(word.text) == 1
    return str(int(word.text)) if is_short and word.text.isdecimal() and word.after else None


def _rows(line: list[Word]) -> Iterator[tuple[str | None, list[Word]]]:
    """Each pile's name and words. None carries on from the row above, and "" is no pile."""
    deals = {at for at, word in enumerate(line, 1) if word.kind is Kind.DEAL}  # As in "Deal 5:".
    starts = [at for at, word in enumerate(line) if _label(word, at == 0) and at not in deals]
    if unnamed := line[: starts[0] if starts else None]:
        yield "" if line[0].text.isalpha() and line[0].kind is not Kind.CARD else None, unnamed
    for start, end in pairwise([*starts, len(line)]):
        yield _label(line[start], True), line[start + 1 : end]


def _named(lines: list[list[Word]]) -> Piles | None:
    rows = [row for line in lines for row in _rows(line)]
    if not any(name in COLUMNS for name, _ in rows):
        # The columns of an opening need no labels, nor does a stock that follows them.
        sizes = [0 if name else len(words) for name, words in rows]
        at = next((at for at in range(len(rows)) if sizes[at : at + 7] == [*range(1, 8)]), None)
        if at is None:
            return None
        below = zip([*COLUMNS, "stock"], rows[at:], strict=False)
        rows[at : at + 8] = [(label if row[0] is None else row[0], row[1]) for label, row in below]
    for above, line in pairwise(lines):  # Only a long line wraps, and never over an empty one.
        is_apart = len(line) + 1 != len(above) < 14 or "\n\n" in line[0].before
        if is_apart and above[0].kind in _NAMED and above[1:] and line[0].kind is Kind.CARD:
            raise LinkError(problems.NO_PILE, quote(line))
    piles: Piles = {}
    pile, wrapped = "", None
    for name, words in rows:
        if name and name in piles:
            raise LinkError(problems.PILE_TWICE, f"{name}:")
        wrapped = wrapped or (words if name is None and pile in COLUMNS else None)
        if not (pile := pile if name is None else name) and _PICTURED.search(quote(words)):
            raise LinkError(problems.NO_PILE, quote(words))
        piles.setdefault(pile, []).extend(word for word in words if word.kind is not Kind.EMPTY)
    # An empty column may be left out only where a stock line makes the count of cards a check.
    if (absent := set(COLUMNS) - set(piles)) and wrapped:
        raise LinkError(problems.NO_PILE, quote(wrapped))
    if absent and "stock" not in piles:
        raise LinkError(problems.NO_COLUMN, min(absent))
    return piles


def _less_heading(body: list[Word]) -> list[Word]:
    """Drops the "Deal:" or "Deck:" before a pack."""
    heading = list(takewhile(lambda word: ":" not in word.before, body))
    kinds = {word.kind for word in heading if word.text.lower() != "deck"}
    return body if kinds & {*_NAMED, Kind.CARD} else body[len(heading) :] or body


def _dealt(pack: list[Word]) -> Piles:
    """Cards in groups of all sizes are piles and no pack, unless they are the rows of the deal."""
    is_board = len(pack) - len(only(Kind.CARD, pack)) > 2 or any(_label(w, False) for w in pack)
    for sizes in ([len(group) for group in split(pack, mark)] for mark in "\n\t ,;.])"):
        is_uneven = len(sizes) > 4 and max(sizes) - min(sizes[:-1]) > 3
        if is_board or (is_uneven and sizes[:7] != [*range(7, 0, -1)]):
            raise LinkError(problems.NO_PILE, quote(pack))
    pack = [word._replace(before=" ") for word in pack]
    places = zip(COLUMNS, lay_out(DECK, Rules.CLASSIC_1).columns, strict=True)
    columns = {name: [pack[at] for at in column if at < len(pack)] for name, column in places}
    return columns | {"stock": pack[28:]}


def _from_digits(words: list[Word]) -> list[Word]:
    """Nothing, if these are not a pack in digits."""
    digits = re.sub(r"\W", "", quote(words))
    is_about_156 = 150 <= len(digits) <= 162 and re.search(r"\d{20}", quote(words))
    cards = re.findall("..?.?", digits) if is_about_156 or re.match(_IN_DIGITS * 8, digits) else []
    for at, card in enumerate(cards, 1):
        if not re.fullmatch(_IN_DIGITS, card):
            raise LinkError(problems.NOT_DIGITS, at, card)
    return cut(" ".join(str(Card.of(int(card[:2]), int(card[2]) - 1)) for card in cards))
