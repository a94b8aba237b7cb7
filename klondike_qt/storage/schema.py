"""The stored format and its migrations. docs/storage.md describes both."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from klondike_qt.storage.trouble import DamagedError, NewerError, nonsense_as_damage

APPLICATION_ID = int.from_bytes(b"Klon")


def _format_1(db: sqlite3.Connection) -> None:
    # The indexes hold only valid results, so leaving out a bad one costs a query nothing.
    valid = """
        typeof(deal) = 'integer' AND deal >= 1 AND deal <= 1000000
        AND outcome IN ('W', 'L', 'A')
        AND typeof(ended_at) = 'integer'
        AND typeof(moves) = 'integer' AND moves >= 0
        AND typeof(seconds) = 'integer' AND seconds >= 0
        AND assisted IN (0, 1)"""
    for statement in f"""
        CREATE TABLE settings (name TEXT PRIMARY KEY, value) WITHOUT ROWID;
        CREATE TABLE rounds (
            id INTEGER PRIMARY KEY, seat INTEGER, shelved INTEGER, queue INTEGER,
            deal INTEGER, draw INTEGER, cursor INTEGER, seconds REAL,
            started INTEGER, played INTEGER, assisted INTEGER, outcome TEXT,
            daily TEXT, on_time INTEGER, beat_moves INTEGER, beat_seconds INTEGER
        );
        CREATE TABLE steps (
            round INTEGER, number INTEGER, moves TEXT, finish INTEGER,
            PRIMARY KEY (round, number)
        ) WITHOUT ROWID;
        CREATE TABLE results (
            number INTEGER PRIMARY KEY, round INTEGER UNIQUE, deal INTEGER, draw INTEGER,
            outcome TEXT, ended_at INTEGER, moves INTEGER, seconds INTEGER, assisted INTEGER,
            daily TEXT, on_time INTEGER, line BLOB
        );
        CREATE VIEW valid_results AS SELECT * FROM results WHERE {valid};
        CREATE INDEX results_in_order ON results (draw, number, outcome, ended_at) WHERE {valid};
        CREATE INDEX wins_by_seconds ON results (draw, seconds)
            WHERE outcome = 'W' AND assisted = 0;
        CREATE INDEX wins_by_moves ON results (draw, moves) WHERE outcome = 'W' AND assisted = 0;
        CREATE INDEX daily_wins ON results (draw, daily) WHERE outcome = 'W' AND daily IS NOT NULL
    """.split(";"):
        db.execute(statement)


# The nth makes format n from the one before. A released one never changes. None may commit,
# which rules out `executescript`.
MIGRATIONS: list[Callable[[sqlite3.Connection], None]] = [_format_1]

_PROBES = (
    "SELECT name, value FROM settings LIMIT 1",
    "SELECT id, seat, shelved, queue, deal, draw, cursor, seconds, started, played, assisted,"
    " outcome, daily, on_time, beat_moves, beat_seconds FROM rounds LIMIT 1",
    "SELECT round, number, moves, finish FROM steps LIMIT 1",
    "SELECT number, round, deal, draw, outcome, ended_at, moves, seconds, assisted, daily,"
    " on_time, line FROM valid_results LIMIT 1",
)


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def is_current(db: sqlite3.Connection) -> bool:
    return version_of(db) == len(MIGRATIONS)


def check_marks(application_id: int, version: int) -> None:
    if application_id != APPLICATION_ID or version < 1:
        raise DamagedError("not a Klondike data file")
    if version > len(MIGRATIONS):
        raise NewerError(f"format {version} > {len(MIGRATIONS)}")


def check(db: sqlite3.Connection, *, every_page: bool = False) -> None:
    """Raises unless this release can use the database, as it is or once migrated."""
    with nonsense_as_damage():
        check_marks(db.execute("PRAGMA application_id").fetchone()[0], version_of(db))
        for probe in _PROBES if is_current(db) else ():
            db.execute(probe).fetchall()
        if every_page and (fault := db.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
            raise DamagedError(fault)


def migrate(db: sqlite3.Connection) -> None:
    with transaction(db):
        for migration in MIGRATIONS[version_of(db) :]:
            migration(db)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
