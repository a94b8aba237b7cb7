import os
import random
import time

import pytest

from klondike_qt.engine.moves import write_moves
from klondike_qt.storage.store import SqliteStore
from support.desktop import KLONDIKE, until

KILLS = int(os.environ.get("KILLS", "4"))


def test_play_copy_the_link_get_killed_and_carry_on(desktop):
    game = desktop.launch("1", "--draw", "1")
    desktop.xdo("windowsize --sync WINDOW 1280 800")
    stock, waste, five_of_clubs, ace_of_hearts = "115 160", "290 160", "990 470", "815 450"
    to = "mousemove --window WINDOW"
    desktop.wait_for_position("klondike://deal/1?draw=1")
    desktop.xdo(f"{to} {ace_of_hearts} click 1 {to} {stock} click 1")
    desktop.xdo(f"{to} {waste} mousedown 1 {to} 600 300 {to} {five_of_clubs} mouseup 1")
    desktop.xdo("key d 1 Up Right Return Return")
    link = "klondike://deal/1?draw=1&moves=AHF.D.4H6.D.ACF"
    desktop.wait_for_position(link)
    game.kill()
    game.wait()

    game = desktop.launch()
    desktop.wait_for_position(link)
    desktop.xdo("key u u u")
    desktop.wait_for_position("klondike://deal/1?draw=1&moves=AHF.D")
    desktop.xdo("key ctrl+q")
    assert game.wait(30) == 0


def test_a_second_launch_hands_over_its_link_and_raises_the_window(desktop):
    desktop.launch("1")
    desktop.xdo("windowminimize --sync WINDOW")
    assert desktop.start(KLONDIKE, "klondike://deal/617?draw=3").wait(60) == 0
    until(lambda: desktop.title().endswith("deal 617, draw 3"))
    until(lambda: desktop.active_window() == desktop.window)


def test_twenty_launches_at_once_make_one_window(desktop):
    launches = [desktop.start(KLONDIKE) for _ in range(20)]
    until(lambda: sum(launch.poll() == 0 for launch in launches) == 19, seconds=120)
    assert len(until(desktop.windows)) == 1


@pytest.mark.timeout(60 + 20 * KILLS)
def test_killed_at_random_moments_it_loses_no_step_and_counts_each_win_once(desktop, data_dir):
    """Auto move plays on and on. What the window has shown, by its link, must be in the file."""
    dice, wins = random.Random(1), 0
    for _ in range(KILLS):
        game = desktop.launch(*([] if data_dir.exists() else ["5"]))
        desktop.xdo("key a " * dice.randint(1, 30))
        shown = until(lambda: desktop.copy_position().partition("moves=")[2])
        keys = desktop.start("xdotool", "key", "--delay", "3", *"a" * 60)
        time.sleep(dice.uniform(0, 0.25))  # The moment of the kill, not a wait for anything.
        game.kill()
        game.wait()
        keys.wait()

        store = SqliteStore(data_dir)
        saved = store.load()
        round_ = saved.seats[1].round
        assert (store.repairs, store.trouble) == ([], None)
        assert write_moves(round_.link().moves).startswith(shown)
        wins += round_.position.is_won
        assert store.statistics(1).won == store.statistics(1).ended == wins
        if round_.position.is_won:
            saved.seats[1].round = type(round_)(5, 1)
            store.save(saved)
        store.close()
    print(f"{KILLS} kills, {wins} wins")


def test_it_starts_and_takes_input_on_wayland(desktop, data_dir):
    """Weston runs in a window of the X desktop, and passes real input on as Wayland events."""
    options = ["--backend=x11-backend.so", "--use-pixman", "--shell=kiosk-shell.so"]
    desktop.start("weston", *options, "--socket=table", "--width=1280", "--height=800")
    until((desktop.folder / "run" / "table").exists)
    desktop.window = until(desktop.active_window)
    wayland = ["env", "-u", "DISPLAY", "WAYLAND_DISPLAY=table", "QT_QPA_PLATFORM=wayland"]
    desktop.start(*wayland, KLONDIKE, "1")

    def line_after(words):
        desktop.xdo(words)
        store = SqliteStore(data_dir)
        round_ = store.load().seats[1].round
        return write_moves(round_.link().moves) if round_ else ""

    to = "mousemove --window WINDOW"  # Weston goes by relative motion: a sweep finds the corner.
    until((data_dir / "backups").exists)
    until(lambda: "AHF" in line_after(f"{to} 1279 799 {to} 0 0 {to} 815 450 click 1"))
    until(lambda: "D" in line_after("key d").split("."))
