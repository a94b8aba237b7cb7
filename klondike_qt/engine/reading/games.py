"""A game, a pass and a deal's number, as people say them: "Deal 617, Vegas, draw 3"."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from klondike_qt.engine.deals import LAST_DEAL
from klondike_qt.engine.reading import problems
from klondike_qt.engine.reading.problems import LinkError
from klondike_qt.engine.reading.words import GROUPED, Kind, Word, only, quote, split
from klondike_qt.engine.rules import CLASSIC, THREE_PASS, VARIANTS, VEGAS, Rules

GAME = (Kind.DRAW, Kind.PASS, Kind.VARIANT)
_FIGURES = {"one": "1", "first": "1", "two": "2", "second": "2", "three": "3", "third": "3"}


def read_game(words: list[Word], default: Rules) -> Rules:
    draw = read_draw((_figures(word.text)[0] for word in only(Kind.DRAW, words)), default.draw)
    named = {read_variant(word.text): word.text for word in only(Kind.VARIANT, words)}
    if len(named) > 1:
        raise LinkError(problems.TWO_VARIANTS, *named.values())
    rules = default.but(draw, next(iter(named), None))
    # In any language, a figure in a few words may be another pass or draw: "Runde 2", "robar 3".
    doubts = ("2", "3") if (rules.passes or 1) > 1 else (str(4 - draw),)
    for clause in split(words, "\n,;.()"):
        kinds, figure = {word.kind for word in clause}, re.sub(r"[^\d:]", "", quote(clause))
        is_doubtful = figure in doubts and len(clause) < 4 and kinds == {Kind.OTHER, Kind.NUMBER}
        if is_doubtful or Kind.UNCLEAR in kinds or (Kind.HEDGE in kinds and kinds & {*GAME}):
            raise LinkError(problems.UNCLEAR, quote(clause))
    for word in only(Kind.OTHER, words)[:50]:  # A misspelt variant must not pass for a title.
        if get_close_matches(word.text.lower(), VARIANTS, cutoff=0.85):
            raise LinkError(problems.BAD_VARIANT, word.text)
    return rules


def read_pass(texts: Iterable[str], rules: Rules) -> int:
    numbers = set()
    for text in texts:
        number, *limit = _figures(re.sub("(?i)last|final", str(rules.passes or 0), text)) or ["0"]
        is_in_range = len(number) < 5 and 0 < int(number) <= (rules.passes or 9999)
        if not is_in_range or limit not in ([], [str(rules.passes)]):
            raise LinkError(problems.BAD_PASS, re.sub(r"(?i)\W*pass\W*", " ", text).strip())
        numbers.add(int(number))
    if len(numbers) > 1:
        raise LinkError(problems.TWO_PASSES, *sorted(numbers)[:2])
    return numbers.pop() if numbers and rules.passes else 1


def _figures(text: str) -> list[str]:
    found = re.findall(rf"\d+|(?ai:{'|'.join(_FIGURES)})\b", text)
    return [_FIGURES.get(figure.lower(), figure) for figure in found]


def read_draw(values: Iterable[str], default: int) -> int:
    modes = {_FIGURES.get(value.lower(), value) for value in values}
    if wrong := modes - {"1", "3"}:
        raise LinkError(problems.BAD_DRAW, min(wrong))
    if len(modes) > 1:
        raise LinkError(problems.TWO_DRAWS)
    return int(modes.pop()) if modes else default


def read_variant(name: str) -> str:
    if not re.fullmatch(Kind.VARIANT.value, name, re.IGNORECASE):
        raise LinkError(problems.BAD_VARIANT, name)
    return {"c": CLASSIC, "l": VEGAS, "v": VEGAS}.get(name[0].lower(), THREE_PASS)


def read_deal(text: str, words: list[Word]) -> int:
    if passes := only(Kind.PASS, words):
        raise LinkError(problems.UNCLEAR, passes[0].text)
    rest = " ".join(word.text for word in words if word.kind not in (*GAME, Kind.NUMBER))
    if slip := re.search(r"\b\d\w*", rest):
        raise LinkError(problems.NOT_A_NUMBER, slip[0])  # Such as "6l7" or "1e3".
    numbers = only(Kind.NUMBER, words)
    if not numbers or re.search(r"[\\/]\w|\w\.[A-Za-z]\w", text):  # A file, or another site.
        raise LinkError(problems.NO_DEAL, text)
    if len(numbers) > 1:
        raise LinkError(problems.TWO_NUMBERS, numbers[0].text, numbers[1].text)
    before = {word.kind for word in words[: words.index(numbers[0])][-1:]}
    if re.search(r"\d" if before & {Kind.DEAL, Kind.COMMENT} else r"[\w$€£%]", rest):
        raise LinkError(problems.NO_DEAL, text)  # "See you at 5" is on the clipboard by chance.
    return read_number(numbers[0].text)


def read_number(text: str) -> int:
    if not re.fullmatch(rf"[-−–]?(?:{GROUPED}|\d+)", text):
        is_number = re.fullmatch(Kind.NUMBER.value, text)
        raise LinkError(problems.NOT_WHOLE if is_number else problems.NOT_A_NUMBER, text)
    digits = "".join(str(int(char)) for char in text if char.isdecimal()).lstrip("0")
    if not text[0].isdecimal() or not 0 < len(digits) <= 7 or int(digits) > LAST_DEAL:
        raise LinkError(problems.OUT_OF_RANGE, text)
    return int(digits)
