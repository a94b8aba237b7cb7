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
    path.parent.mkdir(parents=True, exist_ok=True)
    candidates = backups.newest_first(path)
    kind, db = RepairKind.MENDED, _sound_copy(path, mend=True)
    if not db:
        kind, db = RepairKind.RESTORED, next(filter(None, map(_sound_copy, candidates)), None)
    if not db:
        kind, db = RepairKind.STARTED_AFRESH, stand_in(None)
    draft = path.with_name("draft.tmp")
    with closing(db), files.drafting(draft):
        with closing(files.connect(draft, "mode=rwc")) as target:
            files.copy(db, target)
            target.execute("PRAGMA journal_mode = WAL")
            schema.check(target)
        aside = files.set_aside(path, "damaged")
        files.put_in_place(draft, path)
    return Repair(kind, aside, cause) if aside or candidates else None


def stand_in(path: Path | None) -> sqlite3.Connection:
    """A database in memory, with what can be read of a file that can't be opened for play."""
    with suppress(*FAILURES):
        if path and (db := _sound_copy(path)):
            return db
    db = files.connect(None)
    schema.migrate(db)
    return db


def _sound_copy(path: Path, mend: bool = False) -> sqlite3.Connection | None:
    """In memory and in the current format. None if the file is missing, damaged or newer."""
    db = files.connect(None)
    try:
        files.check_header(path)
        with closing(files.connect_untouched(path, with_log=not stale_log.is_stale(path))) as file:
            files.copy(file, db)
        if mend:
            schema.mend(db)
        schema.check(db, every_page=True)
        schema.migrate(db)
    except FAILURES as error:
        db.close()
        if is_damage(error) or isinstance(error, NewerError | FileNotFoundError):
            return None
        raise
    return db
