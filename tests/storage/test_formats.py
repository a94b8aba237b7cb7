import shutil
import sqlite3
from datetime import date
from pathlib import Path

import pytest

from klondike_qt.engine import Link
from klondike_qt.engine.links import Challenge
from klondike_qt.game.entries import Outcome
from klondike_qt.game.results import Statistics
from klondike_qt.game.saved import StoreError
from klondike_qt.game.settings import Settings
from klondike_qt.storage import backups, files, schema
from klondike_qt.storage.trouble import RepairKind, TroubleKind
from support.stores import (
    ONE,
    WINS,
    draw,
    everything,
    other_program,
    posix_only,
    sql,
    stored,
    unprivileged,
    win,
)

SAMPLES = Path(__file__).parent / "samples"
TODAY = len(schema.MIGRATIONS)
LAYOUT = "SELECT name, sql FROM sqlite_master ORDER BY name"


@pytest.mark.parametrize("version", range(1, TODAY + 1))
def test_a_file_of_each_format_still_opens(start, file, version):
    shutil.copy(SAMPLES / f"format-{version}.sqlite", file)
    game = start()
    store, round_ = game.store, game.round
    assert (store.trouble, store.repairs) == (None, [])
    assert game.settings == Settings(felt="blue", sound=True)
    assert round_.start == Link(617, 3)
    assert (round_.cursor, len(round_.steps), round_.seconds) == (2, 3, 42.5)
    assert (round_.challenge, round_.daily) == (Challenge(120, 300), date(2027, 1, 2))
    assert store.read_round(game.replaced.id).ending.outcome is Outcome.ABANDONED
    [(practice,)] = sql(file, "SELECT id FROM rounds WHERE kind = 'practice'")
    practice = store.read_round(practice)
    assert practice.steps[-1].finish
    assert store.statistics(ONE)[:12] == Statistics(1, 1, 0, 1, 0, 1, 1, 166, None, 0, 2, 1)[:12]
    assert store.history(ONE, 1, 1)[0].link() == WINS[0]
    assert store.daily_wins(ONE) == {date(2027, 1, 15): (True, practice.ending)}


def test_a_released_format_has_not_changed(start, file, tmp_path):
    start().store.close()
    sample = shutil.copy(SAMPLES / f"format-{TODAY}.sqlite", tmp_path / "sample")
    assert sql(file, LAYOUT) == sql(sample, LAYOUT)


def add_column(db):
    db.execute("ALTER TABLE results ADD COLUMN stars")


def fill_column(db):
    db.execute("UPDATE results SET stars = 5")


def fail(db):
    if db.execute("SELECT count(*) FROM results").fetchone()[0]:
        raise sqlite3.OperationalError("no way")


@pytest.fixture
def release(monkeypatch):
    today = schema.MIGRATIONS
    return lambda *more: monkeypatch.setattr(schema, "MIGRATIONS", [*today, *more])


def test_an_older_file_is_backed_up_then_migrated_in_order(evening, start, file, release):
    release(add_column, fill_column)
    assert stored(file.parent) == stored(file.parent) == evening
    assert sql(file, "SELECT stars FROM results") == [(5,)]
    assert sql(file, "PRAGMA user_version") == [(TODAY + 2,)]
    [backup] = file.parent.glob(f"backups/*-format-{TODAY}.sqlite")
    assert sql(backup, "PRAGMA user_version") == [(TODAY,)]


def test_a_failed_migration_changes_nothing(evening, start, file, release):
    before = file.read_bytes()
    release(add_column, fill_column, fail)
    game = start()
    win(game)
    game.store.retry()
    assert (game.store.trouble, game.store.repairs) == ((TroubleKind.OTHER, file, "no way"), [])
    game.store.close()
    assert (file.read_bytes(), len(backups.newest_first(file))) == (before, 2)
    release()
    assert stored(file.parent) == evening


def test_there_is_no_migration_without_a_backup(evening, start, file, release):
    shutil.rmtree(file.with_name("backups"))
    file.with_name("backups").write_text("in the way")
    release(add_column)
    game = start()
    assert game.store.trouble
    assert everything(game.store) == evening
    assert sql(file, "PRAGMA user_version") == [(TODAY,)]


@posix_only
def test_an_older_file_that_is_read_only_is_migrated_in_memory(evening, start, file, release):
    release(add_column)
    file.chmod(0o444)
    with unprivileged(file.parent):
        assert everything(start().store) == evening


def test_an_older_backup_is_migrated_when_restored(evening, start, file, release):
    release(add_column, fill_column)
    file.write_bytes(b"")
    assert everything(start().store) == evening
    assert sql(file, "SELECT stars FROM results") == [(5,)]


@pytest.mark.parametrize("killed", [False, True])
def test_a_newer_file_is_left_byte_for_byte(evening, start, file, killed):
    def contents():  # The -shm file is scratch: SQLite rebuilds it from the log.
        paths = [path for path in file.parent.rglob("*.*") if path.suffix != ".sqlite-shm"]
        return {path: path.read_bytes() for path in paths}

    if killed:  # Only the log says that it is newer.
        with other_program(file, f"PRAGMA user_version = {TODAY + 1}"):
            assert files.sidecar(file, "-wal").stat().st_size
    else:
        sql(file, f"PRAGMA user_version = {TODAY + 1}")
    before = contents()
    game = start()
    win(game)
    game.store.retry()
    game.store.back_up()
    with pytest.raises(StoreError):
        game.ledger.reset_statistics(ONE)
    assert (game.store.trouble[:2], game.store.repairs) == ((TroubleKind.NEWER, file), [])
    assert game.ledger.statistics(ONE).won == 1
    game.store.close()
    assert contents() == before


def test_a_newer_backup_is_neither_restored_nor_rotated_out(evening, start, file):
    [backup] = backups.newest_first(file)
    sql(backup, f"PRAGMA user_version = {TODAY + 1}")
    file.unlink()
    game = start()
    assert [repair.kind for repair in game.store.repairs] == [RepairKind.STARTED_AFRESH]
    for _ in range(backups.KEEP + 1):
        game.store.close()
        draw(game := start())
    assert backup.exists()
