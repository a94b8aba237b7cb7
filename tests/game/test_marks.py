"""Records and scores, and how help counts against them."""

import pytest

from klondike_qt.engine import Link
from klondike_qt.engine.moves import DRAW
from klondike_qt.engine.rules import Rules
from klondike_qt.game.catalogue import table
from klondike_qt.game.entries import Mark
from klondike_qt.game.events import Notice
from klondike_qt.game.results import Records
from klondike_qt.storage.store import SqliteStore
from support.games import auto_move, case, new_game, play, win

ONE = Rules.CLASSIC_1


@pytest.mark.parametrize("seconds, bonus", [(5, 23_333), (60, 11_666)])
def test_a_win_adds_its_time_bonus(seconds, bonus):
    game = new_game()
    win(game, seconds=seconds)
    assert game.round.ending.score == game.round.now.points + bonus
    assert game.ledger.statistics(ONE).high_score == game.round.ending.score


def test_winning_again_after_undo_changes_nothing():
    game = new_game()
    link = win(game)
    recorded, counted = game.round.ending, game.ledger.statistics(ONE)
    game.rewind(0)
    game.clock.run(game, 5)
    game.ledger.note_help(game.round.start)
    play(game, ".".join("D" * 25))
    for move in link.moves:
        auto_move(game, move)
    assert (game.round.ending, game.round.mark) == (recorded, Mark.CLEAN)
    game.undo()
    game.new_deal()
    assert game.ledger.statistics(ONE) == counted


def test_a_won_deal_played_again_can_set_records():
    game = new_game()
    win(game, seconds=60)
    assert game.records == Records(True, True, True)
    game.restart()
    win(game, seconds=50)
    assert game.records == Records(best_time=True, high_score=True)
    assert game.ledger.statistics(ONE)[:2] == (2, 2)


def test_help_with_a_deal_marks_its_later_rounds_in_every_game(data_dir):
    link = case("wins")
    game = new_game(str(link.deal), SqliteStore(data_dir))
    game.ledger.note_help(game.round.start)
    assert (game.told[-1], game.round.mark) == (Notice.MARK, Mark.HELPED)
    game.new_deal()
    game.ledger.reset_statistics(ONE)
    game.store.close()
    game = new_game("", SqliteStore(data_dir))
    win(game)
    figures = game.ledger.statistics(ONE)
    assert (game.round.mark, game.records) == (Mark.HELPED, Records())
    assert (figures.won, figures.clean_wins, figures.streak) == (1, 0, 1)
    assert figures.best_seconds is figures.fewest_moves is figures.high_score is None
    for rules in Rules:
        game.open(Link.to_deal(link.deal, rules))
        assert game.round.mark is Mark.HELPED
        game.open(Link.to_deal(link.deal + 1, rules))
        assert game.round.mark is Mark.CLEAN


def test_help_in_practice_marks_the_round_that_waits():
    game = new_game("klondike://deal/1?moves=D")
    game.open(Link(1, 3, (DRAW, DRAW), variant="vegas"))
    game.ledger.note_help(game.round.start)
    game.resume(game.previous.id)
    assert game.round.mark is Mark.HELPED


@pytest.mark.parametrize(
    "then, mark",
    [
        ("", Mark.ASSISTED),
        ("undo", Mark.HELPED),
        ("undo move", Mark.HELPED),
        ("undo redo", Mark.ASSISTED),
        ("move undo undo", Mark.ASSISTED),
        ("auto undo undo", Mark.ASSISTED),
        ("restart", Mark.ASSISTED),
    ],
)
def test_one_auto_move_is_forgiven_only_if_undone_at_once(then, mark):
    game = new_game()
    game.ledger.note_help(game.round.start)
    others = {"move": lambda: game.play(DRAW), "auto": lambda: auto_move(game, DRAW)}
    for name in ("auto", *then.split()):
        (others.get(name) or getattr(game, name))()
    assert game.round.mark is mark


def test_a_rated_deal_carries_its_difficulty_to_its_result():
    game = new_game(table("hard", ONE)[0])
    play(game, "D")
    game.new_deal()
    assert game.ledger.statistics(ONE).by_difficulty == {"hard": (0, 1)}
