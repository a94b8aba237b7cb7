import random
import subprocess
import sys
from concurrent.futures import CancelledError, ThreadPoolExecutor
from statistics import fmean
from threading import Event

import pytest

from klondike_qt.analysis.review import review
from klondike_qt.engine import Card, Link, Move, deal, read_link
from klondike_qt.engine.cards import DECK, UNKNOWN
from klondike_qt.engine.dead_ends import is_dead_end
from klondike_qt.engine.moves import DRAW, write_moves
from klondike_qt.engine.position import positions_along
from klondike_qt.engine.rules import Rules
from klondike_qt.engine.score import money
from klondike_qt.engine.views import view_of, views_along
from klondike_qt.solver import Cancel, Verdict, advise, solve
from klondike_qt.solver.fair import match
from klondike_qt.solver.fair.arrangements import unseen_cards
from klondike_qt.solver.fair.boards import shows_a_card
from klondike_qt.solver.fair.effort import Effort, usual_effort
from klondike_qt.solver.fair.player import Player
from klondike_qt.solver.fair.searcher import searcher_for
from support.cases import rows
from support.following import follow
from support.tables import table
from support.weak_play import weak_deal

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
    """Two rounds that have shown the same cards, each reviewed from its whole table."""
    link = weak_deal(4, rules, 14)
    start, view = link.opening(), list(views_along(link))[-1]
    unseen = unseen_cards(view)
    swaps = dict(zip(unseen, random.Random(rules.value).sample(unseen, len(unseen)), strict=True))
    stock, *columns = (
        tuple(swaps.get(card, card) for card in pile) for pile in (start.stock, *start.columns)
    )
    other = Link.to_table(start._replace(stock=stock, columns=tuple(columns)))
    assert other.opening() != start
    answers = []
    for each in (link, other._replace(moves=link.moves)):
        searcher_for.cache_clear()
        *_, found = review(each, Cancel(), patience=0)
        answers.append(found.judgements)
    assert answers[0] == answers[1] and len({each.after for each in answers[0]}) > 3
    assert advise(link) == advise(view)


@every_game
def test_a_waste_that_is_unseen_under_its_top_card_gets_advice(rules):
    for number in range(1, 9):
        position = weak_deal(number, rules, 8 + 5 * number).position()
        view = view_of(position, recycled=number % 2)
        view = view._replace(waste=(UNKNOWN,) * (len(view.waste) - 1) + view.waste[-1:])
        for moves in (advise(view).moves, *Player(rules, Cancel()).lines(view)):
            assert not any(map(shows_a_card, positions_along(view, moves), moves[:-1]))


def test_a_line_ends_where_the_waste_shows_a_card_though_a_safe_one_could_follow():
    view = filled("2C", "9H", waste="KD AC")
    column = (Card.parse("KD"), *view.columns[1][1:])
    view = view._replace(
        waste=(UNKNOWN, view.waste[1]), columns=(view.columns[0], column, *view.columns[2:]), draw=3
    )
    assert write_moves(advise(view).moves) == "ACF"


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


def test_a_card_goes_straight_home_and_not_by_way_of_a_column():
    position = filled("2H", "9S", waste="AC", draw=3)
    assert write_moves(advise(position).moves) == "ACF"


def test_a_safe_card_goes_home_before_a_look_at_the_stock():
    assert write_moves(advise(Link(617, 3)).moves) == "AHF"
    assert write_moves(advise(Link(617, 1)).moves) == "AHF"


def test_a_look_at_the_stock_comes_first_in_draw_3_and_in_draw_1_only_where_it_matters():
    def looks(draw):
        views = [view_of(deal(number, draw), recycled=False) for number in range(1, 61)]
        open_ = [view for view in views if any(move.to.is_column for move in view.legal_moves())]
        no_ace = [view for view in open_ if all(cards[-1].rank > 1 for cards in view.columns)]
        return fmean(advise(view).moves == (DRAW,) for view in no_ace)

    assert 0.1 < looks(1) < looks(3) and looks(3) > 0.6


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
def test_the_lines_begin_with_the_advice_and_each_with_another_move(rules):
    for _, view, advice in list(follow(opening(5, rules)))[:-1:9]:
        firsts = [line[0] for line in Player(rules, Cancel()).lines(view)]
        assert firsts[0] == advice.moves[0] and len(set(firsts)) == len(firsts)


def test_the_chance_foretells_the_result():
    """Better than the share won does, and without leaning either way."""
    rules = Rules.THREE_PASS_1
    player, cases = Player(rules, Cancel(), usual_effort(rules)._replace(depth=1)), []
    for number in range(40):
        views = [view for view, _ in match.follow(player, match.shuffled(rules, "test", number))]
        cases += [(player.forecast.prospect(view).chance, views[-1].is_won) for view in views[::25]]
    won = fmean(won for _, won in cases)
    assert 0.5 < won < 0.95 and abs(fmean(said for said, _ in cases) - won) < 0.12
    assert fmean((said - won) ** 2 for said, won in cases) < 0.75 * won * (1 - won)


def test_it_can_look_three_cards_ahead():
    rules = Rules.CLASSIC_3
    views = list(views_along(read_link(rows("ceilings")[5]["link"])))[-10::3]
    efforts = (Effort(200, 10, margin=9, depth=depth, surveys=10**6) for depth in (2, 3))
    two, three = (Player(rules, Cancel(), effort).searcher for effort in efforts)
    assert any(two.options(v, Cancel(), 3) != three.options(v, Cancel(), 3) for v in views)


def test_a_cancel_stops_a_search_that_would_never_end_and_spoils_no_later_one():
    rules, cancel, begun = Rules.CLASSIC_3, Cancel(), Event()
    view = view_of(opening(5, rules), recycled=True)
    endless = Effort(200, 10, margin=9, depth=9, surveys=2**31 - 1)
    player = Player(rules, cancel, endless)
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(lambda: (begun.set(), player.searcher.options(view, cancel, 9)))
        begun.wait()
        advise(Link(1, 1))  # Meanwhile the other search gets under way.
        cancel.cancel()
        assert isinstance(answer.exception(), CancelledError)
    after = player.searcher.options(view, Cancel(), 1)
    assert after == Player(rules, Cancel(), endless._replace(depth=1)).searcher.options(
        view, Cancel(), 1
    )


def test_a_move_that_throws_a_card_away_is_worth_less():
    view = filled("8S", "KC", "KH", "KS", "2C", "2S", "6C", waste="7H", stock="KD", variant="vegas")
    expected = Player(view.rules, Cancel()).forecast.expected
    assert expected(view, DRAW).money == -52 < expected(view, Move.parse("7H1")).money


@pytest.mark.parametrize(
    ("game", "least"),
    [("classic-1", 37), ("classic-3", 27), ("three-pass-1", 30), ("vegas-1", 9), ("vegas-3", 12)],
)
def test_each_shipped_network_sends_many_cards_home(game, least):
    rules = Rules(game)
    play_out, rng = Player(rules, Cancel()).searcher.play_out, random.Random(1)
    views = (view_of(opening(number, rules), recycled=False) for number in range(1, 301))
    homes = [play_out(view, rng.sample(unseen_cards(view), 45), Cancel()) for view in views]
    assert sum(homes) / len(homes) > least


def test_uncompiled_it_plays_the_same_game():
    """With a look-ahead too, though a small one."""
    script = """if True:
        import sys
        if sys.argv[1] == "source":
            sys.modules["klondike_qt.solver.fair.kernel.compiled"] = None
        from itertools import islice
        from klondike_qt.engine import deal
        from klondike_qt.solver import Cancel
        from klondike_qt.solver.fair import build
        from klondike_qt.solver.fair.effort import Effort
        from klondike_qt.solver.fair.match import follow
        from klondike_qt.solver.fair.player import Player
        assert build.kernel.__name__.endswith(sys.argv[1])
        for variant, turns in (("classic", 22), ("vegas", 6)):
            start = deal(2, 3, variant)
            player = Player(start.rules, Cancel(), Effort(10, 1, width=2, depth=1, samples=4))
            for view, move in islice(follow(player, start), turns):
                print(move, round(player.forecast.prospect(view).chance, 9))
    """
    source, compiled = (
        subprocess.check_output([sys.executable, "-c", script, kind], text=True)
        for kind in ("source", "compiled")
    )
    assert source == compiled
    assert len(set(source.splitlines())) > 15
