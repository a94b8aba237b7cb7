import pickle

import pytest

from klondike_qt.engine import Card, IllegalMoveError, Move, deal, read_link
from klondike_qt.engine.cards import COLUMNS, DECK, Pile
from klondike_qt.engine.moves import DRAW, write_moves
from klondike_qt.engine.places import best_places, is_safe, safe_moves
from support.cases import rows
from support.tables import table


def perft(position, depth):
    moves = position.legal_moves()
    return len(moves) if depth == 1 else sum(perft(position.apply(m), depth - 1) for m in moves)


@pytest.mark.parametrize("row", rows("deals"), ids=lambda row: row["deal"])
@pytest.mark.parametrize("draw", [1, 3])
def test_a_number_gives_its_layout(row, draw):
    position = deal(int(row["deal"]), draw)
    assert " / ".join(" ".join(map(str, cards)) for cards in position.columns) == row["columns"]
    assert " ".join(map(str, reversed(position.stock))) == row["stock"]


@pytest.mark.parametrize("number, draw", [(0, 1), (1_000_001, 1), (1, 2)])
def test_there_is_no_deal_outside_the_range(number, draw):
    with pytest.raises(ValueError, match="not"):
        deal(number, draw)


@pytest.mark.parametrize("row", rows("perft"), ids=lambda row: row["lines"])
def test_perft(row):
    assert perft(read_link(row["link"]).position(), int(row["depth"])) == int(row["lines"])


@pytest.mark.parametrize("row", rows("wins"), ids=lambda row: row["moves"])
def test_whole_games_win_on_their_last_move(row):
    link = read_link(row["link"])
    assert len(link.moves) == int(row["moves"])
    assert link.position().is_won
    assert not link._replace(moves=link.moves[:-1]).position().is_won
    assert str(link) == row["link"]


@pytest.mark.parametrize("row", rows("perft")[1::3], ids=lambda row: row["lines"])
def test_apply_takes_the_legal_moves_and_no_other(row):
    position = read_link(row["link"]).position()
    legal = position.legal_moves()
    for move in (Move(card, pile) for card in (*DECK, None) for pile in Pile):
        if move in legal:
            assert position.apply(move) != position
        else:
            with pytest.raises(IllegalMoveError):
                position.apply(move)


def test_a_position_survives_pickling():
    position = pickle.loads(pickle.dumps(deal(1, 1)))
    assert position.apply(Move.parse("AHF")) == deal(1, 1).apply(Move.parse("AHF"))


def test_with_stock_and_waste_empty_a_draw_is_no_move():
    assert not table("KS").allows(DRAW)


def test_best_places_run_from_the_foundation_through_the_columns():
    position = table("4H", "3S", "4D", home="2S")
    assert best_places(position, Card.parse("3S")) == [Pile.SPADES, COLUMNS[0], COLUMNS[2]]


def test_empty_columns_are_one_place_and_a_bottom_king_stays():
    position = table("KS", "2C | KH")
    assert best_places(position, Card.parse("KH")) == [COLUMNS[2]]
    assert best_places(position, Card.parse("KS")) == []


@pytest.mark.parametrize(
    "position, card, safe",
    [
        (table("2S", home="AS"), "2S", True),
        (table("3S", home="2S 2H AD"), "3S", False),
        (table("3S", home="2S 2H 2D"), "3S", True),
        (table(waste="AS"), "AS", True),
        (table(waste="AS", draw=3), "AS", False),
    ],
)
def test_safe_cards(position, card, safe):
    assert is_safe(position, Card.parse(card)) is safe


def test_safe_cards_follow_one_another_home():
    position = table("3H 2S", "2H | AS", "AH")
    assert write_moves(safe_moves(position)) == "AHF.ASF.2HF.2SF"
    assert write_moves(safe_moves(position, keep={Card.parse("AS")})) == "AHF"
