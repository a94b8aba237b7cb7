"""SQLite files as files: opening, looking before opening, and replacing in one step."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import date
from itertools import count
from pathlib import Path

from klondike_qt.storage import schema
from klondike_qt.storage.trouble import DamagedError, ForeignError

PARTS = ("", "-wal", "-shm", "-journal")
READ_ONLY, WITHOUT_LOG = "mode=ro", "immutable=1"
# With no locks, SQLite can follow a log without writing an index file beside it.
UNLOCKED = f"mode=ro&vfs={'win32' if sys.platform == 'win32' else 'unix'}-none"


def sidecar(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def has_log(path: Path, ending: str = "-wal") -> bool:
    return sidecar(path, ending).exists() and sidecar(path, ending).stat().st_size > 0


def connect(path: Path | None, options: str = "mode=rw") -> sqlite3.Connection:
    """Opens a file, or with None a database in memory. Nothing ever waits for a lock."""
    uri = f"{path.absolute().as_uri()}?{options}" if path else "file::memory:"
    if not uri.startswith("file:///"):  # A Windows share, whose host SQLite wants in the path.
        uri = uri.replace("file://", "file:////", 1)
    db = sqlite3.connect(uri, timeout=0, isolation_level=None, uri=True, check_same_thread=False)
    # A stray byte should spoil one value, not the query that meets it.
    db.text_factory = lambda text: text.decode(errors="replace")
    db.execute("PRAGMA fullfsync = ON")  # Or a Mac's disk may keep what was synced in its cache.
    if options == UNLOCKED:
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
    return db


def check_header(path: Path) -> bool:
    """Raises for a file that isn't ours to open. Returns whether it is as long as it says.

    SQLite would take an empty file for a new one and delete its log, and a log can mask a
    ruined header. The file must not be open, as closing it here drops the process's locks on it.
    """
    with path.open("rb") as file:
        header, size = file.read(100), file.seek(0, os.SEEK_END)
    # An unknown kind of journal would have SQLite call the file read-only for ever.
    if len(header) < 100 or not header.startswith(b"SQLite format 3\0") or header[18] > 2:
        raise ForeignError("not an SQLite file")
    schema.check_marks(int.from_bytes(header[68:72]), int.from_bytes(header[60:64]))
    whole = size >= int.from_bytes(header[16:18]) * int.from_bytes(header[28:32])
    if not (whole or has_log(path) or has_log(path, "-journal")):
        raise DamagedError("the file is cut short")
    return whole


def is_older(path: Path) -> bool:
    """Whether opening the file will upgrade it, which may take a while."""
    with suppress(OSError), path.open("rb") as file:
        return 0 < int.from_bytes(file.read(64)[60:]) < len(schema.MIGRATIONS)
    return False


def unused_name(folder: Path, why: str, parts: tuple[str, ...] = PARTS) -> Path:
    names = (folder / f"{why}-{date.today()}-{number}.sqlite" for number in count(1))
    return next(n for n in names if not any(sidecar(n, end).exists() for end in parts))


def set_aside(
    path: Path, why: str, parts: tuple[str, ...] = PARTS, folder: Path | None = None
) -> Path | None:
    """Renames the file with its log, which holds its last steps and would ruin any other file."""
    aside = unused_name(folder or path.parent, why, parts)
    moved = [sidecar(path, e).rename(sidecar(aside, e)) for e in parts if sidecar(path, e).exists()]
    return moved[0] if moved else None


@contextmanager
def copying(
    source: sqlite3.Connection, path: Path, *, every_page: bool = True
) -> Iterator[sqlite3.Connection]:
    """Gives a checked draft of a copy, which takes the path's place if the block ends well."""

    def clear() -> None:
        for part in path.parent.glob("draft.tmp*"):
            part.unlink()

    draft = path.with_name("draft.tmp")
    path.parent.mkdir(parents=True, exist_ok=True)
    clear()
    try:
        with closing(connect(draft, "mode=rwc")) as copy:
            copy.execute("PRAGMA locking_mode = EXCLUSIVE")  # So it needs no shared memory.
            with schema.transaction(source, "DEFERRED"):
                schema.version_of(source)  # Raises at a lock, for which `backup` would wait.
                source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # So that reading it leaves no litter.
            schema.check(copy, every_page=every_page)
            yield copy
        draft.replace(path)
    finally:
        clear()
    with suppress(OSError), ExitStack() as opened:  # Windows cannot sync a directory, nor needs to.
        folder = os.open(path.parent, os.O_RDONLY)
        opened.callback(os.close, folder)
        os.fsync(folder)
