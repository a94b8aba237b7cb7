"""A record as rows: each line in parts, so that a move costs the same however long the round."""

import sqlite3
import zlib
from itertools import groupby
from typing import NamedTuple

from klondike_qt.game.entries import Entry
from klondike_qt.game.record import Line, Record
from klondike_qt.storage.columns import places
from klondike_qt.storage.trouble import DamagedError

PART = 128  # Entries.


class Part(NamedTuple):
    line: int  # 0 stands. The others have parted from it.
    part: int
    entries: bytes  # One to a line of text, compressed, which also gives them a checksum.


def parts_of(record: Record) -> list[Part]:
    lines = enumerate((record.line, *record.parted))
    return [part for number, line in lines for part in _parts(number, line, 0)]


def parts_since(record: Record, written: int) -> list[Part]:
    """Those that hold an entry which has come since the standing line had this many."""
    return _parts(0, record.line, written // PART) if written < len(record.line) else []


def lines_of(parts: list[Part]) -> list[list[Entry]]:
    """The standing line, which may be empty, and then the others."""
    lines: dict[int, list[Entry]] = {0: []}
    for number, its_parts in groupby(parts, lambda part: part.line):
        line = lines[number] = []
        for _, part, packed in its_parts:
            if not isinstance(packed, bytes) or part != len(line) / PART:
                raise DamagedError(f"entry {len(line) + 1} is missing")
            try:
                line += map(Entry.parse, zlib.decompress(packed).decode().split("\n"))
            except (zlib.error, ValueError) as error:
                raise DamagedError(str(error)) from error
    return list(lines.values())


def fetch(db: sqlite3.Connection, *ids: int) -> dict[int, list[Part]]:
    parts: dict[int, list[Part]] = {round_id: [] for round_id in ids}
    query = f"SELECT round, line, part, entries FROM records WHERE round IN {places(len(ids))}"
    for round_id, *part in db.execute(f"{query} ORDER BY round, line, part", ids):
        parts.setdefault(round_id, []).append(Part(*part))
    return parts


def put(db: sqlite3.Connection, round_id: int, parts: list[Part]) -> None:
    rows = ((round_id, *part) for part in parts)
    db.executemany("INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?)", rows)


def _parts(number: int, line: Line, first: int) -> list[Part]:
    return [
        Part(number, at // PART, zlib.compress("\n".join(map(str, line[at : at + PART])).encode()))
        for at in range(first * PART, len(line), PART)
    ]
