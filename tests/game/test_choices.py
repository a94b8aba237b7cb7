"""Which of a record's moves are choices, and which of those count for skill."""

import pytest

from klondike_qt.engine import Link
from klondike_qt.engine.moves import write_moves
from klondike_qt.game.choices import Memory, choices
from klondike_qt.game.entries import Entry
from klondike_qt.game.record import Record

# In deal 5 the ace of hearts lies alone, so AHF and AH3 show nothing. 2C2 and 6S7 turn up a card.
END = "end abandoned 1 1 0 clean 1 1 0"
PASS = ", ".join(["D"] * 9)  # Through the stock, and the waste turned over.
BACK = ", ".join(f"to {count}" for count in range(17, 8, -1))
LOOK = " ".join(["D"] * 8)


def record_of(text, variant="classic"):
    deeds = (deed if deed[0].islower() else f"player {deed}" for deed in text.split(", "))
    return Record(Link(5, 3, variant=variant).opening(), (Entry.parse(f"0 {d}") for d in deeds))


def counted(record, memory=None):
    return " ".join(str(each.move or "stop") for each in choices(record, memory) if each.counts)


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        (f"AHF, 2C2, {END}", "AHF 2C2 stop"),
        ("AH3, to 0, AHF", "AHF"),  # A slip of the hand.
        ("AH3, to 0, to 1, 6S7", "AH3 6S7"),
        ("AH3, to 0, AH3", "AH3"),
        ("AH3, advice, to 0, AHF", "AH3"),
        ("AHF, player AH3 instead", "AH3"),
        ("AH3, AHF, to 1, to 0, AHF", "AH3"),  # The second Undo is no slip.
        ("2C2, to 0, 6S7, AHF, 2C2, D", "2C2 D"),
        (
            "2C2, to 0, AHF, 2C2, 6S7",
            "2C2 6S7",
        ),  # The card has shown again.
        ("AHF, AH3, AHF, 2C2", "AHF AH3 AHF 2C2"),  # To and fro excuses nothing.
        ("advice, AHF, 2C2", "2C2"),
        ("coach AHF, link 2C2, 6S7", "6S7"),
        ("player 2C2.AHF, 6S7", "2C2 6S7"),
        ("2C2, restart, 6S7, AHF", "2C2 stop"),
        ("2C2, restart, bring-back, 6S7", "2C2 6S7"),
        (f"2C2, {END}, bring-back, 6S7", "2C2 6S7"),
        ("2C2, inherited, 6S7", ""),
        (f"2C2, advice, demonstrated, 6S7, {END}", "2C2"),
        (f"2C2, to 0, {END}, bring-back, to 1, 6S7", "2C2 6S7"),
        (f"2C2, advice, {END}", "2C2"),
        (f"{PASS}, {PASS}, D, AHF", f"{LOOK} AHF"),
        (f"{PASS}, D, advice, D, AHF, 2C2", f"{LOOK} 2C2"),
    ],
)
def test_what_counts(text, counts):
    assert counted(record_of(text)) == counts


@pytest.mark.parametrize(
    ("text", "given_up_after"),
    [
        (f"2C2, to 0, {END}", ["2C2"]),
        (f"AH3, AHF, to 1, to 0, {END}", ["AH3"]),
        ("2C2, to 0, AHF, restart", ["2C2"]),
        (f"2C2, to 0, 6S7, to 0, {END}", ["2C2"]),
        (f"2C2, to 0, AHF, 2C2, 6S7, {END}", ["AHF.2C2.6S7"]),
        ("2C2, 6S7, to 1, AHF", []),  # One card back is a second thought.
        (f"2C2, {PASS}, to 0, AHF", ["2C2" + ".D" * 9]),
        (f"2C2, {PASS}, to 1, AHF", []),
        (f"{PASS}, 2C2, {LOOK.replace(' ', ', ')}, {BACK}, AHF", ["D." * 9 + "2C2" + ".D" * 8]),
        (f"2C2, {PASS}, to 0, 2C2", []),
        ("2C2, 6S7, to 1, to 0, AHF", ["2C2.6S7"]),
        ("2C2, 6S7, to 1, to 0, to 1, to 2, AHF", []),  # It only looked back.
    ],
)
def test_undo_is_no_way_out_of_giving_up_a_line(text, given_up_after):
    stops = (each for each in choices(record_of(text)) if each.counts and not each.move)
    assert [write_moves(stop.before) for stop in stops] == given_up_after


def test_a_move_to_and_fro_does_not_get_on():
    found = choices(record_of("AHF, AH3, AHF, 2C2, D"))
    assert [each.gets_on for each in found] == [True, False, False, True, True]


def test_under_a_limit_on_passes_every_draw_is_a_choice():
    assert counted(record_of(f"{PASS}, D", "three-pass")) == f"{LOOK} D D"


def test_idle_draws_are_part_of_the_choice_that_follows_them():
    *_, last = choices(record_of(f"{PASS}, D, D, AHF"))
    assert (len(last.faced.waste), len(last.view.waste), len(last.before)) == (24, 6, 11)
    assert last.faced_at == 8


def test_each_move_is_given_once_with_its_place():
    found = choices(record_of("AHF, 2C2, to 1, 6S7, restart, AHF, D"))
    assert [
        (write_moves(each.before), str(each.move), each.attempt, each.undone) for each in found
    ] == [
        ("", "AHF", 0, False),
        ("AHF", "2C2", 0, True),
        ("AHF", "6S7", 0, False),
        ("AHF.2C2", "None", 0, False),
        ("AHF", "D", 1, False),
    ]


def test_a_parted_line_adds_only_its_own_moves():
    record = record_of("AHF, 2C2")
    record.parted = [record_of("AHF, 6S7").line]
    assert [(str(each.move), each.line, each.attempt, each.counts) for each in choices(record)] == [
        ("AHF", 0, 1, True),
        ("2C2", 0, 1, True),
        ("6S7", 1, 0, False),
    ]


def test_cards_seen_in_an_earlier_round_of_any_game_are_remembered():
    memory = Memory()
    assert counted(record_of("2C2", "vegas"), memory) == "2C2"
    assert counted(record_of("AHF, 2C2, 6S7"), memory) == "6S7"
