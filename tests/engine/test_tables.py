"""Reading, writing and filling in tables that have no deal number."""

import contextlib
import json
import textwrap
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from klondike_qt.engine import Link, LinkError, Move, deal, read_link
from klondike_qt.engine.cards import UNKNOWN, Pile
from klondike_qt.engine.links import Challenge
from klondike_qt.engine.rules import Rules
from klondike_qt.engine.tables import fill_unknown, write_table
from klondike_qt.engine.views import view_of
from klondike_qt.solver import solve
from support.cases import rows
from support.typed_tables import CARDS, DIGITS, JSON, LINES, MID_GAME, TYPED, UNSEEN, wander

OPENING = Link.to_table(deal(617, 1))
COLUMNS = [list(map(str, column)) for column in OPENING.table.columns]
STOCK = LINES.partition("stock: ")[2]
SOLVERS = "".join(  # As Klondike-Solver prints it.
    f"{at:2}: {line}\n"
    for at, line in enumerate(
        ["", *("-".join(cards[::-1]).replace("-", " -", 1) for cards in COLUMNS), STOCK, *[""] * 4]
    )
)
REFUSALS = {
    "3S is there twice": "3S is there twice, and 4S is missing.",
    "4H is missing": "4H is missing.",
    "31 cards, not 52": "A table has 52 cards, and this one has 31.",
    "column 1 is not a run": "Column 1 is not a run: 2H can’t lie on KC, unless that is face down.",
    "the move is illegal": "Move 1, KSF, is illegal on that table.",
}


def grid(joint, hidden=None):
    """The opening, row by row."""
    return "\n".join(
        joint.join(["  "] * row + [(it[row + 1 :] and hidden) or it[row] for it in COLUMNS[row:]])
        for row in range(7)
    )


def refusal(text, **game):
    with pytest.raises(LinkError) as raised:
        read_link(text, **game)
    return str(raised.value)


@pytest.mark.parametrize("text, expected", TYPED, ids=range(len(TYPED)))
def test_typed_tables(text, expected):
    if expected.startswith("refused: "):
        assert refusal(text) == REFUSALS[expected.removeprefix("refused: ")]
    else:
        assert str(read_link(text)) == expected


@pytest.mark.parametrize("form", [CARDS, DIGITS, JSON, LINES], ids=lambda form: form[:5])
@pytest.mark.parametrize(
    "change",
    [
        lambda text: f'"{text}"',
        lambda text: f"“{text}”",
        lambda text: f"```\n{text}\n```",
        lambda text: '"' + text.replace('"', '""') + '"',
        lambda text: text.replace('"', "'"),
        lambda text: f"My hardest deal so far\n\n{text}\n",
        lambda text: f"# saved in 2026\r{text}\r# 2 tries".replace("\n", "\r"),
        lambda text: textwrap.indent(textwrap.fill(text, 60), "> "),
        lambda text: text.replace("\n", " "),
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: text.lower(),
        lambda text: text.upper(),
    ],
)
def test_every_form_survives_the_ways_that_text_travels(form, change):
    assert read_link(change(form)) == OPENING


@pytest.mark.parametrize(
    "text",
    [
        CARDS.replace(" ", ""),
        CARDS.replace(" ", "\n"),
        CARDS.replace(" ", ";"),
        CARDS.replace("H", "♥\ufe0f").replace("S", "♤"),
        json.dumps(CARDS.split()),
        " ".join(textwrap.wrap(DIGITS, 3)),
        json.dumps(json.loads(JSON), indent=2),
        json.dumps(JSON),
        JSON.replace("]", ",]"),
        JSON.replace('"foundation": [[], [], [], []]', '"waste": [], "foundations": []'),
        "\n".join(f"Column {line}" for line in LINES.split("\n")).replace("Column s", "S"),
        "\n".join(reversed(LINES.split("\n"))) + "\nwaste: -\nfoundations: (none)",
        LINES.replace("AD AH", "AD -AH"),
        "".join(f"{at}: {'-'.join(it[:-1])} -{it[-1]}\n" for at, it in enumerate(COLUMNS, 1))
        + f"stock: {STOCK}",
        f"tableau piles\n{LINES}",
        f"{LINES}\nfoundations: - - - -\nwaste: --",
        f"{LINES[:-6]}\n{LINES[-5:]}",
        *(
            f"{title}\n{LINES}"
            for title in ("Should I draw?", "Puzzle 2", "My 3rd try", "Stuck on the ace of spades")
        ),
        LINES.replace(": ", ",").replace(" ", ","),
        LINES.replace(": ", "\t"),
        f"{SOLVERS}Minimum Moves Needed: 102",
        f"Foundations: H-0 C-0 D-0 S-0\nTalon: ==> {STOCK} <==\n"
        + "".join(f": {''.join(f'<{card}> ' for card in it[:-1])}{it[-1]}\n" for it in COLUMNS),
        f"Deck: {CARDS}",
        f"Deal 5: {CARDS}",
        f"{grid(' ')}\n{STOCK}",
        *(f"Stuck on the 7D, help\n{form}\nThanks" for form in (CARDS, DIGITS, JSON, LINES)),
    ],
    ids=lambda text: ascii(text[:12]),
)
def test_other_ways_to_write_an_opening(text):
    assert read_link(text) == OPENING


@pytest.mark.parametrize("form", [CARDS.replace("T", "10"), DIGITS, JSON], ids=lambda f: f[:5])
def test_a_one_line_form_may_be_cut_into_lines_anywhere(form):
    for width in range(20, 81):
        text = "\n".join(form[at : at + width] for at in range(0, len(form), width))
        assert read_link(text) == OPENING, width


@pytest.mark.parametrize("joint", ["\n", "\r\n", "\n> "])
@pytest.mark.parametrize("ending", ["", "\n\nA good one. See you at 5", "\n-- \nJo", " OK?"])
def test_a_table_link_wrapped_by_mail_is_put_together_again(joint, ending):
    table = read_link(f"Three passes, draw 3, pass 2\n{MID_GAME}")
    for link in (table, table._replace(moves=(Move.parse("D"), Move.parse("D")))):
        url = str(link)
        for width in range(30, 100):
            lines = [url[at : at + width] for at in range(0, len(url), width)]
            if ending == " OK?" and len(lines[-1]) < 5:
                continue  # A letter or two in mid-line can't be told from a word.
            assert read_link(f"Look:\n{joint.join(lines)}{ending}") == link, width


@pytest.mark.parametrize("form", [CARDS, DIGITS, JSON, LINES], ids=lambda form: form[:5])
def test_a_table_is_in_the_game_that_it_names_or_else_the_one_given(form):
    assert read_link(form, 3, "vegas").position() == deal(617, 3, "vegas")
    assert read_link(f"Classic\n{form}", 3, "vegas").position() == deal(617, 3)
    named = read_link(f"Three passes, draw 1, pass 2 of 3\n{form}", 3, "vegas").position()
    assert named == deal(617, 1, "three-pass")._replace(pass_number=2)


def test_json_in_mid_game_with_its_game_named():
    table = read_link(f"Vegas, draw 3, pass 2\n{MID_GAME}").table
    columns = [
        [str(card).lower() if at < down else str(card) for at, card in enumerate(cards)]
        for cards, down in zip(table.columns, table.face_down, strict=True)
    ]
    fields = {"tableau piles": columns, "variant": "vegas", "draw": 3, "pass": 2}
    fields |= {"stock": list(map(str, table.stock)), "waste": list(map(str, table.waste))}
    for home in ({"foundation": [["AH"], [], [], ["AS"]]}, {"foundations": ["AS", "AH"]}):
        assert read_link(json.dumps(fields | home)).table == table


def test_columns_of_one_to_seven_cards_in_mid_game_are_not_taken_for_an_opening():
    text = UNSEEN.replace("3: ?? ?? 8H", "3: ?? 9S 8H")
    assert read_link(text).table.face_down[2] == 2
    assert read_link(f"{text}\nhome: AC").table.face_down[2] == 1
    table = read_link(text.replace("2: ?? AH", "2: | 2S AH")).table
    assert table.face_down[:3] == (0, 0, 1)
    assert read_link(write_table(table)).table == table


@pytest.mark.parametrize(
    "text, why",
    [
        (CARDS.replace("QD", "QX"), "“QX” is not a card"),
        (CARDS.replace("AD", "1D"), "“1D” is not a card"),
        (CARDS.replace("7D", "??"), "Column 1 has an unknown card face up"),
        (CARDS[:-6], "These cards are missing: 4H KC."),
        (CARDS + " ??", "this one has 53"),
        (DIGITS.replace("072", "075", 1), "Card 1, “075”, is not a card"),
        (DIGITS[:-1], "Card 52, “04”, is not a card"),
        (MID_GAME.replace("8S | 3D 2C", "8S 3D 2C |"), "Column 2 must end in a face-up card"),
        (MID_GAME.replace("8S | 3D 2C", "8S | 3D | 2C"), "Column 2 has a face-down card on"),
        (MID_GAME.replace("home: AH", "home: 3H"), "2H is there twice: it is also home, under 3H"),
        (MID_GAME.replace("home: AH", "home: AH 4H"), "Home names both AH and 4H"),
        (MID_GAME.replace("home: AH", "home: ??"), "home can’t be unknown"),
        (MID_GAME.replace("4: QS", "3: QS"), "“3:” is there twice"),
        (MID_GAME.replace("4: QS", "8: QS"), "there is no 8"),
        (MID_GAME.replace("4: QS\n", ""), "QS is missing"),
        (MID_GAME.replace("1: ", ""), "“KC QH” is in no pile"),
        (f"Vegas, draw 1, pass 2\n{MID_GAME}", "no pass “2”"),
        (f"Three passes, pass 0\n{MID_GAME}", "no pass “0”"),
        (f"Three passes, pass 2, pass 3\n{MID_GAME}", "both pass 2 and pass 3"),
        (UNSEEN.replace("4: ?? ?? ?? 3H\n", ""), "no line for column 4"),
        (UNSEEN.replace("4: ?? ?? ??", "4: ?? ??"), "leaves them 25"),
        (UNSEEN.replace("7: ??", "7: ?? ??"), "Column 7 has more face-down cards"),
        (UNSEEN.replace("1: ", "1: ?? "), "Column 1 has more face-down cards"),
        (JSON[:-30], "broken or cut off"),
        (JSON + JSON, "Enter one table"),
        (JSON.replace('["7D"], ', ""), "seven columns, and this one has 6"),
        (JSON.replace('"10d"', '"10D"').replace('"5c"', '"5C"'), "Column 3 is not a run"),
        (JSON.replace('"5c"', '"5C"'), "Column 3 has a face-down card on a face-up one"),
        (JSON.replace('"7D"', "null"), "“None” is not a card"),
        (JSON.replace('"7D"', "7" * 5000), "is not a card"),
        ('{"piles": []}', "no “tableau piles”"),
        ("[" * 60_000, "nested too deeply"),
        ('{"tableau piles": ' + "[" * 30_000 + "]" * 30_000 + "}", "nested too deeply"),
        ('{"a":' * 10_000, "nested too deeply"),
        (JSON + " " * 70_000, "64 KiB"),
        (str(OPENING).partition("&")[0], "this one has 28"),
        (str(OPENING).replace("-7D.", ""), "seven columns, and this one has 6"),
        (str(OPENING).replace("?", "/spider?"), "not “spider”"),
        ("klondike://table/", "looks like"),
        (f"{OPENING}&stock=AS", "stock= is there twice"),
        (f"{OPENING}\n{LINES}", "does not go with this link"),
        (f"{UNSEEN}\nSpare: 9D", "“Spare: 9D” is in no pile"),
        (f"{UNSEEN}\nThe waste shows 9D", "is in no pile"),
        (f"{UNSEEN}\nwaste: 9D\nSpare:\n4S 5S", "“4S 5S” is in no pile"),
        (MID_GAME.replace("waste: ", ""), "is in no pile"),
        (MID_GAME.replace("home: ", ""), "“AH AS” is in no pile"),
        (JSON.replace('"stock"', '"reserve"'), "is in no pile"),
        (JSON.replace("{", '{"stock": [], '), "“stock:” is there twice"),
        (JSON.replace("{", '{"variant": "spider", '), "not “spider”"),
        (SOLVERS.replace("-AS", " AS"), "“-TD” is not a card"),
        (MID_GAME.replace("8S | ", "8S -"), "“-3D” is not a card"),
        (MID_GAME.replace("8S | 3D", "8S <3D>"), "Column 2 has a face-down card on"),
        (MID_GAME.replace("8S |", "8S*"), "“*” is not a card"),
        *(
            (UNSEEN.replace("??", mark), "is not a card")
            for mark in ["?", "-", "**", "[]", "#", "...", "x"]
        ),
        (f"last pass\n{LINES}", "no pass “last”"),
        (f"pass 2 of 3\n{LINES}", "no pass “2 of 3”"),
        (f"Vegs\n{LINES}", "not “Vegs”"),
        (f"Vegas, draw 3, round 2\n{LINES}", "“round 2” is unclear"),
        (f"Three passes\n{LINES}\nDurchgang 3", "“Durchgang 3” is unclear"),
        (f"{UNSEEN}\nthe ace of spades is home", "“the ace of spades is home” is in no pile"),
        (f"{UNSEEN}\nSpare: ??", "“Spare: ??” is in no pile"),
        (f"{UNSEEN}\nSpades: A", "“Spades: A” is in no pile"),
        (f"{LINES[:-6]}\n\n{LINES[-5:]}", "is in no pile"),
        (MID_GAME.replace("waste:", "waste (top first):"), "“top first” is unclear"),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_a_table_that_cannot_be_is_refused_by_card_or_pile(text, why):
    assert why in refusal(text)


@given(st.sampled_from(Rules), st.randoms(use_true_random=True), st.booleans())
def test_any_table_reads_back_from_its_link_and_its_lines(rules, rng, hide):
    position = wander(deal(rng.randint(1, 1000), rules.draw, rules.variant), rng, 150)[0]
    table = view_of(position, recycled=False) if hide else position
    assert read_link(write_table(table), 4 - rules.draw, "vegas") == Link.to_table(table)
    challenge = Challenge(60, 90, helped=hide)
    link = Link.to_table(table)._replace(moves=wander(table, rng, 20)[1], challenge=challenge)
    assert read_link(f"Try {link}.", 4 - rules.draw, "vegas") == link

    filled = fill_unknown(link, rng)
    assert filled._replace(table=table) == link
    for pile in Pile:
        pairs = zip(link.position().cards(pile), filled.position().cards(pile), strict=True)
        assert all(given in (UNKNOWN, card) for given, card in pairs)
    solve(filled.position(), states=0)  # Raises unless each card is there once.


def test_unknown_cards_are_filled_differently_each_time():
    link = read_link(UNSEEN)
    assert len({fill_unknown(link, Random(seed)).table.stock[0] for seed in range(500)}) == 45


@given(st.sampled_from([text for text, _ in TYPED]), st.data())
def test_a_spoilt_table_is_refused_or_safe_to_solve(text, data):
    start = data.draw(st.integers(0, len(text)))
    slip = data.draw(st.text('AT29KCDHSX?|:-.,[]"\n 01', max_size=3))
    with contextlib.suppress(LinkError):
        link = read_link(text[:start] + slip + text[start + data.draw(st.integers(0, 4)) :])
        solve(fill_unknown(link, Random(0)).position(), states=10)


def test_the_tables_in_the_manual_can_be_read():
    page = (Path(__file__).parents[2] / "docs" / "links.md").read_text(encoding="utf-8")
    mid_game, opening, link = map(read_link, page.split("```")[1::2])
    assert (mid_game.rules, mid_game.table.pass_number) == (Rules.VEGAS_3, 2)
    assert (opening, link.table.stock) == (read_link(UNSEEN), mid_game.table.stock)


@pytest.mark.parametrize("row", rows("written-tables"), ids=lambda row: row["form"])
def test_tables_as_people_write_them(row):
    text = row["text"].replace("\\n", "\n")
    if row["link"] == "refused":
        assert refusal(text)
    else:
        assert str(read_link(text)) == row["link"]


@pytest.mark.parametrize(
    "text",
    [
        f"--- Tableau Piles ---\n{grid(chr(9), '##')}\n--- Stock | Waste ---\n8S\t[]\n7H\n4D",
        f"1 2 3 4 5 6 7\n{grid(' ', '**')}\nstock: {STOCK}",
        f"Deal: {DIGITS}\n\n  F  G  H  I  J  K  L\n{grid(' ')}\n\n{STOCK}",
        "┌──┐" * 7 + "\n" + "│7 │" * 7 + "\n" + "│ ♦│" * 7,
        '<game deal-number="617">' + '<card suit="hearts" rank="eight"/>' * 52 + "</game>",
        "; ".join([*map(" ".join, COLUMNS), STOCK]),
        "\n".join([STOCK, *map(" ".join, COLUMNS)]),
        f"Tableau: {' '.join(map(' '.join, COLUMNS))}\nStock: {STOCK}",
    ],
    ids=lambda text: ascii(text[:12]),
)
def test_a_board_in_another_layout_is_refused_with_the_form_to_type(text):
    assert refusal(text).endswith("such as “1: 7D” and “2: ?? AH”.")


@pytest.mark.parametrize(
    "words",
    [
        "one pass left",
        "3 passes left",
        "after the first pass",
        "second to last pass",
        "2nd time through",
        "no redeals",
        "draw 1 or 3",
        "draw 1/3",
        "by threes",
        "3 at a time",
        "not Vegas",
        "top card first",
        "bottom card first",
        "listed bottom to top",
        "no Vegas",
        "second round",
        "2nd go through the deck",
        "last time round",
        "been through the deck twice",
        "I have turned the waste over twice",
        "FreeCell",
        "robar 3",
        "3 Karten ziehen",
    ],
)
def test_wording_that_is_not_understood_is_refused_by_name(words):
    for form in (CARDS, LINES, "deal 617"):
        assert refusal(f"Hard one, {words}\n{form}").startswith(f"“{words}” is unclear")
