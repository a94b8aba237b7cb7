"""A round's grade as rows of `reviews` and `judgements`. A spoilt one is only worked out again."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from klondike_qt.engine import Link
from klondike_qt.engine.deals import LAST_DEAL
from klondike_qt.engine.rules import Rules
from klondike_qt.game.record import Record
from klondike_qt.game.rounds import Round
from klondike_qt.game.skill import Account, Charge, Grade, Graded
from klondike_qt.storage import copies, result_rows, round_rows
from klondike_qt.storage.columns import places
from klondike_qt.storage.copies import Copy
from klondike_qt.storage.trouble import DamagedError

LATEST = 200  # Of each game's results. No figure goes further back, so no review does.

# A win that has been undone keeps its grade, until it is put away again.
_LATEST = f"""
    FROM (SELECT round, moment, ended_at FROM shown_results WHERE game = ?1
        ORDER BY moment DESC, round DESC LIMIT {LATEST}) AS latest
    CROSS JOIN rounds ON id = latest.round
    LEFT JOIN reviews ON reviews.round = id AND reviews.coach = ?2
        AND (reviews.entries IS rounds.entries OR state != 'over') AND typeof(choices) = 'integer'
        AND choices BETWEEN 0 AND 1e9 AND stakes BETWEEN 0 AND 1e9 AND lost BETWEEN 0 AND 1e9"""
_IS_DUE = "state = 'over' AND reviews.round IS NULL"
_EARLIER = """
    WITH this AS (SELECT deal, moment FROM results WHERE round = ?1)
    SELECT id FROM rounds JOIN this USING (deal) WHERE began < moment AND id != ?1
    UNION SELECT round FROM valid_results AS old JOIN this USING (deal)
        WHERE old.moment < this.moment AND typeof(round) = 'integer'"""
_CHARGE = ", ".join(Charge._fields)
_IS_MISTAKE = """state = 'over' AND cost BETWEEN 0 AND 1e9
    AND typeof(before) = 'text' AND typeof(played) = 'text' AND typeof(better) = 'text'"""


class Papers(NamedTuple):
    """A round, and every play of its deal that began before it ended, as they are stored."""

    id: int
    own: Copy
    others: list[Copy]

    def round(self) -> Round | None:
        return _read(self.own)

    def earlier(self) -> Iterator[Record]:
        for copy in self.others:
            if round_ := _read(copy):
                yield round_.record
            elif copy.result:  # All that an earlier release kept.
                with suppress(ValueError):
                    link = result_rows.result_of(copy.result).link()
                    yield Record.of(link.opening(), link.moves)


def ungraded(db: sqlite3.Connection, coach: int) -> list[tuple[int, Rules]]:
    query = f"SELECT moment, id {_LATEST} WHERE {_IS_DUE}"
    due = [
        (moment, round_id, rules)
        for rules in Rules
        for moment, round_id in db.execute(query, (rules.value, coach))
    ]
    return [(round_id, rules) for _, round_id, rules in sorted(due, reverse=True)]


def graded(db: sqlite3.Connection, rules: Rules, coach: int) -> tuple[list[Graded], int]:
    query = f"SELECT id, ended_at, choices, stakes, lost {_LATEST}"
    query += f" WHERE choices > 0 OR {_IS_DUE} ORDER BY moment, id"
    rows = db.execute(query, (rules.value, coach)).fetchall()
    found = [Graded(row[0], row[1], Account(*row[2:])) for row in rows if row[2]]
    return found, len(rows) - len(found)


def charges(db: sqlite3.Connection, round_ids: Sequence[int]) -> list[Charge]:
    query = f"SELECT {_CHARGE} FROM judgements WHERE round IN {places(len(round_ids))}"
    query += " AND cost BETWEEN 0 AND 1e9 ORDER BY round, number"
    return [*map(Charge._make, db.execute(query, round_ids))]


def mistakes(
    db: sqlite3.Connection, coach: int, least_cost: float
) -> Iterator[tuple[Link, Charge]]:
    """In a round, those with a habit come first, and the costliest of them."""
    query = f"SELECT moment, deal, {_CHARGE} {_LATEST}"
    query += " CROSS JOIN judgements ON judgements.round = reviews.round"
    query += f" WHERE {_IS_MISTAKE} AND cost >= ?3 AND deal BETWEEN 1 AND {LAST_DEAL}"
    query += " ORDER BY habit IS NULL, cost DESC"
    found = [
        (row, rules)
        for rules in Rules
        for row in db.execute(query, (rules.value, coach, least_cost))
    ]
    found.sort(key=lambda each: -each[0][0])
    return ((Link.to_deal(int(row[1]), rules), Charge(*row[2:])) for row, rules in found)


def mistakes_in(db: sqlite3.Connection, start: Link) -> list[Charge]:
    query = f"""SELECT {_CHARGE} FROM shown_results AS shown
        CROSS JOIN rounds ON id = shown.round CROSS JOIN judgements ON judgements.round = id
        WHERE shown.deal = ? AND +shown.game = ? AND {_IS_MISTAKE} ORDER BY cost DESC"""
    return [*map(Charge._make, db.execute(query, (start.deal, start.rules.value)))]


def papers(db: sqlite3.Connection, round_id: int) -> Papers:
    ids = [round_id, *(other for (other,) in db.execute(_EARLIER, (round_id,)).fetchall())]
    own, *others = (copies.fetch(db, each)[each] for each in ids)
    return Papers(round_id, own, others)


def keep(db: sqlite3.Connection, read: Papers, coach: int, grade: Grade) -> None:
    """Unless play or a merge has since changed what it was worked out from."""
    now = papers(db, read.id)
    if not now.own.row or _records(now) != _records(read):
        return
    db.execute("DELETE FROM reviews WHERE round = ?", (read.id,))
    review = read.id, coach, now.own.row.entries, *grade.account
    db.execute(f"INSERT INTO reviews VALUES {places(len(review))}", review)
    rows = ((read.id, number, coach, *charge) for number, charge in enumerate(grade.charges))
    statement = f"INSERT OR REPLACE INTO judgements VALUES {places(3 + len(Charge._fields))}"
    db.executemany(statement, rows)
    # Any other write to a result would cost its game the digest.
    statement = "UPDATE results SET accuracy = ?1 WHERE round = ?2 AND accuracy IS NOT ?1"
    db.execute(f"{statement} AND ?1 NOTNULL", (grade.accuracy, read.id))


def _records(found: Papers) -> list[object]:
    return [copy.parts for copy in (found.own, *found.others)]


def _read(copy: Copy) -> Round | None:
    with suppress(DamagedError):
        return copy.row and round_rows.round_of(copy.row, copy.parts)
    return None
