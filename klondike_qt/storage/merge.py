"""The one merge: takes everything but the settings from one database into another."""

import sqlite3
from dataclasses import dataclass

from klondike_qt.storage import copies, schema
from klondike_qt.storage.copies import Copy
from klondike_qt.storage.round_rows import State

# Their rows are only ever added, so each file takes whatever the other has.
_KNOWN = ("helped", "days", "puzzle_tries", "pars")


@dataclass
class Brought:
    results: int = 0
    waiting: int = 0  # Rounds that are new here, or have moves that are.
    anything: bool = False  # If only a reset, say, or help with a deal.


def rounds_in(source: sqlite3.Connection, *, untouched: bool = False) -> list[int]:
    states = "'waits', 'over'" + ", 'untouched'" * untouched
    query = f"SELECT id FROM rounds WHERE state IN ({states})"
    query += " UNION SELECT round FROM valid_results WHERE typeof(round) = 'integer'"
    query += " ORDER BY 1 DESC"  # Taken from the end, so that the indexes grow in order.
    return [round_id for (round_id,) in source.execute(query)]


def take_round(
    db: sqlite3.Connection, source: sqlite3.Connection, round_id: int, brought: Brought
) -> None:
    old, new = take(db, round_id, copies.fetch(source, round_id))
    if new != old:
        brought.anything = True
        ending = new.result and new.result.ending
        brought.results += bool(ending and ending != (old.result and old.result.ending))
        waits = new.row and new.row.state == State.WAITS
        brought.waiting += bool(waits and (new.parts != old.parts or not old.row))


def take(db: sqlite3.Connection, round_id: int, theirs: Copy) -> tuple[Copy, Copy]:
    """Returns what the database held of the round, and what it now holds."""
    old = copies.fetch(db, round_id)
    copies.replace(db, round_id, old, new := copies.joined(old, theirs))
    return old, new


def take_what_is_known(
    db: sqlite3.Connection, source: sqlite3.Connection, brought: Brought
) -> None:
    for table in _KNOWN:
        rows = source.execute(f"SELECT * FROM {table}")
        places = ", ".join("?" * len(rows.description))
        added = db.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({places})", rows).rowcount
        brought.anything |= added > 0
    schema.keep_moment(db, schema.latest_moment(source))
