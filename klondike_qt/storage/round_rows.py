"""A round as a row of `rounds`: its facts, and what a list needs to know of its record."""

import sqlite3
from contextlib import suppress
from enum import StrEnum
from typing import Any, NamedTuple

from klondike_qt.engine import Link, read_link
from klondike_qt.engine.deals import LAST_DEAL
from klondike_qt.engine.links import Challenge
from klondike_qt.engine.rules import Rules
from klondike_qt.game.record import Record
from klondike_qt.game.rounds import LONG_AGO, Kind, Round, Summary
from klondike_qt.game.saved import Wanted
from klondike_qt.storage import record_rows
from klondike_qt.storage.columns import (
    places,
    read_day,
    read_flag,
    read_number,
    read_signed,
    read_text,
)
from klondike_qt.storage.record_rows import Part
from klondike_qt.storage.trouble import DamagedError


class State(StrEnum):
    UNTOUCHED = "untouched"  # It is kept only while it is on the table.
    WAITS = "waits"  # On the table or off it.
    OVER = "over"
    ASIDE = "aside"  # It could not be read.


class RoundRow(NamedTuple):
    """As stored, so any value may be of the wrong type."""

    id: int
    start: Any
    kind: Any
    origin: Any
    difficulty: Any
    daily: Any
    challenge: Any
    helped: Any
    left_at: Any
    began: Any
    turn: Any
    stuck_since: Any
    entries: Any  # How many the standing line has.
    seconds: Any  # On the last attempt's clock, which runs on after the last entry.
    # The rest only repeat what the start and the record say.
    state: Any
    game: Any
    deal: Any
    counts: Any
    moves: Any
    score: Any


_FIELDS = ", ".join(RoundRow._fields)
_SELECT = f"SELECT {_FIELDS} FROM rounds"
_PUT = f"INSERT OR REPLACE INTO rounds ({_FIELDS}) VALUES {places(len(RoundRow._fields))}"


def row_of(round_: Round) -> RoundRow:
    beat, touched = round_.challenge, State.OVER if round_.is_over else State.WAITS
    return RoundRow(
        id=round_.id,
        start=str(round_.start),
        kind=round_.kind.value,
        origin=round_.origin,
        difficulty=round_.difficulty,
        daily=round_.daily and round_.daily.isoformat(),
        challenge=beat and f"{beat.moves} {beat.seconds} {beat.helped:d}",
        helped=round_.helped,
        left_at=round_.left_at,
        began=round_.began,
        turn=round_.turn,
        stuck_since=round_.stuck_since,
        entries=len(round_.record.line),
        seconds=round_.seconds,
        state=(touched if round_.is_touched else State.UNTOUCHED).value,
        game=round_.rules.value,
        deal=round_.start.deal,
        counts=round_.counts and round_.played,
        moves=round_.now.moves,
        score=round_.score,
    )


def round_of(row: RoundRow, parts: list[Part]) -> Round:
    """Replays the record by the rules. Raises DamagedError if anything about it is wrong."""
    line, *parted = record_rows.lines_of(parts)
    if len(line) != row.entries:
        raise DamagedError(f"it has {len(line)} entries, not {row.entries!r}")
    if not isinstance(row.seconds, float) or not 0 <= row.seconds < 2**31:
        raise DamagedError(f"{row.seconds!r} is not a time")
    try:
        round_ = Round(
            _start_of(row),
            Kind(row.kind),
            row.id,
            origin=read_text(row.origin),
            difficulty=read_text(row.difficulty),
            daily=read_day(row.daily),
            challenge=_read_challenge(row.challenge),
            helped=read_flag(row.helped),
            left_at=read_signed(row.left_at),
            began=read_signed(row.began),
            turn=read_number(row.turn),
            stuck_since=read_signed(row.stuck_since),
            line=line,
        )
        round_.record.parted = [tuple(Record(round_.record.opening, each).line) for each in parted]
    except ValueError as error:
        raise DamagedError(str(error)) from error
    if round_.position.is_won and not round_.record.is_won:
        raise DamagedError("every card is home, yet the round is not won")
    round_.record.attempt.seconds = row.seconds
    return round_


def summary_of(row: RoundRow) -> Summary:
    try:
        start = _start_of(row)
        facts = Kind(row.kind), read_day(row.daily), read_number(row.moves or 0)
    except ValueError as error:
        raise DamagedError(str(error)) from error
    return Summary(row.id, start, *facts, read_signed(row.left_at), row.stuck_since is not None)


def fetch(db: sqlite3.Connection, *ids: int) -> dict[int, RoundRow]:
    rows = db.execute(f"{_SELECT} WHERE id IN {places(len(ids))}", ids)
    return {row[0]: RoundRow._make(row) for row in rows}


def put(db: sqlite3.Connection, row: RoundRow) -> None:
    db.execute(_PUT, row)


def waiting(db: sqlite3.Connection, wanted: Wanted) -> list[RoundRow]:
    tests: dict[str, object] = {
        "id != ?": wanted.but,
        "game = ? AND kind = 'deal'": wanted.rules and wanted.rules.value,
        "start = ? AND counts = 1": wanted.start and str(wanted.start),
        "origin = ?": wanted.origin,
    }
    tests = {test: value for test, value in tests.items() if value is not None}
    where = " AND ".join(["state = 'waits'", *tests])
    query = f"{_SELECT} WHERE {where} ORDER BY turn DESC, id DESC LIMIT {wanted.most:d}"
    return [*map(RoundRow._make, db.execute(query, [*tests.values()]))]


def drop_untouched(db: sqlite3.Connection, but: object) -> None:
    which = "FROM rounds WHERE state = 'untouched' AND id IS NOT ?"
    db.execute(f"DELETE FROM records WHERE round IN (SELECT id {which})", (but,))
    db.execute(f"DELETE {which}", (but,))


def summarise_migrated(db: sqlite3.Connection) -> None:
    """A round that can't be read is set aside when it is opened, and the player is told then."""
    query = f"{_SELECT} WHERE state = 'waits' AND game IS NULL"
    for row in [*map(RoundRow._make, db.execute(query))]:
        with suppress(DamagedError):
            round_ = round_of(row, record_rows.fetch(db, row.id)[row.id])
            if round_.waits and round_.is_at_dead_end():
                round_.stuck_since = LONG_AGO
            put(db, row_of(round_))


def _start_of(row: RoundRow) -> Link:
    """A numbered deal does without the reader, whose loading would be a tenth of a launch."""
    if isinstance(row.deal, int) and 0 < row.deal <= LAST_DEAL:
        for start in (Link.to_deal(row.deal, rules) for rules in Rules if rules.value == row.game):
            if str(start) == row.start:
                return start
    if str(start := read_link(str(row.start)).start) != row.start:
        raise ValueError(f"{row.start!r} is not the start of a round")
    return start


def _read_challenge(text: object) -> Challenge | None:
    if text is None:
        return None
    moves, seconds, helped = (read_number(int(word)) for word in str(text).split())
    return Challenge(moves, seconds, read_flag(helped))
