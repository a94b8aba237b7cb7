"""Keeps the stored rounds in step with the seats, by writing only what changed."""

import sqlite3
from typing import NamedTuple

from klondike_qt.game.rounds import Round, Step
from klondike_qt.game.saved import PRACTICE, Seat
from klondike_qt.storage import round_rows
from klondike_qt.storage.round_rows import Row

Seats = dict[int, Seat]

# A round's `queue` is 0 at the table, and higher while it waits for its seat to come free.
_SET_ASIDE = -1


class Change(NamedTuple):
    row: Row
    kept: int
    added: list[Step]


class Edit(NamedTuple):
    changes: list[Change]
    gone: set[int]


class SeatBook:
    def __init__(self) -> None:
        self._rows: dict[int, Row] = {}  # As last written, by round.
        self._steps: dict[int, list[Step]] = {}
        self._invalid: set[int] = set()
        self._waiting: dict[int, int] = {}  # Places in the queue that are yet to be written.
        self._rewrite = False
        self.unseated: list[int] = []  # The deals of the rounds that `read` sent to the queue.

    def read(self, db: sqlite3.Connection, seats: Seats) -> list[str]:
        """Fills the empty seats, and queues what the file has for the others.

        Returns the deals of the rounds that were invalid.
        """
        query = "SELECT id, seat, shelved, queue, deal FROM rounds WHERE queue IS NOT ? ORDER BY 4"
        found: dict[tuple[int, int], Seat] = {}
        invalid = {}
        for round_id, name, shelved, queue, deal in db.execute(query, (_SET_ASIDE,)).fetchall():
            try:
                round_ = round_rows.read(db, round_id)
                slot = {0: "round", 1: "shelved"}.get(shelved)
                if not (slot and name in (PRACTICE, round_.draw) and isinstance(queue, int)):
                    raise ValueError("there is no such seat")
                if getattr(found.setdefault((name, queue), Seat()), slot):
                    raise ValueError("the seat is taken")
                setattr(found[name, queue], slot, round_)
            except ValueError:
                invalid[round_id] = str(deal) if isinstance(deal, int) else ""
        self._invalid |= invalid.keys()
        self._seat(found, seats)
        return list(invalid.values())

    def forget(self) -> None:
        """The file may hold anything now, so the next write replaces every round at the table."""
        self._rows, self._steps, self._rewrite = {}, {}, True

    def edit(self, seats: Seats) -> Edit | None:
        """What the file lacks. The cost follows what changed, not the length of a round."""
        changes, gone = [], set(self._rows)
        for name, seat in seats.items():
            for round_ in _rounds(seat):
                gone.discard(round_.id)
                row = round_rows.row_of(round_, name, round_ is seat.shelved)
                old, new = self._steps.get(round_.id, []), round_.steps
                kept = min(len(old), len(new))
                while kept and old[kept - 1] is not new[kept - 1]:
                    kept -= 1
                if row != self._rows.get(round_.id) or not kept == len(old) == len(new):
                    changes.append(Change(row, kept, new[kept:]))
        due = changes or gone or self._invalid or self._waiting or self._rewrite
        return Edit(changes, gone) if due else None

    def write(self, db: sqlite3.Connection, edit: Edit) -> None:
        places = self._waiting | dict.fromkeys(self._invalid, _SET_ASIDE)
        for round_id, place in places.items():
            db.execute("UPDATE rounds SET queue = ? WHERE id = ?", (place, round_id))
        seated = db.execute("SELECT id FROM rounds WHERE queue = 0") if self._rewrite else ()
        for round_id in edit.gone.union(row[0] for row in seated):
            round_rows.delete(db, round_id)
        for change in edit.changes:
            round_rows.write(db, *change)

    def written(self, edit: Edit) -> None:
        for round_id in edit.gone:
            del self._rows[round_id], self._steps[round_id]
        for row, kept, added in edit.changes:
            self._rows[row[0]] = row
            self._steps.setdefault(row[0], [])[kept:] = added
        self._invalid, self._waiting, self._rewrite = set(), {}, False

    def _seat(self, found: dict[tuple[int, int], Seat], seats: Seats) -> None:
        self.unseated = []
        in_play = {name for name, seat in seats.items() if _rounds(seat)}
        end_of_queue = max((queue for _, queue in found), default=0) + 1
        for (name, queue), seat in found.items():
            if name not in in_play and _is_free(seats[name]):
                seats[name] = seat
                for round_ in _rounds(seat):
                    # A round called from the queue is written again, to say that it has left.
                    row = round_rows.row_of(round_, name, round_ is seat.shelved)
                    self._rows[round_.id] = () if queue else row
                    self._steps[round_.id] = round_.steps.copy()
            elif not queue and not _is_free(seat):
                self._waiting |= {round_.id: end_of_queue for round_ in _rounds(seat)}
                self.unseated.append(_rounds(seat)[-1].deal)


def _rounds(seat: Seat) -> list[Round]:
    return [round_ for round_ in (seat.round, seat.shelved) if round_]


def _is_free(seat: Seat) -> bool:
    """Whether the player would miss nothing in it."""
    round_ = seat.round
    unfinished = round_ and round_.outcome is None and (round_.played or round_.steps)
    return not (unfinished or seat.shelved)
