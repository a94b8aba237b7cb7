import hashlib
from datetime import date, timedelta
from random import Random

import pytest

from klondike_qt.engine import deal
from klondike_qt.engine.rules import Rules
from klondike_qt.game.catalogue import BANDS, FIRST_DAY, daily_deal, difficulty_of, pick_deal, table
from klondike_qt.solver import solve
from klondike_qt.solver.rating.difficulty import rate

DAYS = 3653
# These are promised for ever. If this test fails, restore the table.
DAILY_CHECKSUMS = {
    1: "ecd08ca291afa8c206e72f2bd9019cf469649658e3044418e659028a058a3533",
    3: "5b5cfc8751a0514663140f18b4a10019e350e8d4348c5ce1dceaf8e145ff1beb",
}

every_game = pytest.mark.parametrize("rules", Rules)
classic_games = pytest.mark.parametrize("rules", [Rules.CLASSIC_1, Rules.CLASSIC_3])


def is_won_by_the_solver(number, rules):
    position = deal(number, rules.draw, rules.variant)
    return position.after(solve(position, states=5_000_000).moves).is_won


def every_daily_deal(rules):
    return [daily_deal(FIRST_DAY + timedelta(days), rules) for days in range(DAYS)]


def numbers_of(rules, *bands):
    return [int(number) for band in bands for number in table(band, rules)]


@every_game
def test_the_daily_deals_never_change(rules):
    assert date(2026, 12, 1) == FIRST_DAY
    numbers = every_daily_deal(rules)
    assert len(set(numbers)) == DAYS
    assert hashlib.sha256(str(numbers).encode()).hexdigest() == DAILY_CHECKSUMS[rules.draw]


@classic_games
def test_the_daily_deals_wrap_round_both_ways(rules):
    numbers = every_daily_deal(rules)
    assert daily_deal(FIRST_DAY + timedelta(DAYS), rules) == numbers[0]
    assert daily_deal(FIRST_DAY - timedelta(1), rules) == numbers[-1]
    assert {daily_deal(date.min, rules), daily_deal(date.max, rules)} <= set(numbers)


@classic_games
def test_daily_deals_can_be_won(rules):
    assert all(is_won_by_the_solver(number, rules) for number in every_daily_deal(rules)[::400])


@every_game
@pytest.mark.parametrize("band", BANDS)
def test_a_deal_of_a_band_can_be_won_and_is_rated_so(band, rules):
    rng = Random(1)
    for number in (pick_deal(band, rules, rng) for _ in range(4)):
        assert is_won_by_the_solver(number, rules)
        assert rate(number, rules) == difficulty_of(number, rules) == band


@every_game
def test_a_deal_in_no_table_has_no_difficulty(rules):
    assert difficulty_of(daily_deal(FIRST_DAY, rules), rules) is None


@every_game
def test_the_bands_are_large_spread_out_and_spoil_no_daily_deal(rules):
    rated = numbers_of(rules, *BANDS)
    assert len(set(rated)) == len(rated) >= 2000
    assert set(rated).isdisjoint(every_daily_deal(rules))
    for band in BANDS:
        assert len(numbers_of(rules, band)) >= 0.15 * len(rated)
        assert {(number - 1) // 100_000 for number in numbers_of(rules, band)} == set(range(10))


@every_game
def test_a_winnable_deal_comes_from_any_band(rules):
    rng = Random(1)
    picked = (pick_deal("winnable", rules, rng) for _ in range(40))
    assert {difficulty_of(number, rules) for number in picked} == set(BANDS)


@classic_games
def test_any_deal_comes_from_the_whole_million(rules):
    rng = Random(1)
    picked = {pick_deal("any", rules, rng) for _ in range(200)}
    assert {(number - 1) // 100_000 for number in picked} == set(range(10))
    assert len(picked.intersection(numbers_of(rules, *BANDS))) < 20


def test_a_wrong_kind_is_named():
    with pytest.raises(ValueError, match="not 'fiendish'"):
        pick_deal("fiendish", Rules.CLASSIC_1, Random(1))
