import subprocess
import sys
from itertools import cycle, islice
from random import Random

import pytest

from klondike_qt.analysis import templates as say
from klondike_qt.analysis.habits import Habit
from klondike_qt.analysis.judging import COSTLY, MISTAKE
from klondike_qt.engine import Link, read_link
from klondike_qt.engine.moves import DRAW, read_moves, write_moves
from klondike_qt.engine.rules import Rules
from klondike_qt.engine.views import views_along
from klondike_qt.game.skill import Charge
from klondike_qt.solver import Cancel
from klondike_qt.solver.fair.arrangements import unseen_cards
from klondike_qt.solver.fair.player import Player
from klondike_qt.train.marking import Outcome, completed, mark
from klondike_qt.train.puzzle import Puzzle
from klondike_qt.train.shipped import Shipped
from support.weak_play import weak_deal

GO_ON, RIGHT, WRONG = Outcome.GO_ON, Outcome.RIGHT, Outcome.WRONG

# The 2S tops the waste. Taking it shifts the stock, and the AD that column 5 needs never comes up.
SHIFT = Puzzle(
    read_link(
        "klondike://deal/700196?draw=3&moves=ACF.AHF.2HF"
        ".D.D.D.D.D.D.D.D.D.D.D.D.D.2D1.D.D.D.D.QD4.D.D.D.D.D.JC4.D.D"
    ),
    read_moves("D.D.D.D.D.D.D.D.D.ADF.2DF.3DF"),
    read_moves("2S5"),
)
# The 3H tops the waste, and leads to nothing. The 3D can come down and go home again.
IDLE = Puzzle(
    read_link(
        "klondike://deal/700292?draw=3&moves=ADF.3D4.D.2DF.3DF.ACF.KH1.QS1.6S5.D.JD1.JC2.D.D.D"
        ".5D5.4S5.TS1.TH2.2CF.KD4.D.AHF.9D1.D.D.5H6.4C6.D.D"
    ),
    read_moves("D.9C2.8D2"),
    read_moves("3H5"),
)


def answered(puzzle, moves):
    """The first mark that ends the try, or else the last, and how many moves it took."""
    moves = read_moves(moves) if isinstance(moves, str) else tuple(moves)
    for length in range(1, len(moves) + 1):
        if (found := mark(puzzle, moves[:length], Cancel())).outcome is not GO_ON:
            break
    return found, length


def one_of_each_habit():
    shipped = Shipped(pytest.fail)
    return [shipped.puzzle(row.key) for row in {row.habit: row for row in shipped.rows}.values()]


def test_shipped_lines_are_marked_at_their_last_move_and_explained():
    for puzzle in one_of_each_habit():
        assert mark(puzzle, (), Cancel()).outcome is GO_ON
        for line, outcome in ((puzzle.right, RIGHT), (puzzle.wrong, WRONG)):
            found, length = answered(puzzle, line)
            assert (found.outcome, length) == (outcome, len(line)), puzzle.key
            assert found.why.claims and say.NO_WORDS not in str(found.why), puzzle.key
        assert found.cost >= MISTAKE and found.better


def test_a_wrong_line_is_told_what_it_spoils():
    found, _ = answered(SHIFT, SHIFT.wrong)
    assert "no longer reaches the ace of diamonds" in str(found.why)
    assert (found.at, found.better) == (0, SHIFT.right)


def test_a_right_line_is_told_what_it_achieves():
    found, _ = answered(IDLE, IDLE.right)
    assert str(found.why).startswith("The 9 of clubs makes a place for the 8 of diamonds")


def test_another_sound_line_is_right():
    for moves in ("D.D.D.D.D.D.D.9C2.8D2", "D.9C2.D.8D2"):
        found, length = answered(IDLE, moves)
        assert (found.outcome, length) == (RIGHT, len(read_moves(moves)))


def test_a_detour_is_forgiven_and_left_out_of_the_reason():
    assert answered(IDLE, "3D6.D.3DF.9C2.8D2")[0] == answered(IDLE, IDLE.right)[0]


def test_any_legal_answer_comes_to_an_end():
    rng = Random(1)
    for puzzle in (IDLE, SHIFT, *one_of_each_habit()):
        line = ()
        while mark(puzzle, line, Cancel()).outcome is GO_ON:
            line += (rng.choice(puzzle.view.after(line).legal_moves()),)
            assert len(line) < 100


def test_a_slip_in_the_plan_is_wrong_from_that_move():
    found, length = answered(IDLE, "D.D.D.D.D.D.3H5.D")
    assert (found.outcome, length, found.at) == (WRONG, 7, 6) and found.cost >= COSTLY


@pytest.mark.parametrize("circle", ["D", "3D6.3DF", "3D6.D.3DF.D"])
def test_going_round_in_circles_ends_and_solves_nothing(circle):
    found, length = answered(IDLE, islice(cycle(read_moves(circle)), 100))
    assert found.outcome is WRONG and found.is_idle and length < 40
    assert found.cost > MISTAKE and found.why.claims


def test_no_mark_depends_on_an_unseen_card():
    for puzzle in (IDLE, *one_of_each_habit()[:4]):
        unseen, opening = unseen_cards(puzzle.view), puzzle.link.opening()
        swap = dict(zip(unseen, Random(1).sample(unseen, len(unseen)), strict=True))
        stock, *columns = (
            tuple(swap.get(card, card) for card in pile)
            for pile in (opening.stock, *opening.columns)
        )
        table = Link.to_table(opening._replace(stock=stock, columns=tuple(columns)))
        other = puzzle._replace(link=table._replace(moves=puzzle.link.moves))
        assert other.link.position() != puzzle.link.position()
        for line in (puzzle.right, puzzle.wrong, *((move,) for move in puzzle.view.legal_moves())):
            assert mark(other, line, Cancel()) == mark(puzzle, line, Cancel())


def own(puzzle, played, better):
    charge = Charge("idle-card", 20, 50, write_moves(puzzle.link.moves), played, better)
    return Puzzle.of_charge(puzzle.link, charge)


def test_a_charge_with_nothing_to_find_makes_no_puzzle():
    assert Puzzle.of_charge(IDLE.link, Charge("idle-card", 1, 50)) is None
    assert own(IDLE, "3H5", "") is None


def test_an_own_mistake_is_followed_on_to_a_card_that_shows():
    puzzle = completed(own(IDLE, "3H5", "D.9C2"), Cancel())
    assert puzzle == IDLE._replace(habit=Habit.IDLE_CARD)


def test_an_own_stop_asks_for_the_way_on():
    puzzle = completed(own(IDLE, "", "D.9C2.8D2"), Cancel())
    assert answered(puzzle, [DRAW] * 40)[0].is_idle
    assert answered(puzzle, "D.9C2")[0].outcome is GO_ON
    assert answered(puzzle, "D.9C2.8D2")[0].outcome is RIGHT


def test_with_every_card_seen_only_the_choice_is_asked_for_and_not_the_whole_win():
    rounds = (weak_deal(number, Rules.CLASSIC_1, 400) for number in range(1, 99))
    link = next(each for each in rounds if each.position().is_won)
    views = enumerate(views_along(link))
    count, view = next((count, view) for count, view in views if not view.has_unknown_cards)
    win = next(Player(link.rules, Cancel()).lines(view))
    puzzle = completed(Puzzle(link._replace(moves=link.moves[:count]), win, ()), Cancel())
    assert sum(bool(move.card) for move in puzzle.right) <= 2 and len(win) > 20
    assert answered(puzzle, puzzle.right)[0].outcome is RIGHT


def test_choosing_a_puzzle_loads_no_solver():
    program = (
        "import sys; from klondike_qt.train import marking, shipped\n"
        "shelf = shipped.Shipped(print); shelf.puzzle(shelf.rows[0].key).view\n"
        "sys.exit(any(name.startswith('klondike_qt.solver') for name in sys.modules))"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
