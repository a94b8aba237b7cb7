"""A round as one row of `rounds` and a row of `steps` for each step."""

import sqlite3
from collections.abc import Iterator
from typing import Any

from klondike_qt.engine.links import Challenge
from klondike_qt.engine.moves import read_moves, write_moves
from klondike_qt.game.rounds import Outcome, Round, Step
from klondike_qt.storage import columns
from klondike_qt.storage.columns import read_count, read_flag

Row = tuple[Any, ...]

_FIELDS = (
    "deal, draw, cursor, seconds, started, played, assisted, outcome, daily, on_time,"
    " beat_moves, beat_seconds"
)
_MOST_SECONDS = 2**31


def row_of(round_: Round, seat: int, shelved: bool) -> Row:
    return (
        round_.id,
        seat,
        shelved,
        round_.deal,
        round_.draw,
        round_.cursor,
        round_.seconds,
        round_.started,
        round_.played,
        round_.assisted,
        round_.outcome and columns.LETTERS[round_.outcome],
        *columns.write_daily(round_.daily),
        *(round_.challenge or (None, None)),
    )


def write(db: sqlite3.Connection, row: Row, kept: int, added: list[Step]) -> None:
    """Writes a round whose first `kept` steps are stored already."""
    db.execute(
        f"INSERT OR REPLACE INTO rounds (queue, id, seat, shelved, {_FIELDS})"
        f" VALUES (0{', ?' * len(row)})",
        row,
    )
    db.execute("DELETE FROM steps WHERE round = ? AND number > ?", (row[0], kept))
    db.executemany(
        "INSERT INTO steps (round, number, moves, finish) VALUES (?, ?, ?, ?)",
        [(row[0], n, write_moves(s.moves), s.finish) for n, s in enumerate(added, kept + 1)],
    )


def delete(db: sqlite3.Connection, round_id: int) -> None:
    db.execute("DELETE FROM rounds WHERE id = ?", (round_id,))
    db.execute("DELETE FROM steps WHERE round = ?", (round_id,))


def read(db: sqlite3.Connection, round_id: int) -> Round:
    """Replays a stored round by the rules. Raises ValueError if anything about it is wrong."""
    row = db.execute(f"SELECT {_FIELDS} FROM rounds WHERE id = ?", (round_id,)).fetchone()
    deal, draw, cursor, seconds, started, played, assisted, outcome, day, on_time, *beat = row
    if not isinstance(seconds, float) or not 0 <= seconds < _MOST_SECONDS:
        raise ValueError(f"{seconds!r} is not a time")
    round_ = Round(
        read_count(deal),
        read_count(draw),
        round_id,
        seconds,
        read_flag(started),
        read_flag(played),
        read_flag(assisted),
        None if outcome is None else columns.read_outcome(outcome),
        columns.read_daily(day, on_time),
        None if beat == [None, None] else Challenge(*map(read_count, beat)),
    )
    position = round_.restore(list(_steps(db, round_id)), read_count(cursor))
    if position.is_won and round_.outcome is not Outcome.WON:
        raise ValueError("every card is home, yet the round is not won")
    return round_


def _steps(db: sqlite3.Connection, round_id: int) -> Iterator[Step]:
    query = "SELECT number, moves, finish FROM steps WHERE round = ? ORDER BY number"
    known: dict[tuple[object, object], Step] = {}  # A long round repeats a few steps.
    for due, (number, moves, finish) in enumerate(db.execute(query, (round_id,)).fetchall(), 1):
        if number != due or not moves:
            raise ValueError(f"step {due} is missing")
        if (moves, finish) not in known:
            known[moves, finish] = Step(read_moves(str(moves)), read_flag(finish))
        yield known[moves, finish]
