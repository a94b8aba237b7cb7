"""A round as one row of `rounds` and a row of `steps` for each step."""

import sqlite3
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from klondike_qt.engine import read_link
from klondike_qt.engine.links import Challenge
from klondike_qt.engine.moves import read_moves, write_moves
from klondike_qt.game.rounds import Outcome, Round, Step, moves_of
from klondike_qt.game.saved import Saved
from klondike_qt.storage import columns
from klondike_qt.storage.columns import Row, read_flag, read_number
from klondike_qt.storage.trouble import DamagedError

IN_PLAY = "SELECT * FROM rounds WHERE list IS NOT 'aside' ORDER BY place"
SET_ASIDE = "UPDATE rounds SET list = 'aside' WHERE id = ?"
_FLAGS = ("practice", "started", "played", "helped", "assisted", "was_stuck")


class Rows(NamedTuple):
    """A round as it stood at a save. Empty for a stored round that has not been read."""

    row: Row = ()
    steps: tuple[Step, ...] = ()


def rows_of(saved: Saved) -> dict[int, Rows]:
    return {
        round_.id: Rows((round_.id, name, place, *_fields(round_)), tuple(round_.steps))
        for name, rounds in (("open", saved.rounds), ("replaced", saved.replaced))
        for place, round_ in enumerate(rounds, 1)
    }


def _fields(round_: Round) -> Row:
    beat = round_.challenge
    return (
        *(str(round_.start), round_.cursor, round_.seconds, round_.left_at, round_.difficulty),
        *columns.write_daily(round_.daily),
        *(getattr(round_, flag) for flag in _FLAGS),
        *(beat or (None, None, None)),
        *columns.write_ending(round_.ending),
    )


def write(db: sqlite3.Connection, stored: dict[int, Rows], wanted: dict[int, Rows]) -> None:
    """Writes only what differs, so a move costs the same however long the round."""
    for id_ in [id_ for id_ in stored | wanted if stored.get(id_) != wanted.get(id_)]:
        old, new = stored.get(id_, Rows()), wanted.get(id_, Rows())
        kept = min(len(old.steps), len(new.steps))
        if old.steps[:kept] != new.steps[:kept]:
            kept = next(n for n in range(kept) if old.steps[n] != new.steps[n])
        db.execute("DELETE FROM rounds WHERE id = ?", (id_,))
        db.execute("DELETE FROM steps WHERE round = ? AND number > ?", (id_, kept))
        if new.row:
            db.execute(f"INSERT INTO rounds VALUES (?{', ?' * 23})", new.row)
        for number, (moves, *flags) in enumerate(new.steps[kept:], kept + 1):
            step = id_, number, write_moves(moves), *flags
            db.execute("INSERT INTO steps VALUES (?, ?, ?, ?, ?)", step)


def read(db: sqlite3.Connection, row: Row, into: Saved) -> Rows:
    """Adds a stored round to its list, or raises DamagedError if anything about it is wrong."""
    round_id, name, place, text, cursor, seconds, left_at, difficulty, day, for_streak = row[:10]
    flags, beat, ending = row[10:16], row[16:19], row[19:]
    try:
        start, steps = read_link(str(text)).start, list(_steps(db, round_id))
        position = start.opening().after(moves_of(steps[: read_number(cursor)]))
        position.after(moves_of(steps[cursor:]))
    except ValueError as error:
        raise DamagedError(str(error)) from error
    if str(start) != text or cursor > len(steps) or not isinstance(place, int):
        raise DamagedError(f"there is no step {cursor} of {text!r} at place {place!r}")
    if not isinstance(seconds, float) or not 0 <= seconds < 2**31:
        raise DamagedError(f"{seconds!r} is not a time")
    round_ = Round(start, round_id, seconds=seconds, steps=steps, cursor=cursor)
    vars(round_).update(zip(_FLAGS, map(read_flag, flags), strict=True))
    round_.left_at, round_.daily = columns.read_signed(left_at), columns.read_daily(day, for_streak)
    round_.difficulty = difficulty if isinstance(difficulty, str) else None
    if beat != (None, None, None):
        round_.challenge = Challenge(read_number(beat[0]), read_number(beat[1]), read_flag(beat[2]))
    round_.ending = None if ending[0] is None else columns.read_ending(*ending)
    if position.is_won and not (round_.ending and round_.ending.outcome is Outcome.WON):
        raise DamagedError("every card is home, yet the round is not won")
    columns.read_choice(name, {"open": into.rounds, "replaced": into.replaced}).append(round_)
    return Rows(row, tuple(steps))


def _steps(db: sqlite3.Connection, round_id: int) -> Iterator[Step]:
    step = cache(lambda moves, *flags: Step(read_moves(str(moves)), *map(read_flag, flags)))
    query = "SELECT number, moves, finish, auto FROM steps WHERE round = ? ORDER BY number"
    for due, (number, moves, *flags) in enumerate(db.execute(query, (round_id,)).fetchall(), 1):
        if number != due or not moves:
            raise DamagedError(f"step {due} is missing")
        yield step(moves, *flags)  # Cached, since a long round repeats a few steps.
