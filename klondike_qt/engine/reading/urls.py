"""Finds klondike:// links in a text, mends those that mail has wrapped, and reads them."""

import re
from collections import defaultdict
from urllib.parse import parse_qs, unquote

from klondike_qt.engine.links import MOST_MOVES, Challenge, Link
from klondike_qt.engine.moves import Move
from klondike_qt.engine.position import IllegalMoveError
from klondike_qt.engine.reading import games, problems
from klondike_qt.engine.reading.problems import LinkError
from klondike_qt.engine.reading.words import Kind, Word, cut, only, quote, split
from klondike_qt.engine.reading.written_piles import COLUMNS, table_of
from klondike_qt.engine.rules import CLASSIC, Rules

# Japanese and Chinese leave no space after a link, and nor may an emoji.
_LINK = re.compile(r"(?i)klondike:(?:/+|(?=deal/|table/))([^\s<>\"“”«»()\[\]`|\u2670-\U0010ffff]*)")
# What may be the next piece of a link that a mail program wrapped, and perhaps quoted: more
# parameters, cards that lead up to them, cards or moves alone, or a few last characters.
_WRAPPED = re.compile(
    r"(?a)\s[\s>]*+((?:[\w?&./-]*+=|[-.\dACDFHJKQSTX]*+[/?&](?=[a-z]|$|\s))[\w?&=.;%-]*+"
    r"|(?=[-.\d]*+[ACDFHJKQSTX])[-.\dACDFHJKQSTX]{5,}+(?!\w)"
    r"|(?:[-.\dACDFHJKQSTX]{1,4}+|\d++)(?=[^\w\n]*+(?:\n|$)))"
)
_ENDS_IN_A_FIGURE = re.compile(r"(?:time=\d*|helped=|draw=|pass=)$")
_PATH = re.compile(r"(?:(?P<kind>deal|table)/+|(?=\d))(?P<name>[^/]+)(?:/+(?P<variant>[^/]+))?/*")
_PILES = ("stock", "waste", "home")
_SENTENCE_END = ".,;:!?'’*_~"


def take_urls(text: str) -> tuple[list[str], str]:
    """Each link, less its scheme, and the rest of the text."""
    urls, rest, end = [], [], 0
    while link := _LINK.search(text, end):
        rest.append(text[end : link.start()])
        url, end, has_moves = link[1], link.end(), "moves=" in link[1].lower()
        while (more := _WRAPPED.match(text, end)) and _goes_on(url, more[1], has_moves):
            has_moves = has_moves or "moves=" in (url[-5:] + more[1]).lower()
            url, end = url + more[1], more.end()
        # Dots after the moves mean that a chat program shortened the link.
        urls.append(url if has_moves and url.endswith("...") else url.rstrip(_SENTENCE_END))
    return list(dict.fromkeys(urls)), "\n".join([*rest, text[end:]])


def _goes_on(url: str, piece: str, has_moves: bool) -> bool:
    """Whether the piece is more of the link, and not a word, a figure or a signature's dashes."""
    if piece.isdecimal() and "?" in url:
        return bool(_ENDS_IN_A_FIGURE.search(url[-12:])) or (has_moves and len(piece) == 1)
    is_signature = piece.startswith("-") and "?" in url
    return "=" in piece or (not is_signature and (has_moves or url[:6].lower() == "table/"))


def read_urls(urls: list[str], beside: list[Word], draw: int) -> Link:
    """A sentence round a link is skipped. A bare game must agree with it, and cards never do."""
    is_bare = all(it.kind in games.GAME or re.fullmatch("[A-Za-z]{1,3}", it.text) for it in beside)
    game = [word for word in beside if is_bare and word.kind in games.GAME]  # As in "try in Vegas".
    link, *others = (_read_url(url, games.read_game(game, Rules.of(draw)).draw) for url in urls)
    if any(other != link for other in others):
        raise LinkError(problems.TWO_LINKS)
    if only(Kind.PASS, game) or games.read_game(game, link.rules) is not link.rules:
        raise LinkError(problems.BESIDE_LINK, quote(game))
    for line in split(beside, "\n"):
        if 2 * len(only(Kind.CARD, line)) > max(len(line), 2):
            raise LinkError(problems.BESIDE_LINK, quote(line))
    return link


def _read_url(url: str, draw: int) -> Link:
    path, _, query = url.partition("#")[0].partition("?")
    if not (parts := _PATH.fullmatch(unquote(path).lower())):
        raise LinkError(problems.NOT_A_DEAL_LINK)
    query = re.sub("&(?:amp;)*", "&", query.lower())
    fields = defaultdict(list, parse_qs(query, keep_blank_values=True))
    if twice := [name for name in (*_PILES, "moves") if len(set(fields[name])) > 1]:
        raise LinkError(problems.TWICE, f"{twice[0]}=")
    number = None if parts["kind"] == "table" else games.read_number(parts["name"])
    variant = games.read_variant(parts["variant"] or CLASSIC)
    rules = Rules.of(games.read_draw(fields["draw"], draw), variant)
    start = Link.to_deal(number, rules) if number else _read_table(parts["name"], fields, rules)
    moves = _read_moves("".join(fields["moves"][:1]), start)
    return start._replace(moves=moves, challenge=_read_challenge(fields, start))


def _read_table(path: str, fields: dict[str, list[str]], rules: Rules) -> Link:
    if len(columns := path.upper().replace("-", "|").split(".")) != 7:
        raise LinkError(problems.NOT_SEVEN, len(columns))
    piles = dict(zip(COLUMNS, map(cut, columns), strict=True))
    piles |= {name: cut("".join(fields[name][:1])) for name in _PILES}
    return Link.to_table(table_of(piles, rules, games.read_pass(fields["pass"], rules)))


def _read_moves(text: str, start: Link) -> tuple[Move, ...]:
    words = text.upper().rstrip(".").split(".") if text.strip(".") else []
    words += [""] if text.endswith("...") else []  # The move that the dots cut off.
    if len(words) > MOST_MOVES:
        raise LinkError(problems.TOO_MANY_MOVES)
    position = start.opening()
    for count, word in enumerate(words, 1):
        try:
            position = position.apply(Move.parse(word))
        except IllegalMoveError:
            illegal = problems.ILLEGAL_HERE if start.table else problems.ILLEGAL
            raise LinkError(illegal, count, word) from None
        except ValueError:
            cut_off = count == len(words) and len(word) < 3
            problem = problems.CUT_OFF if cut_off else problems.NOT_A_MOVE
            raise LinkError(problem, count, word) from None
    return tuple(map(Move.parse, words))


def _read_challenge(fields: dict[str, list[str]], start: Link) -> Challenge | None:
    *figures, helped = ("".join(fields[name][:1]) for name in ("beat", "time", "helped"))
    beat, time = (int(it) if re.fullmatch(r"[0-9]{1,6}", it) else -1 for it in figures)
    return Challenge(beat, time, helped == "1") if start.could_take(beat, time) else None
