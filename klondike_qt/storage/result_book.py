"""Results, stored and waiting, and the figures that are worked out from them each time."""

import sqlite3
import zlib
from contextlib import suppress
from datetime import date
from itertools import pairwise
from typing import Any

from klondike_qt.game.results import Result, Statistics, TrendPoint
from klondike_qt.game.rounds import Daily, Outcome
from klondike_qt.storage import columns

Entries = dict[int, Result | None]  # By round, oldest first. None withdraws a result.

_FIELDS = "round, deal, draw, outcome, ended_at, moves, seconds, assisted, daily, on_time, line"


class ResultBook:
    """A query with no database answers from what is waiting."""

    def __init__(self) -> None:
        self.unwritten: Entries = {}
        self.since_backup: Entries = {}  # Written again if a backup takes the file's place.

    def enter(self, round_id: int, result: Result | None) -> None:
        for entries in (self.unwritten, self.since_backup):
            entries.pop(round_id, None)
            entries[round_id] = result

    def forget(self) -> None:
        self.unwritten = dict(self.since_backup)

    def backed_up(self, entries: Entries) -> None:
        self.since_backup = {
            round_id: result
            for round_id, result in self.since_backup.items()
            if round_id in self.unwritten or (round_id, result) not in entries.items()
        }

    def write(self, db: sqlite3.Connection) -> None:
        for round_id, result in self.unwritten.items():
            db.execute("DELETE FROM results WHERE round = ?", (round_id,))
            if result:
                row = _row_of(result)
                db.execute(f"INSERT INTO results ({_FIELDS}) VALUES (?{', ?' * 10})", row)

    def written(self) -> None:
        self.unwritten = {}

    def clear(self, db: sqlite3.Connection, draw: int) -> None:
        db.execute("DELETE FROM results WHERE draw = ?", (draw,))
        self.since_backup = {
            round_id: None if result and result.draw == draw else result
            for round_id, result in self.since_backup.items()
        }

    def statistics(self, db: sqlite3.Connection | None, draw: int) -> Statistics:
        waiting = self._waiting(draw)
        letters = self._joined(db, draw, "outcome", "") + _letters(waiting)
        streaks = letters.replace("A", "L").split("L")
        wins = [result for result in waiting if result.outcome is Outcome.WON]

        def least(field: str) -> int | None:
            rest = f"AND outcome = 'W' AND assisted = 0 ORDER BY {field} LIMIT 1"
            stored = [row[0] for row in self._select(db, draw, field, rest)]
            return min(stored + [getattr(w, field) for w in wins if not w.assisted], default=None)

        won, lost, abandoned = map(letters.count, "WLA")
        streak, best = len(streaks[-1]), max(map(len, streaks))
        return Statistics(won, lost, abandoned, streak, best, least("seconds"), least("moves"))

    def history(
        self, db: sqlite3.Connection | None, draw: int, skip: int, count: int
    ) -> list[Result]:
        waiting = self._waiting(draw)[::-1]
        page = waiting[skip : skip + count]
        limits = f"LIMIT {count - len(page)} OFFSET {max(0, skip - len(waiting))}"
        rows = self._select(db, draw, _FIELDS, f"ORDER BY number DESC {limits}")
        return page + [_result_of(row) for row in rows]

    def trend(self, db: sqlite3.Connection | None, draw: int, most_points: int) -> list[TrendPoint]:
        waiting = self._waiting(draw)
        letters = self._joined(db, draw, "outcome", "") + _letters(waiting)
        times = self._joined(db, draw, "ended_at", " ").split() + [str(r.ended_at) for r in waiting]
        points = min(most_points, len(letters))
        edges = [len(letters) * n // points for n in range(points + 1)] if points > 0 else []
        return [
            TrendPoint(int(times[end - 1]), end - start, letters.count("W", start, end))
            for start, end in pairwise(edges)
        ]

    def daily_wins(self, db: sqlite3.Connection | None, draw: int) -> dict[date, bool]:
        rows = self._select(db, draw, "daily, on_time", "AND outcome = 'W' AND daily IS NOT NULL")
        dailies = [_daily_of(*row) for row in rows]
        dailies += [result.daily for result in self._waiting(draw) if result.outcome is Outcome.WON]
        return dict(sorted(filter(None, dailies)))  # A win on time sorts last, and so stands.

    def _waiting(self, draw: int) -> list[Result]:
        return [result for result in self.unwritten.values() if result and result.draw == draw]

    def _query(self, draw: int, fields: str, rest: str) -> str:
        query = f"SELECT {fields} FROM valid_results WHERE draw = {draw:d}"
        if self.unwritten:
            rounds = ", ".join(map(str, self.unwritten))
            query += f" AND number NOT IN (SELECT number FROM results WHERE round IN ({rounds}))"
        return f"{query} {rest}"

    def _select(
        self, db: sqlite3.Connection | None, draw: int, fields: str, rest: str
    ) -> list[Any]:
        return db.execute(self._query(draw, fields, rest)).fetchall() if db else []

    def _joined(self, db: sqlite3.Connection | None, draw: int, field: str, gap: str) -> str:
        """One column, oldest first, as one string: far quicker than a Python object per row."""
        rows = self._query(draw, field, "ORDER BY number")
        query = f"SELECT group_concat({field}, '{gap}') FROM ({rows})"
        return (db and db.execute(query).fetchone()[0]) or ""


def _letters(results: list[Result]) -> str:
    return "".join(columns.LETTERS[result.outcome] for result in results)


def _row_of(result: Result) -> tuple[object, ...]:
    return (
        result.round_id,
        result.deal,
        result.draw,
        columns.LETTERS[result.outcome],
        result.ended_at,
        result.moves,
        result.seconds,
        result.assisted,
        *columns.write_daily(result.daily),
        zlib.compress(result.line.encode()),
    )


def _result_of(row: tuple[Any, ...]) -> Result:
    """A result whose line or date is spoilt still counts, so it is listed without them."""
    round_id, deal, draw, outcome, ended_at, moves, seconds, assisted, day, on_time, packed = row
    line = ""
    with suppress(zlib.error, TypeError, ValueError):
        line = zlib.decompress(packed).decode()
    outcome, daily = columns.read_outcome(outcome), _daily_of(day, on_time)
    return Result(
        round_id, deal, draw, outcome, ended_at, moves, seconds, bool(assisted), daily, line
    )


def _daily_of(day: object, on_time: object) -> Daily | None:
    try:
        return columns.read_daily(day, on_time)
    except ValueError:
        return None
