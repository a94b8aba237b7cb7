import hashlib
from datetime import date, timedelta
from random import Random

import pytest

from klondike_qt.engine import deal
from klondike_qt.engine.rules import Rules
from klondike_qt.game.catalogue import BANDS, FIRST_DAY, daily_deal, pick_deal, table
from klondike_qt.solver import solve
from klondike_qt.solver.difficulty import rate

DAYS = 3653
# These are promised for ever. If this test fails, restore the table.
DAILY_CHECKSUMS = {
    1: "ecd08ca291afa8c206e72f2bd9019cf469649658e3044418e659028a058a3533",
    3: "5b5cfc8751a0514663140f18b4a10019e350e8d4348c5ce1dceaf8e145ff1beb",
}

pytestmark = pytest.mark.parametrize("draw", [1, 3])


def is_won_by_the_solver(number, draw):
    position = deal(number, draw)
    return position.after(solve(position, states=2_000_000).moves).is_won


def every_daily_deal(draw):
    return [daily_deal(FIRST_DAY + timedelta(days), draw) for days in range(DAYS)]


def test_the_daily_deals_never_change(draw):
    assert date(2026, 12, 1) == FIRST_DAY
    numbers = every_daily_deal(draw)
    assert len(set(numbers)) == DAYS
    assert hashlib.sha256(str(numbers).encode()).hexdigest() == DAILY_CHECKSUMS[draw]


def test_the_daily_deals_wrap_round_both_ways(draw):
    numbers = every_daily_deal(draw)
    assert daily_deal(FIRST_DAY + timedelta(DAYS), draw) == numbers[0]
    assert daily_deal(FIRST_DAY - timedelta(1), draw) == numbers[-1]
    assert {daily_deal(date.min, draw), daily_deal(date.max, draw)} <= set(numbers)


def test_daily_deals_can_be_won(draw):
    assert all(is_won_by_the_solver(number, draw) for number in every_daily_deal(draw)[::400])


@pytest.mark.parametrize("band", BANDS)
def test_a_deal_of_a_band_can_be_won_and_is_rated_so(band, draw):
    rng = Random(1)
    for number in (pick_deal(band, draw, rng) for _ in range(5)):
        assert is_won_by_the_solver(number, draw)
        assert rate(number, Rules.of(draw)) == band


def test_the_bands_are_large_spread_out_and_spoil_no_daily_deal(draw):
    rated = [number for band in BANDS for number in table(band, draw)]
    assert len(set(rated)) == len(rated) >= 4000
    assert set(rated).isdisjoint(every_daily_deal(draw))
    for band in BANDS:
        assert len(table(band, draw)) >= 0.15 * len(rated)
        assert {(number - 1) // 100_000 for number in table(band, draw)} == set(range(10))


def test_a_winnable_deal_comes_from_any_band(draw):
    rng = Random(1)
    picked = {pick_deal("winnable", draw, rng) for _ in range(60)}
    counts = [len(picked.intersection(table(band, draw))) for band in BANDS]
    assert all(counts)
    assert sum(counts) == len(picked)


def test_any_deal_comes_from_the_whole_million(draw):
    rng = Random(1)
    picked = {pick_deal("any", draw, rng) for _ in range(200)}
    assert {(number - 1) // 100_000 for number in picked} == set(range(10))
    assert len(picked.intersection(number for band in BANDS for number in table(band, draw))) < 20


def test_a_wrong_kind_or_mode_is_named(draw):
    with pytest.raises(ValueError, match="not 'fiendish'"):
        pick_deal("fiendish", draw, Random(1))
    with pytest.raises(ValueError, match=f"draw is 1 or 3, not {draw + 1}"):
        daily_deal(FIRST_DAY, draw + 1)
