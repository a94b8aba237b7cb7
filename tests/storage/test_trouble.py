import sqlite3
from contextlib import contextmanager, nullcontext

import pytest

from klondike_qt.storage import files
from klondike_qt.storage.merge import Brought
from klondike_qt.storage.trouble import TroubleKind
from support import stores
from support.stores import (
    ONE,
    abandon,
    draw,
    everything,
    facts,
    locked,
    no_room,
    other_program,
    posix_only,
    stored,
    tally,
    unprivileged,
    win,
)


@contextmanager
def with_mode(path, mode):
    before = path.stat().st_mode
    path.chmod(mode)
    try:
        yield
    finally:
        path.chmod(before)


def but_for_the_table(found):
    return found._replace(rounds=found.rounds[:-1])


def catches_up(game, directory):
    game.store.retry()
    assert (game.store.trouble, game.store.repairs) == (None, [])
    assert stored(directory) == everything(game.store)
    assert not list(directory.glob("damaged*"))


@pytest.mark.parametrize(
    ("kind", "obstacle"),
    [
        (TroubleKind.LOCKED, lambda file: other_program(file, "BEGIN IMMEDIATE")),
        pytest.param(TroubleKind.FULL, lambda file: no_room(), marks=posix_only),
    ],
)
def test_play_goes_on_through_trouble_and_saving_catches_up(evening, start, file, kind, obstacle):
    game, told = start(), []
    game.store.on_change = lambda: told.append(game.store.trouble and game.store.trouble[:2])
    game.new_deal()
    with obstacle(file):
        game.bring_back()
        assert tally(game) == (1, 0, 0)
        win(game)
        game.change(sound=True)
        game.store.retry()
        game.store.back_up()
        assert tally(game) == (2, 0, 0)
    catches_up(game, file.parent)
    assert told == [(kind, file), None]


def test_saving_never_waits_for_a_lock(start, monkeypatch):
    waits, connect = [], sqlite3.connect

    def watched(*arguments, **options):
        db = connect(*arguments, **options)
        wait = db.execute("PRAGMA busy_timeout").fetchone()[0]
        db.set_trace_callback(lambda statement: waits.append((statement, wait)))
        return db

    monkeypatch.setattr(sqlite3, "connect", watched)
    game = start()
    waits.clear()
    abandon(game)
    assert {wait for _, wait in waits} == {0}


def test_a_database_that_cannot_grow_keeps_a_win_whole_or_not_at_all(evening, start, file):
    game = start()
    game.store._file.db.execute("PRAGMA max_page_count = 1")
    while not game.store.trouble:
        before = everything(game.store)
        abandon(game)
    assert game.store.trouble.kind is TroubleKind.FULL
    kept = stored(file.parent)
    assert (kept.results, kept.rounds[-1]["id"]) == (before.results, before.rounds[-1]["id"])
    catches_up(game, file.parent)


def test_quitting_saves_what_was_waiting(start, file):
    game = start()
    with other_program(file, "BEGIN IMMEDIATE"):
        abandon(game)
    saved = everything(game.store)
    game.store.close()
    assert stored(file.parent) == saved


@posix_only
@pytest.mark.parametrize("killed", [False, True])
@pytest.mark.parametrize(
    ("kind", "obstacle"),
    [
        (TroubleKind.READ_ONLY, lambda file: with_mode(file.parent, 0o555)),
        (TroubleKind.READ_ONLY, lambda file: with_mode(file, 0o444)),
        (TroubleKind.FULL, lambda file: no_room()),
        (TroubleKind.LOCKED, locked),
    ],
)
def test_a_file_that_can_only_be_read_gives_its_round(evening, start, file, kind, obstacle, killed):
    felt = "red" if killed else "blue"
    if killed:
        with other_program(file, "UPDATE settings SET value = 'red' WHERE name = 'felt'"):
            files.sidecar(file, "-shm").unlink()
    with nullcontext() if obstacle is locked else unprivileged(file.parent):
        with obstacle(file):
            game = start()
            assert (facts(game.round), game.settings.felt) == (evening.rounds[-1], felt)
            abandon(game)
            game.store.retry()
            assert (game.store.trouble.kind, game.ledger.statistics(ONE).results) == (kind, 2)
        catches_up(game, file.parent)


@posix_only
def test_a_directory_that_cannot_be_made(data_dir):
    with unprivileged(data_dir):
        with with_mode(data_dir, 0o555):
            game = stores.start(data_dir / "klondike")
            win(game)
            assert game.store.trouble.kind is TroubleKind.READ_ONLY
        catches_up(game, data_dir / "klondike")
        game.store.close()


@posix_only
def test_a_first_run_on_a_full_disk_leaves_nothing_that_looks_damaged(start, data_dir):
    with no_room(5000):
        game = start()
        abandon(game)
        assert game.store.trouble.kind is TroubleKind.FULL
    assert not list(data_dir.iterdir())
    catches_up(game, data_dir)


@posix_only
def test_a_damaged_file_stays_put_until_there_is_room_to_mend_it(evening, start, file):
    file.write_bytes(b"junk")
    with no_room(5000):
        game = start()
        assert (game.store.trouble.kind, file.read_bytes()) == (TroubleKind.FULL, b"junk")
    game.store.retry()
    assert [repair.kind.name for repair in game.store.repairs] == ["RESTORED"]
    game.store.close()
    assert but_for_the_table(stored(file.parent)) == evening


def test_a_file_where_the_directory_should_be_is_named_as_the_cause(data_dir):
    (data_dir / "klondike").write_text("")
    game = stores.start(data_dir / "klondike")
    abandon(game)
    assert (game.store.trouble.kind, game.ledger.statistics(ONE).results) == (TroubleKind.OTHER, 1)
    assert game.store.trouble.detail


@contextmanager
def unreadable(file):
    with unprivileged(file.parent), with_mode(file, 0):
        yield


@posix_only
def test_a_start_with_the_file_out_of_reach_overwrites_nothing(evening, start, file):
    with unreadable(file):
        game = start()
        assert game.store.trouble
    game.store.retry()
    assert game.store.trouble is None
    game.store.close()
    assert but_for_the_table(stored(file.parent)) == evening


@posix_only
def test_play_with_the_file_out_of_reach_is_added_to_it(evening, start, file):
    with unreadable(file):
        game = start()
        game.change(sound=True)
        abandon(game)
        draw(game)
        game.ledger.note_help(game.round.start)
    newer = facts(game.round)
    game.store.retry()
    assert game.store.found == Brought(results=1, waiting=2, anything=True)
    assert tally(game) == (1, 0, 1)
    assert [facts(game.store.read_round(r.id)) for r in game.waiting()] == evening.rounds[::-1]
    game.store.close()

    game = start()
    assert everything(game.store).rounds == [*evening.rounds, newer]
    assert (game.settings.felt, game.settings.sound) == ("blue", True)
    assert game.ledger.was_helped(game.round.start)


@posix_only
def test_a_round_that_was_won_does_not_come_back_to_wait(start, file):
    win(game := start())
    game.store.close()
    with unreadable(file):
        game = start()
    game.store.retry()
    assert game.store.found == Brought(results=1, waiting=0, anything=True)
    assert (game.waiting(), tally(game)) == ([], (1, 0, 0))
