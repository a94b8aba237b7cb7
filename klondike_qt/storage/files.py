"""SQLite files as files: opening, looking before opening, and replacing in one step."""

import os
import sqlite3
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import date
from itertools import count
from pathlib import Path

from klondike_qt.storage import schema
from klondike_qt.storage.trouble import DamagedError

SIDECARS = ("-wal", "-shm", "-journal")
_MAGIC = b"SQLite format 3\0"
_PAGES_AT_A_TIME = 512


def sidecar(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def connect(path: Path | None, options: str = "mode=rw", wait: float = 0) -> sqlite3.Connection:
    """Opens a file, or with None a database in memory."""
    if path is None:
        uri = "file::memory:"
    else:
        uri = f"{path.absolute().as_uri()}?{options}"
        if not uri.startswith("file:///"):  # A Windows share, whose host SQLite wants in the path.
            uri = uri.replace("file://", "file:////", 1)
    db = sqlite3.connect(uri, timeout=wait, isolation_level=None, uri=True)
    # A stray byte should spoil one value, not the query that meets it.
    db.text_factory = lambda text: text.decode(errors="replace")
    return db


def check_header(path: Path) -> bool:
    """Raises for a file that isn't ours to open. Returns whether it is as long as it says.

    SQLite would take an empty file for a new one and delete its log, and a log can mask a
    ruined header. The file must not be open, as closing it here drops the process's locks on it.
    """
    with path.open("rb") as file:
        header = file.read(100)
        size = file.seek(0, os.SEEK_END)
    if len(header) < 100 or not header.startswith(_MAGIC):
        raise DamagedError("not an SQLite file")
    schema.check_marks(int.from_bytes(header[68:72]), int.from_bytes(header[60:64]))
    if header[18] > 2:  # SQLite would call the file read-only for ever.
        raise DamagedError("an unknown kind of journal")
    whole = size >= int.from_bytes(header[16:18]) * int.from_bytes(header[28:32])
    log = sidecar(path, "-wal")
    if not (whole or (log.exists() and log.stat().st_size)):
        raise DamagedError("the file is cut short")
    return whole


def copy(
    source: sqlite3.Connection,
    target: sqlite3.Connection,
    cancelled: Callable[[], bool] = lambda: False,
) -> None:
    def go_on(_status: int, _left: int, _total: int) -> None:
        if cancelled():
            raise InterruptedError

    # One snapshot throughout: otherwise every save would start the copy again, and a lock
    # would keep it waiting for ever.
    source.execute("BEGIN")
    with source:
        schema.version_of(source)
        source.backup(target, pages=_PAGES_AT_A_TIME, progress=go_on)


def connect_untouched(path: Path, *, with_log: bool = True) -> sqlite3.Connection:
    """Opens a file to read, with no locks, and writes nothing beside it."""
    if not (with_log and sidecar(path, "-wal").exists()):
        return connect(path, "immutable=1")
    # With no locks and no other readers, SQLite can follow a log without making an index file.
    db = connect(path, f"mode=ro&vfs={'win32' if sys.platform == 'win32' else 'unix'}-none")
    db.execute("PRAGMA locking_mode = EXCLUSIVE")
    return db


def set_aside(path: Path, why: str, parts: tuple[str, ...] = ("", *SIDECARS)) -> Path | None:
    """Renames the file with its log, which holds its last steps and would ruin any other file."""
    names = (path.with_name(f"{why}-{date.today()}-{number}.sqlite") for number in count(1))
    aside = next(n for n in names if not any(sidecar(n, end).exists() for end in parts))
    found = [end for end in parts if sidecar(path, end).exists()]
    moved = [sidecar(path, end).rename(sidecar(aside, end)) for end in found]
    return moved[0] if moved else None


@contextmanager
def drafting(draft: Path) -> Iterator[None]:
    """Clears a scratch name before and after use. A finished draft is renamed into place."""

    def clear() -> None:
        for ending in ("", *SIDECARS):
            with suppress(OSError):
                sidecar(draft, ending).unlink()

    clear()
    try:
        yield
    finally:
        clear()


def put_in_place(draft: Path, path: Path) -> None:
    draft.replace(path)
    with suppress(OSError):  # Windows cannot sync a directory, and journals the rename itself.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
