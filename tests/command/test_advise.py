import json

import pytest

from klondike_qt.command.cli import main
from klondike_qt.engine import Link, read_link
from klondike_qt.engine.cards import UNKNOWN, Pile
from klondike_qt.engine.moves import read_moves
from klondike_qt.solver import advise
from support.cases import rows
from support.typed_tables import CARDS, MID_GAME_UNSEEN, UNSEEN


@pytest.fixture
def ask(capsys):
    def answers(*arguments):
        assert main(["--advise", "--json", *map(str, arguments)]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return answers


def shows_unknown(position):
    return any(UNKNOWN in position.movable(pile) for pile in Pile) or UNKNOWN in position.waste


def test_a_deal_gets_the_advice_of_its_face_up_cards_alone(ask):
    by_number, by_sight = ask(617, UNSEEN)
    assert by_number == by_sight | {"deal": 617}
    assert list(by_sight) == ["deal", "draw", "moves", "chance", "variant"]
    assert by_sight["chance"] == pytest.approx(advise(Link(617, 1)).chance, abs=1e-4)


@pytest.mark.parametrize("text", [UNSEEN, MID_GAME_UNSEEN], ids=["opening", "mid-game"])
def test_the_moves_end_with_the_first_that_shows_a_card(ask, text):
    (answer,) = ask(text)
    table, moves = read_link(text).table, read_moves(answer["moves"])
    assert shows_unknown(table.after(moves)) and not shows_unknown(table.after(moves[:-1]))


def test_a_table_that_names_every_card_is_played_to_the_end(ask):
    (answer,) = ask(CARDS)
    assert answer["chance"] == 1
    assert read_link(CARDS).table.after(read_moves(answer["moves"])).is_won


def test_vegas_adds_the_money_and_jobs_change_nothing(ask):
    answers = ask("--variant", "vegas", "--draw", "3", "1-4")
    assert all(-52 < answer["money"] < 208 for answer in answers)
    assert ask("--variant", "vegas", "--draw", "3", "--jobs", "3", "1-4") == answers


def test_there_are_no_moves_once_nothing_can_be_gained(ask):
    (answer,) = ask(rows("wins")[0]["link"])
    assert (answer["moves"], answer["chance"]) == ("", 1)


def test_in_words(ask, capsys):
    (answer,) = ask("klondike://deal/1/vegas?draw=3")
    main(["--advise", "klondike://deal/1/vegas?draw=3"])
    headline, line = capsys.readouterr().out.splitlines()
    assert headline.startswith("Deal 1, Vegas, draw 3: AH to its foundation; ")
    assert headline.endswith(f"${abs(round(answer['money']))} expected")
    assert line.endswith(answer["moves"])


@pytest.mark.parametrize("move, pile", [("D", "the waste"), ("AHF", "column 2")])
def test_a_card_that_has_been_turned_up_must_be_named(capsys, move, pile):
    assert main(["--advise", f"{read_link(UNSEEN)}&moves={move}"]) == 2
    assert f"The top card of {pile} is face up but unknown" in capsys.readouterr().err


@pytest.mark.parametrize("draw", ["1", "3"])
def test_an_unknown_card_under_the_wastes_top_card_counts_as_one_that_shows(ask, draw):
    text = f"Vegas, draw {draw}, last pass\n{UNSEEN}\nwaste: {'?? ' * 23}AC".replace("AH", "KH")
    table, after = ask(text, 617)
    assert (table["moves"], after["deal"]) == ("ACF", 617)


def test_a_card_on_its_twin_goes_home_by_way_of_a_column_when_it_must(ask):
    text = (
        "klondike://table/-KCQHJCTD9C.-8S7H6S.-.-QSJD.-.9HKH3SKD8D-7S6H.2S4D5D-5H4S?draw=3"
        "&stock=TCTH6D6CQCJS9S7CTS&waste=8HJH7D5S8C9DKSQD&home=5C3D4HAS"
    )
    (answer,) = ask(text)
    assert answer["moves"].startswith("5H2.4S7.5HF")
    assert read_link(text).table.after(read_moves(answer["moves"])).cards_home > 13
