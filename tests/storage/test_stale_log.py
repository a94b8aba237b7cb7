"""A data directory is copied back over one in which a kill left a `-wal` file."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from klondike_qt.storage import backups, files
from support import stores
from support.stores import RELEASE_1_0, abandon, draw, everything, sql, stored, tally, win

KILLED_AT = 1_800_000_000  # As in the samples.


def copy(source, target):
    """Of a game in play, this is what a kill would leave."""
    return shutil.copytree(source, target, dirs_exist_ok=True, copy_function=shutil.copy)


def play(directory, *doings):
    game = stores.start(directory)
    for do in doings:
        do(game)
    return game


def kill(game, directory):
    game.change(sound=not game.settings.sound)  # A result leaves the log empty.
    saved, left = everything(game.store), copy(directory, directory.with_name("left"))
    game.store.close()
    shutil.rmtree(directory)
    left.rename(directory)
    assert files.has_log(directory / stores.FILE)
    return saved


def quit_(game, directory):
    saved = everything(game.store)
    game.store.close()
    return saved


def long_play(game):
    """Long enough for SQLite to take its log in and begin it again."""
    draw(game, 400)


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


@pytest.fixture
def away(tmp_path):
    return tmp_path / "away"


@pytest.mark.parametrize("end", [quit_, kill])
@pytest.mark.parametrize("here", [draw, win, long_play])
@pytest.mark.parametrize("there", [draw, win])
def test_what_was_played_elsewhere_outlives_the_old_log(home, away, here, there, end):
    left = kill(play(home, abandon, here), home)
    game = play(copy(home, away))
    assert everything(game.store) == left
    game.new_deal()
    there(game)
    newer = end(game, away)
    assert stored(copy(away, home)) == newer


@pytest.mark.parametrize("there", [(), (win,)])
def test_a_copy_wins_whole_over_a_directory_that_has_gone_its_own_way(home, away, there):
    quit_(play(home, abandon), home)
    copied = quit_(play(copy(home, away), *there), away)
    kill(play(home, long_play, abandon), home)
    log = (home / f"{stores.FILE}-wal").read_bytes()
    assert stored(copy(away, home)) == copied
    assert [path.read_bytes() for path in home.glob("stale-*")] == [log]


def test_a_backup_can_be_copied_over_the_file_of_a_killed_game(home):
    game = play(home, abandon)
    backed_up = everything(game.store)
    backups.make(home / stores.FILE, game.store._file.db)
    win(game)
    kill(game, home)
    shutil.copy(backups.newest_first(home / stores.FILE)[0], home / stores.FILE)
    assert stored(home) == backed_up


def test_a_log_belongs_though_a_reader_kept_the_new_name_from_the_file(home):
    quit_(play(home, abandon), home)
    game = play(home)
    with closing(sqlite3.connect(home / stores.FILE, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM stamp").fetchall()
        win(game)
    assert kill(game, home) == stored(home)


@stores.posix_only
def test_a_stand_in_does_not_replay_the_old_log_either(home, away, data_dir):
    kill(play(home, draw), home)
    newer = quit_(play(copy(home, away), win), away)
    copy(copy(away, home), data_dir)
    (data_dir / stores.FILE).chmod(0o444)
    with stores.unprivileged(data_dir):
        store = play(data_dir).store
        assert (store.trouble.kind.name, everything(store)) == ("READ_ONLY", newer)


def leave_the_log_of_1_0(file):
    log = shutil.copy(RELEASE_1_0 / "killed.sqlite-wal", files.sidecar(file, "-wal"))
    os.utime(log, (KILLED_AT, KILLED_AT))


@pytest.fixture
def killed_1_0(file):
    shutil.copy(RELEASE_1_0 / "killed.sqlite", file)
    leave_the_log_of_1_0(file)


def test_the_log_of_release_1_0_is_taken_in(killed_1_0, start):
    game = start()
    assert str(game.round.link()) == "klondike://deal/11?draw=1&moves=D.D"
    assert (tally(game), game.store.repairs) == ((2, 0, 0), [])


@pytest.mark.parametrize("doings", [(), (draw,), (win,)])
def test_the_log_of_release_1_0_is_not_replayed_over_a_later_format(killed_1_0, file, doings):
    newer = quit_(play(file.parent, *doings), file.parent)
    leave_the_log_of_1_0(file)
    assert stored(file.parent) == newer


@pytest.mark.parametrize("played", ["rounds", "moves"])
def test_the_log_of_release_1_0_is_not_replayed_over_its_own_later_play(
    killed_1_0, file, away, played
):
    sql(file, "UPDATE rounds SET seconds = seconds + 1, cursor = 1")
    if played == "rounds":
        shutil.copy(RELEASE_1_0 / "klondike.sqlite", file)
    newer = stored(copy(file.parent, away))
    leave_the_log_of_1_0(file)
    assert stored(file.parent) == newer
