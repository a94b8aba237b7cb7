import random

import pytest

from klondike_qt.engine import Position, deal, read_link
from klondike_qt.engine.cards import DECK
from klondike_qt.engine.finish import finish_line
from klondike_qt.engine.moves import DRAW, write_moves
from support.cases import rows
from support.late_games import limited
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


def test_finish_is_withdrawn_once_the_passes_left_are_too_few():
    position = table(waste="QS KS", home="KC KD KH JS")
    assert write_moves(finish_line(limited(position, 1))) == "D.D.QSF.D.KSF"
    assert finish_line(limited(position, 0)) is None


@pytest.mark.parametrize(
    ("draw", "recycles", "size"),
    [(3, None, 12), (3, 2, 9), (3, 1, 7), (3, 0, 4), (1, 1, 9), (1, 0, 5)],
)
def test_endings_agree_with_trying_everything(draw, recycles, size):
    rng = random.Random(1)
    offered = 0
    for _ in range(50):
        cards = rng.sample(DECK[48 - size :], size + 4)
        home = tuple(13 - sum(card.suit == suit for card in cards) for suit in range(4))
        drawn = rng.randrange(size + 1)
        columns = (*((card,) for card in cards[size:]), (), (), ())
        stock, waste = tuple(cards[drawn:size]), tuple(cards[:drawn])
        position = limited(Position(draw, stock, waste, home, columns, (0,) * 7), recycles)
        line = finish_line(position)
        assert (line is not None) == can_finish_by_trying_everything(position)
        if line:
            assert_finishes(position, line)
            offered += 1
    assert 5 <= offered <= 45
