from collections import Counter
from datetime import timedelta
from itertools import count, product

import pytest

from klondike_qt.analysis.habits import Habit
from klondike_qt.engine import Link, deal
from klondike_qt.engine.moves import DRAW
from klondike_qt.engine.rules import Rules
from klondike_qt.game.catalogue import daily_deal
from klondike_qt.game.saved import Try
from klondike_qt.game.skill import Charge
from klondike_qt.train.choosing import Chooser
from klondike_qt.train.lessons import LESSONS
from klondike_qt.train.puzzle import LEVELS, Puzzle
from klondike_qt.train.schedule import DAY
from klondike_qt.train.shipped import Shipped
from support.dialogs import record
from support.games import new_game
from support.puzzles import KING, SHIFT, charge, end_with, write_puzzles

GAMES = Rules.CLASSIC_1, Rules.CLASSIC_3, Rules.VEGAS_3


def stand_in(number, rules, habit=Habit.IDLE_CARD, level=1):
    """It can be played, which is all that choosing asks."""
    return Puzzle(Link.to_deal(number, rules), (DRAW,), opening_moves(number)[:1], habit, level)


def opening_moves(number):
    return tuple(move for move in deal(number, 1).legal_moves() if move.card)


@pytest.fixture(scope="module")
def shipped(tmp_path_factory):
    numbers, kinds = filter(opening_moves, count(5000)), product(GAMES, Habit, LEVELS * 2)
    puzzles = [stand_in(next(numbers), *kind) for kind in kinds]
    return Shipped(pytest.fail, write_puzzles(tmp_path_factory.mktemp("puzzles"), puzzles))


@pytest.fixture
def game():
    return new_game("617")


@pytest.fixture
def choose(game, shipped):
    return lambda rules=Rules.CLASSIC_1: Chooser(game, shipped, rules)


def own(chooser):
    return [each.puzzle for each in chooser.sitting() if each.is_own]


def answer(game, puzzle, solved):
    game.store.note_try(Try(puzzle.key, int(game.clock.wall()), solved))


@pytest.mark.parametrize(
    ("rules", "nearest"), [*zip(GAMES, GAMES, strict=True), (Rules.THREE_PASS_3, Rules.VEGAS_3)]
)
def test_a_newcomer_gets_easy_puzzles_in_their_game_for_the_first_lessons(choose, rules, nearest):
    puzzles = [each.puzzle for each in choose(rules).sitting()]
    assert [each.habit for each in puzzles] == [each.habit for each in LESSONS[:5]]
    assert {(each.level, each.link.rules) for each in puzzles} == {(1, nearest)}


def test_the_costliest_habits_come_up_most_at_the_players_level(game, choose):
    costs = [Charge("early-home", 3, 50), Charge("wrong-king", 2, 50)] * 3
    end_with(game, Link(7, 1), *costs, lost=20)  # A skill of 57.
    puzzles = [each.puzzle for each in choose().sitting()]
    habits = Counter(each.habit for each in puzzles)
    assert (habits["early-home"], habits["wrong-king"], len(habits)) == (2, 1, 4)
    assert {each.level for each in puzzles} == {2}


def test_the_level_follows_the_answers_and_nothing_is_posed_twice(game, choose):
    levels, met = [], set()
    for solved in (True, True, True, False):
        for posed in choose().sitting():
            answer(game, posed.puzzle, solved)
            met.add(posed.puzzle)
        levels.append(choose().level())
    assert (levels, len(met)) == ([2, 3, 3, 1], 20)


def test_what_is_due_comes_first_in_disguise_and_then_the_newest_mistakes(game, choose):
    failed = choose().sitting()[2].puzzle
    answer(game, failed, False)
    end_with(game, KING.link, charge(KING))
    end_with(game, SHIFT.link, charge(SHIFT), charge(stand_in(18, Rules.CLASSIC_3), 11))
    assert [each.puzzle for each in choose().sitting()][:2] == own(choose()) == [SHIFT, KING]
    answer(game, KING, False)
    assert own(choose()) == [SHIFT]
    game.clock.calendar += DAY
    sitting = choose().sitting()
    assert [each.puzzle for each in sitting[:3]] == [failed, KING, SHIFT]
    assert [bool(each.disguise) for each in sitting] == [True, True, False, False, False]
    answer(game, KING, False)
    game.clock.calendar += DAY
    assert choose().sitting()[1].disguise not in (None, sitting[1].disguise)


def test_each_round_gives_one_mistake_before_any_gives_a_second(game, choose):
    second = stand_in(18, Rules.CLASSIC_3, level=2)
    end_with(game, KING.link, charge(KING))
    end_with(game, SHIFT.link, charge(second, 11), charge(SHIFT))
    answer(game, SHIFT, True)
    assert own(choose()) == [KING, second]


def test_a_small_cost_or_a_spoilt_row_is_no_puzzle(game, choose):
    spoilt = [{"before": "KS2"}, {"better": "KS9"}, {"played": 7}, {"habit": "?"}, {"better": ""}]
    end_with(game, KING.link, charge(KING, 9.9), *(charge(KING)._replace(**s) for s in spoilt))
    assert own(choose()) == []


@pytest.mark.parametrize("is_due", [False, True])
def test_no_puzzle_gives_away_a_deal_in_play_or_comes_from_a_hidden_result(game, choose, is_due):
    end_with(game, KING.link, charge(KING))
    if is_due:
        answer(game, KING, False)
        game.clock.calendar += DAY
    game.open(Link.to_deal(24, Rules.VEGAS_3))
    assert own(choose()) == []  # On the table.
    game.play(DRAW)
    again = game.round.id
    game.open(Link(5, 1))
    assert own(choose()) == []  # Waiting.
    game.end(again)
    assert own(choose()) == [KING]
    game.ledger.reset_statistics(Rules.CLASSIC_1)
    assert own(choose()) == []


def test_a_daily_deal_is_kept_back_while_it_can_be_won_for_the_streak(game, choose):
    today = game.clock.today()
    while not opening_moves(number := daily_deal(today, Rules.CLASSIC_3)):
        game.clock.calendar, today = game.clock.calendar + DAY, today + timedelta(days=1)
    puzzle = stand_in(number, Rules.VEGAS_1)
    end_with(game, puzzle.link, charge(puzzle))
    posed = []
    for _ in range(3):
        posed.append(len(own(choose())))
        game.clock.calendar += DAY
    assert posed == [0, 0, 1]
    game.clock.calendar -= 3 * DAY
    record(game, "W", Rules.CLASSIC_3, daily=today)
    assert len(own(choose())) == 1


def test_a_lesson_has_only_shipped_puzzles_and_repeats_the_oldest_when_they_run_out(game, choose):
    end_with(game, KING.link, charge(KING))
    met = []
    for _ in range(4):
        for posed in choose().for_lesson(Habit.WRONG_KING):
            game.clock.calendar += 60
            answer(game, posed.puzzle, True)
            met.append(posed)
    assert {(each.puzzle.habit, each.is_own) for each in met} == {(Habit.WRONG_KING, False)}
    assert [each.puzzle for each in met if each.disguise] == [each.puzzle for each in met[:2]]
