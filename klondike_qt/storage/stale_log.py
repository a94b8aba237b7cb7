"""Tells whether a `-wal` file belongs to the data file beside it.

SQLite replays any log over any file. So each sitting gives the file a new name, its stamp, and
every save repeats that name in the log. docs/storage.md has an example.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

from klondike_qt.storage import files, schema
from klondike_qt.storage.trouble import FAILURES, is_damage, is_mistake


def stamp(db: sqlite3.Connection) -> str:
    """Names the file anew. Returns the names that this sitting's saves must repeat."""
    db.execute("UPDATE stamp SET names = ifnull(names, '') || ' ' || hex(randomblob(8))")
    held_up = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    return " ".join(_names(db) if held_up else _names(db)[-1:])


def is_stale(path: Path) -> bool:
    log = files.sidecar(path, "-wal")
    if not (log.exists() and log.stat().st_size):
        return False
    alone, logged = (files.connect_untouched(path, with_log=each) for each in (False, True))
    with closing(alone), closing(logged):
        try:
            schema.check(logged, every_page=schema.version_of(alone) == 1)
            if schema.version_of(alone) == 1:
                if not _is_ahead(alone, logged, log.stat().st_mtime):
                    return False
            elif set(_names(alone)[-1:]) <= set(_names(logged)):
                return False
        except FAILURES as error:
            if not (is_damage(error) or is_mistake(error)):
                raise
        try:  # A file that was killed while taking in its log is not whole without it.
            schema.check(alone, every_page=True)
        except FAILURES:
            return False
        return True


def _names(db: sqlite3.Connection) -> list[str]:
    return str(db.execute("SELECT max(names) FROM stamp").fetchone()[0]).split()


def _is_ahead(alone: sqlite3.Connection, logged: sqlite3.Connection, logged_at: float) -> bool:
    """Format 1 has no stamp. But no round's clock runs back, and no result outdates its log."""
    if schema.version_of(logged) > 1:
        return False
    clocks = "SELECT id, seconds FROM rounds WHERE typeof(seconds) = 'real'"
    later = "SELECT round FROM results WHERE ended_at >= ?"
    ended = f"{later} EXCEPT SELECT id FROM rounds WHERE outcome IS NULL"
    since, seconds = [int(logged_at)], dict(logged.execute(clocks))
    ran_back = any(time > seconds.get(id_, time) for id_, time in alone.execute(clocks))
    return ran_back or not set(alone.execute(later, since)) <= set(logged.execute(ended, since))
