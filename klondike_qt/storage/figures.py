"""Statistics, worked out from the rows each time. No total is stored."""

import sqlite3
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from klondike_qt.engine.rules import Rules
from klondike_qt.game.entries import Ending, Mark, Outcome
from klondike_qt.game.results import DailyWin, Statistics, Tally, TrendPoint
from klondike_qt.storage import columns
from klondike_qt.storage.columns import Row
from klondike_qt.storage.trouble import DamagedError

_RESULTS = "FROM shown_results WHERE game = ?1"
_UNDER_WAY = "FROM rounds WHERE state = 'waits' AND counts = 1 AND game = ?1"


class _Group(NamedTuple):
    """The rounds that are alike in their outcome and mark, and in the next two."""

    best: Ending
    difficulty: object
    first_try: object
    rounds: int
    seconds: float
    earlier_seconds: float
    score: float


def statistics(db: sqlite3.Connection, rules: Rules) -> Statistics:
    best = "outcome, min(moves), min(seconds), max(score), mark, difficulty, first_try"
    totals = "count(*), total(seconds), total(earlier_seconds), total(score)"
    query = f"SELECT {best}, {totals} {_RESULTS} GROUP BY outcome, mark, difficulty, first_try"
    ended = [_Group(columns.read_ending(*row[:5]), *row[5:]) for row in _ask(db, rules, query)]
    query = f"SELECT stuck_since NOTNULL, difficulty, count(*), total(score) {_UNDER_WAY}"
    under_way = _ask(db, rules, f"{query} GROUP BY 1, 2")
    dead_end = Ending(Outcome.LOST, 0, 0, None, Mark.CLEAN)
    stuck = [
        _Group(dead_end, band, 0, n, 0, 0, 0) for is_stuck, band, n, _ in under_way if is_stuck
    ]
    groups = ended + stuck
    won, lost, abandoned = ([g for g in groups if g.best.outcome is each] for each in Outcome)
    clean = [group for group in won if group.best.mark is Mark.CLEAN]
    streaks = _outcomes(db, rules, with_dead_ends=bool(stuck)).replace("A", "L").split("L")
    bands = {group.difficulty for group in groups if isinstance(group.difficulty, str)}

    def count(among: list[_Group], band: str | None = None) -> int:
        return sum(group.rounds for group in among if band in (None, group.difficulty))

    return Statistics(
        *(count(won), count(clean), count(lost), count(abandoned)),
        streak=len(streaks[-1]),
        best_streak=max(map(len, streaks)),
        best_seconds=min((group.best.seconds for group in clean), default=None),
        fewest_moves=min((group.best.moves for group in clean), default=None),
        high_score=max((g.best.score for g in clean if g.best.score is not None), default=None),
        total_score=int(sum(group.score for group in ended) + sum(row[3] for row in under_way)),
        total_seconds=int(sum(group.seconds + group.earlier_seconds for group in ended)),
        winning_seconds=int(sum(group.seconds for group in won)),
        by_difficulty={band: Tally(count(won, band), count(groups, band)) for band in bands},
        first_tries=Tally(
            count([group for group in won if group.first_try == 1]),
            count([group for group in groups if group.first_try is not None]),
        ),
        waiting=sum(row[2] for row in under_way) - count(stuck),
        results=count(ended),
    )


def trend(db: sqlite3.Connection, rules: Rules, most_points: int) -> list[TrendPoint]:
    outcomes = _joined(db, rules, f"SELECT outcome {_RESULTS} ORDER BY moment, round")
    count, points = min(most_points, len(outcomes)), []
    last = [columns.ANY_SIGN, columns.ANY_SIGN]
    for n in range(count):
        run = outcomes[len(outcomes) * n // count : len(outcomes) * (n + 1) // count]
        query = f"SELECT ended_at, moment, round {_RESULTS} AND (moment, round) > (?2, ?3)"
        query += f" ORDER BY moment, round LIMIT {len(run) - 1}, 1"
        ended_at, *last = (_ask(db, rules, query, *last) or [(None,)])[0]
        points.append(
            TrendPoint(columns.read_number(ended_at, columns.ANY_SIGN), len(run), run.count("W"))
        )
    return points


def daily_wins(db: sqlite3.Connection, rules: Rules) -> dict[date, DailyWin]:
    wins = {}
    for_streak = "in_time IS 1 AND daily IN (SELECT day FROM days WHERE game = ?1)"
    query = f"SELECT daily, {for_streak}, outcome, moves, seconds, score, mark {_RESULTS}"
    query += " AND outcome = 'W' AND daily > '' ORDER BY 1, 2, moment DESC, round DESC"
    for text, counts, *ending in _ask(db, rules, query):
        with suppress(DamagedError):
            if day := columns.read_day(text):  # The day's last row stands.
                wins[day] = DailyWin(bool(counts), columns.read_ending(*ending))
    return wins


def days_under_way(db: sqlite3.Connection, rules: Rules) -> set[date]:
    days = set()
    for (text,) in _ask(db, rules, f"SELECT daily {_UNDER_WAY} AND daily NOTNULL"):
        with suppress(DamagedError):
            days.add(columns.read_day(text))
    return set(filter(None, days))


def _outcomes(db: sqlite3.Connection, rules: Rules, with_dead_ends: bool) -> str:
    query = f"SELECT outcome, moment, round {_RESULTS} AND NOT lapsed"
    if with_dead_ends:
        query += f" UNION ALL SELECT 'L', stuck_since, id {_UNDER_WAY} AND stuck_since NOTNULL"
    return _joined(db, rules, f"{query} ORDER BY 2, 3")


def _joined(db: sqlite3.Connection, rules: Rules, query: str) -> str:
    """One string of letters is far quicker than a Python object for each result."""
    return _ask(db, rules, f"SELECT group_concat(outcome, '') FROM ({query})")[0][0] or ""


def _ask(db: sqlite3.Connection, rules: Rules, query: str, *values: object) -> list[Row]:
    return db.execute(query, (rules.value, *values)).fetchall()
