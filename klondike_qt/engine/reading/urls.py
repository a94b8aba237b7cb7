"""Finds klondike:// links in a text, mends those that mail has wrapped, and reads them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import takewhile
from unicodedata import east_asian_width
from urllib.parse import unquote

from klondike_qt.engine.links import MOST_MOVES, Challenge, Link
from klondike_qt.engine.moves import Move
from klondike_qt.engine.position import IllegalMoveError
from klondike_qt.engine.reading import problems
from klondike_qt.engine.reading.problems import LinkError
from klondike_qt.engine.reading.words import read_draw, read_number, read_variant
from klondike_qt.engine.rules import CLASSIC, Rules

_LINK = re.compile(r"klondike:(?:/+|(?=deal/|table/))([^\s<>\"“”«»()\[\]`|]*)", re.IGNORECASE)
# The next piece of a link that a mail program wrapped, and perhaps quoted: more parameters,
# more moves, or a last line that holds the end of a move.
_WRAPPED = re.compile(
    r"\s[\s>]*+(?!klondike:)((?:[\w?&./]|-pass)*+=[\w?&=.;%]*+"
    r"|[1-9ACDFHJKQST]*+\.[1-9ACDFHJKQST][\w.&=]*+"
    r"|(?<=[\n>\s])[1-9ACDFHJKQST]{1,3}+\.?(?=[^\w\n]*+(?:\n|$)))"
)
# The same for a table: more parameters, cards that lead up to them, or cards alone.
_WRAPPED_TABLE = (
    r"\s[\s>]*+((?:[\w?&./-]*+=|[-.\dACDFHJKQSTX]*+[/?&](?=[a-z]|$|\s))[\w?&=.;%-]*+"
    r"|(?=[-.]*+[ACDFHJKQSTX]|[-.]*+\d[\d.]*+[-CDHSAJKQTX])[-.\dACDFHJKQSTX]{5,}+(?!\w)"
    r"|[-.\dACDFHJKQSTX]{1,4}+(?=[^\w\n]*+(?:\n|$)))"
)
_ENDS_IN_A_FIGURE = re.compile(r"(?:time=\d*|helped=|draw=|pass=)$")
_LINE_OF_DIGITS = re.compile(r"\r?\n[> ]*+(\d++)(?=[^\w\n]*+(?:\n|$))")
_PATH = re.compile(r"(?:(?P<kind>deal|table)/+)?(?P<name>[^/]+)(?:/+(?P<variant>[^/]+))?/*")
_SENTENCE_END = ".,;:!?'’*_~。"
_LONGEST_ROUND = 100 * 3600


def find_urls(text: str) -> Iterator[str]:
    """Each link, less its scheme."""
    end = 0
    while link := _LINK.search(text, end):
        url, end, has_moves = link[1], link.end(), "moves=" in link[1].lower()
        is_table = url.lower().startswith("table/")
        wrapped = re.compile(_WRAPPED_TABLE) if is_table else _WRAPPED
        while (more := wrapped.match(text, end)) and (is_table or has_moves or "=" in more[1]):
            if is_table and _is_whole_without(url, more[1], has_moves):
                break
            has_moves = has_moves or "moves=" in (url[-5:] + more[1]).lower()
            url, end = url + more[1], more.end()
        if _ENDS_IN_A_FIGURE.search(url[-12:]) and (digits := _LINE_OF_DIGITS.match(text, end)):
            url += digits[1]
        if not url.isascii():  # Japanese and Chinese leave no space after a link.
            url = "".join(takewhile(lambda char: east_asian_width(char) != "W", url))
        # Dots after the moves mean that a chat program shortened the link.
        yield url if has_moves and url.endswith("...") else url.rstrip(_SENTENCE_END)


def _is_whole_without(url: str, piece: str, has_moves: bool) -> bool:
    """Whether a short piece after a table's link is rather a signature's dashes, or a figure."""
    if "=" in piece or "?" not in url:
        return False
    return piece.startswith("-") or (piece.isdecimal() and not has_moves)


def read_url(url: str, draw: int) -> Link:
    path, _, query = url.partition("#")[0].partition("?")
    parts = _PATH.fullmatch(unquote(path).lower())
    if not parts or parts["name"] in ("deal", "table"):
        raise LinkError(problems.NOT_A_DEAL_LINK)
    if parts["variant"] and not parts["kind"] and not parts["name"].isdecimal():
        raise LinkError(problems.NOT_A_DEAL_LINK)
    fields: dict[str, list[str]] = defaultdict(list)
    for field in re.split(r"&(?:amp;)*", query, flags=re.IGNORECASE):
        name, _, value = field.partition("=")
        fields[name.lower()].append(unquote(value))
    number = None if parts["kind"] == "table" else read_number(parts["name"])
    rules = Rules.of(read_draw(fields["draw"], draw), read_variant(parts["variant"] or CLASSIC))
    if number:
        start = Link.to_deal(number, rules)
    else:
        from klondike_qt.engine.reading.table_forms import read_table_link

        start = Link.to_table(read_table_link(parts["name"], fields, rules))
    moves, beat, time, helped = (
        next(iter(fields[name]), "") for name in ("moves", "beat", "time", "helped")
    )
    challenge = _read_challenge(beat, time, helped == "1", start)
    return start._replace(moves=_read_moves(moves, start), challenge=challenge)


def _read_moves(text: str, start: Link) -> tuple[Move, ...]:
    words = text.upper().rstrip(".").split(".") if text.strip(".") else []
    if text.endswith("..."):
        raise LinkError(problems.CUT_OFF, len(words) + 1)
    if len(words) > MOST_MOVES:
        raise LinkError(problems.TOO_MANY_MOVES)
    position, moves = start.opening(), []
    for count, word in enumerate(words, 1):
        try:
            moves.append(Move.parse(word))
            position = position.apply(moves[-1])
        except IllegalMoveError:
            illegal = problems.ILLEGAL_HERE if start.table else problems.ILLEGAL
            raise LinkError(illegal, count, word) from None
        except ValueError:
            cut_off = count == len(words) and len(word) < 3
            problem = problems.CUT_OFF if cut_off else problems.NOT_A_MOVE
            raise LinkError(problem, count, word) from None
    return tuple(moves)


def _read_challenge(beat: str, time: str, helped: bool, start: Link) -> Challenge | None:
    if not all(re.fullmatch(r"[0-9]{1,6}", figure) for figure in (beat, time)):
        return None
    fewest_moves = 52 - (start.table.cards_home if start.table else 0)
    possible = int(beat) >= fewest_moves and 0 < int(time) <= _LONGEST_ROUND
    return Challenge(int(beat), int(time), helped=helped) if possible else None
