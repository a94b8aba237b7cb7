"""The one merge: takes everything but the settings from one database into another."""

import sqlite3
from dataclasses import dataclass

from klondike_qt.storage import copies, schema
from klondike_qt.storage.columns import places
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
    """In order, so that the indexes grow at their ends."""
    states = "'waits', 'over'" + ", 'untouched'" * untouched
    query = f"SELECT id FROM rounds WHERE state IN ({states})"
    query += " UNION SELECT round FROM results WHERE typeof(round) = 'integer' ORDER BY 1"
    return [round_id for (round_id,) in source.execute(query)]


def take(db: sqlite3.Connection, theirs: dict[int, Copy], brought: Brought) -> dict[int, Copy]:
    """Returns what the database then holds of those rounds."""
    held = copies.fetch(db, *theirs)
    for round_id, old in held.items():
        if (new := copies.joined(old, theirs[round_id])) != old:
            copies.replace(db, round_id, old, new)
            held[round_id], brought.anything = new, True
            if new.result:
                brought.results += not old.result or old.result.ending != new.result.ending
            if new.row and new.row.state == State.WAITS:
                brought.waiting += not old.row or old.parts != new.parts
    return held


def take_what_is_known(
    db: sqlite3.Connection, source: sqlite3.Connection, brought: Brought
) -> None:
    for table in _KNOWN:
        rows = source.execute(f"SELECT * FROM {table}")
        statement = f"INSERT OR IGNORE INTO {table} VALUES {places(len(rows.description))}"
        brought.anything |= db.executemany(statement, rows).rowcount > 0
    schema.keep_moment(db, schema.latest_moment(source))
