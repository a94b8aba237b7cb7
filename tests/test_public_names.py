"""A program that does what the docs of every release show, with the public names alone."""

import json
import os
import shutil
import struct
import subprocess
import sys
import sysconfig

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
from klondike_qt.solver import Cancel, Verdict, advise, solve

POSITION = "klondike://deal/1?draw=1&moves=AHF.D.D.ACF"
CHALLENGE = "klondike://deal/617?draw=3&beat=120&time=185"
TABLE = "1: 7D 2: ?? AH 3: ?? ?? 8H 4: ?? ?? ?? 2C 5: ?? ?? ?? ?? 3C 6: ?? ?? ?? ?? ?? 4C"
TABLE += " 7: ?? ?? ?? ?? ?? ?? 5C"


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


def test_a_position_is_read_built_and_changed_by_its_fields():
    position = deal(617, draw=3)
    assert (position.draw, position.waste, position.foundations) == (3, (), (0, 0, 0, 0))
    assert str(position.columns[:3]) == "((7D,), (AD, AH), (5C, TD, 8H))"
    assert position.face_down == (0, 1, 2, 3, 4, 5, 6)
    assert (position.variant, position.pass_number) == ("classic", 1)
    assert position.apply(Move.parse("D")).waste[0] == position.stock[-1]
    assert Position(*position[:6]) == position != position._replace(draw=1) == deal(617, 1)
    assert Position(*position[:6], variant="vegas") == deal(617, 3, "vegas") != position


def test_a_link_is_read_built_and_changed_by_its_fields():
    link = read_link(CHALLENGE)
    assert (link.deal, link.draw, link.moves, link.variant) == (617, 3, (), "classic")
    assert (link.challenge.moves, link.challenge.seconds) == (120, 185)
    assert link._replace(challenge=None) == Link(617, 3) != Link(617, 3, variant="vegas")
    assert str(Link(*link[:4])) == CHALLENGE
    assert str(Link(617, 3, variant="vegas")) == "klondike://deal/617/vegas?draw=3"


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
    assert read_link("617", draw=3, variant="vegas").position() == deal(617, 3, "vegas")
    table = read_link(TABLE)
    assert (table.deal, table.position().face_down) == (None, (0, 1, 2, 3, 4, 5, 6))


def test_solving():
    start = deal(3, 3)
    solution = solve(start, states=10**6, seconds=60, memory=2**26, cancel=Cancel())
    assert solution.verdict is Verdict.WINNABLE == "winnable"
    assert start.after(solution.moves).is_won
    assert solution.states > 0 <= solution.seconds
    assert solve(deal(4, 3, "vegas")).verdict is Verdict.UNWINNABLE
    cancel = Cancel()
    cancel.cancel()
    assert solve(deal(442, 1), cancel=cancel).verdict is Verdict.UNKNOWN
    with pytest.raises(ValueError, match="52 cards"):
        solve(start._replace(stock=()))


def test_advising():
    advice = advise(read_link("klondike://deal/617?draw=3"))
    assert list(map(str, advice.moves)) == ["AHF"]
    assert 0 < advice.chance < 1
    assert advise(read_link(TABLE).position()).moves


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
    fields = {"deal", "draw", "variant", "verdict", "moves", "states", "ms", "difficulty"}
    assert answers[0].keys() >= fields
    assert [answer["verdict"] for answer in answers[:2]] == ["winnable", "unwinnable"]
    assert read_link(f"klondike://deal/3?draw=3&moves={answers[0]['moves']}").position().is_won
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert done.stderr.startswith("klondike-solve: 'banana': ")
    assert run(command, "--draw=3", "4").stdout.startswith("Deal 4, draw 3: unwinnable (")


def test_advice_and_a_review_from_the_command():
    options = ["--json", "--advise", "--variant", "vegas", "--table", "-"]
    advice = json.loads(run("klondike-solve", *options, text=TABLE).stdout)
    assert (advice["deal"], advice["variant"]) == (None, "vegas")
    assert advice.keys() >= {"draw", "moves", "chance", "money"}
    review = json.loads(run("klondike-solve", "--json", "--review", POSITION).stdout)
    assert review.keys() >= {"deal", "draw", "variant", "lost_at", "par"}
    assert [each["move"] for each in review["review"]] == ["AHF", "D", "D", "ACF"]
    assert review["review"][0].keys() >= {"chance", "mark", "better"}


def test_the_game_command(tmp_path):
    picture = tmp_path / "table.png"
    options = [
        "--draw",
        "3",
        "--variant",
        "vegas",
        "--screenshot",
        str(picture),
        "--size",
        "400x320",
    ]
    assert run("klondike", "617", *options, folder=tmp_path / "data").returncode == 0
    assert struct.unpack(">II", picture.read_bytes()[16:24]) == (400, 320)
    module = [sys.executable, "-m", "klondike_qt"]
    assert run(module, "--version").stdout.startswith("klondike ")
    assert run(module, "0", folder=tmp_path / "data").returncode == 2
