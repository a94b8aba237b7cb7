"""What can go wrong with the data file, and how one kind is told from another."""

import errno
import os
import sqlite3
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple


class TroubleKind(Enum):
    NEWER = auto()
    READ_ONLY = auto()
    FULL = auto()
    LOCKED = auto()
    OTHER = auto()


class Trouble(NamedTuple):
    """Why saving isn't happening now."""

    kind: TroubleKind
    path: Path
    detail: str  # The system's own words.


class RepairKind(Enum):
    MENDED = auto()
    RESTORED = auto()
    STARTED_AFRESH = auto()
    ROUND_SET_ASIDE = auto()
    SETTING_RESET = auto()


class Repair(NamedTuple):
    """What the player should be told once."""

    kind: RepairKind
    path: Path | None = None  # The file that holds what was set aside. None if it had vanished.
    cause: str = ""  # For the log. Of a setting, its name.


class DamagedError(Exception):
    """The file is not, or is no longer, a data file."""


class ForeignError(DamagedError):
    """The file does not begin as a data file does."""


class ChangedError(DamagedError):
    """Another program has changed, replaced or removed the open file."""


class NewerError(Exception):
    """The file is in the format of a later release."""


FAILURES = (sqlite3.Error, OSError, DamagedError, NewerError)

_BY_CODE = {
    **dict.fromkeys((sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED), TroubleKind.LOCKED),
    **dict.fromkeys((sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM), TroubleKind.READ_ONLY),
    sqlite3.SQLITE_FULL: TroubleKind.FULL,
}
_BY_ERRNO = {
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), TroubleKind.READ_ONLY),
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), TroubleKind.FULL),
}
_WINDOWS_IN_USE = (32, 33)  # Sharing and lock violations, which Python files under EACCES.


def _code_of(error: BaseException) -> int:
    """SQLite's primary result code, or 0."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def is_damage(error: BaseException) -> bool:
    damaged = _code_of(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return damaged or isinstance(error, DamagedError | FileNotFoundError)


def refuses_shared_memory(error: sqlite3.Error) -> bool:
    """As some network shares do. SQLite's log needs it."""
    refusals = (
        sqlite3.SQLITE_IOERR_SHMOPEN,
        sqlite3.SQLITE_IOERR_SHMMAP,
        sqlite3.SQLITE_IOERR_SHMLOCK,
    )
    return getattr(error, "sqlite_errorcode", 0) in refusals


def is_mistake(error: Exception) -> bool:
    """Whether SQLite blames the statement. On a sound file, that is a bug."""
    blamed = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH)
    return _code_of(error) in blamed or isinstance(error, sqlite3.ProgrammingError)


def diagnose(error: Exception, path: Path) -> Trouble:
    if _code_of(error) in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN):
        # SQLite keeps the system's reason to itself, so a spent quota reads "disk I/O error".
        from tempfile import TemporaryFile

        try:
            with TemporaryFile(dir=path.parent) as probe:
                probe.write(os.urandom(64 * 1024))  # Zeros may take no room.
        except OSError as reason:
            error = reason
    if isinstance(error, OSError):
        in_use = getattr(error, "winerror", None) in _WINDOWS_IN_USE
        kind = TroubleKind.LOCKED if in_use else _BY_ERRNO.get(error.errno or 0, TroubleKind.OTHER)
        return Trouble(kind, path, error.strerror or str(error))
    kind = _BY_CODE.get(_code_of(error), TroubleKind.OTHER)
    return Trouble(TroubleKind.NEWER if isinstance(error, NewerError) else kind, path, str(error))
