"""What skill makes of model players' real rounds. benchmarks/skill.py does the same at length."""

from functools import cache
from itertools import takewhile
from random import Random

import pytest
from model_players import bookish, coach, hasty, near_coach, round_of
from tricks import TRICKS, ended, honest

from klondike_qt.engine import Link
from klondike_qt.engine.moves import read_moves
from klondike_qt.engine.rules import Rules
from klondike_qt.game.choices import choices
from klondike_qt.game.entries import Step, moves_of
from klondike_qt.game.grading import Grader
from klondike_qt.game.skill import (
    FEWEST_CHOICES,
    HALF_SKILL,
    RECENT,
    Account,
    Graded,
    skill_of,
    trend_of,
)
from klondike_qt.solver import Cancel

ONE, THREE = Rules.CLASSIC_1, Rules.CLASSIC_3
# A late stop changes too little to show in a few rounds.
EARLY = [name for name in TRICKS if "quits" in name and name[-3:] not in ("75%", "90%")]
GRADER = Grader()  # So that no move is judged twice.


@cache
def links(model, rules, count=4):
    return [round_of(model, seed, rules) for seed in range(1, count + 1)]


def account(link, trick=honest, model=None):
    return GRADER.grade(choices(ended(trick(link, model))), Cancel()).account


def rate(accounts):
    return sum(each.lost for each in accounts) / sum(each.stakes for each in accounts)


@pytest.mark.parametrize("rules", [ONE, THREE])
def test_a_strong_player_is_above_a_weak_one(rules):
    weak, strong = (skill_of([*map(account, links(m, rules))]) for m in (bookish, near_coach))
    assert weak.figure < strong.low


@pytest.mark.parametrize("rules", [THREE, Rules.VEGAS_1])
def test_the_coach_loses_nothing(rules):
    (link,) = links(lambda view, _: coach(view)[:1], rules, 1)
    _, stakes, lost = account(link)
    assert stakes > 0 and lost == 0


@pytest.mark.parametrize("rules", [ONE, THREE])
@pytest.mark.parametrize("name", ["idle passes", "undoes each move, and repeats it"])
def test_what_brings_no_new_choice_changes_nothing(rules, name):
    trick, rounds = TRICKS[name], links(bookish, rules)
    assert any(len(trick(link, None).line) > len(link.moves) for link in rounds)
    assert [account(link, trick) for link in rounds] == [*map(account, rounds)]


def test_a_card_moved_to_and_fro_adds_choices_but_no_stakes():
    plain = Link(5, 3, read_moves("AHF.2C2"))
    padded = plain._replace(moves=read_moves("AHF.AH3.AHF.2C2"))
    assert account(padded)[:2] == (5, account(plain).stakes)


@pytest.mark.parametrize("rules", [ONE, THREE])
@pytest.mark.parametrize("name", EARLY)
def test_quitting_early_gains_nothing(rules, name):
    rounds = links(bookish, rules)
    assert rate([account(link, TRICKS[name]) for link in rounds]) >= rate([*map(account, rounds)])


@pytest.mark.parametrize("name", [n for n in TRICKS if "stuck" in n or "restarts" in n])
def test_going_back_with_what_has_been_seen_wipes_out_no_loss(name):
    link = next(each for each in links(hasty, ONE) if not each.position().is_won)
    record = ended(TRICKS[name](link, hasty))
    steps = takewhile(lambda deed: isinstance(deed, Step), (deed for _, deed in record.line))
    quit_there = account(link._replace(moves=moves_of(steps)))
    assert GRADER.grade(choices(record), Cancel()).account.lost >= quit_there.lost > 0


def test_the_scale():
    def figure(share):
        return skill_of([Account(FEWEST_CHOICES, 1000, 1000 * share)]).figure

    assert [figure(n * HALF_SKILL) for n in (0, 1, 2)] == pytest.approx([100, 50, 25])


def test_too_few_choices_or_nothing_at_stake_gives_no_figure():
    assert skill_of([]) is skill_of([Account(FEWEST_CHOICES - 1, 900, 9)]) is None
    assert skill_of([Account(FEWEST_CHOICES, 0, 0)]) is None


@pytest.mark.parametrize("rounds", [1, 5, RECENT])
def test_the_margin_holds_the_true_figure_about_19_times_in_20(rounds):
    rng = Random(1)

    def a_round():  # It loses 4 at one choice in eight, which makes for a skill of 50.
        return Account(60, 1200, 4 * sum(rng.random() < 1 / 8 for _ in range(60)))

    skills = [skill_of([a_round() for _ in range(rounds)]) for _ in range(300)]
    assert 0.9 < sum(each.low <= 50 <= each.high for each in skills) / 300 < 0.995


def test_the_trend_ends_at_the_last_round_and_forgets_old_ones():
    rounds = [Graded(n, n, Account(30, 600, 15 * (n < 100))) for n in range(100 + RECENT + 1)]
    points = trend_of(rounds, 50)
    assert 25 < len(points) <= 50 and points[-1][0] is rounds[-1]
    assert [round(points[at][1].figure) for at in (0, -1)] == [50, 100]
