"""The books are checked on a weak player's rounds, and against every card that could show."""

from itertools import pairwise
from statistics import fmean, pstdev

import pytest

from klondike_qt.analysis.books import Books
from klondike_qt.analysis.judging import MISTAKE, Judgement, judge
from klondike_qt.analysis.review import review
from klondike_qt.engine import Link
from klondike_qt.engine.moves import DRAW
from klondike_qt.engine.rules import Rules
from klondike_qt.engine.score import money
from klondike_qt.engine.verdicts import Prospect
from klondike_qt.engine.views import views_along
from klondike_qt.solver import Cancel
from klondike_qt.solver.fair.arrangements import just_shown, shown, unseen_cards
from klondike_qt.solver.fair.player import Player
from support.weak_play import weak_deal


@pytest.mark.parametrize("rules", Rules, ids=lambda rules: rules.value)
def test_the_books_balance_and_every_large_fall_is_luck_or_a_mark(rules):
    link = weak_deal(3, rules)
    whole = next(each for each in review(link, Cancel()) if each.judgements[len(link.moves) - 1 :])
    figure = whole.opening
    for judged, (view, after) in zip(whole.judgements, pairwise(views_along(link)), strict=True):
        assert judged.before == figure and 0 <= judged.after.chance <= 1
        assert judged.luck == 0 or after != view.apply(judged.move)
        assert (judged.cost >= MISTAKE) == bool(judged.fault)
        figure = judged.after
    paid = money(link.position()) if rules.for_money else 100 * link.position().is_won
    costs = sum(judged.cost for judged in whole.judgements)
    assert whole.opening.value - costs + whole.luck == pytest.approx(whole.left + paid)


@pytest.mark.parametrize("rules", [Rules.CLASSIC_1, Rules.CLASSIC_3, Rules.THREE_PASS_1])
def test_luck_averages_nothing_over_the_cards_that_could_show(rules):
    forecast, means, spreads = Player(rules, Cancel()).forecast, [], []
    for number in (1, 2, 3):
        link = weak_deal(number, rules)
        turns = zip(views_along(link), link.moves, strict=False)
        turning = [(v, move) for v, move in turns if move.card and just_shown(v.apply(move))]
        for view, move in turning[::2]:
            afters = [shown(view.apply(move), [card]) for card in unseen_cards(view)]
            figures = [forecast.prospect(after).value for after in afters]
            means.append(fmean(figures) - forecast.expected(view, move).value)
            spreads.append(pstdev(figures))
    assert len(means) >= 5 and fmean(spreads) > 4
    assert abs(fmean(means)) < 1


@pytest.mark.parametrize("error", [-20, 20])
def test_a_stray_sample_for_the_coachs_own_move_is_put_right_either_way(monkeypatch, error):
    view = next(views_along(Link.to_deal(5, Rules.VEGAS_3)))
    player = Player(view.rules, Cancel())
    before = player.forecast.prospect(view)
    stray = before._replace(money=before.money + error)
    monkeypatch.setattr(player.forecast, "expected", lambda *_: stray)
    monkeypatch.setattr(player, "best_move", lambda _: DRAW)
    judged = judge(player, view, DRAW)
    assert judged.before == judged.chosen == before


def entry(*points):
    return Judgement(DRAW, *(Prospect(each / 100, None) for each in points))


@pytest.mark.parametrize(
    ("earlier", "revised"),
    [
        # With no card shown yet, the opening was overrated.
        ([(70, 60, 60)], [(60, 50, 50)]),
        # An earlier gain is cancelled, and the luck since then stands.
        ([(30, 45, 45), (45, 45, 60)], [(30, 35, 35), (35, 35, 50)]),
        # What the gains can't cover comes off the last card's luck.
        ([(30, 34, 34), (34, 34, 60), (60, 60, 60)], [(30, 30, 30), (30, 30, 50), (50, 50, 50)]),
    ],
)
def test_a_second_look_revises_the_figures_that_led_to_it(earlier, revised):
    books = Books(entry(*earlier[0]).before, tuple(entry(*each) for each in earlier))
    opening, (*judgements, last) = books.with_entry(entry(50, 48, 48))
    assert [tuple(round(each.value) for each in j[1:4]) for j in judgements] == revised
    assert (opening, last) == (judgements[0].before, entry(50, 48, 48))
