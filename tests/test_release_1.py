"""A program written against release 1.0's public names. It passes, unchanged, under 1.0 too.

So it uses nothing else of the project, and is never edited to suit a later release.
"""

import base64
import copy
import json
import os
import pickle
import shutil
import struct
import subprocess
import sys
import sysconfig
import zlib

import pytest

from klondike_qt.engine import (
    Card,
    IllegalMoveError,
    Link,
    LinkError,
    Move,
    Position,
    deal,
    read_link,
)
from klondike_qt.solver import Cancel, Solution, Verdict, solve

POSITION = "klondike://deal/1?draw=1&moves=AHF.D.D.ACF"
CHALLENGE = "klondike://deal/617?draw=3&beat=120&time=185"
# pickle.dumps((read_link(CHALLENGE), read_link(POSITION), deal(617, 3))), under release 1.0.
PICKLED = zlib.decompress(
    base64.b64decode(
        "eNptlctu00AUhuNL7mkoLaEpIUBbCk6AcFuwQiyK2AytqvIAVSCGsWJsSBzEBgkWbYM0O4aH4e04MxOY/FYSRXb8"
        "nct//hnb3/3fz8oF/RHtcZwmo2gcnn7OBmHyIUrCQRwl46kU/ms6yl8yOIxc5vV4QVQP+DCOKSqky+wr+3Muf8iM"
        "ftwNmMOcYGW5j+mXUJU7pCPlrYx5N5yMVMwBHVVt94yqfpOB8CdDEsEc4U9nUSZ5Q/hv1ImJOZGiFE1PJ+FIzkXt"
        "fTpLRsMsShMddxzFWqev4mZveVep5fUj3mGOuqT/7vE6b7LCoh3fYA7f5C114UTy9k++TdHuokDfjHukJhadFVN8"
        "SqeRbi8qx/9OyT/mBdSjaXv41GOLt+dUvUt1m+yRZWvEAtO5r9lTZC3mLWsrLrQ1Wc/G1XWcY+LmOs77HzewcY28"
        "jj7WAHbFslJeY4B5wC5bViT20tR8pVnJMjff765lNWLPTc0Xml1CL4GVsSYwHxnovIrzgZa2ZeV83q5l1XzeLWSQ"
        "9xDXAXQ2cD7Iu4deQ94a5oHX13AG0HnTsgrUzGQvYAXzzaTaxttYxrY4k0QdvJGWBKyfK76OmwEG28cFB/E3UKAV"
        "f6FF1S328p50UDAwD+UCq2FN29L4sImTQOoDXFqY5AnezrAMO7hdIK+Kciwzcq6jQUvG7hO9g9ZC0y3c9zDIbcyD"
        "5dpAA/L+FPFWg1la2BLYffQOWnZxSMh7jL4C20NfYcQK+mr7ZfSoV3vfYfT2Yz4rslKmX3YXcvAXP9Fx5g=="
    )
)


def run(command, *arguments, text=None, folder=None):
    if isinstance(command, str):
        command = [shutil.which(command, path=sysconfig.get_path("scripts"))]
    env = os.environ | ({"KLONDIKE_DATA_DIR": str(folder)} if folder else {})
    options = {"input": text, "capture_output": True, "text": True, "env": env, "timeout": 120}
    return subprocess.run([*command, *arguments], **options)


def test_cards_and_moves():
    card, move = Card.parse("TH"), Move.parse("TH5")
    assert (str(card), card.rank, card.suit, card.is_red) == ("TH", 10, 2, True)
    assert (str(move), move.card, Move.parse("D").card) == ("TH5", card, None)


def test_a_position_is_a_named_tuple_of_six_fields():
    position = deal(617, draw=3)
    draw, stock, waste, foundations, columns, face_down = position
    assert (draw, len(stock), waste, foundations) == (3, 24, (), (0, 0, 0, 0))
    assert (str(columns[:3]), face_down) == ("((7D,), (AD, AH), (5C, TD, 8H))", tuple(range(7)))
    assert Position._fields == ("draw", "stock", "waste", "foundations", "columns", "face_down")
    for same in (Position(*position), Position(**position._asdict()), Position._make(position)):
        assert type(same) is Position
        assert same == position == tuple(position)
        assert hash(same) == hash(position) == hash(tuple(position))
    assert position._replace(draw=1) == deal(617, 1) != position
    assert sorted([position, deal(617, 1)])[0].draw == 1
    assert repr(position).startswith("Position(draw=3, stock=(4H, KC, ")
    assert repr(position).endswith("face_down=(0, 1, 2, 3, 4, 5, 6))")
    with pytest.raises(AttributeError):
        position.draw = 1


def test_a_link_is_a_named_tuple_of_four_fields():
    link = read_link(CHALLENGE)
    number, draw, moves, (beat, time) = link
    assert (number, draw, moves, beat, time) == (617, 3, (), 120, 185)
    assert (link.challenge.moves, link.challenge.seconds) == link.challenge == (120, 185)
    assert link._replace(challenge=None) == Link(617, 3) == Link(deal=617, draw=3, moves=())
    assert {(617, 3, (), None): "found"}[Link(617, 3)] == "found"
    assert list(link._asdict()) == ["deal", "draw", "moves", "challenge"]
    assert Link._field_defaults == {"moves": (), "challenge": None}
    assert repr(Link(617, 3)) == "Link(deal=617, draw=3, moves=(), challenge=None)"
    assert [str(Link._make(read_link(text))) for text in (CHALLENGE, POSITION)] == [
        CHALLENGE,
        POSITION,
    ]
    assert json.dumps(link) == "[617, 3, [], [120, 185]]"
    match link:
        case Link(617, draw, (), _):
            assert draw == 3
        case _:
            pytest.fail("no match")


@pytest.mark.parametrize("kind", [Link, Position])
def test_replacing_a_field_that_there_is_not(kind):
    value = Link(1, 1) if kind is Link else deal(1, 1)
    with pytest.raises(ValueError if sys.version_info < (3, 13) else TypeError, match="colour"):
        value._replace(colour="red")


def test_values_are_pickled_and_copied():
    values = read_link(CHALLENGE), read_link(POSITION), deal(617, 3)
    assert pickle.loads(PICKLED) == copy.deepcopy(values) == values
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        again = pickle.loads(pickle.dumps(values, protocol))
        assert again == values
        assert again[1].position().foundations == (1, 0, 1, 0)
    assert str(pickle.loads(PICKLED)[0]) == CHALLENGE


def test_playing():
    start = deal(1, draw=1)
    assert Move.parse("AHF") in start.legal_moves()
    assert start.allows(Move.parse("D"))
    assert not start.allows(Move.parse("KSF"))
    assert not start.is_won
    assert start.after(map(Move.parse, ["AHF", "D", "D", "ACF"])) == read_link(POSITION).position()
    with pytest.raises(IllegalMoveError):
        start.apply(Move.parse("KSF"))


def test_a_position_equals_itself_a_pass_later():
    start = deal(617, 3)
    later = start.after([Move.parse("D")] * 9 * 5)
    assert later == start
    assert len({start, later}) == 1


def test_reading():
    assert read_link("Deal 617, draw 3") == read_link("617", 3) == read_link(text="#617", draw=3)
    with pytest.raises(LinkError, match="1,000,000") as raised:
        read_link("0")
    assert isinstance(raised.value, ValueError)
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


def test_solving():
    start = deal(3, 3)
    solution = solve(Position(*start), states=10**6, seconds=60, memory=2**26, cancel=Cancel())
    verdict, moves, states, seconds = solution
    assert Solution(verdict, moves, states, seconds) == solution
    assert verdict is Verdict.WINNABLE == "winnable"
    assert start.after(moves).is_won
    assert solve(deal(4, 3))[:2] == (Verdict.UNWINNABLE, ())
    cancel = Cancel()
    cancel.cancel()
    assert solve(deal(442, 1), cancel=cancel).verdict is Verdict.UNKNOWN
    with pytest.raises(ValueError, match="52 cards"):
        solve(start._replace(stock=()))


@pytest.mark.parametrize(
    "command", ["klondike-solve", [sys.executable, "-m", "klondike_qt.solver"]], ids=["", "-m"]
)
def test_the_solver_command(command):
    options = ["--json", "--rate", "--draw", "3", "--jobs", "2", "--seconds", "60"]
    done = run(command, *options, text=f"3-4\n\nbanana\n#617\ndeal 5, draw 1\n{POSITION}\n")
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(answer["deal"], answer["draw"]) for answer in answers] == [
        *((number, 3) for number in (3, 4, 617)),
        (5, 1),
        (1, 1),
    ]
    assert list(answers[0])[:7] == [
        "deal",
        "draw",
        "verdict",
        "states",
        "ms",
        "moves",
        "difficulty",
    ]
    assert [answer["verdict"] for answer in answers[:2]] == ["winnable", "unwinnable"]
    assert read_link(f"klondike://deal/3?draw=3&moves={answers[0]['moves']}").position().is_won
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert done.stderr.startswith("klondike-solve: 'banana': ")
    assert run(command, "--draw=3", "4").stdout.startswith("Deal 4, draw 3: unwinnable (")


def test_the_game_command(tmp_path):
    picture = tmp_path / "table.png"
    options = ["--draw", "3", "--screenshot", str(picture), "--size", "400x320"]
    assert run("klondike", "617", *options, folder=tmp_path / "data").returncode == 0
    assert struct.unpack(">II", picture.read_bytes()[16:24]) == (400, 320)
    module = [sys.executable, "-m", "klondike_qt"]
    assert run(module, "--version").stdout.startswith("klondike ")
    assert run(module, "0", folder=tmp_path / "data").returncode == 2
