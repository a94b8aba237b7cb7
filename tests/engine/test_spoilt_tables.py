"""Random tables in every form, each with a slip: it is read as it is written, or refused."""

import json
from collections import Counter
from random import Random
from typing import NamedTuple

import pytest

from klondike_qt.engine import LinkError, Position, deal, read_link
from klondike_qt.engine.cards import FOUNDATIONS, UNKNOWN
from klondike_qt.engine.rules import Rules
from klondike_qt.engine.views import view_of
from support.typed_tables import wander

COLUMNS = list("1234567")
NAMES = [*COLUMNS, "stock", "waste", "home"]
SPELLINGS = [
    str,
    lambda card: str(card).lower().replace("t", "10").replace("x", "?"),
    lambda card: "??" if card is UNKNOWN else "♣♦♥♠"[card.suit] + str(card)[0],
    lambda card: "??" if card is UNKNOWN else f"{str(card)[0]} {'♣♦♥♠'[card.suit]}",
]


class Line(NamedTuple):
    name: str
    cards: tuple  # The deepest first, but for the stock.
    down: int = 0


def lines_of(table):
    home = tuple(card for pile in FOUNDATIONS for card in table.cards(pile)[-1:])
    others = [Line("waste", table.waste), Line("home", home)]
    columns = map(Line, COLUMNS, table.columns, table.face_down)
    return [*columns, Line("stock", table.stock[::-1]), *(line for line in others if line.cards)]


def spoil(lines, rng, has_labels):
    lines, (one, other) = list(lines), rng.sample(range(len(lines)), 2)
    match rng.randrange(6 if has_labels else 4):
        case 0:
            del lines[one]
        case 1:
            lines.insert(other, lines[one])
        case 2:
            lines.insert(other, lines.pop(one))
        case 3:
            lines = rng.choice([lines[::-1], rng.sample(lines, len(lines))])
        case 4:
            lines[one] = lines[one]._replace(name=rng.choice([*NAMES, "8", "0", "spare"]))
        case 5:
            a, b = lines[one], lines[other]
            lines[one], lines[other] = a._replace(name=b.name), b._replace(name=a.name)
    return lines


def labelled(column):
    """A writer of lines with labels, given how it writes a column."""

    def write(lines, rng):
        spell, number = rng.choice(SPELLINGS), rng.choice(["{}:", "{}.", "{})", "Column {}:"])
        stock = rng.choice(["stock:", "Talon:", "Deck:", "Draw pile:", "Stock pile:"])
        written = []
        for name, cards, down in lines:
            label = number.format(name) if name.isdecimal() else f"{name}:".replace("stock:", stock)
            text = " ".join(map(spell, cards))
            written.append(f"{label} {column(cards, down, spell) if down else text}")
        return "\n".join(written), lines

    return write


def barred(cards, down, spell):
    return " ".join([*map(spell, cards[:down]), "|", *map(spell, cards[down:])])


def bracketed(cards, down, spell):
    return " ".join(f"<{spell(c)}>" if at < down else spell(c) for at, c in enumerate(cards))


def plain(cards, _, spell):
    return " ".join(map(spell, cards))


def dashed(cards, *_):
    return f"{cards[-1]} -" + "-".join(map(str, cards[-2::-1]))


def unlabelled(lines, rng):
    spell, column = rng.choice(SPELLINGS), rng.choice([plain, bracketed])
    label = {"stock": rng.choice(["", "Talon: "])}
    text = "\n".join(label.get(name, "") + column(*rest, spell) for name, *rest in lines)
    return text, lines


def by_place(lines):
    """Columns as JSON and links number them, and the other piles."""
    columns = [line for line in lines if line.name.isdecimal()]
    others = [line for line in lines if line not in columns]
    return [line._replace(name=str(at)) for at, line in enumerate(columns, 1)], others


def as_json(lines, rng):
    spell = rng.choice([str, lambda c: "XX" if c is UNKNOWN else f"{c.rank}{str(c)[1]}"])
    columns, others = by_place(lines)
    piles = [
        [spell(card).lower() if at < down else spell(card) for at, card in enumerate(cards)]
        for _, cards, down in columns
    ]
    fields = [f'"tableau piles": {json.dumps(piles)}']
    for name, cards, _ in others:
        names = [spell(card) for card in (cards[::-1] if name == "stock" else cards)]
        fields.append(f'"{name}": {json.dumps(names)}')
    return "{" + ",\n".join(fields) + "}", columns + others


def as_link(lines, _):
    columns, others = by_place(lines)
    others = list(dict.fromkeys(others))  # A parameter may be repeated.

    def run(cards):
        return "".join(map(str, cards))

    path = ".".join(f"{run(cards[:down])}-{run(cards[down:])}" for _, cards, down in columns)
    query = "&".join(f"{name}={run(cards)}" for name, cards, _ in others)
    return f"klondike://table/{path}?draw=1&{query}", columns + others


def assert_as_written(table, lines, is_marked, text):
    named = [line for line in lines if line.cards]
    piles = {line.name: line.cards for line in named}
    assert len(piles) == len(named) and set(piles) <= set(NAMES), text
    assert table.columns == tuple(piles.get(name, ()) for name in COLUMNS), text
    assert table.waste == piles.get("waste", ()), text
    tops = {card.suit: card.rank for card in sorted(piles.get("home", ()))}
    assert table.foundations == tuple(tops.get(suit, 0) for suit in range(4)), text
    assert table.stock[::-1] == piles.get("stock", (UNKNOWN,) * len(table.stock)), text
    for name, cards, down in named:
        if name in COLUMNS and is_marked and (down or UNKNOWN not in cards):
            assert table.face_down[int(name) - 1] == down, text


FORMS = {  # The writer; whether it has labels; whether it marks the face-down cards of any table.
    "bars": (labelled(barred), True, True),
    "brackets": (labelled(bracketed), True, True),
    "no marks": (labelled(plain), True, False),
    "dashes": (labelled(dashed), True, False),
    "no labels": (unlabelled, False, False),
    "JSON": (as_json, True, True),
    "link": (as_link, True, True),
}


@pytest.mark.parametrize("form", FORMS)
def test_piles(form):
    (write, has_labels, is_marked), rng, outcomes = FORMS[form], Random(form), Counter()
    for _ in range(20):
        table = deal(rng.randint(1, 10**6), 1)
        table = wander(table, rng, 100)[0] if is_marked else table
        table = view_of(table, recycled=False) if rng.random() < 0.4 else table
        assert read_link(write(lines_of(table), rng)[0]).table == table
        for _ in range(12):
            text, lines = write(spoil(lines_of(table), rng, has_labels), rng)
            try:
                assert_as_written(read_link(text).table, lines, is_marked, text)
                outcomes["read"] += 1
            except LinkError:
                outcomes["refused"] += 1
    assert min(outcomes["read"], outcomes["refused"]) >= 5


@pytest.mark.parametrize("spell", [*SPELLINGS, lambda card: f"{card.rank:02}{card.suit + 1}"])
def test_packs(spell):
    rng = Random(0)
    for _ in range(40):
        table, size = deal(rng.randint(1, 10**6), 1), rng.choice([4, 7, 13, 26])
        rows = [column[row] for row in range(7) for column in table.columns[row:]]
        pack = [*rows, *table.stock[::-1]]
        lines = spoil([pack[at : at + size] for at in range(0, 52, size)], rng, False)
        pack = [card for line in lines for card in line]
        try:
            found = read_link("\n".join(" ".join(map(spell, line)) for line in lines)).table
        except LinkError:
            assert len(pack) != 52 or 52 % size
        else:
            dealt = [column[row] for row in range(7) for column in found.columns[row:]]
            assert [*dealt, *found.stock[::-1]] == pack


def test_the_first_line_holds_wherever_it_is_put():
    rng = Random(0)
    for rules in Rules:
        number = rules.passes or 1
        table: Position = deal(617, rules.draw, rules.variant)._replace(pass_number=number)
        lines = labelled(barred)(lines_of(table), rng)[0].split("\n")
        game = f"{rules.variant}, {rules.draw}-card draw, pass #{number}"
        for at in range(len(lines) + 1):
            assert read_link("\n".join([*lines[:at], game, *lines[at:]])).table == table
