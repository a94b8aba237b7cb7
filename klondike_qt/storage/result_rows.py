"""A result as a row of `results`, which is all that an earlier release kept of an ended round."""

import sqlite3
import zlib
from contextlib import suppress
from typing import Any, NamedTuple

from klondike_qt.engine import Link
from klondike_qt.engine.moves import write_moves
from klondike_qt.engine.rules import Rules
from klondike_qt.game.entries import Ending, Mark
from klondike_qt.game.results import Result
from klondike_qt.game.rounds import Kind, Round
from klondike_qt.storage import columns
from klondike_qt.storage.trouble import DamagedError


class ResultRow(NamedTuple):
    """`valid_results` vouches for the values that are typed here."""

    round: int
    game: Any
    deal: int
    ended_at: int
    outcome: str
    moves: int
    seconds: int
    score: int | None
    mark: str
    daily: Any
    in_time: Any
    difficulty: Any
    lapsed: int  # Release 2.0 abandoned it because too many were waiting. It ends no streak.
    accuracy: Any
    moment: int
    attempts: Any
    earlier_seconds: Any
    first_try: Any  # Null unless the round has a whole record.
    hidden: Any
    hidden_at: Any  # The moment of the latest reset that hid it, or of that reset's undoing.
    line: Any

    @property
    def ending(self) -> Ending:
        return columns.read_ending(self.outcome, self.moves, self.seconds, self.score, self.mark)


_FIELDS = ", ".join(ResultRow._fields)
_PUT = f"INSERT INTO results ({_FIELDS}) VALUES {columns.places(len(ResultRow._fields))}"
# Another machine may have played the deal first, so this is asked again whenever a round comes.
_SETTLE_FIRST_TRIES = """
    UPDATE results INDEXED BY first_tries SET first_try = 0 WHERE first_try = 1 AND deal = ?1 AND (
        EXISTS (SELECT 1 FROM rounds
            WHERE deal = ?1 AND began < results.moment AND id != results.round)
        OR EXISTS (SELECT 1 FROM results AS old WHERE deal = ?1 AND old.moment < results.moment))"""


def row_of(round_: Round) -> ResultRow | None:
    record, deal = round_.record, round_.start.deal
    ended = record.ended
    if round_.kind is not Kind.DEAL or deal is None or ended is None or ended.moment is None:
        return None
    outcome, moves, seconds, score, mark = ended.ending
    first_try = record.is_won and mark is Mark.CLEAN and record.in_one_go
    return ResultRow(
        *(round_.id, round_.rules.value, deal, ended.at, columns.LETTERS[outcome]),
        moves=moves,
        seconds=seconds,
        score=score,
        mark=mark.value,
        daily=round_.daily and round_.daily.isoformat(),
        in_time=ended.in_time,
        difficulty=round_.difficulty,
        lapsed=False,
        accuracy=None,
        moment=ended.moment,
        attempts=max(len(record.all_attempts()), 1),
        earlier_seconds=int(record.earlier_seconds()),
        first_try=None if record.inherited else first_try,
        hidden=False,
        hidden_at=0,
        line=zlib.compress(write_moves(record.ended_with).encode()),
    )


def result_of(row: ResultRow) -> Result:
    """A result whose line, date or accuracy is spoilt still counts, and is listed without it."""
    line, daily = "", None
    with suppress(zlib.error, TypeError, ValueError):
        line = zlib.decompress(row.line).decode()
    with suppress(DamagedError):
        daily = columns.read_day(row.daily)
    is_share = isinstance(row.accuracy, float) and 0 <= row.accuracy <= 1
    return Result(
        *(row.round, Link.to_deal(row.deal, Rules(row.game)), row.ending, row.ended_at),
        line=line,
        daily=daily,
        difficulty=columns.read_text(row.difficulty),
        accuracy=row.accuracy if is_share else None,
        attempts=row.attempts if isinstance(row.attempts, int) else 1,
    )


def fetch(db: sqlite3.Connection, *ids: int) -> dict[int, ResultRow]:
    query = f"SELECT {_FIELDS} FROM valid_results WHERE round IN {columns.places(len(ids))}"
    return {row[0]: ResultRow._make(row) for row in db.execute(query, ids)}


def put(db: sqlite3.Connection, round_id: int, row: ResultRow | None) -> None:
    db.execute("DELETE FROM results WHERE round = ?", (round_id,))  # REPLACE would fire no trigger.
    if row:
        db.execute(_PUT, row)


def settle_first_tries(db: sqlite3.Connection, deal: object) -> None:
    db.execute(_SETTLE_FIRST_TRIES, (deal,))


def history(db: sqlite3.Connection, rules: Rules, skip: int, count: int) -> list[Result]:
    query = f"SELECT {_FIELDS} FROM shown_results WHERE game = ?"
    query += f" ORDER BY moment DESC, round DESC LIMIT {count:d} OFFSET {skip:d}"
    return [result_of(ResultRow._make(row)) for row in db.execute(query, (rules.value,)).fetchall()]


def hide(db: sqlite3.Connection, rules: Rules, moment: int) -> None:
    query = "UPDATE results SET hidden = 1, hidden_at = ? WHERE game = ? AND hidden = 0"
    db.execute(query, (moment, rules.value))


def last_hidden_at(db: sqlite3.Connection, rules: Rules) -> object:
    query = "SELECT max(hidden_at) FROM results WHERE game = ? AND hidden = 1"
    return db.execute(query, (rules.value,)).fetchone()[0]


def unhide(db: sqlite3.Connection, rules: Rules, hidden_at: object, moment: int) -> None:
    query = "UPDATE results SET hidden = 0, hidden_at = ?"
    query += " WHERE game = ? AND hidden = 1 AND hidden_at = ?"
    db.execute(query, (moment, rules.value, hidden_at))
