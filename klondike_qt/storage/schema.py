"""Checks a database against its format, mends its schema, and brings it up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from klondike_qt.storage import formats
from klondike_qt.storage.trouble import DamagedError, NewerError, is_mistake

APPLICATION_ID = int.from_bytes(b"Klon")
_LAYOUT = "SELECT type, name, tbl_name, sql FROM sqlite_master"


@contextmanager
def transaction(db: sqlite3.Connection, kind: str = "IMMEDIATE") -> Iterator[None]:
    db.execute(f"BEGIN {kind}")
    with db:
        yield


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def check_marks(application_id: int, version: int) -> None:
    if application_id != APPLICATION_ID or version < 1:
        raise DamagedError("not a Klondike data file")
    if version > len(formats.MIGRATIONS):
        raise NewerError(f"format {version} > {len(formats.MIGRATIONS)}")


def check(db: sqlite3.Connection, *, every_page: bool = False) -> None:
    """Raises unless this release can use the database, as it is or once migrated."""
    check_marks(db.execute("PRAGMA application_id").fetchone()[0], version_of(db))
    if changed := _changed(db):
        raise DamagedError(f"the definition of {changed[0][1]} has changed")
    for part in (1,) if every_page else ("settings", "rounds", "steps"):
        if (fault := db.execute(f"PRAGMA integrity_check({part})").fetchone()[0]) != "ok":
            raise DamagedError(fault)
    db.execute("SELECT number FROM results NOT INDEXED LIMIT 1").fetchall()


def mend(db: sqlite3.Connection) -> None:
    """Writes the format's definitions over those that have changed. The rows stay as they are."""
    db.execute("PRAGMA writable_schema = ON")  # Which also lets a schema that is nonsense be read.
    if not (changed := _changed(db)):
        return
    put = "UPDATE sqlite_master SET type = ?1, name = ?2, tbl_name = ?3, sql = ?4"
    put += " WHERE name = ?2 OR sql IS ?4"
    missing = [row for row in changed if not db.execute(put, row).rowcount]
    if any(kind == "table" or not sql for kind, *_, sql in missing):
        raise DamagedError("a table is missing")
    db.execute("PRAGMA writable_schema = RESET")
    _changed(db)  # Raises if what is left is still nonsense.
    for statement in (*(sql for *_, sql in missing), "REINDEX"):
        db.execute(statement)
    shifted = "SELECT EXISTS (SELECT 1 FROM results) > EXISTS (SELECT 1 FROM valid_results)"
    if db.execute(shifted).fetchone()[0]:
        raise DamagedError("the results no longer fit their columns")


def migrate(db: sqlite3.Connection) -> None:
    if due := formats.MIGRATIONS[version_of(db) :]:
        with transaction(db):
            for migration in due:
                migration(db)
            db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            db.execute(f"PRAGMA user_version = {len(formats.MIGRATIONS)}")
        db.execute("VACUUM")


def _changed(db: sqlite3.Connection) -> list[tuple[str, ...]]:
    """The format's definitions that the database doesn't hold, letter for letter."""
    try:
        stored = db.execute(_LAYOUT).fetchall()
    except (UnicodeDecodeError, sqlite3.Error) as error:  # SQLite's message quotes the nonsense.
        if isinstance(error, UnicodeDecodeError) or is_mistake(error):
            raise DamagedError(str(error)) from error
        raise
    with closing(sqlite3.connect(":memory:")) as model:
        for migration in formats.MIGRATIONS[: version_of(db)]:
            migration(model)
        return [row for row in model.execute(_LAYOUT) if row not in stored]
