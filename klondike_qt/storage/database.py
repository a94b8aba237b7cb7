"""A database that rounds are saved to and read from: one in memory, or the data file."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from klondike_qt.game.entries import Act, Ended
from klondike_qt.game.rounds import Round, Summary
from klondike_qt.game.saved import Wanted
from klondike_qt.storage import copies, digests, merge, record_rows, result_rows, round_rows, schema
from klondike_qt.storage.merge import Brought
from klondike_qt.storage.round_rows import RoundRow, State
from klondike_qt.storage.trouble import DamagedError

TABLE, REPLACED = "table", "replaced"  # They are this machine's, so they lie with the settings.
STRETCH = 0.08  # Seconds of a merge, after which the window gets its turn.
AT_ONCE = 32  # Rounds: few enough for a stretch, even if each must be replayed.


class _InStep(NamedTuple):
    """The database holds this round's record just as it was, so a save need only add to it."""

    round: Round
    row: RoundRow


class Database:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db
        self.settings: dict[str, Any] = dict(db.execute("SELECT name, value FROM settings"))
        self.set_aside: list[str] = []  # Why, for each round. The store tells the player.
        self._in_step: dict[int, _InStep] = {}

    @contextmanager
    def writing(self, durably: bool) -> Iterator[None]:
        """A change to the results is written `durably`."""
        with schema.transaction(self.db):
            yield
            if durably:
                digests.keep_up(self.db)

    def save(self, rounds: Sequence[Round], settings: dict[str, Any], moment: int) -> None:
        """Writes the difference, all or nothing."""
        now = [_InStep(round_, round_rows.row_of(round_)) for round_ in rounds]
        due = [each for each in now if each != self._in_step.get(each.round.id)]
        changed = dict(settings.items() - self.settings.items())
        if not (due or changed):
            return
        with self.writing(durably=any(self._changes_result(each.round) for each in due)):
            parted = [each for each in due if not self._write(*each)]
            self.db.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", changed.items())
            if TABLE in changed:
                round_rows.drop_untouched(self.db, but=changed[TABLE])
            schema.keep_moment(self.db, moment)
        self.settings |= changed
        kept = (each for each in now if each.round.id == settings.get(TABLE))
        self._in_step = {each.round.id: each for each in kept if each not in parted}

    def run(self, statement: str, *values: object, durably: bool) -> None:
        with self.writing(durably):
            self.db.execute(statement, values)

    def merging(
        self, source: sqlite3.Connection, brought: Brought, *, untouched: bool = False
    ) -> Iterator[float]:
        """Merges a stretch at a time, each whole in itself, and yields the share that is done."""
        ids = merge.rounds_in(source, untouched=untouched)
        done = 0
        self.db.execute("PRAGMA cache_size = -32000")  # KiB: room for the indexes of a large file.
        while done < len(ids):
            self._in_step, until = {}, time.monotonic() + STRETCH
            with self.writing(durably=False):
                while some := ids[done : done + AT_ONCE]:
                    merge.take(self.db, copies.fetch(source, *some), brought)
                    done += len(some)
                    if time.monotonic() >= until:
                        break
            yield done / len(ids)
        with self.writing(durably=True):
            merge.take_what_is_known(self.db, source, brought)

    def read_round(self, round_id: int) -> Round | None:
        row, parts, _ = copies.fetch(self.db, round_id)[round_id]
        if row is None or row.state == State.ASIDE:
            return None
        try:
            round_ = round_rows.round_of(row, parts)
        except DamagedError as error:
            self._set_aside(round_id, error)
            return None
        self._in_step[round_id] = _InStep(round_, row)
        return round_

    def summaries(self, round_ids: list[int]) -> list[Summary]:
        rows = filter(None, (round_rows.fetch(self.db, n).get(n) for n in round_ids))
        return self._summaries([row for row in rows if row.state != State.ASIDE])

    def waiting(self, wanted: Wanted) -> list[Summary]:
        rows = round_rows.waiting(self.db, wanted)
        found = self._summaries(rows)
        return found if len(found) == len(rows) else self.waiting(wanted)

    def _summaries(self, rows: list[RoundRow]) -> list[Summary]:
        found = []
        for row in rows:
            try:
                found.append(round_rows.summary_of(row))
            except DamagedError as error:
                self._set_aside(row.id, error)
        return found

    def _set_aside(self, round_id: int, why: DamagedError) -> None:
        with self.writing(durably=False):
            done = self.db.execute("UPDATE rounds SET state = 'aside' WHERE id = ?", (round_id,))
        if not done.rowcount:  # An index lists a row that its table can't find.
            raise why
        self.set_aside.append(f"round {round_id}: {why}")

    def _written(self, round_: Round) -> int | None:
        """How many of its entries are here. None if what is here may be another copy."""
        known = self._in_step.get(round_.id)
        return known.row.entries if known and known.round is round_ else None

    def _changes_result(self, round_: Round) -> bool:
        new = round_.record.line[self._written(round_) :]
        return any(isinstance(deed, Ended) or deed is Act.BRING_BACK for _, deed in new)

    def _write(self, round_: Round, row: RoundRow) -> bool:
        """Returns whether the database then holds no more of the record than the round does."""
        db, written = self.db, self._written(round_)
        if written is None:
            ours = copies.copy_of(round_)
            return merge.take(db, {round_.id: ours}, Brought())[round_.id].parts == ours.parts
        round_rows.put(db, row)
        record_rows.put(db, round_.id, record_rows.parts_since(round_.record, written))
        if self._changes_result(round_):
            stored = result_rows.fetch(db, round_.id).values()
            result_rows.put(db, round_.id, copies.with_history(result_rows.row_of(round_), stored))
            result_rows.settle_first_tries(db, round_.start.deal)
        return True
