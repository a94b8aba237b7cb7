from random import Random

import pytest

from klondike_qt.analysis.explanations import Claim, Explanation
from klondike_qt.engine.cards import COLUMNS, DECK, UNKNOWN
from klondike_qt.game.trial import Table
from klondike_qt.train.disguise import Disguise
from klondike_qt.train.marks import Mark, Outcome
from support.games import case
from support.puzzles import SHIFT


@pytest.mark.parametrize("seed", range(4))
def test_a_whole_win_plays_alike_in_disguise(seed):
    disguise, link = Disguise.at_random(Random(seed)), case("wins", 3)
    assert all(disguise.card(card).is_red != card.is_red for card in DECK)
    plain, shown = link.opening(), disguise.position(link.opening())
    assert all(one != other for one, other in zip(plain.face_down, shown.face_down, strict=True))
    for move in link.moves:
        assert set(map(disguise.undone.move, shown.legal_moves())) == set(plain.legal_moves())
        plain, shown = plain.apply(move), shown.apply(disguise.move(move))
    assert shown.is_won


def test_a_reason_follows_its_cards_and_unseen_ones_stay_unseen():
    disguise, table = Disguise.at_random(Random(0)), Table.at(SHIFT.link)
    shown = disguise.table(table).view
    assert sum(column.count(UNKNOWN) for column in shown.columns) == sum(table.view.face_down)
    for column in COLUMNS:
        claim = Claim("", table.view.cards(column)[-1], table.view.waste[-1], column, SHIFT.right)
        (claim,) = disguise.mark(Mark(Outcome.WRONG, why=Explanation((claim,)))).why.claims
        assert (claim.card, claim.other) == (shown.cards(claim.column)[-1], shown.waste[-1])
        shown.after(claim.line)
