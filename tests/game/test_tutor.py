from functools import partial

import pytest

from klondike_qt.analysis.judging import Judgement
from klondike_qt.analysis.review import review
from klondike_qt.engine import Link
from klondike_qt.engine.moves import DRAW
from klondike_qt.engine.verdicts import Prospect
from klondike_qt.game import tutor as tutoring
from klondike_qt.game.choices import choices
from klondike_qt.game.coach import Coach
from klondike_qt.game.entries import Mark, Step
from klondike_qt.game.events import Held, Judging, Notice, Played
from klondike_qt.game.hand import Hand
from klondike_qt.game.record import Record
from klondike_qt.game.tutor import TO_NOTICE, Tutor
from klondike_qt.solver import Cancel
from klondike_qt.solver.fair import weights
from klondike_qt.storage.store import SqliteStore
from support.games import case, line, new_game, play, waiting, with_two_places
from support.tutored import ACE_HOME, ACE_ON_WASTE, RIGHT_KING, TWO_KINGS, WRONG_KING, with_tutor
from support.workers import SlowWorker


class Lesson:
    def __init__(self, link=ACE_ON_WASTE, store=None):
        self.game, self.worker, self.spare_time = new_game("", store), SlowWorker(), SlowWorker()
        self.tutor = Tutor(self.game, self.worker, self.spare_time)
        with_tutor(self.game, link)
        self._start = len(link.moves)
        self.game.told.clear()

    @property
    def moves(self):
        """Those made since."""
        return self.game.round.link().moves[self._start :]

    def put(self, *moves):
        for move in moves:
            self.tutor.in_turn(partial(self.tutor.play, move), on_table=True)

    def play(self, move):
        self.game.clock.calendar += TO_NOTICE
        self.put(move)
        self.worker.answer()


@pytest.fixture
def costly(monkeypatch):
    """The moves that the tutor objects to, in place of its own judgement."""
    moves, figures = set(), (Prospect(0.6, None), *[Prospect(0.4, None)] * 2)

    def objection(view, move, cancel):
        return Judgement(move, *figures) if move in moves else None

    monkeypatch.setattr(tutoring, "_objection", objection)
    return moves


def test_a_costly_move_shows_no_card_and_leaves_no_step():
    lesson = Lesson(TWO_KINGS)
    game, before = lesson.game, lesson.game.position
    lesson.play(WRONG_KING)
    assert "king of diamonds" in str(lesson.tutor.held.judgement.why)
    assert game.position == before and not any(isinstance(e, Played) for e in game.told)
    assert lesson.tutor.take_back() and not lesson.tutor.held
    assert Step((WRONG_KING,)) not in [deed for _, deed in game.store.load().round.record.line]


def test_it_holds_just_the_moves_that_the_review_lists():
    link = TWO_KINGS._replace(moves=(*TWO_KINGS.moves, WRONG_KING, DRAW, DRAW, DRAW))
    lesson, held = Lesson(link.start), []
    for move in link.moves:
        lesson.play(move)
        held.append(lesson.tutor.held is not None)
        lesson.tutor.play_anyway()
    assert lesson.moves == link.moves and any(held) and not all(held)
    whole = next(each for each in review(link, Cancel()) if len(each.judgements) == len(held))
    assert held == [each.is_costly for each in whole.judgements]


def test_a_move_is_held_again_until_it_has_been_played_anyway():
    lesson = Lesson()
    for _ in range(2):
        lesson.play(DRAW)
        assert lesson.tutor.held and not lesson.moves
    lesson.tutor.play_anyway()
    lesson.game.undo()
    lesson.play(DRAW)
    assert lesson.moves == (DRAW,) and not lesson.tutor.held


def test_another_move_takes_the_held_one_s_place():
    lesson = Lesson(TWO_KINGS)
    lesson.play(WRONG_KING)
    lesson.play(RIGHT_KING)
    assert lesson.moves == (RIGHT_KING,) and not lesson.tutor.held


def test_after_time_to_think_no_move_waits():
    lesson = Lesson()
    lesson.spare_time.answer()
    lesson.put(ACE_HOME)
    assert lesson.moves == (ACE_HOME,)
    assert not any(isinstance(event, Judging) for event in lesson.game.told)


def test_input_keeps_its_order_behind_a_move_that_is_judged(costly):
    lesson = Lesson()
    lesson.put(ACE_HOME, DRAW, DRAW)
    lesson.tutor.in_turn(lesson.game.undo)
    lesson.put(DRAW, DRAW)
    assert not lesson.moves
    lesson.worker.answer()
    assert lesson.moves == (ACE_HOME, DRAW, DRAW, DRAW)


def test_a_hold_stops_the_play_that_was_to_follow_but_no_command():
    lesson, done = Lesson(), []
    lesson.put(DRAW, ACE_HOME)
    lesson.tutor.in_turn(lambda: done.append("command"))
    lesson.worker.answer()
    lesson.put(ACE_HOME)
    assert lesson.tutor.held.judgement.move == DRAW and not lesson.moves and done


@pytest.mark.parametrize("answered", [False, True])
@pytest.mark.parametrize("deed", ["undo", "new_deal", "restart", "pause"])
def test_a_move_is_dropped_when_the_table_changes_under_it(costly, deed, answered):
    lesson = Lesson()
    costly.update([DRAW] * answered)
    lesson.play(DRAW) if answered else lesson.put(DRAW)
    getattr(lesson.game, deed, partial(lesson.game.set_paused, True))()
    before = lesson.game.position
    lesson.worker.answer()
    lesson.tutor.play_anyway()
    assert lesson.game.position == before and not (lesson.tutor.held or lesson.tutor.judging)


def test_the_player_s_move_comes_before_an_auto_move_that_is_still_being_found():
    lesson, slow = Lesson(), SlowWorker()
    Coach(lesson.game, slow).auto_move()
    lesson.put(DRAW)
    slow.answer()
    lesson.worker.answer()
    assert not lesson.moves and isinstance(lesson.tutor.held, Held)


@pytest.mark.parametrize("held", [(), (0,), (1,)])
def test_a_second_click_tries_the_next_place(costly, held):
    link, card, moves = with_two_places()
    lesson = Lesson(link)
    hand = Hand(lesson.tutor)
    costly.update(moves[n] for n in held)
    for _ in moves:
        hand.play_best(card)
        lesson.worker.answer()
    assert lesson.moves == (moves[held != (1,)],)
    lesson.tutor.play_anyway()
    assert lesson.moves == (moves[1],)


def test_with_no_weights_it_says_so_and_leaves_and_the_move_is_played(monkeypatch, tmp_path):
    monkeypatch.setattr(weights, "shipped", lambda _: tmp_path / "missing.weights")
    lesson = Lesson()
    lesson.put(DRAW, DRAW)
    lesson.worker.answer()
    assert lesson.moves == (DRAW, DRAW) and not lesson.game.round.record.tutored
    assert lesson.game.told.count(Notice.NO_COACH) == 1


def test_without_the_tutor_nothing_is_judged():
    lesson = Lesson()
    lesson.tutor.dismiss()
    lesson.put(DRAW)
    assert lesson.moves == (DRAW,) and not (lesson.worker.waiting or lesson.spare_time.waiting)
    assert not lesson.game.store.load().round.record.tutored


def test_the_round_that_was_on_the_table_waits_and_the_next_deal_is_clean():
    game = new_game("klondike://deal/1?draw=1&moves=D")
    game.deal_with_tutor()
    assert (waiting(game), game.round.mark, line(game)) == ([1], Mark.HELPED, "")
    assert game.ledger.was_helped(game.round.start)
    game.new_deal()
    assert not game.round.record.tutored and game.round.mark is Mark.CLEAN


@pytest.mark.parametrize("link", [ACE_ON_WASTE, Link(7, 3, (DRAW,))], ids=["vegas", "classic"])
def test_it_stays_through_waiting_restart_and_a_kill(data_dir, link):
    game = Lesson(link, SqliteStore(data_dir)).game
    game.open(Link(2, 1))
    assert not game.round.record.tutored
    game.go_back()
    game.restart()
    again = SqliteStore(data_dir).load().round
    assert (again.start, again.record.tutored, again.mark) == (link.start, True, Mark.HELPED)


def test_it_stays_when_two_machines_have_played_on_apart():
    record = Lesson().game.round.record
    copies = [Record(record.opening, record.line) for _ in range(2)]
    for copy, move in zip(copies, (DRAW, ACE_HOME), strict=True):
        copy.add(Step((move,)))
    joined = copies[0].joined_with(copies[1])
    assert joined.tutored and joined.parted and not any(c.counts for c in choices(joined))


def test_no_choice_counts_for_skill_even_once_it_is_off():
    lesson = Lesson()
    lesson.tutor.dismiss()
    play(lesson.game, "ASF.D")
    lesson.game.restart()
    lesson.game.bring_back()
    made = choices(lesson.game.round.record)
    assert len(made) > 10 and not any(choice.counts for choice in made)


def test_a_win_is_no_first_try():
    game = new_game("")
    with_tutor(game, link := case("wins"))
    figures = game.ledger.statistics(link.rules)
    assert (figures.won, figures.clean_wins, figures.first_tries.won) == (1, 0, 0)
