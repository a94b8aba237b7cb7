"""Checked copies of the data file, numbered so that their order owes nothing to the clock."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from klondike_qt.storage import files, schema
from klondike_qt.storage.trouble import DamagedError, NewerError

ROUTINE = "routine"  # Only these rotate.
KEEP = 5


def folder(data_file: Path) -> Path:
    return data_file.with_name("backups")


def newest_first(data_file: Path) -> list[Path]:
    try:
        found = [p for p in folder(data_file).iterdir() if p.suffix == ".sqlite"]
    except (FileNotFoundError, NotADirectoryError):
        return []
    return sorted(filter(_number, found), key=_number, reverse=True)


def last_made(data_file: Path, reason: str = "") -> float:
    """When the newest backup was made, if that was the reason. Otherwise long ago."""
    with suppress(IndexError, OSError):
        if (newest := newest_first(data_file)[0]).stem.endswith(reason):
            return newest.stat().st_mtime
    return 0.0


def make(data_file: Path, source: sqlite3.Connection, reason: str = ROUTINE) -> None:
    """Adds a backup. A copy that fails its check raises, and pushes no good one out."""
    earlier = newest_first(data_file)
    name = f"{max(map(_number, earlier), default=0) + 1:06}-{reason}.sqlite"
    with files.copying(source, folder(data_file) / name) as copy:
        if schema.version_of(copy) > 1:  # No log belongs to a backup.
            copy.execute("UPDATE stamp SET names = hex(randomblob(8))")
    for path in [path for path in earlier if path.stem.endswith(ROUTINE)][KEEP - 1 :]:
        with suppress(OSError, NewerError):
            with suppress(DamagedError):
                files.check_header(path)
            path.unlink()


def _number(backup: Path) -> int:
    return int(digits) if (digits := backup.name.partition("-")[0]).isdecimal() else 0
