"""Finds something sound to play on when the data file is damaged, missing or out of reach."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from klondike_qt.storage import backups, files, schema, stale_log
from klondike_qt.storage.trouble import FAILURES, NewerError, Repair, RepairKind, is_damage


def replace(path: Path, cause: str) -> Repair | None:
    """Returns what to tell the player, which on a first run is nothing.

    The new file has opened before the old one moves, so this may fail or be killed at any point.
    """
    candidates = backups.newest_first(path)
    kind, db = RepairKind.MENDED, _sound_copy(path)
    if not db:
        db = next(filter(None, map(_sound_copy, candidates)), None)
        kind = RepairKind.RESTORED if db else RepairKind.STARTED_AFRESH
    with closing(db or stand_in(None)) as db, files.copying(db, path) as draft:
        draft.execute("PRAGMA journal_mode = WAL")
        aside = files.set_aside(path, "damaged")
    return Repair(kind, aside, cause) if aside or candidates else None


def stand_in(path: Path | None) -> sqlite3.Connection:
    """A database in memory, with what can be read of a file that can't be opened for play."""
    with suppress(*FAILURES):
        if path and (db := _sound_copy(path)):
            return db
    schema.migrate(db := files.connect(None))
    return db


def copy_in_memory(path: Path) -> sqlite3.Connection:
    """Mended, checked and migrated, with its log taken in. Nothing is written to the disk."""
    db = files.connect(None)
    try:
        files.check_header(path)
        logged = files.has_log(path) and not stale_log.is_stale(path, files.UNLOCKED)
        with closing(files.connect(path, files.UNLOCKED if logged else files.WITHOUT_LOG)) as file:
            file.backup(db)
        schema.mend(db)
        schema.check(db, every_page=True)
        schema.migrate(db)
    except BaseException:
        db.close()
        raise
    return db


def _sound_copy(path: Path) -> sqlite3.Connection | None:
    """None if the file is missing, newer or past mending."""
    try:
        return copy_in_memory(path)
    except FAILURES as error:
        if is_damage(error) or isinstance(error, NewerError):
            return None
        raise
