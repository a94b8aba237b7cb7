import copy
import pickle

import pytest

from klondike_qt.engine import IllegalMoveError, Link, Position, deal, read_link
from klondike_qt.engine.cards import UNKNOWN
from klondike_qt.engine.links import Challenge
from klondike_qt.engine.moves import DRAW
from klondike_qt.engine.rules import Rules
from klondike_qt.engine.tables import write_table
from klondike_qt.engine.views import views_along
from klondike_qt.solver import solve


def test_the_keys_of_the_games_never_change():
    assert {rules.value: rules.passes for rules in Rules} == {
        "classic-1": None,
        "classic-3": None,
        "three-pass-1": 3,
        "three-pass-3": 3,
        "vegas-1": 1,
        "vegas-3": 3,
    }


@pytest.mark.parametrize("rules", [rules for rules in Rules if rules.passes])
def test_the_stock_is_spent_after_its_last_pass(rules):
    a_pass = 24 // rules.draw + 1
    spent = deal(1, rules.draw, rules.variant).after([DRAW] * (a_pass * rules.passes - 1))
    assert (spent.pass_number, spent.stock, spent.rules) == (rules.passes, (), rules)
    assert DRAW not in spent.legal_moves() and not spent.allows(DRAW)
    with pytest.raises(IllegalMoveError, match="last pass"):
        spent.apply(DRAW)


def test_a_position_equals_itself_a_pass_later_only_in_classic():
    classic, limited = deal(1, 3), deal(1, 3, "three-pass")
    assert classic.after([DRAW] * 9) == classic
    assert len({classic, limited, limited.after([DRAW] * 9)}) == 3


def test_a_classic_table_has_no_pass_whatever_its_text_says():
    lines = write_table(deal(1, 3)).replace("draw 3", "draw 3, pass 2")
    assert read_link(lines).table == deal(1, 3)
    assert read_link(f"{Link.to_table(deal(1, 3))}&pass=2").table == deal(1, 3)


@pytest.mark.parametrize("rules", Rules)
def test_a_table_is_played_in_the_game_that_its_link_names(rules):
    second_pass = Link.to_table(deal(1, 3, "three-pass").after([DRAW] * 9))
    link = second_pass._replace(draw=rules.draw, variant=rules.variant)
    assert (link.position().rules, link.position().pass_number) == (rules, 2 if rules.passes else 1)
    assert str(link) == str(Link.to_table(link.position()))


@pytest.mark.parametrize(
    "value",
    [
        deal(1, 3, "vegas").after([DRAW] * 9),
        Link(1, 3, challenge=Challenge(99, 60, helped=True), variant="vegas"),
        Link.to_table(deal(1, 1, "three-pass")),
        read_link("617, Vegas"),
        Challenge(99, 60, helped=True),
    ],
)
def test_every_field_survives_every_kind_of_copy(value):
    kind = type(value)
    copies = [kind(*value), kind._make(value), kind(**value._asdict()), value._replace()]
    copies += [copy.copy(value), copy.deepcopy(value), pickle.loads(pickle.dumps(value))]
    assert [(each, repr(each)) for each in copies] == [(value, repr(value))] * 7


def test_the_rules_and_the_pass_last_through_every_move():
    position = deal(1, 3, "vegas").after([DRAW] * 9)
    for move in position.legal_moves():
        assert (position.apply(move).variant, position.apply(move).pass_number) == ("vegas", 2)
    assert Position._make(position).rules is Rules.VEGAS_3
    assert str(Link(*read_link("617, Vegas"))) == "klondike://deal/617/vegas?draw=1"


@pytest.mark.parametrize(
    "call, cause",
    [
        (lambda: deal(617, "3"), "the number 1 or 3, not '3'"),
        (lambda: deal("617", 3), "whole number, not '617'"),
        (lambda: deal(617, 3, "Vegas"), "classic, three-pass or vegas, not 'Vegas'"),
        (lambda: deal(1, 1).apply("AHF"), "Move.parse"),
        (lambda: deal(1, 1).allows("D"), "Move.parse"),
        (lambda: deal(1, 1).after("AHF.D"), "'AHF.D' is text"),
        (lambda: deal(1, 1).apply(("AH", "F")), "is not a Move"),
        (lambda: solve(Link(1, 1)), "a Position is needed.* not Link"),
        (lambda: read_link("Vgas, draw 3\n" + write_table(deal(1, 3))[16:]), "not “Vgas”"),
        (lambda: deal(1, 1).apply(None), "None is not a Move"),
    ],
)
def test_a_wrong_argument_is_named(call, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        call()


def test_a_view_holds_only_the_cards_that_have_shown():
    views = list(views_along(Link(1, 3, (DRAW,) * 9)))
    unseen = [sum(pile.count(UNKNOWN) for pile in (v.stock, v.waste, *v.columns)) for v in views]
    assert unseen == [45, 42, 39, 36, 33, 30, 27, 24, 21, 21]
