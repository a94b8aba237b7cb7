"""The migration to format 3, in which a round is a record.

It spells out the entries itself, so that it stays as it is whatever becomes of the game's code.
"""

import sqlite3
import zlib
from typing import Any

_VALID = """
    typeof(deal) = 'integer' AND deal >= 1 AND deal <= 1000000
    AND outcome IN ('W', 'L', 'A') AND mark IN ('clean', 'helped', 'assisted')
    AND typeof(ended_at) = 'integer' AND typeof(score) IN ('integer', 'null')
    AND typeof(moves) = 'integer' AND moves >= 0
    AND typeof(seconds) = 'integer' AND seconds >= 0 AND lapsed IN (0, 1)
    AND typeof(moment) = 'integer'"""
_SHOWN = f"{_VALID} AND hidden = 0"

# `stamp` is left on its page, so that a log of format 2 is seen not to belong.
_TABLES = """
    PRAGMA legacy_alter_table = ON;
    DROP VIEW valid_results;
    ALTER TABLE rounds RENAME TO old_rounds;
    ALTER TABLE results RENAME TO old_results;
    ALTER TABLE helped RENAME TO old_helped;
    CREATE TABLE moment (latest INTEGER);
    CREATE TABLE rounds (
        id INTEGER PRIMARY KEY, start TEXT, kind TEXT, origin TEXT, difficulty TEXT, daily TEXT,
        challenge TEXT, helped INTEGER, left_at INTEGER, began INTEGER, turn INTEGER,
        stuck_since INTEGER, entries INTEGER, seconds REAL,
        state TEXT, game TEXT, deal INTEGER, counts INTEGER, moves INTEGER, score INTEGER
    );
    CREATE TABLE records (round INTEGER, line INTEGER, part INTEGER, entries BLOB);
    CREATE TABLE results (
        number INTEGER PRIMARY KEY, round INTEGER, game TEXT, deal INTEGER, ended_at INTEGER,
        outcome TEXT, moves INTEGER, seconds INTEGER, score INTEGER, mark TEXT, daily TEXT,
        in_time INTEGER, difficulty TEXT, lapsed INTEGER, accuracy REAL, moment INTEGER,
        attempts INTEGER, earlier_seconds INTEGER, first_try INTEGER,
        hidden INTEGER, hidden_at INTEGER, line BLOB
    );
    CREATE TABLE digests (
        game TEXT PRIMARY KEY, through INTEGER, groups TEXT, outcomes TEXT, moments BLOB
    );
    CREATE TABLE helped (deal INTEGER, PRIMARY KEY (deal)) WITHOUT ROWID;
    CREATE TABLE days (game TEXT, day TEXT, PRIMARY KEY (game, day)) WITHOUT ROWID;
    CREATE TABLE puzzle_tries (
        puzzle TEXT, moment INTEGER, tried_at INTEGER, solved INTEGER,
        PRIMARY KEY (puzzle, moment, tried_at, solved)
    ) WITHOUT ROWID;
    CREATE TABLE pars (
        game TEXT, deal INTEGER, coach INTEGER, line TEXT, PRIMARY KEY (game, deal, coach)
    ) WITHOUT ROWID;
    CREATE TABLE reviews (
        round INTEGER PRIMARY KEY, coach INTEGER, entries INTEGER,
        choices INTEGER, stakes REAL, lost REAL
    );
    CREATE TABLE judgements (
        round INTEGER, number INTEGER, coach INTEGER, habit TEXT, cost REAL, figure REAL,
        before TEXT, played TEXT, better TEXT, PRIMARY KEY (round, number)
    ) WITHOUT ROWID;

    INSERT INTO results SELECT number, round, game, deal, ended_at, outcome, moves, seconds, score,
        mark, daily, for_streak, difficulty, lapsed, accuracy, moment, 1, 0, NULL, 0, 0, line
        FROM (
            SELECT number, number + max(
                CASE WHEN ended_at BETWEEN 0 AND 1e11 THEN CAST(ended_at AS INTEGER) ELSE 0 END
                * 1000 - number
            ) OVER (ORDER BY number) AS moment FROM old_results
        ) JOIN old_results USING (number);
    INSERT INTO moment SELECT max(ifnull(max(moment), 0), 1000) FROM results;
    INSERT OR IGNORE INTO helped SELECT deal FROM old_helped;
    INSERT OR IGNORE INTO days SELECT game, daily FROM old_results WHERE for_streak = 1
        UNION SELECT 'classic-' || substr(start, -1), daily FROM old_rounds WHERE for_streak = 1;
    DROP TABLE old_results;
    DROP TABLE old_helped
"""
_INDEXES = f"""
    CREATE VIEW valid_results AS SELECT * FROM results WHERE {_VALID};
    CREATE VIEW shown_results AS SELECT * FROM results WHERE {_SHOWN};
    CREATE UNIQUE INDEX results_by_round ON results (round);
    CREATE INDEX results_by_deal ON results (deal, moment);
    CREATE INDEX results_in_order ON results (game, moment, round) WHERE {_SHOWN};
    CREATE INDEX daily_wins ON results (game, outcome, daily) WHERE daily IS NOT NULL;
    CREATE INDEX first_tries ON results (deal) WHERE first_try = 1;
    CREATE INDEX hidden_results ON results (game, hidden_at) WHERE hidden = 1;
    CREATE INDEX rounds_by_state ON rounds (state, turn);
    CREATE INDEX rounds_by_deal ON rounds (deal, began);
    CREATE UNIQUE INDEX records_in_order ON records (round, line, part)
"""
_TRIGGERS = [
    f"CREATE TRIGGER {name} AFTER {when} BEGIN"
    f" DELETE FROM digests WHERE game = {row}.game AND through >= {row}.moment; END"
    for name, when, row in (
        ("result_added", "INSERT ON results", "new"),
        ("result_removed", "DELETE ON results", "old"),
        ("result_changed", "UPDATE ON results WHEN new.accuracy IS old.accuracy", "old"),
    )
] + [
    "CREATE TRIGGER review_removed AFTER DELETE ON reviews BEGIN"
    " DELETE FROM judgements WHERE round = old.round; END"
]
_OUTCOMES = {"W": "won", "L": "lost", "A": "abandoned"}
_PART = 128

Old = dict[str, Any]


def migrate(db: sqlite3.Connection) -> None:
    for statement in f"{_TABLES}; {_INDEXES}".split(";") + _TRIGGERS:
        db.execute(statement)
    rows = db.execute("SELECT * FROM old_rounds ORDER BY place")
    names = [column[0] for column in rows.description]
    rounds = [dict(zip(names, row, strict=True)) for row in rows.fetchall()]
    for old in rounds:
        query = "SELECT number, moves, finish, auto FROM steps WHERE round = ? ORDER BY number"
        old["steps"] = db.execute(query, (old["id"],)).fetchall()
    in_play = [old for old in rounds if old["list"] == "open"]
    offers = []
    for old in [old for old in rounds if old["list"] == "replaced"]:
        # Restart made a second round, where it now begins a second attempt.
        again = next((new for new in in_play if _is_restart(new, old)), None)
        if again:
            again["before"] = old
            rounds.remove(old)
        offers += [(again or old)["id"]] if again or old["outcome"] else []
    for turn, old in enumerate(sorted(rounds, key=in_play.__contains__)):
        _add_round(db, old, turn)
    table = in_play[-1]["id"] if in_play else None
    seats = [("table", table), ("replaced", " ".join(map(str, offers)))]
    db.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", seats)
    db.execute("DROP TABLE old_rounds")
    db.execute("DROP TABLE steps")


def _is_restart(new: Old, old: Old) -> bool:
    same = (new["start"], new["practice"]) == (old["start"], old["practice"])
    return same and not (new["steps"] or old["outcome"] or "before" in new)


def _add_round(db: sqlite3.Connection, old: Old, turn: int) -> None:
    """The columns that take the rules to work out are left null, for `schema.migrate` to fill."""
    entries = _entries(db, old)
    beat = old["beat_moves"], old["beat_seconds"], old["beat_helped"]
    row = (
        *(old["id"], old["start"], "practice" if old["practice"] else "deal"),
        old["start"] if "//table/" in str(old["start"]) else None,
        *(old["difficulty"], old["daily"], None if beat[0] is None else " ".join(map(str, beat))),
        *(old["helped"], old["left_at"], 0 if old["played"] else None, turn),
        *(
            len(entries),
            old["seconds"],
            "waits" if old["list"] in ("open", "replaced") else "aside",
        ),
    )
    columns = "id, start, kind, origin, difficulty, daily, challenge, helped, left_at, began, turn"
    db.execute(
        f"INSERT INTO rounds ({columns}, entries, seconds, state) VALUES (?{', ?' * 13})", row
    )
    for part, first in enumerate(range(0, len(entries), _PART)):
        packed = zlib.compress("\n".join(entries[first : first + _PART]).encode())
        db.execute("INSERT INTO records VALUES (?, 0, ?, ?)", (old["id"], part, packed))


def _entries(db: sqlite3.Connection, old: Old) -> list[str]:
    """A value that makes no sense gives an entry that makes none, so its round is set aside."""
    before, tenths = old.get("before"), _tenths(old)
    restart = "restart-from-dead-end" if old["was_stuck"] else "restart"
    entries = [f"0 {restart}"] if old["was_stuck"] and (not before or before["was_stuck"]) else []
    if before:
        entries += [*_steps(before), *_undo(before), f"{_tenths(before)} {restart}"]
    entries += _steps(old)
    if old["outcome"] == "W":  # It may have been undone since, and then put away.
        entries += [end := _ending(db, old), f"{tenths} to {old['cursor']}"]
        entries += [end] if old["list"] == "replaced" else []
    else:
        entries += _undo(old) + ([_ending(db, old)] if old["outcome"] else [])
    if old["played"] or entries:
        entries.append(f"{tenths} {'inherited-assisted' if old['assisted'] else 'inherited'}")
    return entries


def _steps(old: Old) -> list[str]:
    chooser = "link" if old["practice"] and not old["started"] else "player"
    return [
        f"0 {'coach' if auto else chooser} {moves}{' finish' if finish else ''}"
        if number == due
        else "missing"
        for due, (number, moves, finish, auto) in enumerate(old["steps"], 1)
    ]


def _undo(old: Old) -> list[str]:
    return [] if old["cursor"] == len(old["steps"]) else [f"0 to {old['cursor']}"]


def _ending(db: sqlite3.Connection, old: Old) -> str:
    query = "SELECT ended_at, moment, in_time IS 1 FROM valid_results WHERE round = ?"
    when = db.execute(query, (old["id"],)).fetchone() or (0, None, 0)
    figures = old["end_moves"], old["end_seconds"], old["score"], old["mark"]
    words = _tenths(old), "end", _OUTCOMES.get(old["outcome"]), *figures, *when
    return " ".join("-" if word is None else str(word) for word in words)


def _tenths(old: Old) -> object:
    seconds = old["seconds"]
    return int(seconds * 10) if isinstance(seconds, float) and 0 <= seconds < 2**31 else None
