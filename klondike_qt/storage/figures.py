"""Statistics, worked out from the rows each time. No counter is kept."""

import sqlite3
from bisect import bisect
from contextlib import suppress
from datetime import date
from itertools import pairwise

from klondike_qt.engine.rules import Rules
from klondike_qt.game.entries import Mark
from klondike_qt.game.results import DailyWin, Statistics, Tally
from klondike_qt.storage import columns, digests
from klondike_qt.storage.columns import Row
from klondike_qt.storage.digests import Group
from klondike_qt.storage.trouble import DamagedError

_RESULTS = "FROM shown_results WHERE game = ?1"
_UNDER_WAY = "FROM rounds WHERE state = 'waits' AND counts = 1 AND game = ?1"
_FIRST_TRY = "CASE began WHEN 0 THEN NULL ELSE 0 END"  # As its result would have it, if it is lost.


def statistics(db: sqlite3.Connection, rules: Rules) -> Statistics:
    digest = digests.of(db, rules)
    query = f"SELECT stuck_since, difficulty, count(*), total(score), {_FIRST_TRY} {_UNDER_WAY}"
    under_way = _ask(db, rules, f"{query} GROUP BY 1, 2, 5 ORDER BY 1")
    dead_ends = [row for row in under_way if isinstance(row[0], int)]
    ended = digest.groups
    stuck = [Group("L", Mark.CLEAN, band, first, rounds) for _, band, rounds, _, first in dead_ends]
    groups = ended + stuck
    won, lost, abandoned = ([g for g in groups if g.outcome == letter] for letter in "WLA")
    clean = [group for group in won if group.mark == Mark.CLEAN]
    cuts = [0, *(bisect(digest.moments, since) for since, *_ in dead_ends), None]
    outcomes = "L".join(digest.outcomes[start:end] for start, end in pairwise(cuts))
    runs = outcomes.replace("a", "").replace("A", "L")
    bands = {group.difficulty for group in groups if isinstance(group.difficulty, str)}

    def count(among: list[Group], band: str | None = None) -> int:
        return sum(group.rounds for group in among if band in (None, group.difficulty))

    return Statistics(
        *(count(won), count(clean), count(lost), count(abandoned)),
        streak=len(runs) - len(runs.rstrip("W")),
        best_streak=max(map(len, set(runs.split("L")))),
        best_seconds=min((group.best_seconds for group in clean), default=None),
        fewest_moves=min((group.fewest_moves for group in clean), default=None),
        high_score=max((g.high_score for g in clean if g.high_score is not None), default=None),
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


def _ask(db: sqlite3.Connection, rules: Rules, query: str) -> list[Row]:
    return db.execute(query, (rules.value,)).fetchall()
