"""The better lines are given, so nothing here depends on the coach's weights."""

import pytest

from klondike_qt.analysis.comparing import why_worse
from klondike_qt.analysis.contrasts import Contrast
from klondike_qt.analysis.habits import Habit, habit_of
from klondike_qt.engine import Move
from klondike_qt.engine.moves import read_moves
from support.tables import cards, view

FULL = ("2D | 2C", "3D | 2S", "4D | 2H", "QC | JS")  # Columns with no part to play.

CASES = [
    (
        view("6S", "7C", "JC | 4S", waste="KC KS QC 6D", stock="KH KD 5H QH", draw=3),
        "6D2",
        "D.D.D.D.D.5H1.4S1",
        Habit.STOCK_SHIFT,
        "Taking the 6 of diamonds would shift the stock, so that drawing no longer reaches the 5 "
        "of hearts. The 5 of hearts makes a place for the 4 of spades, which turns up a card in "
        "column 3.",
    ),
    (
        view("", "9C | QD", "9S", *FULL, waste="KH", stock="KC"),
        "KH1",
        "D.KC1.QD1",
        Habit.WRONG_KING,
        "The king of hearts would take the only empty column, which the king of clubs needs. The "
        "king of clubs makes a place for the queen of diamonds, which turns up a card in column 2.",
    ),
    (
        view("KD", "9C | QS", "TC", waste="JH", stock="QC", draw=1),
        "QS1",
        "D.QC1.JH1.TC1",
        Habit.WRONG_COLUMN,
        "The queen of spades would take the only place for the queen of clubs. The jack of hearts "
        "makes a place for the 10 of clubs.",  # Either queen would hold the jack.
    ),
    (
        view("8S", "2C | 7H", "3C 4C | 7D"),
        "7H1",
        "7D1",
        Habit.WRONG_COLUMN,
        "The 7 of hearts would take the only place for the 7 of diamonds. Dig the deeper column "
        "first: more cards lie under the 7 of diamonds than under the 7 of hearts.",
    ),
    (
        view("8S", "2C | 7H", "3C 4C | 9D", "TS"),
        "7H1",
        "9D4",
        Habit.WRONG_COLUMN,
        "Moving the 7 of hearts would dig a shallower column than the one under the 9 of diamonds. "
        "Moving the 9 of diamonds turns up a card in column 3.",
    ),
    (
        view("2C | 5H", "3C 9C | 4S", home="4H"),  # The shallower column is not the fault.
        "5HF",
        "4S1",
        Habit.EARLY_HOME,
        "The 5 of hearts would go home while the 4 of spades may still need to lie on it. "
        "Moving the 4 of spades turns up a card in column 2.",
    ),
    (
        view("6S", "JC | 4S", waste="KC KS AD", stock="KH KD 5H QH", draw=3),
        "ADF",
        "D.D",
        Habit.STOCK_SHIFT,
        "Taking the ace of diamonds now would change which stock cards come up, so it is better "
        "left.",
    ),
    (
        view("8S", "2C | 7H", stock="7D 9C", seen=False),
        "7H1",
        "D",
        Habit.LOOK_FIRST,
        "The 7 of hearts would use up the place on the 8 of spades, which a hidden card may need. "
        "That move will still be open once you have seen the whole stock, so look first.",
    ),
    (
        view("8S", "7D | JC", "KS", waste="7H", stock="QD"),
        "7H1",
        "D.QD3.JC3",
        Habit.IDLE_CARD,
        "The 7 of hearts would use up the place on the 8 of spades, which a hidden card may need. "
        "Building the 7 of hearts serves no plan yet: no column is waiting to move onto it. The "
        "better plan plays the queen of diamonds, and turns up the card under the jack of clubs.",
    ),
    (
        view("5H", "9C | 4S", home="4H"),
        "5HF",
        "4S1",
        Habit.EARLY_HOME,
        "The 5 of hearts would go home while the 4 of spades may still need to lie on it. "
        "Moving the 4 of spades turns up a card in column 2.",
    ),
    (
        view("JS", "JD", "2C | 9D", home="TS"),
        "JSF",
        "TS2.9D2",
        Habit.EARLY_HOME,
        "Going home, the jack of spades would bury the 10 of spades, which has to come back down. "
        "Bringing the 10 of spades back down makes a place for the 9 of diamonds. That leads to "
        "turning up the card under the 9 of diamonds.",
    ),
    (
        view("6S", "9C | 4S", waste="5H", stock="KD", variant="vegas"),
        "D",
        "5H1.4S1",
        Habit.MISSED_MOVE,
        "A draw would bury the 5 of hearts, and drawing alone would never bring it back. The 5 of "
        "hearts makes a place for the 4 of spades, which turns up a card in column 2.",
    ),
    (
        view("6S", waste="5H", stock="KD", variant="three-pass"),
        "D",
        "5H1",
        Habit.MISSED_MOVE,
        "Drawing past the 5 of hearts means waiting for another pass, and passes are limited.",
    ),
    (
        view("4C", "9C | 3H", "9S | 3C", "3D", home="2C"),
        "3H1",
        "3CF",
        Habit.WRONG_COLUMN,
        "The 3 of hearts would cover the 4 of clubs, which can soon go home. "
        "Moving the 3 of clubs turns up a card in column 3.",
    ),
    (
        view("8S 7H", "8C", stock="KD"),
        "7H2",
        "D",
        None,
        "The coach can’t put the reason into words.",
    ),
]


@pytest.mark.parametrize(("table", "move", "better", "habit", "why"), CASES)
def test_a_move_is_set_beside_the_better_line(table, move, better, habit, why):
    contrast = Contrast(table, Move.parse(move), read_moves(better))
    assert (habit_of(contrast), str(why_worse(contrast))) == (habit, why)


@pytest.mark.parametrize(
    ("table", "move", "better", "why"),
    [
        (  # A card's second move starts from a table that the reader can't see.
            view("5D", waste="3D", stock="AH", home="4C 2D", variant="vegas"),
            "D",
            "4C1.3D1.D.AHF.3DF.4CF",
            "A draw would bury the 3 of diamonds, and drawing alone would never bring it back. "
            "Bringing the 4 of clubs back down makes a place for the 3 of diamonds.",
        ),
        (  # The ace still comes up after the move, if only without the plan's other card.
            view("9S", waste="7C 3S 8D", stock="2D 5C 5S AH 4C 3D KC 2H 8C JC", home="3C", draw=3),
            "8D1",
            "D.D.4CF.D.D.D.D.D.D.AHF.D.D.D.8D1",
            "The 8 of diamonds would use up the place on the 9 of spades, which a hidden card may "
            "need. Building the 8 of diamonds serves no plan yet: no column is waiting to move "
            "onto it. Taking the 4 of clubs shifts the stock, so that the ace of hearts comes up.",
        ),
    ],
)
def test_no_claim_rests_on_a_move_that_goes_untold(table, move, better, why):
    assert str(why_worse(Contrast(table, Move.parse(move), read_moves(better)))) == why


def test_every_habit_that_a_move_can_have_is_tried():
    assert {habit for _, _, _, habit, _ in CASES} == {*Habit, None} - {Habit.GAVE_UP}


def test_the_cards_that_are_named_are_lit():
    table, move, better, *_ = CASES[0]
    assert why_worse(Contrast(table, Move.parse(move), read_moves(better))).cards == cards(
        "6D 5H 4S"
    )
