"""Lists of deals as people save them."""

import io

import pytest

from klondike_qt.command import lists
from klondike_qt.command.items import Item
from klondike_qt.command.lists import read_arguments, read_list
from klondike_qt.engine.rules import Rules
from klondike_qt.saved_text import MOST_LINE, read_lines
from support.typed_tables import CARDS, DIGITS, JSON, LINES, MID_GAME

LINK = "klondike://deal/9?draw=3"
LIST = f"1-3\n# 2026, déjà vu\n\n#617\n{LINK}\n5, 6\n"


class Trickle(io.RawIOBase):
    """A pipe that gives a few bytes at a time."""

    def __init__(self, data, size):
        self._data, self._size = io.BytesIO(data), size

    def readable(self):
        return True

    def readinto(self, buffer):
        return self._data.readinto(memoryview(buffer)[: self._size])


def sort_out(entries):
    """The deals, the notes and the complaints."""
    deals, notes, complaints = [], [], []
    for entry in entries:
        if isinstance(entry, Item):
            deals += [link.deal for link in entry.links()]
        else:
            (complaints if entry.is_complaint else notes).append(str(entry))
    return deals, notes, complaints


def read(text):
    return sort_out(read_list(text.split("\n"), Rules.CLASSIC_1))


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n", "\u2028"], ids=ascii)
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_encoding_and_line_end(end, encoding):
    data = LIST.replace("\n", end if encoding != "cp1252" else "\r\n").encode(encoding)
    for size in (4, 5, 1000):
        lines = read_lines(io.BufferedReader(Trickle(data, size)))
        assert sort_out(read_list(lines, Rules.CLASSIC_1)) == ([1, 2, 3, 617, 9, 5, 6], [], [])


@pytest.mark.parametrize(
    "text, deals",
    [
        ("1, 2, 3", [1, 2, 3]),
        ("1,2,3", [1, 2, 3]),
        ("1, 2, and 3", [1, 2, 3]),
        (f"Deck: {CARDS}\nDraw 3: {DIGITS}", [None, None]),
        ("1 2\t3;4", [1, 2, 3, 4]),
        ('"1","2-3",,', [1, 2, 3]),
        ("[1, 2, 3]", [1, 2, 3]),
        ("1 - 2, 5 7-8", [1, 2, 5, 7, 8]),
        ("1-2,7-8", [1, 2, 7, 8]),
        ("Deals 1 to 2, 4..5, 7—8", [1, 2, 4, 5, 7, 8]),
        ("101, 102", [101, 102]),
        ("1001,1002", [1001, 1002]),
        ("1,000, 2,000", [1000, 2000]),
        ("999,000-999,001", [999000, 999001]),
        ("#1, #2, deal 3", [1, 2, 3]),
        ("#617#618", [617, 618]),
        ("deal 101 deal 002", [101, 2]),
        ("#101 #102\n#1,#200\nGame 101 No. 102", [101, 102, 1, 200, 101, 102]),
        ("#1-#2, deal 4 to deal number 5", [1, 2, 4, 5]),
        ("\ufeff1-2\n\ufeff3-4\n\x1a", [1, 2, 3, 4]),
        (f"1, {LINK}, 2 klondike://deal/3", [1, 9, 2, 3]),
        (f"A hard one: try {LINK}.", [9]),
        (f"1-3 and {LINK}", [1, 2, 3, 9]),
        (f"{LINK};{LINK},5", [9, 9, 5]),
        (f"{LINK}, classic, draw 3", [9]),
        ("klondike://deal/1,234?draw=1&amp;moves=D", [1234]),
        ("97 98 99 100", [97, 98, 99, 100]),
        ("1.234, 1'234, 1_234, 1 000", [1234, 1234, 1234, 1000]),
        ("# 2026\n#\n##\tlist 2\n  # 5", []),
        (f"617 # in 95 moves\n{LINK} # klondike://deal/1", [617, 9]),
        ("#617\ndeal 617, draw 3\nDeal # 617\n4:", [617, 617, 617, 4]),
        (", ".join(map(str, range(100_001, 100_027))), list(range(100_001, 100_027))),
        (" ".join(f"{number:03}" for number in range(1, 53)), list(range(1, 53))),
        (", ".join(map(str, range(1, 15_000))), list(range(1, 15_000))),
        (f"{CARDS}\n{DIGITS}\n{JSON}\n" + LINES.replace("\n", " "), [None] * 4),
    ],
    ids=lambda value: ascii(value)[:25],
)
def test_lists(text, deals):
    assert read(text) == (deals, [], [])


def test_a_game_named_on_a_line_serves_for_that_line():
    items = read_list(["Vegas, draw 3: 1-2, 7", "3-4 three passes", "5"], Rules.CLASSIC_1)
    assert [(item.first.deal, item.size, item.first.rules.value) for item in items] == [
        (1, 2, "vegas-3"),
        (7, 1, "vegas-3"),
        (3, 2, "three-pass-1"),
        (5, 1, "classic-1"),
    ]


@pytest.mark.parametrize(
    "text, deals, note",
    [
        ("1 234 567", [1, 234, 567], "Read as 3 deals."),
        ("101,102,103", [101, 102, 103], "Read as 3 deals."),
    ],
)
def test_digits_that_look_like_too_high_a_number_are_several_deals_with_a_note(text, deals, note):
    found, (said,), complaints = read(text)
    assert (found, complaints) == (deals, [])
    assert note in said


@pytest.mark.parametrize(
    "text, deals, complaint",
    [
        ("1, 0, 2", [1, 2], "'0': Deals run from 1"),
        ("1, banana, 2", [1, 2], "“banana” is not a number"),
        ("101,102", [], "'101,102': This could be 101102, or 101, 102."),
        ("101 102", [], "101102, or 101, 102."),
        ("5,25,617", [], "525617, or 5, 25, 617."),
        ("001 002", [], "001002, or 001, 002."),
        ("5, 101,102", [5], "101102, or 101, 102."),
        ("Try deal 101,102 today", [], "101102, or 101, 102."),
        ("1100-1,101", [], "1100-1101, or 1100-1, 101."),
        ("5-", [], "“5-” is not a number"),
        ("1,500,000", [], "there is no 1,500,000"),
        (f"{LINK}, Vegas", [], "“Vegas” does not go with this link"),
        (f"1, {LINK}, draw 1", [1], "“draw 1” does not go with this link"),
        (f"I did it in 120, try {LINK}.", [], "a number or another game"),
        (f"Do please try {LINK} in Vegas", [], "a number or another game"),
        (f"617, 618: {CARDS}", [], "a number before this table"),
        (f"Deal 5: {CARDS}", [], "a number before this table"),
        (f"617: {DIGITS}", [], "a number before this table"),
        (f"617 {JSON}", [], "a number before this table"),
        ("Deal 617 " + LINES.replace("\n", " "), [], "a number before this table"),
        ("1-3, Vegas, draw 3, pass 2", [], "Only a table"),
        ("1-3, three-card", [], "is unclear"),
        ("1, 2, Vegs", [], "not “Vegs”"),
        ("game1.txt", [], "--table FILE"),
        ("Talon: 2S 3S\n1. 7D\n2.\n3) AS KH\nQS\n7", [7], "use --table FILE"),
        ("1,000,001", [], "there is no 1,000,001"),
        ("1. 617", [], "two numbers"),
        ("12.5", [], "not a whole number"),
        ("See you at 5, or 6", [], "two numbers"),
        ("1, 2, draw 2", [], "Draw is 1 or 3"),
        (" ".join(DIGITS[at : at + 3] for at in range(0, 153, 3)), [], "4H is missing"),
        (CARDS[:-3], [], "4H is missing"),
        (JSON.replace("7D", "7H"), [], "7H is there twice"),
        (MID_GAME.replace("4: QS", "4:") + "\n7", [7], "use --table FILE"),
    ],
    ids=lambda value: ascii(value)[:25],
)
def test_what_is_wrong_in_a_list_is_named_once(text, deals, complaint):
    found, notes, (said,) = read(text)
    assert (found, notes) == (deals, [])
    assert complaint in said


@pytest.mark.parametrize(
    "arguments, deals",
    [
        (["1,", "2-3,", "4, 5"], [1, 2, 3, 4, 5]),
        ([f"{LINK}\n# two more\n1\n2-3"], [9, 1, 2, 3]),
        ([f"{DIGITS[:80]}\n{DIGITS[80:]}", LINES], [None, None]),
        (["klondike://deal/61\n7?draw=3"], [617]),
        (["# 617"], [617]),
        ([f"{LINK}&moves=D\n5", f"{LINK}&beat=120&time=185\n6"], [9, 5, 9, 6]),
        (["klondike://deal/3?draw=3&moves=ASF.ADF.7C\n7"], [3]),
        ([f"1-3 and {LINK}", "4\n5 to 6, Vegas"], [1, 2, 3, 9, 4, 5, 6]),
    ],
)
def test_arguments(arguments, deals):
    assert sort_out(read_arguments(arguments, Rules.CLASSIC_1)) == (deals, [], [])


def test_a_message_given_as_an_argument_is_its_link_with_a_note():
    deals, (note,), complaints = sort_out(read_arguments([f"Beat 120: {LINK}"], Rules.CLASSIC_1))
    assert (deals, complaints) == ([9], [])
    assert note.endswith("Only the link was read.")


def test_a_range_in_the_words_round_a_link_is_refused_even_in_an_argument():
    deals, notes, (said,) = sort_out(read_arguments([f"1-3 plus {LINK}"], Rules.CLASSIC_1))
    assert (deals, notes) == ([], []) and "round this link" in said


def from_stream(raw):
    return sort_out(read_list(read_lines(io.BufferedReader(raw)), Rules.CLASSIC_1))


@pytest.mark.parametrize("ending, deals", [("\n7", [5, 7]), ("", [5])])
@pytest.mark.parametrize("length", [MOST_LINE + 1, 2 * MOST_LINE + 2, 10_000_000])
def test_a_line_that_is_too_long_is_refused_whole(length, ending, deals):
    found, _, (said,) = from_stream(io.BytesIO(f"5\n{'1,' * length:.{length}}{ending}".encode()))
    assert found == deals
    assert "262,144 characters at most" in said


def test_the_longest_line_is_read():
    assert from_stream(io.BytesIO(b"5".rjust(MOST_LINE) + b"\r\n6")) == ([5, 6], [], [])


def test_a_line_with_no_end_is_given_up():
    class Endless(Trickle):
        def readinto(self, buffer):
            buffer[:] = b"1" * len(buffer)
            return len(buffer)

    deals, _, (too_long, endless) = from_stream(Endless(b"", 0))
    assert not deals and "at most" in too_long and "no end" in endless


def test_a_fault_in_the_reader_costs_one_line(monkeypatch):
    def ranges(text, rules, real=lists.read_ranges):
        return real(text, rules) if text != "2" else 1 / 0

    monkeypatch.setattr(lists, "read_ranges", ranges)
    deals, _, (said,) = read("1\n2\n3")
    assert deals == [1, 3] and "ZeroDivisionError" in said
