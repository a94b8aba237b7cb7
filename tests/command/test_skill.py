import json

import pytest

from klondike_qt.command.cli import main
from klondike_qt.engine import Link, read_link
from klondike_qt.engine.rules import Rules
from support.typed_tables import UNSEEN
from support.weak_play import weak_deal

WEAK = [weak_deal(number, Rules.CLASSIC_3, 40) for number in (2, 3, 4)]
SHORT = "klondike://deal/5?draw=3&moves=2C2.6S7"


@pytest.fixture
def ask(capsys):
    def lines(*arguments, status=0):
        assert main(["--skill", *map(str, arguments)]) == status
        out, lines.errors = capsys.readouterr()
        return list(map(json.loads if "--json" in arguments else str, out.splitlines()))

    return lines


def test_rounds_are_summed_up_by_game(ask):
    classic, vegas = ask("--json", "--jobs", 2, weak_deal(2, Rules.VEGAS_1, 4), *WEAK)
    assert " ".join(classic) == "variant draw rounds choices skill low high habits"
    assert [classic[name] for name in ("variant", "draw", "rounds")] == ["classic", 3, 3]
    assert 0 < classic["low"] < classic["skill"] < classic["high"] <= 100
    costs = [habit["cost"] for habit in classic["habits"]]
    assert costs == sorted(costs, reverse=True) and classic["habits"][0]["times"] > 0
    assert (vegas["variant"], vegas["rounds"], vegas["choices"]) == ("vegas", 1, 5)
    headline, first, *_ = ask(*WEAK)
    assert headline.startswith("Classic, draw 3: skill ")
    assert headline.endswith(f"from {classic['choices']} choices in 3 rounds")
    assert first.startswith(f"  {classic['habits'][0]['habit']}: ") and "points a round" in first


def test_a_link_that_stops_short_gives_up_what_the_review_says_is_left(ask, capsys):
    (found,) = ask("--json", SHORT, "klondike://deal/6?draw=3")
    main(["--review", "--json", "--seconds", "0.01", SHORT])
    left = json.loads(capsys.readouterr().out)["left"]
    half = pytest.approx(left / 2, abs=0.02)
    assert found["habits"][0] == {"habit": "gave-up", "times": 1, "cost": half}


def test_with_too_few_choices_there_is_no_figure(ask):
    (found,) = ask("--json", SHORT)
    assert [found[name] for name in ("choices", "skill", "low", "high")] == [3, None, None, None]
    assert "too few choices to tell. There are 3 choices in 1 round" in ask(SHORT)[0]


def test_a_deal_played_again_adds_no_choices(ask):
    (once,), (twice,) = ask("--json", *WEAK), ask("--json", *WEAK, *WEAK)
    for name in ("choices", "skill", "low", "high"):
        assert once[name] == twice[name]


def test_a_bad_link_is_named_and_the_rest_count(ask):
    bad = ["klondike://deal/5?draw=3&moves=KSF", "nonsense", read_link(UNSEEN)]
    assert ask("--json", SHORT) == ask("--json", bad[0], SHORT, *bad[1:], status=2)
    first, second, third = ask.errors.splitlines()
    assert "moves=KSF" in first and "nonsense" in second and "unknown cards" in third


def test_a_table_shows_no_more_than_its_deal(ask):
    link = read_link(SHORT)
    assert ask("--json", Link.to_table(link.opening())._replace(moves=link.moves)) == ask(
        "--json", link
    )


def test_with_no_coach_it_says_so(ask, damaged_weights):
    assert ask(SHORT, status=2) == [] and "Install Klondike again" in ask.errors
