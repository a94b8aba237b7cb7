"""Results as rows, and the figures that are worked out from them each time."""

import sqlite3
import zlib
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from klondike_qt.engine import Link
from klondike_qt.engine.rules import Rules
from klondike_qt.game.results import DailyWin, Result, Statistics, Tally, TrendPoint
from klondike_qt.game.rounds import Ending, Mark, Outcome
from klondike_qt.storage import columns
from klondike_qt.storage.columns import Row
from klondike_qt.storage.trouble import DamagedError

_ENDING = "outcome, moves, seconds, score, mark"
_FIELDS = f"round, deal, ended_at, {_ENDING}, daily, for_streak, difficulty, lapsed, accuracy, line"
_FROM = "FROM valid_results WHERE game = ?"
ADD = f"INSERT OR REPLACE INTO results (game, {_FIELDS}) VALUES (?{', ?' * 14})"


def row_of(result: Result) -> Row:
    return (
        *(result.start.rules.value, result.round_id, result.start.deal, result.ended_at),
        *columns.write_ending(result.ending),
        *columns.write_daily(result.daily),
        *(result.difficulty, result.lapsed, result.accuracy, zlib.compress(result.line.encode())),
    )


class _Kind(NamedTuple):
    """The results that share an outcome, a mark and a difficulty."""

    best: Ending
    difficulty: object
    rounds: int
    seconds: float
    score: float


def statistics(db: sqlite3.Connection, rules: Rules) -> Statistics:
    best = "outcome, min(moves), min(seconds), max(score), mark"
    totals = "count(*), total(seconds), total(score)"
    rows = _select(db, rules, f"{best}, difficulty, {totals}", "GROUP BY outcome, mark, difficulty")
    kinds = [_Kind(columns.read_ending(*row[:5]), *row[5:]) for row in rows]
    won, lost, abandoned = ([k for k in kinds if k.best.outcome is each] for each in Outcome)
    clean = [kind for kind in won if kind.best.mark is Mark.CLEAN]
    # One string of letters is far quicker than a Python object for each result.
    in_order = f"SELECT outcome {_FROM} AND NOT lapsed ORDER BY number"
    [(letters,)] = db.execute(f"SELECT group_concat(outcome, '') FROM ({in_order})", (rules.value,))
    streaks = (letters or "").replace("A", "L").split("L")
    bands = {kind.difficulty for kind in kinds if isinstance(kind.difficulty, str)}

    def count(among: list[_Kind], band: str | None = None) -> int:
        return sum(kind.rounds for kind in among if band in (None, kind.difficulty))

    return Statistics(
        *(count(won), count(clean), count(lost), count(abandoned)),
        streak=len(streaks[-1]),
        best_streak=max(map(len, streaks)),
        best_seconds=min((kind.best.seconds for kind in clean), default=None),
        fewest_moves=min((kind.best.moves for kind in clean), default=None),
        high_score=max((k.best.score for k in clean if k.best.score is not None), default=None),
        total_score=int(sum(kind.score for kind in kinds)),
        total_seconds=int(sum(kind.seconds for kind in kinds)),
        winning_seconds=int(sum(kind.seconds for kind in won)),
        by_difficulty={band: Tally(count(won, band), count(kinds, band)) for band in bands},
    )


def history(db: sqlite3.Connection, rules: Rules, skip: int, count: int) -> list[Result]:
    rows = _select(db, rules, _FIELDS, f"ORDER BY number DESC LIMIT {count:d} OFFSET {skip:d}")
    return [_result_of(rules, row) for row in rows]


def trend(db: sqlite3.Connection, rules: Rules, most_points: int) -> list[TrendPoint]:
    [(total,)] = _select(db, rules, "count(*)")
    count, last, points = min(most_points, total), 0, []
    for n in range(count):
        size, after = total * (n + 1) // count - total * n // count, f"AND number > {last}"
        run = _select(db, rules, "number, ended_at", f"{after} ORDER BY 1 LIMIT {size - 1}, 1")
        last, ended_at = (columns.read_number(v, columns.ANY_SIGN) for v in (run or [(None,)])[0])
        wins = f"{after} AND number <= {last} AND outcome = 'W'"
        points.append(TrendPoint(ended_at, size, *_select(db, rules, "count(*)", wins)[0]))
    return points


def daily_wins(db: sqlite3.Connection, rules: Rules) -> dict[date, DailyWin]:
    wins = {}
    rest = "AND outcome = 'W' AND daily > '' ORDER BY daily, for_streak, number DESC"
    for day, for_streak, *ending in _select(db, rules, f"daily, for_streak, {_ENDING}", rest):
        with suppress(DamagedError):
            if daily := columns.read_daily(day, for_streak):  # The day's last row stands.
                wins[daily.day] = DailyWin(daily.for_streak, columns.read_ending(*ending))
    return wins


def _select(db: sqlite3.Connection, rules: Rules, fields: str, rest: str = "") -> list[Row]:
    return db.execute(f"SELECT {fields} {_FROM} {rest}", (rules.value,)).fetchall()


def _result_of(rules: Rules, row: Row) -> Result:
    """A result whose line, date or accuracy is spoilt still counts, and is listed without it."""
    round_id, deal, ended_at, *ending, day, for_streak, band, lapsed, accuracy, packed = row
    line, daily = "", None
    with suppress(zlib.error, TypeError, ValueError):
        line = zlib.decompress(packed).decode()
    with suppress(DamagedError):
        daily = columns.read_daily(day, for_streak)
    facts = round_id, Link.to_deal(deal, rules), columns.read_ending(*ending), ended_at
    accuracy = accuracy if isinstance(accuracy, float) and 0 <= accuracy <= 1 else None
    band = band if isinstance(band, str) else None
    return Result(*facts, line, daily, band, bool(lapsed), accuracy)
