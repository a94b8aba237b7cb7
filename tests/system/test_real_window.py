import os
import random
import shutil
import signal
import time
import zlib
from contextlib import closing
from functools import partial

import pytest

from klondike_qt.game.entries import Went
from klondike_qt.storage.store import SqliteStore
from support import stores
from support.desktop import KLONDIKE, until
from support.games import hurry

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
    until(lambda: desktop.title().endswith("Deal 617 – Classic, draw 3"))
    until(lambda: desktop.active_window() == desktop.window)


def test_twenty_launches_at_once_make_one_window(desktop):
    launches = [desktop.start(KLONDIKE) for _ in range(20)]
    until(lambda: sum(launch.poll() == 0 for launch in launches) == 19, seconds=120)
    assert len(until(desktop.windows)) == 1


@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])  # Windows can't even name the second.
def test_a_directory_copied_back_after_a_signal_loses_nothing(desktop, data_dir, tmp_path, name):
    ending = signal.Signals[name]
    game = desktop.launch("1", "--draw", "1")
    desktop.xdo("key d d")
    desktop.wait_for_position("klondike://deal/1?draw=1&moves=D.D")
    game.send_signal(ending)
    ended = game.wait(30), (data_dir / f"{stores.FILE}-wal").exists()
    assert ended == ((0, False) if ending is signal.SIGTERM else (-ending, True))

    elsewhere = stores.start(shutil.copytree(data_dir, tmp_path / "elsewhere"))
    assert elsewhere.round.cursor == 2
    stores.win(elsewhere)
    played = stores.everything(elsewhere.store)
    elsewhere.store.close()
    shutil.copytree(tmp_path / "elsewhere", data_dir, dirs_exist_ok=True)
    assert stores.stored(data_dir) == played


def lay_a_win_to_redo(data_dir):
    game, line = stores.start(data_dir), stores.WINS[0]
    game.open(line.start)
    game.round.record.add(Went(0))
    hurry(game, line.moves)
    game.rewind(len(line.moves) - 45)
    game.store.close()
    return game.round


def a_link_beyond(before, desktop):
    link = desktop.copy_position()
    return link.startswith(f"{before}.") and link


@pytest.mark.timeout(60 + 20 * KILLS)
def test_killed_at_random_moments_it_loses_no_step_and_counts_each_win_once(desktop, data_dir):
    """Keys redo a winning line, or draw. What the window has shown must be in the file."""
    dice, wins, round_ = random.Random(1), 0, None
    for _ in range(KILLS):
        if not round_ or round_.cursor == len(round_.steps):
            round_ = lay_a_win_to_redo(data_dir)
        key = "d" if dice.random() < 0.3 and round_.position.can_draw else "ctrl+y"
        game, before = desktop.launch(), str(round_.link())
        desktop.xdo("key " + f"{key} " * dice.randint(1, 30))
        shown = until(partial(a_link_beyond, before, desktop))
        keys = desktop.start("xdotool", "key", "--delay", "3", *[key] * 60)
        time.sleep(dice.uniform(0, 0.25))  # The moment of the kill, not a wait for anything.
        game.kill()
        game.wait()
        keys.wait()

        # A copy, so that it is the next launch that meets what the kill has left.
        left = shutil.copytree(data_dir, desktop.folder / "left")
        with closing(SqliteStore(left)) as store:
            round_, figures = store.load().round, store.statistics(stores.ONE)
            assert (store.repairs, store.trouble, list(left.glob("stale-*"))) == ([], None, [])
        shutil.rmtree(left)
        assert str(round_.link()).startswith(shown)
        wins += round_.position.is_won
        assert figures.won == figures.results == wins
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
        parts = stores.sql(data_dir / stores.FILE, "SELECT entries FROM records")
        return " ".join(zlib.decompress(part).decode() for (part,) in parts).split()

    to = "mousemove --window WINDOW"  # Weston goes by relative motion: a sweep finds the corner.
    until((data_dir / "backups").exists)
    until(lambda: "AHF" in line_after(f"{to} 1279 799 {to} 0 0 {to} 815 450 click 1"))
    until(lambda: "D" in line_after("key d"))
