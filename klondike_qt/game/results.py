"""Ended rounds, and the figures that derive from them."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from klondike_qt.engine import Link
from klondike_qt.engine.links import Challenge
from klondike_qt.engine.moves import read_moves, write_moves
from klondike_qt.game.rounds import Daily, Outcome, Round


class Result(NamedTuple):
    round_id: int
    deal: int
    draw: int
    outcome: Outcome
    ended_at: int  # Unix time. For display only: results keep the order in which they came.
    moves: int
    seconds: int
    assisted: bool
    daily: Daily | None
    line: str  # The moves that stood, as in a link.

    @staticmethod
    def of(round_: Round, outcome: Outcome, ended_at: float) -> "Result":
        line = round_.link().moves
        return Result(
            round_.id,
            round_.deal,
            round_.draw,
            outcome,
            int(ended_at),
            len(line),
            whole_seconds(round_),
            round_.assisted,
            round_.daily,
            write_moves(line),
        )

    def link(self) -> Link:
        return Link(self.deal, self.draw, read_moves(self.line))


def whole_seconds(round_: Round) -> int:
    """The time as the clock shows it. No ended round took 0:00."""
    return max(int(round_.seconds), 0 if round_.outcome is None or not round_.started else 1)


def figures_to_beat(round_: Round) -> Challenge:
    return Challenge(round_.standing.moves, whole_seconds(round_))


class Statistics(NamedTuple):
    """One draw mode's figures."""

    won: int = 0
    lost: int = 0
    abandoned: int = 0
    streak: int = 0
    best_streak: int = 0
    best_seconds: int | None = None  # Of unassisted wins, as is the next.
    fewest_moves: int | None = None
    in_progress: int = 0  # Filled in by the game, not by the store.

    @property
    def ended(self) -> int:
        return self.won + self.lost + self.abandoned

    @property
    def played(self) -> int:
        return self.ended + self.in_progress

    @property
    def win_rate(self) -> float | None:
        return self.won / self.ended if self.ended else None


class Records(NamedTuple):
    """Which records a win set."""

    best_time: bool = False
    fewest_moves: bool = False

    @staticmethod
    def set_by(win: Result, before: Statistics) -> "Records":
        if win.assisted:
            return Records()
        return Records(
            before.best_seconds is None or win.seconds < before.best_seconds,
            before.fewest_moves is None or win.moves < before.fewest_moves,
        )


class TrendPoint(NamedTuple):
    """A run of consecutive results, for the chart."""

    ended_at: int  # Of the last of them.
    rounds: int
    won: int


def daily_streak(wins: Mapping[date, bool], today: date) -> int:
    """Days in a row won on time. Today doesn't break the streak until it is over."""
    day = today if wins.get(today) else today - timedelta(days=1)
    streak = 0
    while wins.get(day - timedelta(days=streak)):
        streak += 1
    return streak
