"""Each example in release 2.0's links.md and command.md, and what that release read it as."""

import pytest

from klondike_qt.command.items import Item
from klondike_qt.command.lists import read_arguments, read_list
from klondike_qt.engine import LinkError, read_link
from klondike_qt.engine.rules import Rules
from support.typed_tables import CARDS, DIGITS, JSON, MID_GAME, TYPED, UNSEEN

OPENING, UNSEEN_LINK = TYPED[0][1], TYPED[9][1]
LINES = """\
Vegas, draw 3, pass 2
1: KC QH
2: 8S | 3D 2C
3: 2D | 5C 4H 3C
4: QS
5: ?? ?? ?? 3H
6: ?? ?? ?? ?? ?? 7S
7: ?? ?? ?? ?? ?? ?? 7H 6S
stock: 2H TC TH 6D 6H 6C QC JS 9S AD 7C TS
waste: 8H JH JC 7D 5S 8C 9D KS QD AC
home: AH AS"""
TABLE = (
    "klondike://table/-KCQH.8S-3D2C.2D-5C4H3C.-QS.{}-3H.{}-7S.{}-7H6S/vegas?draw=3"
    "&stock=2HTCTH6D6H6CQCJS9SAD7CTS&waste=8HJHJC7D5S8C9DKSQDAC&home=AHAS&pass=2"
)
LINKS = [
    "klondike://deal/617?draw=3",
    "klondike://deal/617/vegas?draw=3",
    "klondike://deal/617/three-pass?draw=3",
    "klondike://deal/1?draw=1&moves=AHF.D.D.ACF",
    "klondike://deal/617?draw=3&beat=120&time=185",
    "klondike://deal/617?draw=3&beat=120&time=185&helped=1",
    "klondike://deal/116?draw=3&moves=ADF.D.D.D.D.D.D.D.KS1.D",
    TABLE.format("4C9C4S", "9HKH3SKD8D", "2S4D5D5HTDJD") + "&moves=D",
]
TEXTS = {
    **dict.fromkeys(["617", "#617", "Deal 617", "617 Classic"], "klondike://deal/617?draw=1"),
    "deal 617, Vegas, draw 3": LINKS[1],
    "deal 617, Three passes, draw 3": LINKS[2],
    **{text: link for link in LINKS for text in (link, link.upper(), f"Try {link}, it’s fun")},
    LINES: TABLE.format("XX" * 3, "XX" * 5, "XX" * 6),
    UNSEEN: UNSEEN_LINK,
    **{text: OPENING for form in (CARDS, DIGITS, JSON) for text in (form, f"'{form}'")},
}


def links(entries):
    return [str(link) for item in entries if isinstance(item, Item) for link in item.links()]


@pytest.mark.parametrize("text", TEXTS, ids=range(len(TEXTS)))
def test_links_and_tables(text):
    assert str(read_link(text)) == TEXTS[text]
    assert links(read_arguments([text], Rules.CLASSIC_1)) == [TEXTS[text]]
    assert links(read_list([text.replace("\n", " ")], Rules.CLASSIC_1)) == [TEXTS[text]]


@pytest.mark.parametrize(
    "text, message",
    [
        (CARDS.replace("4S", "3S"), "3S is there twice, and 4S is missing."),
        (TYPED[14][0], "Column 1 is not a run: 2H can’t lie on KC, unless that is face down."),
        (MID_GAME.replace("| 3D 2C", "3D 2C |"), "Column 2 must end in a face-up card."),
        (UNSEEN.replace("AH", "??"), "Column 2 has an unknown card face up. Name it."),
        (
            UNSEEN.replace("7: ", "7: ?? "),
            "Column 7 has more face-down cards than a deal leaves there.",
        ),
        (
            UNSEEN.replace("2: ??", "2:"),
            "The stock and waste hold 24 cards at most, and this table leaves them 25.",
        ),
        (f"Vegas, draw 1, pass 2\n{UNSEEN}", "This game has no pass “2”."),
        (
            '{"tableau piles": ' + "[" * 64,
            "This JSON is nested too deeply or too large for a table.",
        ),
    ],
    ids=range(8),
)
def test_tables_that_cannot_be(text, message):
    with pytest.raises(LinkError) as raised:
        read_link(text)
    assert str(raised.value) == message


@pytest.mark.parametrize(
    "line, deals, game, notes",
    [
        ("# Hard ones, 2026", [], "", 0),
        ("#617", [617], "?draw=1", 0),
        ("1-1000", range(1, 1001), "?draw=1", 0),
        ("1, 2, 10-20", [1, 2, *range(10, 21)], "?draw=1", 0),
        ("1 2\t3; 4 # and no more", [1, 2, 3, 4], "?draw=1", 0),
        ("1-100, Vegas, draw 3", range(1, 101), "/vegas?draw=3", 0),
        ("101, 102", [101, 102], "?draw=1", 0),
        ("101,102,103", [101, 102, 103], "?draw=1", 1),
    ],
)
def test_lists(line, deals, game, notes):
    entries = list(read_list([line], Rules.CLASSIC_1))
    assert links(entries) == [f"klondike://deal/{number}{game}" for number in deals]
    assert [it.is_complaint for it in entries if not isinstance(it, Item)] == [False] * notes


@pytest.mark.parametrize("line", ["101,102", "101 102"])
def test_the_one_break_is_digits_that_could_be_one_deal_or_two(line):
    (remark,) = read_list([line], Rules.CLASSIC_1)
    assert remark.is_complaint
    assert read_link(line).deal == 101102
