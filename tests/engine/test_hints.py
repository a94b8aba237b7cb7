import random

import pytest

from klondike_qt.engine import deal
from klondike_qt.engine.dead_ends import is_dead_end
from klondike_qt.engine.hints import Hinter
from klondike_qt.engine.moves import write_moves
from klondike_qt.engine.places import safe_moves
from klondike_qt.engine.progress import Progress
from klondike_qt.engine.reasons import reason_for
from support.tables import table


def hint(position):
    return write_moves(Hinter().hint(position, position.cards_home))


def follow_hints(position, progress=Progress(), safe_cards=False):  # noqa: B008
    """Each position on the way with its progress and line, the last with no line."""
    hinter, seen = Hinter(), set()
    while True:
        assert (position, progress.most_home, progress.brought_down) not in seen
        seen.add((position, progress.most_home, progress.brought_down))
        line = hinter.hint(position, progress.most_home)
        yield position, progress, line
        if not line:
            return
        position, progress = play(position, progress, line[:1])
        if safe_cards:
            position, progress = play(
                position, progress, safe_moves(position, keep=progress.brought_down)
            )


def play(position, progress, moves):
    for move in moves:
        before, position = position, position.apply(move)
        progress = progress.after(before, move, position)
    return position, progress


def with_hidden_cards_shuffled(position, rng):
    piles = list(zip(position.columns, position.face_down, strict=True))
    hidden = [card for column, down in piles for card in column[:down]]
    rng.shuffle(hidden)
    columns = ((*(hidden.pop() for _ in range(down)), *column[down:]) for column, down in piles)
    return position._replace(columns=tuple(columns))


def test_the_longest_pile_is_turned_first():
    assert hint(table("2C | 7H", "3C 4C | 7D", "8S", "AD")) == "7D3"


def test_a_column_is_emptied_only_for_a_king():
    assert hint(table("7H", "2C | 8S", "3C | KD", "5C", "5S", "JC", "JS")) == "7H2.KD1"
    assert hint(table("7H", "2C | 8S", "3C | TC", stock="9D")) == "D.9D3.8S3"


def test_a_card_that_may_be_wanted_is_not_rushed_home():
    position = table("9C | 6S 5H", "9S | 3D", stock="4C", home="4H")
    assert hint(position) == "D.4C1.3D1"


def test_a_safe_card_goes_home_before_a_draw():
    assert hint(table("9C | 3S 2H", "9S | 6D", "TC | 8H", stock="7C", home="AH")) == "2HF"


def test_an_ace_is_picked_up_on_the_way_through_the_stock():
    position = table("9S | 6D", "TC | 8H", stock="7C AD")
    hints = [line[0] for _, _, line in follow_hints(position) if line]
    assert write_moves(hints[:5]) == "D.ADF.D.7C2.6D2"


def test_in_draw_3_an_ace_waits_if_taking_it_would_hide_the_card_that_matters():
    position = table("9S | 6D", "TC | 8H", waste="AD", stock="QD QH 7C QS", draw=3)
    assert hint(position).startswith("D")


def test_a_card_comes_down_to_carry_another():
    assert hint(table("9C | 6S", "9S | 4C", home="5H")) == "5H1.4C1"


def test_a_win_has_no_hint():
    assert hint(table(home="KC KD KH KS")) == ""


@pytest.mark.parametrize("safe_cards", [False, True])
@pytest.mark.parametrize(("draw", "fewest_wins"), [(1, 14), (3, 6)])
def test_following_hints_ends_in_a_win_or_a_dead_end(draw, fewest_wins, safe_cards):
    wins = 0
    for number in range(1 + 25 * safe_cards, 26 + 25 * safe_cards):
        for position, progress, line in follow_hints(deal(number, draw), safe_cards=safe_cards):
            assert bool(line) != (position.is_won or is_dead_end(position, progress.most_home))
        wins += position.is_won
    assert wins >= fewest_wins


@pytest.mark.parametrize("draw", [1, 3])
def test_hints_take_over_from_careless_play(draw):
    rng = random.Random(draw)
    for number in range(1, 16):
        position, progress = deal(number, draw), Progress()
        for _ in range(150):
            moves = position.legal_moves()
            position, progress = play(position, progress, rng.sample(moves, min(1, len(moves))))
        *_, (position, progress, _) = follow_hints(position, progress, safe_cards=number % 2)
        assert position.is_won or is_dead_end(position, progress.most_home)


@pytest.mark.parametrize("draw", [1, 3])
def test_face_down_cards_change_neither_the_hint_nor_its_reason(draw):
    rng = random.Random(draw)
    for number in range(1, 5):
        for position, progress, _ in list(follow_hints(deal(number, draw)))[:-1:3]:
            other = with_hidden_cards_shuffled(position, rng)
            line = Hinter().hint(position, progress.most_home)
            assert Hinter().hint(other, progress.most_home) == line
            assert reason_for(other, line) == reason_for(position, line)


def test_one_hinter_serves_any_position_in_any_order():
    rounds = [*follow_hints(deal(1, 1)), *follow_hints(deal(2, 3))]
    random.Random(1).shuffle(rounds)
    hinter = Hinter()
    for position, progress, line in rounds:
        first = hinter.hint(position, progress.most_home)
        assert bool(first) == bool(line)
        assert hinter.hint(position, progress.most_home) == first
        position.after(first)
