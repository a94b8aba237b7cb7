"""Each example is legal, is what the lessons' pupil plays, and has a true caption."""

import re
from pathlib import Path

import pytest
from pupil_dealer import depths_of, spelled
from pupil_rules import Pupil
from pupil_table import Table

from klondike_qt.analysis.habits import Habit
from klondike_qt.engine import read_link
from klondike_qt.engine.moves import DRAW
from klondike_qt.engine.stock import reach, talon
from klondike_qt.engine.views import views_along
from klondike_qt.solver import Cancel
from klondike_qt.solver.fair.player import Player
from klondike_qt.train.lessons import LESSONS
from klondike_qt.ui.wording import names
from klondike_qt.ui.wording.lessons import words

each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.habit.value)


def view_after(lesson, moves=()):
    link = read_link(lesson.example)
    *_, view = views_along(link._replace(moves=(*link.moves, *moves)))
    return view


def example(habit):
    """Its table, that table before the line's last move, and the caption's cards."""
    lesson = next(lesson for lesson in LESSONS if lesson.habit is habit)
    return view_after(lesson), view_after(lesson, lesson.line[:-1]), lesson.cards, lesson


def depth(view, card):
    return view.face_down[view.pile_of(card).place]


def comes_up(view, card):
    cards = talon(view)
    return card in [cards[at] for at, _ in reach(len(cards), len(view.waste), view.draw)]


def test_each_habit_has_one_lesson_in_order_of_worth():
    assert sorted(lesson.habit for lesson in LESSONS) == sorted(Habit)
    worths = [sum(filter(None, lesson.worth.values())) for lesson in LESSONS]
    assert worths == sorted(worths, reverse=True)


@each_lesson
def test_the_docs_give_the_same_worth(lesson):
    text = (Path(__file__).parents[2] / "docs/train.md").read_text(encoding="utf-8")
    row = re.search(rf"^\| `{lesson.habit}` \|.*", text, re.MULTILINE)[0].replace("−", "-")
    worths = [worth for worth in lesson.worth.values() if worth is not None]
    assert [float(figure) for figure in re.findall(r"(\S+) ±", row)] == worths


@each_lesson
def test_the_words_fit_a_screen_and_name_the_card_that_is_freed(lesson):
    text = words(lesson)
    assert 60 <= len(" ".join(text.paragraphs).split()) <= 110
    assert names.card(lesson.cards["last"]) in text.caption


@each_lesson
def test_the_example_is_the_pupils_plan_and_turns_up_a_card_at_its_end(lesson):
    look = (DRAW,) * 8 if lesson.habit is Habit.LOOK_FIRST else ()
    view = view_after(lesson, look)
    plan = Pupil().choose(Table(view), depths_of(view))
    assert (*look, *spelled(plan, view)) == lesson.line
    assert view_after(lesson, lesson.line[:-1]).face_down == view.face_down
    assert sum(view_after(lesson, lesson.line).face_down) == sum(view.face_down) - 1


@each_lesson
def test_the_coach_finds_the_line_sound_and_the_tempting_one_worse(lesson):
    forecast = Player(view_after(lesson).rules, Cancel()).forecast

    def figure(line):
        return line and 100 * forecast.expected(view_after(lesson, line[:-1]), line[-1]).chance

    right = figure((DRAW,) if lesson.habit is Habit.LOOK_FIRST else lesson.line)
    assert right > 100 * forecast.prospect(view_after(lesson)).chance - 5
    assert right > (figure(lesson.tempting) or 0) + 3


@pytest.mark.parametrize(
    "habit",
    [Habit.IDLE_CARD, Habit.MISSED_MOVE, Habit.GAVE_UP, Habit.STOCK_SHIFT, Habit.WRONG_KING],
)
def test_the_card_before_the_last_gives_it_a_place_that_it_lacked(habit):
    view, ready, cards, lesson = example(habit)
    assert not view.destinations(cards["last"])
    helper = cards["second" if habit in (Habit.MISSED_MOVE, Habit.STOCK_SHIFT) else "first"]
    assert ready.cards(lesson.line[-1].to)[-1] == helper


def test_the_idle_card_fits_and_turns_nothing_up():
    view, _, cards, lesson = example(Habit.IDLE_CARD)
    assert view.waste[-1] == cards["tempting"]
    assert not cards["last"].fits_on(cards["tempting"])
    assert view.after(lesson.tempting).face_down == view.face_down


def test_the_long_plan_takes_both_cards_from_the_stock():
    view, _, cards, _ = example(Habit.MISSED_MOVE)
    assert {cards["first"], cards["second"]} <= set(talon(view))


def test_what_looks_like_the_end_needs_a_card_brought_down():
    view, _, cards, _ = example(Habit.GAVE_UP)
    assert view.pile_of(cards["first"]).is_foundation
    assert Pupil(without=Habit.GAVE_UP).choose(Table(view), depths_of(view)) is None


def test_the_place_goes_to_the_deeper_of_two_cards():
    view, _, cards, _ = example(Habit.WRONG_COLUMN)
    (place,) = view.destinations(cards["last"])
    assert view.destinations(cards["tempting"]) == [place]
    assert depth(view, cards["last"]) > depth(view, cards["tempting"])


def test_only_the_right_card_shifts_the_stock_as_needed():
    view, _, cards, lesson = example(Habit.STOCK_SHIFT)
    assert not comes_up(view, cards["second"])
    assert not comes_up(view.after(lesson.tempting), cards["second"])


def test_two_kings_want_the_only_space():
    view, _, cards, lesson = example(Habit.WRONG_KING)
    assert view.columns.count(()) == 1
    assert () not in view.after(lesson.tempting).columns
    assert not cards["last"].fits_on(cards["tempting"])


def test_the_card_that_could_go_home_is_the_only_place():
    view, _, cards, _ = example(Habit.EARLY_HOME)
    assert cards["tempting"].foundation in view.destinations(cards["tempting"])
    assert view.destinations(cards["last"]) == [view.pile_of(cards["tempting"])]


def test_the_look_finds_a_plan_for_the_deepest_column():
    view, ready, cards, lesson = example(Habit.LOOK_FIRST)
    assert view.allows(*lesson.tempting)
    assert cards["first"] not in talon(view)
    assert ready.cards(lesson.line[-1].to)[-1] == cards["first"]
    assert depth(view, cards["last"]) == max(view.face_down)
