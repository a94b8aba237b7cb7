import random

import pytest

from klondike_qt.engine import Position, deal, read_link
from klondike_qt.engine.cards import DECK
from klondike_qt.engine.finish import finish_line
from klondike_qt.engine.moves import DRAW, write_moves
from support.cases import rows
from support.tables import table


def can_finish_by_trying_everything(position):
    seen, waiting = {position}, [position]
    while waiting:
        position = waiting.pop()
        if position.is_won:
            return True
        moves = [move for move in position.legal_moves() if not move.to.is_column]
        new = set(map(position.apply, moves)) - seen
        seen |= new
        waiting += new
    return False


def assert_finishes(position, line):
    for move in line:
        assert not move.to.is_column
        if move == DRAW:
            ready = [m.card for m in position.legal_moves() if m.to.is_foundation]
            assert ready in ([], list(position.waste[-1:]) if position.draw == 3 else [])
        position = position.apply(move)
    assert position.is_won


@pytest.mark.parametrize("row", rows("finish"), ids=lambda row: row["kind"])
def test_reference_cases(row):
    link = read_link(row["link"])
    position = deal(link.deal, link.draw).after(link.moves)
    line = finish_line(position)
    assert (line is not None) == (row["finish"] == "yes")
    if line:
        assert_finishes(position, line)


def test_low_cards_go_first():
    position = table("KC QD", "KD QC JH", "KH QS", "KS QH", home="JC JD TH JS")
    assert write_moves(finish_line(position)) == "JHF.QCF.QDF.QHF.QSF.KCF.KDF.KHF.KSF"


def test_a_won_round_has_nothing_to_finish():
    assert finish_line(table(home="KC KD KH KS")) is None


def test_draw_3_endings_agree_with_trying_everything():
    rng = random.Random(1)
    offered = 0
    for _ in range(150):
        cards = rng.sample(DECK[36:], 16)
        drawn = rng.randrange(13)
        columns = (*((card,) for card in cards[12:]), (), (), ())
        stock, waste = tuple(cards[drawn:12]), tuple(cards[:drawn])
        position = Position(3, stock, waste, (9,) * 4, columns, (0,) * 7)
        line = finish_line(position)
        assert (line is not None) == can_finish_by_trying_everything(position)
        if line:
            assert_finishes(position, line)
            offered += 1
    assert 15 < offered < 135
