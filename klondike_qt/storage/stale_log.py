"""Tells whether a `-wal` file belongs to the data file beside it.

SQLite replays any log over any file. So each run gives the file a new name in its `stamp`, and
every save repeats that name in the log. docs/storage.md has an example.
"""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from klondike_qt.storage import files, schema
from klondike_qt.storage.trouble import FAILURES, is_damage, is_mistake


def stamp(db: sqlite3.Connection) -> str:
    """Names the file anew. Returns the names that it may now have, for each save to repeat."""
    db.execute("UPDATE stamp SET names = ifnull(names, '') || ' ' || hex(randomblob(8))")
    held_up = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    return " ".join(_names(db) if held_up else _names(db)[-1:])


def is_stale(path: Path, options: str) -> bool:
    with closing(files.connect(path, files.WITHOUT_LOG)) as alone:
        try:
            with closing(files.connect(path, options)) as logged:
                if _belongs(alone, logged, files.sidecar(path, "-wal").stat().st_mtime):
                    return False
        except (*FAILURES, UnicodeDecodeError) as error:
            if isinstance(error, FAILURES) and not (is_damage(error) or is_mistake(error)):
                raise
        # A file that was killed while taking in its log is not whole without it.
        with suppress(*FAILURES):
            schema.check(alone, every_page=True)
            return True
    return False


def _names(db: sqlite3.Connection) -> list[str]:
    return str(db.execute("SELECT max(names) FROM stamp").fetchone()[0]).split()


def _belongs(alone: sqlite3.Connection, logged: sqlite3.Connection, logged_at: float) -> bool:
    before, after = schema.version_of(alone), schema.version_of(logged)
    if before == after > 1:
        return set(_names(alone)[-1:]) <= set(_names(logged))
    schema.check(logged, every_page=True)
    if before != after:
        return before < after  # The log holds a migration.
    # Format 1 has no stamp. But no round's clock runs back, and no result is later than its log.
    clocks = "SELECT id, seconds FROM rounds WHERE typeof(seconds) = 'real'"
    later = f"SELECT round FROM results WHERE ended_at >= {int(logged_at)}"
    ended = f"{later} EXCEPT SELECT id FROM rounds WHERE outcome IS NULL"
    seconds = dict(logged.execute(clocks))
    ran_back = any(time > seconds.get(id_, time) for id_, time in alone.execute(clocks))
    return not ran_back and set(alone.execute(later)) <= set(logged.execute(ended))
