"""Ended rounds, and the figures that derive from them."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from klondike_qt.engine import Link
from klondike_qt.engine.moves import read_moves
from klondike_qt.engine.rules import Rules
from klondike_qt.game.entries import Ending, Mark


class Result(NamedTuple):
    round_id: int
    start: Link  # Always a numbered deal, since a table is practice.
    ending: Ending
    ended_at: int  # Unix time. For display only: results keep the order in which they came.
    line: str = ""  # The last attempt's moves, as in a link.
    daily: date | None = None
    difficulty: str | None = None
    accuracy: float | None = None  # From 0 to 1, once it has been reviewed.
    attempts: int = 1

    def link(self) -> Link:
        return self.start._replace(moves=read_moves(self.line))


class Tally(NamedTuple):
    won: int
    ended: int

    @property
    def rate(self) -> float | None:
        return self.won / self.ended if self.ended else None


class Statistics(NamedTuple):
    """One game's figures."""

    won: int = 0
    clean_wins: int = 0
    lost: int = 0  # With the rounds that wait at a dead end.
    abandoned: int = 0
    streak: int = 0
    best_streak: int = 0
    best_seconds: int | None = None  # Of clean wins, as are the next two.
    fewest_moves: int | None = None
    high_score: int | None = None
    total_score: int = 0  # In Vegas, the bank. An unfinished round counts as it stands.
    total_seconds: int = 0  # Of every attempt.
    winning_seconds: int = 0
    by_difficulty: Mapping[str, Tally] = {}
    first_tries: Tally = Tally(0, 0)  # Over the rounds that have a whole record.
    waiting: int = 0  # With a way on.
    results: int = 0  # The rounds that History lists.

    @property
    def played(self) -> int:
        return self.won + self.lost + self.abandoned + self.waiting

    @property
    def win_rate(self) -> float | None:
        return Tally(self.won, self.played - self.waiting).rate

    @property
    def average_seconds(self) -> int | None:
        """Of a win."""
        return round(self.winning_seconds / self.won) if self.won else None


class Records(NamedTuple):
    """Which records a win set."""

    best_time: bool = False
    fewest_moves: bool = False
    high_score: bool = False

    @staticmethod
    def set_by(win: Ending, rules: Rules, before: Statistics) -> "Records":
        _, moves, seconds, score, mark = win
        if mark is not Mark.CLEAN:
            return Records()
        return Records(
            before.best_seconds is None or seconds < before.best_seconds,
            before.fewest_moves is None or moves < before.fewest_moves,
            # Every Vegas win pays the same.
            not rules.for_money and (score or 0) > (before.high_score or 0),
        )


class DailyWin(NamedTuple):
    for_streak: bool
    ending: Ending


def daily_streak(wins: Mapping[date, DailyWin], today: date) -> int:
    """Days in a row that count. Today doesn't break the streak until it is over."""
    days = {day for day, win in wins.items() if win.for_streak}
    last = today if today in days else today - timedelta(days=1)
    streak = 0
    while last - timedelta(days=streak) in days:
        streak += 1
    return streak
