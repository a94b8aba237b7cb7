import json

import pytest

from klondike_qt.command.cli import main
from klondike_qt.engine import Link, Move, read_link
from klondike_qt.engine.rules import Rules
from klondike_qt.engine.score import money
from klondike_qt.solver import Verdict, solve
from klondike_qt.solver.exact.shortest import shortest_win
from support.typed_tables import UNSEEN
from support.weak_play import weak_deal

LOST = read_link("klondike://deal/116?draw=3&moves=ADF.D.D.D.D.D.D.D.KS1.D.QH1.QH3")
ALL_SEEN = Link.to_table(LOST.opening())._replace(moves=LOST.moves)


@pytest.fixture
def ask(capsys):
    def lines(*arguments):
        assert main(["--review", *map(str, arguments)]) == 0
        read = json.loads if "--json" in arguments else str.strip
        return list(map(read, capsys.readouterr().out.splitlines()))

    return lines


def verdict_after(count, *more):
    return solve(LOST.opening().after((*LOST.moves[:count], *more))).verdict


def test_each_move_is_judged_and_the_losing_one_found(ask):
    (answer,) = ask("--json", LOST)
    assert list(answer) == [
        "deal",
        "draw",
        "review",
        "lost_at",
        "par",
        "opening",
        "left",
        "variant",
    ]
    assert [each["move"] for each in answer["review"]] == list(map(str, LOST.moves))
    fields = ["move", "chance", "mark", "better", "cost", "luck", "habit", "why"]
    assert all(list(each) == fields for each in answer["review"])
    assert (answer["lost_at"], answer["par"]) == (9, len(shortest_win(LOST.opening())))
    assert (verdict_after(8), verdict_after(9)) == (Verdict.WINNABLE, Verdict.UNWINNABLE)


@pytest.mark.parametrize("rules", [Rules.CLASSIC_1, Rules.VEGAS_3])
def test_the_books_balance_as_they_are_printed(ask, rules):
    link = weak_deal(1, rules, 20)
    (answer,) = ask("--json", "--seconds", "1", link)
    figure = answer["opening"]
    for each in answer["review"]:
        figure += each["luck"] - each["cost"]
        assert figure == pytest.approx(each.get("money", 100 * each["chance"]))
    paid = money(link.position()) if rules.for_money else 0
    assert answer["left"] == pytest.approx(figure - paid) and answer["left"] > 0


@pytest.mark.parametrize("question", ["--review", "--advise"])
def test_damaged_weights_are_named(capsys, damaged_weights, question):
    assert main([question, "1"]) == 2
    assert f"{damaged_weights} is damaged" in capsys.readouterr().err


def test_with_every_card_named_only_the_losing_move_is_marked(ask):
    (answer,) = ask("--json", ALL_SEEN)
    assert [(each["chance"], each["mark"]) for each in answer["review"]] == [
        *[(1, None)] * 8,
        (0, "blunder"),
        *[(0, None)] * 3,
    ]
    (better,) = (each["better"] for each in answer["review"] if each["better"])
    assert verdict_after(8, Move.parse(better)) is Verdict.WINNABLE


def test_in_words(ask):
    headline, blunder, why, loss, instead = ask(ALL_SEEN)
    assert headline.startswith("Table, Classic, draw 3, after 12 moves: accuracy ")
    assert "0 mistakes, 1 blunder, par " in headline
    assert blunder.startswith("Move 9, KS to column 1, was a blunder: from 100% to 0%. Better: ")
    assert "king of spades" in why
    assert loss == "Move 9, KS to column 1, lost the round."
    assert instead.startswith("To keep the win: ")


@pytest.mark.parametrize(("variant", "unit"), [("classic", "{} points"), ("vegas", "${}")])
def test_the_words_say_what_is_left_on_the_table(ask, variant, unit):
    link = Link(1, 3, (Move.parse("AHF"),), variant=variant)
    left = unit.format(round(ask(link, "--json")[0]["left"]))
    assert f"On what can be seen, to end here would leave {left} on the table." in ask(link)


def test_a_deal_that_cannot_be_won_has_no_par_and_no_losing_move(ask):
    link = "klondike://deal/4/vegas?draw=3&moves=D"
    (answer,) = ask("--json", link)
    assert (answer["par"], answer["lost_at"]) == (None, None)
    assert -52 <= answer["review"][0]["money"] < 208
    assert ask(link)[1] == "It could never be won."


def test_jobs_change_nothing(ask):
    items = LOST, 3, ALL_SEEN
    assert ask("--json", "--jobs", "3", *items) == ask("--json", *items)


def test_unknown_cards_and_a_second_question_are_refused(capsys):
    assert main(["--review", UNSEEN]) == 2
    assert "--advise" in capsys.readouterr().err
    with pytest.raises(SystemExit, match="2"):
        main(["--review", "--advise", "1"])


def test_every_costly_move_has_a_reason_and_no_other_has(ask):
    (answer,) = ask("--json", "klondike://deal/5/vegas?draw=1&moves=" + ".".join("D" * 24))
    costly = [each for each in answer["review"] if each["cost"] >= 5]
    assert costly == [each for each in answer["review"] if each["why"]]
    assert "missed-move" in [each["habit"] for each in costly]
