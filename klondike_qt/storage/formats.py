"""Each stored format, as the step from the one before. A released step never changes."""

import sqlite3
from collections.abc import Callable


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


# None may commit, which rules out `executescript`.
MIGRATIONS: list[Callable[[sqlite3.Connection], None]] = [_format_1, _format_2]
