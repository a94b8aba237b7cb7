import random
import subprocess
import sys
from itertools import pairwise

import pytest

from klondike_qt.engine import Card, Link, Move, deal
from klondike_qt.engine.cards import DECK, UNKNOWN
from klondike_qt.engine.dead_ends import is_dead_end
from klondike_qt.engine.moves import DRAW, write_moves
from klondike_qt.engine.rules import Rules
from klondike_qt.engine.score import money
from klondike_qt.engine.views import view_of
from klondike_qt.solver import Cancel, Verdict, advise, solve
from klondike_qt.solver.fair import build
from klondike_qt.solver.fair.boards import lay_board, shows_a_card
from klondike_qt.solver.fair.effort import usual_effort
from klondike_qt.solver.fair.player import Player
from klondike_qt.solver.fair.searcher import ROOM, network, searcher_for
from support.following import follow
from support.tables import table

every_game = pytest.mark.parametrize("rules", Rules, ids=lambda rules: rules.value)


def opening(number, rules):
    return deal(number, rules.draw, rules.variant)


def filled(*columns, **rest):
    """A made-up table, with every card that it lacks unseen under its last column."""
    position = table(*columns, **rest)
    named = len(position.stock + position.waste + sum(position.columns, ())) + position.cards_home
    at = len(columns) - 1
    piles, face_down = list(position.columns), list(position.face_down)
    piles[at] = (UNKNOWN,) * (52 - named) + piles[at]
    face_down[at] += 52 - named
    return position._replace(columns=tuple(piles), face_down=tuple(face_down))


def worth(view, move):
    return Player(view.rules, Cancel()).worth(view, move)


def careless(position, rng, moves):
    for _ in range(moves):
        if legal := position.legal_moves():
            position = position.apply(rng.choice(legal))
    return position


@every_game
def test_advice_can_be_followed_to_the_end_from_any_table(rules):
    rng = random.Random(rules.value)
    for number, moves in ((2, 20), (3, 80)):
        start = careless(opening(number, rules), rng, moves)
        *turns, (end, _, last) = follow(start, recycled=moves > 50)
        assert (last.chance, last.money) == (end.is_won, money(end) if rules.for_money else None)
        if rules.passes is None:
            assert end.is_won or is_dead_end(end, end.cards_home)
        for _, view, advice in turns:
            assert 0 <= advice.chance <= 1
            shown = []
            for move in advice.moves:
                shown.append(shows_a_card(view, move))
                view = view.apply(move)
            assert not any(shown[:-1])
            assert shown[-1] or not advise(view).moves


@every_game
def test_advice_owes_nothing_to_unseen_cards_or_to_earlier_questions(rules):
    rng = random.Random(rules.value)
    turns = [turn for turn in follow(opening(4, rules)) if turn[1].has_unknown_cards]
    for position, view, advice in rng.sample(turns, 4):
        seen = {*view.stock, *view.waste, *sum(view.columns, ())}
        unseen = [c for c in DECK if c not in seen and c.rank > view.foundations[c.suit]]
        rng.shuffle(unseen)
        stock, *columns = (
            tuple(unseen.pop() if card is UNKNOWN else card for card in pile)
            for pile in (view.stock, *view.columns)
        )
        other = position._replace(stock=stock, columns=tuple(columns))
        searcher_for.cache_clear()
        assert advise(view_of(other, recycled=UNKNOWN not in view.stock)) == advice


def test_a_link_gives_only_the_cards_that_it_has_shown():
    link = Link(617, 3, (Move.parse("AHF"), DRAW))
    assert advise(link) == advise(view_of(link.position(), recycled=False))
    assert advise(link).chance < 1


@every_game
def test_with_every_card_named_the_advice_is_exact(rules):
    for number in range(1, 5):
        position = opening(number, rules)
        advice, winnable = advise(position), solve(position).verdict is Verdict.WINNABLE
        end = position.after(advice.moves)
        assert advice.chance == end.is_won == winnable
        assert advice.money == (money(end) if rules.for_money else None)


def test_exact_advice_can_be_followed_move_by_move():
    position = deal(1, 3)
    for _ in range(400):
        position = position.after(advise(position).moves[:1])
    assert position.is_won


def test_a_lost_vegas_table_is_played_for_the_most_cards():
    rng, lost = random.Random(1), 0
    for number in range(1, 9):
        position = opening(number, Rules.VEGAS_1)
        while len(position.stock) > 3:
            moves = [move for move in position.legal_moves() if move.to.is_foundation]
            position = position.apply(rng.choice([*moves, DRAW]))
        met, queue = {position}, [position]
        for then in queue:
            fresh = {then.apply(move) for move in then.legal_moves()} - met
            met |= fresh
            queue += fresh
            if len(met) > 1500:
                break
        else:
            lost += 1
            assert advise(position).money == max(map(money, met))
    assert lost >= 4


def test_a_named_face_down_card_is_used():
    advice = advise(filled("8S", "AD | 7H", "QC"))
    assert write_moves(advice.moves) == "7H1.ADF"


def test_a_card_unseen_in_the_waste_ends_the_line():
    view = filled("8S", "6C", waste="KD 7H", variant="vegas")
    last = (Card.parse("KD"), *view.columns[1][1:])
    view = view._replace(
        waste=(UNKNOWN, view.waste[1]), columns=(view.columns[0], last, *view.columns[2:])
    )
    assert write_moves(advise(view).moves) == "7H1"


def test_a_card_comes_down_to_carry_another():
    assert write_moves(advise(filled("6S", "4C", home="5H")).moves) == "5H1.4C1"


def test_a_card_that_can_be_turned_up_comes_before_a_look_at_the_stock():
    assert write_moves(advise(Link(617, 3)).moves) == "AHF"
    assert write_moves(advise(Link(617, 1)).moves) == "AHF"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"face_down": (0, 0, 2, 3, 4, 5, 6)}, "column 2 has a face-up card that is unknown"),
        ({"stock": (UNKNOWN,) * 23, "waste": (UNKNOWN,)}, "waste has a top card that is unknown"),
        ({"stock": (UNKNOWN,) * 23}, "52 cards"),
        ({"stock": (DECK[51],) * 24}, "52 cards"),
    ],
)
def test_an_impossible_view_is_refused(change, message):
    with pytest.raises(ValueError, match=message):
        advise(view_of(deal(1, 1), recycled=False)._replace(**change))


@every_game
def test_choices_and_worth_agree_with_the_advice(rules):
    for _, view, advice in list(follow(opening(5, rules)))[:-1:9]:
        found = Player(rules, Cancel()).choices(view)
        assert (found[0].moves[0], *found[0].prospect) == (advice.moves[0], *advice[1:])
        assert len({choice.moves[0] for choice in found}) == len(found)
        assert all(a.prospect.value >= b.prospect.value for a, b in pairwise(found))
        assert worth(view, advice.moves[0]).value == pytest.approx(found[0].prospect.value, abs=12)


def test_a_move_that_throws_a_card_away_is_worth_less():
    view = filled("8S", "KC", "KH", "KS", "2C", "2S", "6C", waste="7H", stock="KD", variant="vegas")
    assert worth(view, DRAW).money == -52 < worth(view, Move.parse("7H1")).money


@pytest.mark.parametrize(
    ("game", "least"),
    [("classic-1", 37), ("classic-3", 27), ("three-pass-1", 30), ("vegas-1", 9), ("vegas-3", 12)],
)
def test_each_shipped_network_sends_many_cards_home(game, least):
    rules = Rules(game)
    alone = build.kernel.Limit(*usual_effort(rules))
    practice = build.kernel.Practice(network(rules), alone, ROOM)
    views = (view_of(opening(number, rules), recycled=False) for number in range(1, 301))
    homes = [practice.play_out(lay_board(view), seed) for seed, view in enumerate(views)]
    assert sum(homes) / len(homes) > least


def test_uncompiled_it_plays_the_same_game():
    script = """if True:
        import sys
        if sys.argv[1] == "source":
            sys.modules["klondike_qt.solver.fair.kernel.compiled"] = None
        from klondike_qt.engine import Link, deal
        from klondike_qt.solver import advise
        from klondike_qt.solver.fair import build
        assert build.kernel.__name__.endswith(sys.argv[1])
        build.is_compiled = lambda: False
        for variant in ("classic", "vegas"):
            link = Link(2, 3, variant=variant)
            for _ in range(12):
                moves, chance, _ = advise(link)
                print(moves, round(chance, 9))
                link = link._replace(moves=link.moves + moves)
    """
    source, compiled = (
        subprocess.check_output([sys.executable, "-c", script, kind], text=True)
        for kind in ("source", "compiled")
    )
    assert source == compiled
    assert len(set(source.splitlines())) > 15
