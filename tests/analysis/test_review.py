from concurrent.futures import CancelledError
from random import Random

import pytest

from klondike_qt.analysis.judging import Fault, judge
from klondike_qt.analysis.review import review
from klondike_qt.engine import Link, Move, read_link
from klondike_qt.engine.moves import DRAW
from klondike_qt.engine.rules import Rules
from klondike_qt.engine.tables import fill_unknown
from klondike_qt.engine.views import views_along
from klondike_qt.solver import Cancel, Verdict, advise, solve
from klondike_qt.solver.fair.player import Player
from support.games import thrown_away


def reviewed(link, **options):
    *_, whole = review(link, Cancel(), **options)
    assert whole.done and [judged.move for judged in whole.judgements] == list(link.moves)
    return whole


def played(link, choose, count):
    for _ in range(count):
        if move := choose(link):
            link = link._replace(moves=(*link.moves, move))
    return link


def at_random(seed):
    rng = Random(seed)
    return lambda link: rng.choice(link.position().legal_moves() or [None])


def test_the_coachs_own_errors_are_not_held_against_someone_who_follows_it():
    start = Link.to_deal(5, Rules.VEGAS_3)
    whole = reviewed(played(start, lambda link: next(iter(advise(link).moves), None), 25))
    assert any(judged.cost >= 2 for judged in whole.judgements)
    assert ({judged.fault for judged in whole.judgements}, whole.accuracy) == ({None}, 1)


def test_drawing_past_every_card_in_vegas_is_blamed_with_a_better_move():
    link = Link(5, 1, (DRAW,) * 24, variant="vegas")
    whole = reviewed(link)
    faults = [(v, j) for v, j in zip(views_along(link), whole.judgements, strict=False) if j.fault]
    assert faults and whole.accuracy < 0.9
    for view, judged in faults:
        assert judged.cost >= 10 and (judged.fault is Fault.BLUNDER) == (judged.cost >= 30)
        assert judged.better != DRAW and view.allows(judged.better)


@pytest.mark.parametrize("rules", Rules)
def test_shuffling_the_cards_unseen_at_a_move_never_changes_its_judgement(rules):
    link = played(Link.to_deal(7, rules), at_random(rules.value), 10)
    view = list(views_along(link))[-1]
    move = view.legal_moves()[0]
    judgements = set()
    for seed in range(3):
        table = fill_unknown(Link.to_table(view), Random(seed))._replace(moves=(move,))
        [judged] = reviewed(table, patience=0).judgements
        judgements.add(judged._replace(after=None))
    assert len(judgements) == 1


@pytest.mark.parametrize("rules", Rules)
def test_with_every_card_seen_losing_the_win_is_a_blunder_and_keeping_it_is_sound(rules):
    verdicts = []
    for number in range(1, 60):
        opening = Link.to_deal(number, rules).position()
        line = solve(opening, states=20_000).moves
        view = opening.after(line[: len(line) // 3])
        for move in view.legal_moves() if line else ():
            verdicts.append(solve(view.apply(move)).verdict)
            lost = verdicts[-1] is Verdict.UNWINNABLE
            assert judge(Player(rules, Cancel()), view, move).fault is (
                Fault.BLUNDER if lost else None
            )
        if len(set(verdicts)) == 2:
            return
    pytest.fail("no move that loses was met")


def test_the_losing_move_is_named_and_is_bad_luck_only_if_it_was_a_fair_choice():
    link = thrown_away()
    whole = reviewed(link)
    number, before, move, certain, fair, instead = whole.loss
    assert solve(before.after(instead)).verdict is Verdict.WINNABLE and instead[0] != move
    assert (solve(before).verdict, certain) == (Verdict.WINNABLE, True)
    assert solve(before.apply(move)).verdict is Verdict.UNWINNABLE
    assert not (fair and whole.judgements[number - 1].fault)
    in_plain_sight = Link.to_table(before)._replace(moves=(move,))
    assert not reviewed(in_plain_sight, as_written=True).loss.fair


def test_bad_luck_is_not_claimed_for_a_round_with_hardly_a_choice():
    few = read_link("klondike://deal/116?draw=3&moves=ADF.D.D.D.D.D.D.D.KS1.D")
    assert (reviewed(few).loss.number, reviewed(few).loss.fair) == (9, False)


def test_a_deal_that_could_never_be_won_is_known_first_and_has_no_losing_move():
    link = Link(8, 1, (DRAW,))
    assert next(review(link, Cancel())).deal is Verdict.UNWINNABLE
    assert reviewed(link)[2:4] == (Verdict.UNWINNABLE, None)


def test_a_cancelled_review_stops_and_is_not_done():
    cancel = Cancel()
    reviews = review(Link(1, 1, (Move.parse("AHF"), DRAW)), cancel)
    next(reviews)
    cancel.cancel()
    with pytest.raises(CancelledError):
        next(reviews)
