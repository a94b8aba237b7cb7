"""Tries at puzzles, as rows of `puzzle_tries`. They are only ever added."""

import sqlite3

from klondike_qt.game.saved import Try
from klondike_qt.storage import schema


def add(db: sqlite3.Connection, try_: Try, moment: int) -> None:
    row = try_.puzzle, moment, try_.tried_at, try_.solved
    db.execute("INSERT OR IGNORE INTO puzzle_tries VALUES (?, ?, ?, ?)", row)
    schema.keep_moment(db, moment)


def in_order(db: sqlite3.Connection) -> list[Try]:
    """A spoilt row is left out."""
    query = """SELECT puzzle, tried_at, solved FROM puzzle_tries
        WHERE typeof(puzzle) = 'text' AND typeof(tried_at) = 'integer' AND solved IN (0, 1)
        ORDER BY moment, solved"""
    return [Try(puzzle, at, bool(solved)) for puzzle, at, solved in db.execute(query)]
