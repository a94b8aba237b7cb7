"""A quick run of benchmarks/explanations.py, and proof that its checks can fail."""

from collections import Counter
from functools import cache
from random import Random

from claims import CHECKS, false_claims
from explanations import Said, in_hints, in_review

from klondike_qt.analysis import templates as say
from klondike_qt.analysis.comparing import why_worse
from klondike_qt.analysis.contrasts import Contrast
from klondike_qt.analysis.explanations import Explanation
from klondike_qt.analysis.plans import Plan
from klondike_qt.engine.position import positions_along
from klondike_qt.engine.rules import Rules
from klondike_qt.engine.views import views_along
from klondike_qt.solver import Cancel
from klondike_qt.solver.fair.player import Player
from klondike_qt.train.idling import straightened
from support.weak_play import weak_deal


@cache
def everything():
    found, rng = [], Random(1)
    for number, rules in enumerate(Rules, 1):
        link, player = weak_deal(number, rules, 60), Player(rules, Cancel())
        found += [*in_review(link), *in_hints(link, 3)]
        tables = zip(views_along(link), positions_along(link.opening(), link.moves), strict=True)
        for view, real in rng.sample(list(tables), 12):  # Few moves are costly, so fault them all.
            line = next(player.lines(view), ())
            for move in (each for each in view.legal_moves() if each not in line[:1]):
                why = why_worse(Contrast(view, move, line))
                found.append(Said("review", view, real, why, line, move))
    return found


def test_no_claim_is_false():
    assert len({claim.template for said in everything() for claim in said.why.claims}) > 20
    for said in everything():
        assert not false_claims(said.why, said.view, said.real, said.played), said


def told_of(view, line):
    plan = Plan(view, line)
    return [Explanation(tuple(claims)) for claims in map(plan.claims, plan.steps) if claims]


def test_a_line_that_wanders_is_told_truly():
    rng, told = Random(3), 0
    for view in dict.fromkeys(said.view for said in everything()):
        line, table = [], view
        while len(line) < 8 and (moves := [m for m in table.legal_moves() if m.card]):
            line.append(rng.choice(moves))
            if (table := table.apply(line[-1])).face_down != view.face_down:
                break
        assert all(why.cards for why in told_of(view, line))  # Circles and all.
        for why in told_of(view, straightened(view, tuple(line))):
            assert not false_claims(why, view, view), (view, line)
            told += 1
    assert told > 10


def test_a_claim_made_of_the_wrong_cards_is_caught():
    rng, caught = Random(2), Counter()
    for said in everything():
        seen = [card for column in said.view.columns for card in column[-1:]]
        for claim in (each for each in said.why.claims if each.card):
            wrong = claim._replace(card=rng.choice([card for card in seen if card != claim.card]))
            caught[bool(false_claims(Explanation((wrong,)), said.view, said.real))] += 1
    assert caught[True] > 9 * caught[False]


def test_every_sentence_has_a_check():
    templates = {
        text for name, text in vars(say).items() if name.isupper() and isinstance(text, str)
    }
    assert templates - CHECKS.keys() == {say.IN_STOCK}  # A peek's, which names nothing.
