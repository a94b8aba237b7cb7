"""The lines are given, so nothing here depends on the coach's weights."""

import pytest

from klondike_qt.analysis import templates as say
from klondike_qt.analysis.explanations import Explanation
from klondike_qt.analysis.hints import Hint, peek
from klondike_qt.analysis.plans import Plan
from klondike_qt.analysis.purposes import why_best, why_go_on, why_next_best
from klondike_qt.engine import deal, read_link
from klondike_qt.engine.moves import DRAW, read_moves
from support.cases import rows
from support.tables import view


def said(table, line, gap=3):
    return Explanation(tuple(why_best(Plan(table, read_moves(line)), lambda _: gap)))


def templates(explanation):
    return [claim.template for claim in explanation.claims]


@pytest.mark.parametrize(
    ("table", "line", "expected"),
    [
        # A turn-up says why this one, and not what the player can see.
        (view("8S", "2C 4C | 7H", "QD", "3C | JS"), "7H1", [say.DEEPER]),
        (view("8S", "2C | 7H"), "7H1", [say.WORTH_PLACE]),
        (view("8S", "2C | 7H", "8C"), "7H1", [say.SPARE_PLACE]),
        (view("", "2C | KH"), "KH1", [say.KING_DIGS]),
        (view("2C | 6S", home="5S"), "6SF", [say.HOME_DIGS]),
        (view("AS"), "ASF", [say.LOW]),
        (view("6S", home="5S 5H 5D"), "6SF", [say.SAFE]),
        (view("6S", "6C", home="5S"), "6SF", [say.NOT_NEEDED]),
        # Only a limit on passes is a reason to hurry.
        (view("6S", waste="5H", stock="9C"), "5H1", [say.NO_WORDS]),
        (view("6S", waste="5H", stock="9C", variant="three-pass"), "5H1", [say.FEW_PASSES]),
        (view("6S", waste="5H", stock="9C", variant="vegas"), "5H1", [say.LAST_PASS]),
        (view(waste="KD"), "KD1", [say.SPARE_SPACE]),
        # A plan says where it leads.
        (view("6S", "2D | 4C", stock="5H 9C"), "D.D.5H1.4C1", [say.WAIT, say.PLACE_TO_DIG]),
        (view("6S", "2D | 4C", home="5H"), "5H1.4C1", [say.BRINGS_DOWN, say.LEADS_ON]),
        (
            view("8S", "7H", "2C | KH", "3C", "3S", "5C", "5S"),
            "7H1.KH2",
            [say.EMPTIES, say.LEADS_ON],
        ),
        (view("6S", "2D | 7S", home="5S"), "6SF.7SF", [say.LEADS_HOME, say.LEADS_ON]),
        (view("6S", waste="9C AD 5H", draw=3), "5H1.ADF", [say.UNCOVERS]),
        (view("6S", waste="QD QH 5H", stock="KD KH AD", draw=3), "5H1.D.D.D.ADF", [say.SHIFTS]),
        (view("KC QH", home="QC JH KD KS", waste="KH"), "QHF.KCF.KHF", [say.SAFE]),
        # A draw names the move that it holds back, or else what to hope for.
        (view("8S 7H", "2C | 8C", stock="KD"), "D", [say.NO_GAIN]),
        (view("8S 7H", "8C", stock="KD"), "D", []),
        (view("2C | 8S", stock="KD"), "D", [say.WATCH]),
        (view("8S", "2C | 7H", stock="9C", seen=False), "D", [say.LOOK, say.TAKES_UNSEEN_PLACE]),
    ],
)
def test_a_hint_gives_its_reason(table, line, expected):
    assert templates(said(table, line)) == expected


def test_a_hop_is_explained_by_the_card_that_it_frees():
    assert str(said(view("5H", "4C 3D", home="3C 4S"), "4S1.3D1.4CF")) == (
        "Bringing the 4 of spades back down makes a place for the 3 of diamonds. "
        "Moving the 3 of diamonds frees the 4 of clubs to go home."
    )


def test_the_obvious_move_is_faulted_only_when_it_is_worse():
    table = view("8S", "2C | 7H", stock="9C", seen=False, variant="three-pass")
    assert templates(said(table, "D", gap=3)) == [say.TAKES_UNSEEN_PLACE]
    assert str(said(table, "D", gap=0)) == "Moving the 7 of hearts is about as good."


def test_a_card_that_goes_away_and_back_is_no_step_of_a_plan():
    table = view("8S 7H", "8C", "2C | 6S")
    plan = Plan(table, read_moves("7H2.7H1.6S1"))
    assert [str(step.card) for step in plan.steps] == ["6S"]
    assert [claim.template for claim in plan.claims(plan.steps[0])] == [say.TURNS_UP]


def test_the_next_best_hint_does_not_contradict_the_best():
    table = view("6S", waste="5H", stock="9C", seen=False, variant="three-pass")
    take, draw = Plan(table, read_moves("5H1")), Plan(table, [DRAW])
    assert why_next_best(draw, take, lambda _: 0.5)[0].template == say.CLOSE
    assert why_next_best(draw, take, lambda _: 4)[0].template == say.COSTS_PASS
    assert why_next_best(take, draw, lambda _: 0.5)[0].template == say.CLOSE


def test_a_reason_to_draw_is_given_on_one_table_only():
    first, second = view("8S", stock="9C", seen=False), view("8S", stock="9C 9D", seen=False)
    hint, so_far = Hint(DRAW, said(first, "D")), {}
    told = [templates(hint.unsaid(so_far, table).why) for table in (first, second, first)]
    assert told == [[say.LOOK], [], [say.LOOK]]


def test_a_winning_line_gives_no_hidden_card_away():
    for row in rows("wins")[:4]:
        link = read_link(row["link"])
        position = deal(link.deal, link.draw)
        for at, move in enumerate(link.moves):
            piles = zip(position.columns, position.face_down, strict=True)
            hidden = {card for column, down in piles for card in column[:down]}
            assert {*hidden, *position.stock}.isdisjoint(peek(position, link.moves[at:]).why.cards)
            position = position.apply(move)


@pytest.mark.parametrize(
    ("table", "line", "expected"),
    [
        (view("8S", stock="7D 9C", seen=False), "D", [say.STOCK_UNSEEN]),
        (view("8S", "2C | 7H"), "7H1", [say.WORTH_PLACE]),
        # The ace is safe, but it is no way on.
        (view("6S", "AS", "2C | 4S", home="5H"), "ASF.5H1.4S1", [say.BRINGS_DOWN, say.LEADS_ON]),
    ],
)
def test_a_way_on_is_told_by_the_move_that_matters(table, line, expected):
    assert templates(Explanation(tuple(why_go_on(Plan(table, read_moves(line)))))) == expected
