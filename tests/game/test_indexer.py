"""Which rounds are reviewed, when they are reviewed again, and what is stored."""

import shutil
from collections import deque
from concurrent.futures import CancelledError

import pytest

from klondike_qt.analysis.review import review
from klondike_qt.engine import Link
from klondike_qt.engine.moves import read_moves
from klondike_qt.game import grading, indexer
from klondike_qt.game.entries import Mark
from klondike_qt.game.events import Arrival
from klondike_qt.game.indexer import Indexer
from klondike_qt.game.standing import Standing
from klondike_qt.solver import Cancel
from klondike_qt.solver.fair.version import COACH_VERSION
from klondike_qt.storage import digests, grade_rows
from klondike_qt.storage.store import SqliteStore
from support.dialogs import record
from support.games import new_game, play, play_to
from support.stores import FILE, ONE, THREE, merge, sql
from support.weak_play import weak_deal
from support.workers import SlowWorker


@pytest.fixture
def game(data_dir):
    game = new_game("", SqliteStore(data_dir))
    yield game
    game.store.close()


def end(game, deal=5, moves="2C2.6S7", rules=THREE):
    play_to(game, Link.to_deal(deal, rules)._replace(moves=read_moves(moves)))
    round_id = game.round.id
    game.new_deal()
    return round_id


def begin(game, on_news=lambda: None):
    it = Indexer(game.store, worker := SlowWorker(), on_news)
    it.work()
    return it, worker


def index(game):
    """Gives how many rounds it went through."""
    news = []
    it, worker = begin(game, lambda: news.append(1))
    worker.answer()
    assert not it.working
    return len(news)


def counted(game, rules=THREE):
    return [each.account.choices for each in Standing.of(game.store, rules).graded]


def test_a_round_is_reviewed_once_and_that_is_no_help(game, data_dir):
    link = weak_deal(4, THREE, 30)
    play_to(game, link)
    assert index(game) == 0  # It has not ended.
    game.new_deal()
    assert Standing.of(game.store, THREE).due == 1
    assert (index(game), index(game), Standing.of(game.store, THREE).due) == (1, 0, 0)
    (whole,) = deque(review(link, Cancel()), maxlen=1)
    (result,) = game.store.history(THREE, 0, 9)
    assert result.accuracy == pytest.approx(whole.accuracy)
    assert result.ending.mark is Mark.CLEAN and not game.store.was_helped(4)
    versions = "SELECT coach FROM reviews UNION ALL SELECT DISTINCT coach FROM judgements"
    assert sql(data_dir / FILE, versions) == [(COACH_VERSION,)] * 2


def test_a_costly_choice_is_kept_with_its_position_and_a_better_line(game):
    round_id = end(game)
    index(game)
    stop = game.store.charges([round_id])[-1]
    assert (stop.habit, stop.before, stop.played) == ("gave-up", "2C2.6S7", "")
    assert stop.cost == stop.figure > 5 and stop.better
    Link(5, 3, read_moves(f"{stop.before}.{stop.better}")).position()


def test_the_newest_go_first_and_only_the_latest_are_reviewed(game):
    ids = [end(game, n, "D", (ONE, THREE)[n % 2]) for n in range(1, 4)]
    assert [due for due, _ in game.store.ungraded(COACH_VERSION)] == ids[::-1]
    record(game, "L" * (grade_rows.LATEST - 1), THREE)  # With no record, as earlier releases left.
    assert [due for due, _ in game.store.ungraded(COACH_VERSION)] == [ids[2], ids[1]]
    assert (index(game), counted(game)) == (2, [2])


def test_a_new_coach_reviews_again_and_the_old_figures_are_not_used(game, monkeypatch):
    round_id = end(game)
    index(game)
    charges = game.store.charges([round_id])
    assert game.store.graded(THREE, COACH_VERSION + 1) == ([], 1)
    monkeypatch.setattr(indexer, "COACH_VERSION", COACH_VERSION + 1)
    assert (index(game), index(game), game.store.charges([round_id])) == (1, 0, charges)


def test_reviewing_again_keeps_the_digest(game, data_dir, monkeypatch):
    monkeypatch.setattr(digests, "WORTH_KEEPING", 1)
    end(game)
    for version in (1, 2):
        monkeypatch.setattr(indexer, "COACH_VERSION", version)
        assert index(game) == 1 and sql(data_dir / FILE, "SELECT count(*) FROM digests") == [(1,)]


def test_a_round_that_is_brought_back_is_reviewed_when_it_ends_again(game):
    end(game)
    index(game)
    game.bring_back()
    assert (counted(game), index(game)) == ([], 0)
    play(game, "AHF")
    game.new_deal()
    assert (counted(game), index(game), counted(game)) == ([], 1, [4])


def test_a_grade_of_a_record_that_has_since_grown_is_not_kept(game):
    end(game)
    _, worker = begin(game)
    game.bring_back()
    play(game, "AHF")
    game.new_deal()
    worker.answer()
    assert (counted(game), index(game), counted(game)) == ([], 1, [4])


def test_a_reset_hides_skill_and_its_undoing_needs_no_review(game):
    end(game)
    index(game)
    game.ledger.reset_statistics(THREE)
    assert counted(game) == []
    game.ledger.undo_reset(THREE)
    assert counted(game) == [3]


def test_cards_seen_in_another_game_or_an_earlier_release_spoil_choices(game):
    end(game, moves="2C2", rules=ONE)
    end(game, moves="AHF.2C2.6S7")
    record(game, "L", ONE, line="AHF")  # Deal 1, where that turns up a card.
    end(game, 1, "D.D", ONE)
    index(game)
    assert (counted(game, ONE), counted(game)) == ([2], [2])


def test_nothing_counts_after_show_me_how(game):
    play_to(game, Link(5, 3, read_moves("2C2")))
    round_id = game.round.id
    game.practise(game.round.link(), Arrival.SHOWING)
    game.resume(round_id)
    play(game, "6S7.AHF")
    game.new_deal()
    assert (index(game), counted(game)) == (1, [1])


def test_a_merge_brings_rounds_to_review_and_may_spoil_later_ones(game, tmp_path):
    other = new_game("", SqliteStore(tmp_path / "other"))
    end(other, moves="2C2")
    other.store.close()
    game.clock.calendar += 60
    end(game, moves="AHF.2C2.6S7")
    end(game, 6, "D")
    assert (index(game), counted(game)) == (2, [4, 2])
    merge(game, tmp_path / "other" / FILE)
    assert (index(game), counted(game)) == (2, [2, 2, 2])
    merge(game, tmp_path / "other" / FILE)
    assert index(game) == 0


def test_work_that_was_stopped_goes_on_from_where_it_was(game, monkeypatch):
    judged, judge, cancel = [], grading.judge, Cancel()

    def judge_two(player, view, move):
        if len(judged) == 2:
            cancel.cancel()
        found = judge(player, view, move)
        judged.append(str(move))
        return found

    monkeypatch.setattr(grading, "judge", judge_two)
    end(game, moves="AHF.2C2.6S7")
    it, worker = begin(game)
    with pytest.raises(CancelledError):
        worker.waiting[0][0](cancel)
    it.rest()
    assert not (it.working or worker.waiting)
    it.work()
    worker.answer()
    assert (judged, counted(game)) == (["AHF", "2C2", "6S7"], [4])


def test_with_no_coach_it_tries_once_and_the_next_start_carries_on(game, damaged_weights):
    end(game), end(game, 6, "D")
    it, worker = begin(game)
    worker.answer()
    it.work()
    assert (it.without_coach, it.working, worker.waiting) == ({THREE}, False, [])
    assert Standing.of(game.store, THREE).due == 2


@pytest.mark.parametrize(
    ("damage", "counts"),
    [
        ("UPDATE records SET entries = x'00'; DELETE FROM reviews", []),
        ("UPDATE rounds SET entries = NULL WHERE state = 'over'", []),
        ("UPDATE reviews SET stakes = 'many'", [3]),
        ("UPDATE reviews SET lost = -1", [3]),
    ],
)
def test_damage_costs_one_more_review(game, data_dir, tmp_path, damage, counts):
    end(game)
    index(game)
    game.store.close()
    copy = shutil.copytree(data_dir, tmp_path / "copy")
    for statement in damage.split(";"):
        sql(copy / FILE, statement)
    again = new_game("", SqliteStore(copy))
    assert (index(again), index(again), counted(again), again.store.repairs) == (1, 0, counts, [])
    again.store.close()


def test_a_fault_is_raised_once_and_the_other_rounds_are_reviewed(game, monkeypatch):
    end(game), end(game, 6, "D")
    _, worker = begin(game)
    with monkeypatch.context() as patch:
        patch.setattr(grading, "judge", None)
        with pytest.raises(TypeError):
            worker.answer()
    worker.answer()
    assert (counted(game), index(game)) == ([3], 0)
