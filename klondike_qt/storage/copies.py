"""All that a file holds of one round, and what two such copies come to together.

`joined` gives the same whichever copy comes first, and nothing new if it is given one again.
"""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from functools import reduce
from typing import Any, NamedTuple

from klondike_qt.game.entries import Act, Ended, Step
from klondike_qt.game.rounds import Round
from klondike_qt.storage import record_rows, result_rows, round_rows
from klondike_qt.storage.record_rows import Part
from klondike_qt.storage.result_rows import ResultRow
from klondike_qt.storage.round_rows import RoundRow
from klondike_qt.storage.trouble import DamagedError

_FACTS = ("origin", "difficulty", "daily", "challenge", "helped", "left_at", "turn")
# What a round showed of its deal was known in the later ones, so fewer of their choices count.
_FORGET_LATER_REVIEWS = """
    DELETE FROM reviews WHERE round IN (SELECT round FROM results WHERE deal = ? AND moment > ?)"""


class Copy(NamedTuple):
    row: RoundRow | None  # None if an earlier release ended it, and kept only the result.
    parts: list[Part]
    result: ResultRow | None


def copy_of(round_: Round) -> Copy:
    parts = record_rows.parts_of(round_.record)
    return Copy(round_rows.row_of(round_), parts, result_rows.row_of(round_))


def fetch(db: sqlite3.Connection, *ids: int) -> dict[int, Copy]:
    """Many at once, since a statement for each would be most of a merge's time."""
    rows, parts = round_rows.fetch(db, *ids), record_rows.fetch(db, *ids)
    results = result_rows.fetch(db, *ids)
    return {n: Copy(rows.get(n), parts[n], results.get(n)) for n in ids}


def replace(db: sqlite3.Connection, round_id: int, old: Copy, new: Copy) -> None:
    if new.row and new.row != old.row:
        round_rows.put(db, new.row)
    if new.parts != old.parts:
        for table in ("records", "reviews") if old.parts else ():
            db.execute(f"DELETE FROM {table} WHERE round = ?", (round_id,))
        record_rows.put(db, round_id, new.parts)
    if new.result != old.result:
        result_rows.put(db, round_id, new.result)
    if new != old and (either := new.result or new.row):
        result_rows.settle_first_tries(db, either.deal)
        if new.parts != old.parts or not (old.row or old.result):
            began = new.row.began if new.row else new.result and new.result.moment
            db.execute(_FORGET_LATER_REVIEWS, (either.deal, began))


def joined(ours: Copy, theirs: Copy) -> Copy:
    if not (ours.row or ours.result) or ours == theirs:
        return theirs
    if not (theirs.row or theirs.result):
        return ours
    rows = [copy.row for copy in (ours, theirs) if copy.row]
    results = [copy.result for copy in (ours, theirs) if copy.result]
    # A reset changes thousands of results and no record, so this way needs no replay.
    alike = ours.parts == theirs.parts and len({(r.state, r.seconds) for r in rows}) <= 1
    # A bare result has no record, and nor has the untouched deal that it ended.
    rounds = {} if alike and len(rows) != 1 else _rounds_of(ours, theirs)
    if not rounds:
        row = ours.row and _with_facts(ours.row, rows, rows)
        return Copy(row, ours.parts, reduce(_better_result, results) if results else None)
    first, last = next(iter(rounds)), next(reversed(rounds))
    record = first.record.joined_with(last.record)
    standing = first if record is first.record else last
    same_line = [row for round_, row in rounds.items() if round_.record.line == record.line]
    copy = copy_of(standing)
    assert copy.row
    row = _with_facts(copy.row, list(rounds.values()), same_line)
    return Copy(row, copy.parts, with_history(copy.result, results))


def with_history(result: ResultRow | None, stored: Iterable[ResultRow]) -> ResultRow | None:
    """A result that was worked out from a record, with what only its stored rows know."""
    same = [row for row in stored if result and _identity(row) == _identity(result)]
    if not (result and same):
        return result
    row = reduce(_better_result, same)
    return row._replace(
        moment=max(row.moment, result.moment),
        attempts=result.attempts,
        earlier_seconds=result.earlier_seconds,
        first_try=row.first_try and result.first_try,
    )


def _rounds_of(*copies: Copy) -> dict[Round, RoundRow]:
    """Empty if neither has a record that can be read."""
    rounds, bare = {}, []
    for row, parts, result in copies:
        with suppress(DamagedError):
            if row:
                rounds[round_rows.round_of(row, parts)] = row
                continue
        bare += [result] if result else []
    for result in bare if rounds else ():
        [round_] = rounds
        if not _has_seen(round_, result):
            made = _round_from(result, round_)
            rounds[made] = round_rows.row_of(made)
    return rounds


def _has_seen(round_: Round, result: ResultRow) -> bool:
    lines = round_.record.line, *round_.record.parted
    ended = (deed for line in lines for _, deed in line if isinstance(deed, Ended))
    return any((each.ending, each.at) == _identity(result) for each in ended)


def _round_from(result: ResultRow, other: Round) -> Round:
    """The record that can be told from a bare result."""
    round_ = Round(other.start, id=other.id, daily=other.daily, began=0)
    round_.difficulty, record = other.difficulty, round_.record
    with suppress(ValueError):  # Its figures stand even if its moves are spoilt.
        for move in result_rows.result_of(result).link().moves:
            record.add(Step((move,)))
    record.attempt.seconds = float(min(result.seconds, 2**30))
    record.add(Ended(result.ending, result.ended_at, result.moment, result.in_time == 1))
    record.add(Act.INHERITED)
    return round_


def _with_facts(row: RoundRow, rows: list[RoundRow], on_its_line: list[RoundRow]) -> RoundRow:
    began = [each.began for each in rows if isinstance(each.began, int)]
    return row._replace(
        **{name: _most(getattr(each, name) for each in rows) for name in _FACTS},
        began=min(began, default=None),
        stuck_since=_most(each.stuck_since for each in on_its_line),
    )


def _identity(result: ResultRow) -> tuple[object, int]:
    return result.ending, result.ended_at


def _better_result(one: ResultRow, other: ResultRow) -> ResultRow:
    """The earlier win, or else the loss, or else the longer play. One ending pools its facts."""
    if _identity(one) != _identity(other):
        return max(one, other, key=_rank)
    hidden_at, hidden = max(
        ((row.hidden_at, row.hidden) for row in (one, other)), key=lambda pair: [*map(_key, pair)]
    )
    row = ResultRow._make(map(_most, zip(one, other, strict=True)))
    first_try = one.first_try and other.first_try
    return row._replace(hidden=hidden, hidden_at=hidden_at, first_try=first_try)


def _rank(result: ResultRow) -> tuple[object, ...]:
    won_at = result.moment if result.outcome == "W" else 0
    return "ALW".index(result.outcome), -won_at, result.seconds, [*map(_key, result)]


def _most(values: Iterable[Any]) -> Any:
    return max(values, key=_key)


def _key(value: object) -> tuple[int, Any]:
    """SQLite's order, which holds between values of any types."""
    if value is None:
        return 0, 0
    return 1 + isinstance(value, str) + 2 * isinstance(value, bytes), value
