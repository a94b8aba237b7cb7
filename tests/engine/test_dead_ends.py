import random

import pytest

from klondike_qt.engine import deal, read_link
from klondike_qt.engine.dead_ends import is_dead_end
from klondike_qt.engine.moves import DRAW
from klondike_qt.engine.progress import Progress, makes_progress
from klondike_qt.engine.rules import Rules
from support.cases import rows
from support.late_games import limited
from support.tables import table


def play(position, moves, progress=Progress()):  # noqa: B008
    for move in moves:
        before, position = position, position.apply(move)
        progress = progress.after(before, move, position)
    return position, progress


def is_stuck_by_trying_everything(position, most_home):
    """None if there is too much to try."""
    seen, waiting = set(), [position]
    for position in waiting:
        for move in position.legal_moves():
            after = position.apply(move)
            if makes_progress(position, after, most_home):
                return False
            key = frozenset(after.columns), len(after.waste), after.pass_number
            if key not in seen:
                seen.add(key)
                waiting.append(after)
        if len(seen) > 400:
            return None
    return True


@pytest.mark.parametrize("row", rows("dead-ends"), ids=lambda row: row["kind"])
def test_reference_cases(row):
    link = read_link(row["link"])
    position, progress = play(deal(link.deal, link.draw), link.moves)
    assert is_dead_end(position, progress.most_home) == (row["dead_end"] == "yes")


def test_a_win_is_no_dead_end():
    assert not is_dead_end(table(home="KC KD KH KS"), 52)


def test_sending_a_card_back_home_is_no_progress():
    position = table("9C | 6S 5H", home="4H")
    assert not is_dead_end(position, most_home=4)
    assert is_dead_end(position, most_home=5)


def test_reaching_the_cap_is_no_dead_end(monkeypatch):
    monkeypatch.setattr("klondike_qt.engine.dead_ends.CAP", 1)
    assert not is_dead_end(table("9C | 6S 5H", home="4H"), most_home=5)


@pytest.mark.parametrize(("recycles", "is_stuck"), [(None, False), (1, False), (0, True)])
def test_a_card_deep_in_the_waste_is_a_way_on_only_with_a_pass_left(recycles, is_stuck):
    assert is_dead_end(limited(table("9C | 6S", waste="AH 9D"), recycles), 0) == is_stuck


def test_the_top_of_the_waste_still_plays_when_the_stock_is_spent():
    assert not is_dead_end(limited(table("9C | 6S", waste="9D AH"), 0), 0)


@pytest.mark.parametrize(("recycles", "is_seen"), [(None, False), (1, False), (0, True)])
def test_a_spent_stock_counts_as_seen(recycles, is_seen):
    assert Progress().has_seen_stock(limited(table(waste="AH 9D"), recycles)) == is_seen
    assert not Progress().has_seen_stock(limited(table(waste="AH", stock="9D"), recycles))


@pytest.mark.parametrize("rules", [rules for rules in Rules if rules is not Rules.THREE_PASS_3])
def test_careless_play_agrees_with_trying_everything(rules):
    rng = random.Random(rules.draw)
    verdicts = []
    for number in range(1, 16):
        position, progress = deal(number, rules.draw, rules.variant), Progress()
        for turn in range(400 if rules.passes is None else 180):
            moves = position.legal_moves() or [DRAW]
            if position.allows(move := rng.choice(moves)):
                position, progress = play(position, [move], progress)
            if turn % (80 if rules.passes is None else 30) == 29:
                expected = is_stuck_by_trying_everything(position, progress.most_home)
                assert expected in (None, is_dead_end(position, progress.most_home))
                verdicts.append(expected)
    assert min(verdicts.count(True), verdicts.count(False)) >= 5
