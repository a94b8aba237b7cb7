"""The stored format: its migrations, and the check and mending of a database against it."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from klondike_qt.storage import digests, format_3, round_rows
from klondike_qt.storage.trouble import DamagedError, ForeignError, NewerError, is_mistake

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


def _format_2(db: sqlite3.Connection) -> None:
    valid = """
        typeof(deal) = 'integer' AND deal >= 1 AND deal <= 1000000
        AND outcome IN ('W', 'L', 'A') AND mark IN ('clean', 'helped', 'assisted')
        AND typeof(ended_at) = 'integer' AND typeof(score) IN ('integer', 'null')
        AND typeof(moves) = 'integer' AND moves >= 0
        AND typeof(seconds) = 'integer' AND seconds >= 0 AND lapsed IN (0, 1)"""
    # `stamp` comes first, to take the page that held format 1's rounds. Any log that release 1.0
    # left behind then spoils the stamp, and is seen not to belong.
    for statement in f"""
        PRAGMA legacy_alter_table = ON;
        DROP VIEW valid_results;
        ALTER TABLE rounds RENAME TO old_rounds;
        ALTER TABLE steps RENAME TO old_steps;
        ALTER TABLE results RENAME TO old_results;
        CREATE TABLE stamp (names TEXT, saves INTEGER);
        CREATE TABLE rounds (
            id INTEGER PRIMARY KEY, list TEXT, place INTEGER, start TEXT, cursor INTEGER,
            seconds REAL, left_at INTEGER, difficulty TEXT, daily TEXT, for_streak INTEGER,
            practice INTEGER, started INTEGER, played INTEGER, helped INTEGER, assisted INTEGER,
            was_stuck INTEGER, beat_moves INTEGER, beat_seconds INTEGER, beat_helped INTEGER,
            outcome TEXT, end_moves INTEGER, end_seconds INTEGER, score INTEGER, mark TEXT
        );
        CREATE TABLE steps (
            round INTEGER, number INTEGER, moves TEXT, finish INTEGER, auto INTEGER,
            PRIMARY KEY (round, number)
        ) WITHOUT ROWID;
        CREATE TABLE results (
            number INTEGER PRIMARY KEY, round INTEGER, game TEXT, deal INTEGER, ended_at INTEGER,
            outcome TEXT, moves INTEGER, seconds INTEGER, score INTEGER, mark TEXT, daily TEXT,
            for_streak INTEGER, difficulty TEXT, lapsed INTEGER, accuracy REAL, line BLOB
        );
        CREATE TABLE helped (game TEXT, deal INTEGER, PRIMARY KEY (game, deal)) WITHOUT ROWID;

        INSERT INTO stamp VALUES (hex(randomblob(8)), 0);
        INSERT INTO steps SELECT *, 0 FROM old_steps;
        INSERT INTO results SELECT number, round, 'classic-' || draw, deal, ended_at, outcome,
            moves, seconds, NULL, CASE assisted WHEN 0 THEN 'clean' WHEN 1 THEN 'assisted' END,
            daily, on_time, NULL, 0, NULL, line FROM old_results;
        INSERT OR IGNORE INTO helped
            SELECT 'classic-' || draw, deal FROM old_results WHERE assisted = 1
            UNION SELECT 'classic-' || draw, deal FROM old_rounds WHERE assisted = 1;
        INSERT INTO rounds SELECT id,
            CASE WHEN queue = -1 THEN 'aside' WHEN shelved = 1 THEN 'replaced' ELSE 'open' END,
            row_number() OVER (ORDER BY queue DESC,
                seat = 0 AND (SELECT value FROM settings WHERE name = 'practising') IS 1,
                seat = 1 + 2 * ((SELECT value FROM settings WHERE name = 'draw') IS 3), seat),
            'klondike://deal/' || deal || '?draw=' || draw, cursor, seconds, NULL, NULL, daily,
            on_time, seat IS 0, started, played,
            ('classic-' || draw, deal) IN (SELECT * FROM helped), assisted, 0,
            beat_moves, beat_seconds, beat_moves * 0, outcome, NULL, NULL, NULL, NULL
            FROM old_rounds;
        UPDATE rounds SET end_seconds = max(CAST(seconds AS INTEGER), started),
            mark = CASE assisted WHEN 1 THEN 'assisted' ELSE 'clean' END,
            end_moves = (SELECT ifnull(sum(1 + length(moves) - length(replace(moves, '.', ''))), 0)
                FROM steps WHERE round = id AND (outcome = 'W' OR number <= cursor))
            WHERE outcome IS NOT NULL;
        DROP TABLE old_rounds;
        DROP TABLE old_steps;
        DROP TABLE old_results;

        CREATE VIEW valid_results AS SELECT * FROM results WHERE {valid};
        CREATE UNIQUE INDEX results_by_round ON results (round);
        CREATE INDEX results_in_order ON results (game, number, outcome, lapsed, ended_at)
            WHERE {valid};
        CREATE INDEX results_by_kind
            ON results (game, outcome, mark, difficulty, seconds, moves, score) WHERE {valid};
        CREATE INDEX daily_wins ON results (game, outcome, daily) WHERE daily IS NOT NULL;
        UPDATE rounds SET (end_moves, end_seconds, mark) =
            (SELECT moves, seconds, mark FROM valid_results WHERE round = id)
            WHERE outcome IS NOT NULL AND EXISTS (SELECT 1 FROM valid_results WHERE round = id)
    """.split(";"):
        db.execute(statement)


# The nth makes format n from the one before. A released one never changes. None may commit,
# which rules out `executescript`.
MIGRATIONS: list[Callable[[sqlite3.Connection], None]] = [_format_1, _format_2, format_3.migrate]


@contextmanager
def transaction(db: sqlite3.Connection, kind: str = "IMMEDIATE") -> Iterator[None]:
    db.execute(f"BEGIN {kind}")
    with db:
        yield


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def latest_moment(db: sqlite3.Connection) -> int:
    query = "SELECT max(latest) FROM moment WHERE typeof(latest) = 'integer' AND latest < 1e18"
    return int(db.execute(query).fetchone()[0] or 0)


def keep_moment(db: sqlite3.Connection, moment: int) -> None:
    if moment > latest_moment(db):
        db.execute("UPDATE moment SET latest = ?", (moment,))


def check_marks(application_id: int, version: int) -> None:
    if application_id != APPLICATION_ID or version < 1:
        raise ForeignError("not a Klondike data file")
    if version > len(MIGRATIONS):
        raise NewerError(f"format {version} > {len(MIGRATIONS)}")


def check(db: sqlite3.Connection, *, every_page: bool = False) -> None:
    """Raises unless this release can use the database, as it is or once migrated."""
    check_marks(db.execute("PRAGMA application_id").fetchone()[0], version_of(db))
    if changed := _changed(db):
        raise DamagedError(f"the definition of {changed[0][1]} has changed")
    part = 1 if every_page else "settings"
    if (fault := db.execute(f"PRAGMA integrity_check({part})").fetchone()[0]) != "ok":
        raise DamagedError(fault)
    db.execute("SELECT number FROM results NOT INDEXED LIMIT 1").fetchall()
    if every_page and _lists_a_spoilt_result(db):
        raise DamagedError("an index lists a result that is not valid")


def mend(db: sqlite3.Connection) -> None:
    """Writes the format's definitions over those that have changed. The rows stay as they are."""
    db.execute("PRAGMA writable_schema = ON")  # Which also lets a schema that is nonsense be read.
    changed = _changed(db)
    put = "UPDATE sqlite_master SET type = ?1, name = ?2, tbl_name = ?3, sql = ?4"
    put += " WHERE name = ?2 OR sql IS ?4"
    missing = [row for row in changed if not db.execute(put, row).rowcount]
    if any(kind == "table" or not sql for kind, *_, sql in missing):
        raise DamagedError("a table is missing")
    db.execute("PRAGMA writable_schema = OFF")
    if not changed:
        return
    # SQLite reads the definitions afresh in a copy. Its pragma for that came only with 3.37.
    with closing(sqlite3.connect(":memory:")) as spare:
        db.backup(spare)
        spare.backup(db)
    _changed(db)  # Raises if what is left is still nonsense.
    try:
        for statement in (*(sql for *_, sql in missing), "REINDEX"):
            db.execute(statement)
    except sqlite3.Error as error:
        raise DamagedError(str(error)) from error
    shifted = "SELECT EXISTS (SELECT 1 FROM results) > EXISTS (SELECT 1 FROM valid_results)"
    if db.execute(shifted).fetchone()[0]:
        raise DamagedError("the results no longer fit their columns")


def migrate(db: sqlite3.Connection) -> None:
    if due := MIGRATIONS[version_of(db) :]:
        with transaction(db):
            for migration in due:
                migration(db)
            round_rows.summarise_migrated(db)
            digests.keep_up(db)
            db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
        db.execute("VACUUM")


def _lists_a_spoilt_result(db: sqlite3.Connection) -> bool:
    """Queries trust a partial index, and by 3.46 SQLite's own check no longer counts its rows."""
    [(sql,)] = db.execute("SELECT sql FROM sqlite_master WHERE name = 'results_in_order'")
    listed, valid = (
        db.execute(f"SELECT count(*) FROM results {way} {sql[sql.index('WHERE') :]}").fetchone()
        for way in ("INDEXED BY results_in_order", "NOT INDEXED")
    )
    return bool(listed != valid)


def _changed(db: sqlite3.Connection) -> list[tuple[str, ...]]:
    """The format's definitions that the database doesn't hold, letter for letter."""
    layout = "SELECT type, name, tbl_name, sql FROM sqlite_master"
    try:
        stored = db.execute(layout).fetchall()
    except (UnicodeDecodeError, sqlite3.Error) as error:  # SQLite's message quotes the nonsense.
        if isinstance(error, UnicodeDecodeError) or is_mistake(error):
            raise DamagedError(str(error)) from error
        raise
    with closing(sqlite3.connect(":memory:")) as model:
        for migration in MIGRATIONS[: version_of(db)]:
            migration(model)
        return [row for row in model.execute(layout) if row not in stored]
