"""The chance is held to what the exact solver can win."""

from itertools import permutations
from random import Random

import pytest

from klondike_qt.analysis.hints import hints
from klondike_qt.engine import Link, read_link
from klondike_qt.engine.cards import UNKNOWN
from klondike_qt.engine.rules import Rules
from klondike_qt.engine.tables import fill_unknown
from klondike_qt.engine.views import views_along
from klondike_qt.solver import Cancel, Verdict, advise, solve
from klondike_qt.solver.fair.arrangements import arranged, unseen_cards
from klondike_qt.solver.fair.blocks import is_blocked
from klondike_qt.solver.fair.effort import usual_effort
from klondike_qt.solver.fair.player import Player
from support.cases import rows
from support.weak_play import weak_deal


def last_view(link):
    return list(views_along(link))[-1]


def share_won(view):
    tables = [arranged(view, cards) for cards in permutations(unseen_cards(view))]
    return sum(solve(table).verdict is Verdict.WINNABLE for table in tables) / len(tables)


@pytest.mark.parametrize("row", rows("ceilings"), ids=lambda row: row["link"][11:22])
def test_no_chance_is_above_the_share_that_can_be_won(row):
    link, share = read_link(row["link"]), int(row["winnable"]) / int(row["arrangements"])
    assert share / 4 <= advise(link).chance <= share
    assert all(hint.is_lost == (share == 0) for hint in hints(last_view(link), Cancel()))


def test_with_more_unseen_cards_a_sample_keeps_the_chance_near_the_share():
    tried = 0
    for row in rows("ceilings")[:-1]:
        views = [
            view for view in views_along(read_link(row["link"])) if len(unseen_cards(view)) == 7
        ]
        for view in views[-1:]:
            tables = (fill_unknown(Link.to_table(view), Random(n)).position() for n in range(60))
            lost = sum(
                solve(table, states=20_000).verdict is Verdict.UNWINNABLE for table in tables
            )
            assert advise(view).chance <= 1 - lost / 60 + 0.2
            tried += lost > 30
    assert tried >= 5


def test_in_vegas_a_blocked_table_is_not_paid_as_a_win():
    link = read_link(rows("ceilings")[-2]["link"])
    view = last_view(link)._replace(variant="vegas", pass_number=1)
    advice = advise(view)
    assert advice.chance == 0 and 5 * view.cards_home - 52 <= advice.money < 150


@pytest.mark.parametrize("rules", Rules, ids=lambda rules: rules.value)
def test_a_table_that_is_called_blocked_is_lost(rules):
    """With some of its cards hidden, and so whatever those are."""
    blocked = 0
    for number in range(1, 400):
        rng = Random(number)
        position = weak_deal(number, rules, rng.randrange(4) * 12 * (number % 8 == 0)).position()
        hidden = {*rng.sample(position.stock, min(len(position.stock), 5))}
        for cards, down in zip(position.columns, position.face_down, strict=True):
            hidden |= {card for card in cards[:down] if rng.random() < 0.1}
        view = position._replace(
            stock=without(position.stock, hidden),
            columns=tuple(without(cards, hidden) for cards in position.columns),
        )
        if is_blocked(view):
            blocked += 1
            other = fill_unknown(Link.to_table(view), rng).position()
            assert solve(position).verdict is solve(other).verdict is Verdict.UNWINNABLE
    assert blocked


def without(cards, hidden):
    return tuple(UNKNOWN if card in hidden else card for card in cards)


def test_play_is_steered_away_from_a_blocked_table():
    link = next(read_link(row["link"]) for row in rows("ceilings") if "/779086/" in row["link"])
    view = list(views_along(link))[85]
    blind = Player(view.rules, Cancel(), usual_effort(view.rules)._replace(steering=0))
    assert share_won(view.after(blind.best_line(view))) < share_won(view.after(advise(view).moves))
