"""The one lenient reader for whatever a player types, pastes or passes as an argument."""

import re
import unicodedata
from collections.abc import Iterator
from urllib.parse import unquote

from klondike_qt.engine.deals import LAST_DEAL, deal
from klondike_qt.engine.links import MOST_MOVES, MOST_TEXT, Challenge, Link
from klondike_qt.engine.moves import Move
from klondike_qt.engine.position import IllegalMoveError


def QT_TRANSLATE_NOOP(_context: str, text: str) -> str:
    # lupdate collects text under this name, so the window can translate without Qt in here.
    return text


NOTHING = QT_TRANSLATE_NOOP("links", "Enter a deal number or a link.")
TOO_LONG = QT_TRANSLATE_NOOP("links", "That is too long for a link: the limit is 64 KiB.")
NO_DEAL = QT_TRANSLATE_NOOP("links", "There is no deal number or link in “{0}”.")
NOT_A_DEAL_LINK = QT_TRANSLATE_NOOP("links", "A link looks like klondike://deal/617?draw=3.")
NOT_A_NUMBER = QT_TRANSLATE_NOOP("links", "“{0}” is not a number.")
NOT_WHOLE = QT_TRANSLATE_NOOP("links", "{0} is not a whole number.")
OUT_OF_RANGE = QT_TRANSLATE_NOOP("links", "Deals run from 1 to 1,000,000, so there is no {0}.")
TWO_NUMBERS = QT_TRANSLATE_NOOP("links", "There are two numbers here, {0} and {1}. Enter one.")
TWO_LINKS = QT_TRANSLATE_NOOP("links", "There are two different links here. Enter one.")
BAD_DRAW = QT_TRANSLATE_NOOP("links", "Draw is 1 or 3, not “{0}”.")
TWO_DRAWS = QT_TRANSLATE_NOOP("links", "This names both draw 1 and draw 3. Enter one.")
TOO_MANY_MOVES = QT_TRANSLATE_NOOP("links", "That link has more than 10,000 moves.")
CUT_OFF = QT_TRANSLATE_NOOP("links", "Move {0} is cut off. Copy the whole link again.")
NOT_A_MOVE = QT_TRANSLATE_NOOP("links", "Move {0}, “{1}”, is not a move.")
ILLEGAL = QT_TRANSLATE_NOOP("links", "Move {0}, {1}, is illegal in that deal.")

_LINK = re.compile(r"klondike:(?:/+|(?=deal/))([^\s<>\"“”«»()\[\]`|]*)", re.IGNORECASE)
# The next piece of a link that a mail program wrapped, and perhaps quoted: more parameters,
# more moves, or a last line that holds the end of a move.
_WRAPPED = re.compile(
    r"\s[\s>]*+(?!klondike:)([\w?&./]*+=[\w?&=.;%]*+|[1-9ACDFHJKQST]*+\.[1-9ACDFHJKQST][\w.&=]*+"
    r"|(?<=[\n>\s])[1-9ACDFHJKQST]{1,3}+\.?(?=[^\w\n]*+(?:\n|$)))"
)
_ENDS_IN_TIME = re.compile(r"time=\d*$")
_LINE_OF_DIGITS = re.compile(r"\r?\n[> ]*+(\d++)(?=[^\w\n]*+(?:\n|$))")
_CALLED_A_DEAL = re.compile(r"(?:\b(?:deal|game|klondike|number|no)\W{0,4}|#)$", re.IGNORECASE)
_PATH = re.compile(r"(?:deal/+)?([^/]+)/*")
_DRAW = re.compile(r"\b(?:draw|turn)[ \t:=-]{0,3}(\d+|one\b|three\b)", re.IGNORECASE)
_GROUPED = r"\d{1,3}(?P<mark>[,. '’_])\d{3}(?:(?P=mark)\d{3})*|\d{1,2},\d\d,\d{3}"
_NUMBER = re.compile(rf"(?:(?<!\w)[-−–])?(?:(?:{_GROUPED})(?![.,]?\d)|\d+(?:[.,]\d+)*)")
_WHOLE = re.compile(rf"[-−–]?(?:{_GROUPED}|\d+)")
_SENTENCE_END = ".,;:!?'’*_~。"
_FEWEST_MOVES_TO_WIN = 52
_LONGEST_ROUND = 100 * 3600


class LinkError(ValueError):
    """The text names no deal. The message says why, in words for a player."""

    def __init__(self, template: str, *values: object) -> None:
        super().__init__(template, *values)
        self.template = template
        self.values = [_excerpt(str(value)) for value in values]

    def __str__(self) -> str:
        return self.template.format(*self.values)


def read_link(text: str, draw: int = 1) -> Link:
    """The deal or position that a text names. `draw` serves when it names no mode.

    >>> read_link("Deal 617, draw 3")
    Link(deal=617, draw=3, moves=(), challenge=None)
    >>> print(read_link("try <KLONDIKE://deal/1/?moves=ahf.d>."))
    klondike://deal/1?draw=1&moves=AHF.D
    """
    if len(text) > MOST_TEXT or len(text.encode(errors="replace")) > MOST_TEXT:
        raise LinkError(TOO_LONG)
    text = _tidy(text)
    if not text:
        raise LinkError(NOTHING)
    found = list(dict.fromkeys(_urls(text)))
    if not found:
        return _read_words(text, draw)
    link = _read_url(found[0], draw)
    if any(_read_url(url, draw) != link for url in found[1:]):
        raise LinkError(TWO_LINKS)
    return link


def _tidy(text: str) -> str:
    """Folds wide digits and odd spaces, and drops the invisible marks that chat programs add."""
    text = unicodedata.normalize("NFKC", text)
    return "".join(char for char in text if unicodedata.category(char) != "Cf").strip()


def _urls(text: str) -> Iterator[str]:
    end = 0
    while link := _LINK.search(text, end):
        url, end, has_moves = link[1], link.end(), "moves=" in link[1].lower()
        while (more := _WRAPPED.match(text, end)) and (has_moves or "=" in more[1]):
            has_moves = has_moves or "moves=" in (url[-5:] + more[1]).lower()
            url, end = url + more[1], more.end()
        if _ENDS_IN_TIME.search(url[-12:]) and (digits := _LINE_OF_DIGITS.match(text, end)):
            url += digits[1]
        # Dots after the moves mean that a chat program shortened the link.
        yield url if has_moves and url.endswith("...") else url.rstrip(_SENTENCE_END)


def _excerpt(text: str) -> str:
    text = "".join(char if char.isprintable() else " " for char in text[:41])
    return text if len(text) <= 40 else text[:39] + "…"


def _read_words(text: str, draw: int) -> Link:
    draw = _read_draw(_DRAW.findall(text), draw)
    rest = _DRAW.sub("\n", text)
    numbers = list(_NUMBER.finditer(rest))
    if not numbers or "://" in rest:
        raise LinkError(NO_DEAL, text)
    for number in numbers:
        # "6l7" or "1e3" is a slip, not a deal with words around it. "deal617" is fine.
        word = re.match(r"[A-Za-z]\w*", rest[number.end() :])
        if word:
            raise LinkError(NOT_A_NUMBER, number[0] + word[0])
    if len(numbers) > 1:
        raise LinkError(TWO_NUMBERS, numbers[0][0], numbers[1][0])
    before, after = rest[: numbers[0].start()], rest[numbers[0].end() :]
    if re.search(r"[\w$€£%]", before + after) and not _CALLED_A_DEAL.search(before[-20:]):
        raise LinkError(NO_DEAL, text)  # "See you at 5" is on the clipboard by chance.
    return Link(_read_number(numbers[0][0]), draw)


def _read_url(url: str, draw: int) -> Link:
    path, _, query = url.partition("#")[0].partition("?")
    named = _PATH.fullmatch(unquote(path).lower())
    if not named or named[1] == "deal":
        raise LinkError(NOT_A_DEAL_LINK)
    number = _read_number(named[1])
    fields: dict[str, list[str]] = {}
    for field in re.split(r"&(?:amp;)*", query, flags=re.IGNORECASE):
        name, _, value = field.partition("=")
        fields.setdefault(name.lower(), []).append(unquote(value))
    draw = _read_draw(fields.get("draw", []), draw)
    moves, beat, time = (fields.get(name, [""])[0] for name in ("moves", "beat", "time"))
    return Link(number, draw, _read_moves(moves, number, draw), _read_challenge(beat, time))


def _read_number(text: str) -> int:
    if not _WHOLE.fullmatch(text):
        raise LinkError(NOT_WHOLE if _NUMBER.fullmatch(text) else NOT_A_NUMBER, text)
    digits = "".join(str(int(char)) for char in text if char.isdecimal()).lstrip("0")
    if not text[0].isdecimal() or not 0 < len(digits) <= 7 or int(digits) > LAST_DEAL:
        raise LinkError(OUT_OF_RANGE, text)
    return int(digits)


def _read_draw(values: list[str], default: int) -> int:
    modes = set()
    for value in values:
        mode = {"1": 1, "one": 1, "3": 3, "three": 3}.get(value.lower())
        if mode is None:
            raise LinkError(BAD_DRAW, value)
        modes.add(mode)
    if len(modes) > 1:
        raise LinkError(TWO_DRAWS)
    return modes.pop() if modes else default


def _read_moves(text: str, number: int, draw: int) -> tuple[Move, ...]:
    words = text.upper().rstrip(".").split(".") if text.strip(".") else []
    if text.endswith("..."):
        raise LinkError(CUT_OFF, len(words) + 1)
    if len(words) > MOST_MOVES:
        raise LinkError(TOO_MANY_MOVES)
    position, moves = deal(number, draw), []
    for count, word in enumerate(words, 1):
        try:
            moves.append(Move.parse(word))
            position = position.apply(moves[-1])
        except IllegalMoveError:
            raise LinkError(ILLEGAL, count, word) from None
        except ValueError:
            cut_off = count == len(words) and len(word) < 3
            raise LinkError(CUT_OFF if cut_off else NOT_A_MOVE, count, word) from None
    return tuple(moves)


def _read_challenge(beat: str, time: str) -> Challenge | None:
    if not all(re.fullmatch(r"[0-9]{1,6}", figure) for figure in (beat, time)):
        return None
    possible = int(beat) >= _FEWEST_MOVES_TO_WIN and 0 < int(time) <= _LONGEST_ROUND
    return Challenge(int(beat), int(time)) if possible else None
