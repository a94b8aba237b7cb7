"""A game's results, boiled down to what its statistics need.

Reading 100,000 results takes longer than opening the dialog, so the answer for the older ones is
kept in `digests`. It cannot drift: a trigger deletes it when any result that it covers changes.
"""

import json
import sqlite3
from array import array
from contextlib import suppress
from typing import NamedTuple

from klondike_qt.engine.rules import Rules
from klondike_qt.storage.columns import ANY_SIGN

WORTH_KEEPING = 500  # Results that are later than the digest.

_SINCE = "FROM shown_results WHERE game = ? AND moment > ?"
_GROUPS = f"""
    SELECT outcome, mark, CASE typeof(difficulty) WHEN 'text' THEN difficulty END, first_try = 1,
        count(*), min(moves), min(seconds), max(score),
        total(seconds), total(earlier_seconds), total(score)
    {_SINCE} GROUP BY 1, 2, 3, 4"""
_IN_ORDER = f"""
    SELECT CASE lapsed WHEN 1 THEN 'a' ELSE outcome END, moment {_SINCE} ORDER BY moment, round"""


class Group(NamedTuple):
    """The rounds that are alike in the first four."""

    outcome: str
    mark: str
    difficulty: str | None
    first_try: int | None
    rounds: int
    fewest_moves: int = 0
    best_seconds: int = 0
    high_score: int | None = None
    seconds: float = 0
    earlier_seconds: float = 0
    score: float = 0

    def joined_with(self, other: "Group") -> "Group":
        scores = [group.high_score for group in (self, other) if group.high_score is not None]
        return self._replace(
            rounds=self.rounds + other.rounds,
            fewest_moves=min(self.fewest_moves, other.fewest_moves),
            best_seconds=min(self.best_seconds, other.best_seconds),
            high_score=max(scores, default=None),
            seconds=self.seconds + other.seconds,
            earlier_seconds=self.earlier_seconds + other.earlier_seconds,
            score=self.score + other.score,
        )


class Digest(NamedTuple):
    groups: list[Group]
    outcomes: str  # A letter for each result, in order. A lapsed one's is small.
    moments: "array[int]"  # Likewise.


def of(db: sqlite3.Connection, rules: Rules) -> Digest:
    groups, outcomes, moments = _kept(db, rules)
    since = rules.value, moments[-1] if moments else ANY_SIGN
    later = db.execute(_IN_ORDER, since).fetchall()
    moments.extend(moment for _, moment in later)
    outcomes += "".join(outcome for outcome, _ in later)
    kinds = {group[:4]: group for group in groups}
    for group in map(Group._make, db.execute(_GROUPS, since)):
        kinds[group[:4]] = group.joined_with(kinds[group[:4]]) if group[:4] in kinds else group
    return Digest([*kinds.values()], outcomes, moments)


def keep_up(db: sqlite3.Connection) -> None:
    """Call in a transaction, once it has changed the results."""
    for rules in Rules:
        query = "SELECT ifnull(max(through), ?) FROM digests WHERE game = ?"
        [(through,)] = db.execute(query, (ANY_SIGN, rules.value))
        query = f"SELECT 1 {_SINCE} LIMIT {WORTH_KEEPING - 1}, 1"
        if db.execute(query, (rules.value, through)).fetchall():
            groups, outcomes, moments = of(db, rules)
            row = rules.value, moments[-1], json.dumps(groups), outcomes, moments.tobytes()
            db.execute("INSERT OR REPLACE INTO digests VALUES (?, ?, ?, ?, ?)", row)


def _kept(db: sqlite3.Connection, rules: Rules) -> Digest:
    """One that is spoilt is passed over."""
    query = "SELECT through, groups, outcomes, moments FROM digests WHERE game = ?"
    for through, text, outcomes, packed in db.execute(query, (rules.value,)).fetchall():
        with suppress(TypeError, ValueError, LookupError):
            groups, moments = [*map(Group._make, json.loads(text))], array("q", packed)
            rounds = sum(group.rounds for group in groups)
            if rounds == len(outcomes) == len(moments) and moments[-1] == through:
                return Digest(groups, outcomes, moments)
    return Digest([], "", array("q"))
