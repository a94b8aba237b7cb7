import os

import pytest

from klondike_qt.engine import Move
from klondike_qt.engine.moves import DRAW
from klondike_qt.game.clock import Clock
from klondike_qt.storage.store import SqliteStore
from support.games import case, line, new_game, play

DAY = 86_400


def test_the_clock_runs_only_in_play():
    game = new_game()
    run = game.clock.run
    run(game, 10)
    game.play(DRAW)
    run(game, 3)
    for hold in (game.set_paused, game.set_away):
        hold(True)
        run(game, 10)
        hold(False)
    game.undo()
    run(game, 2)
    assert game.round.seconds == 5


def test_no_move_is_made_while_paused():
    game = new_game(str(case("finish", finish="yes")))
    game.undo()
    game.redo()
    before = line(game)
    game.set_paused(True)
    for command in (game.undo, game.finish, game.send_safe_cards):
        command()
    assert not game.play(game.position.legal_moves()[0])
    assert line(game) == before


def test_sleep_and_jumps_of_the_system_clock_leave_the_time_alone():
    game = new_game("klondike://deal/1?moves=D")
    game.clock.run(game, 3)
    game.clock.calendar -= 400 * DAY
    game.clock.now += 3600  # Asleep, on a system whose monotonic clock counts that.
    game.tick()
    game.clock.run(game, 2)
    assert game.round.seconds == 5


def test_the_clock_is_saved_as_it_runs(data_dir):
    game = new_game("klondike://deal/1?moves=D", SqliteStore(data_dir))
    game.clock.run(game, 29)
    assert SqliteStore(data_dir).load().round.seconds > 29 - 10


def test_a_round_past_ten_thousand_moves_plays_saves_and_undoes(data_dir):
    game = new_game("1", SqliteStore(data_dir))
    play(game, ".".join("D" * 10_050))
    game.store.close()
    game = new_game("", SqliteStore(data_dir))
    game.undo()
    game.play(Move.parse("AHF"))
    assert game.round.now.moves == 10_050


def test_no_move_is_made_with_the_clock_standing():
    game = new_game()
    game.set_away(True)
    game.play(DRAW)
    assert game.clock_running


@pytest.mark.skipif(os.name != "posix", reason="Windows takes its zone from elsewhere")
def test_the_date_follows_the_time_zone_as_it_changes(monkeypatch):
    clock = Clock(wall=lambda: 1_798_200_000.0)  # Noon on 25 December, at Greenwich.
    with monkeypatch.context() as patch:
        days = []
        for zone in ("AAA+13", "BBB0", "CCC-13"):
            patch.setenv("TZ", zone)
            days.append((clock.today().day, clock.seconds_to_midnight() // 3600))
    clock.today()
    assert days == [(24, 1), (25, 12), (26, 23)]
