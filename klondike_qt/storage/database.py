"""A database that is brought up to the last save: the data file, or one in memory."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field
from enum import IntEnum, auto
from pathlib import Path

from klondike_qt.storage import backups, files, formats, round_rows, schema, stale_log
from klondike_qt.storage.columns import Row
from klondike_qt.storage.round_rows import Rows
from klondike_qt.storage.trouble import FAILURES, is_damage

BACK_UP_EVERY = 300  # Seconds, at the most often.
QUICK_TO_COPY = 2 * 1024 * 1024  # Bytes. Up to this size a backup doesn't hold up quitting.


@dataclass
class Contents:
    """What a database holds, or should hold."""

    rounds: dict[int, Rows] = field(default_factory=dict)
    settings: dict[str, object] = field(default_factory=dict)
    # This run's changes to results and help, as SQL that can be run again on any database.
    changes: list[tuple[str, Row]] = field(default_factory=list)


class Database:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db
        self.holds = Contents()
        self.unreadable: list[int] = []  # Rounds to set aside at the next write.

    def catch_up(self, wanted: Contents) -> None:
        """Writes the difference, all or nothing."""
        holds, db = self.holds, self.db
        changes = wanted.changes[len(holds.changes) :]
        settings = wanted.settings.items() - holds.settings.items()
        if not (changes or settings or self.unreadable or wanted.rounds != holds.rounds):
            return
        with self.writing(durably=bool(changes)):
            for round_id in self.unreadable:
                db.execute("UPDATE rounds SET list = 'aside' WHERE id = ?", (round_id,))
            for round_id in holds.rounds | wanted.rounds:
                old, new = holds.rounds.get(round_id), wanted.rounds.get(round_id)
                if old != new:
                    round_rows.write(db, round_id, old or Rows(), new or Rows())
            db.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", settings)
            for change in changes:
                db.execute(*change)
        holds.rounds, holds.settings = dict(wanted.rounds), dict(wanted.settings)
        holds.changes += changes
        self.unreadable = []

    @contextmanager
    def writing(self, durably: bool) -> Iterator[None]:
        with schema.transaction(self.db):
            yield

    def keep_copy(self, reason: str) -> None:
        """Makes a backup that is never rotated out. A database in memory has none."""


class Backup(IntEnum):
    """How much the file is in need of one."""

    DONE = auto()
    UNKNOWN = auto()  # An earlier run may have ended without one.
    BEHIND = auto()
    URGENT = auto()


class DataFile(Database):
    """Raises, with the file as it was, if it is damaged, newer or out of reach."""

    def __init__(self, path: Path, wait: float = 0, *, every_page: bool = False) -> None:
        self.path, self.backup = path, Backup.UNKNOWN
        self._job: backups.Job | None = None
        self._stamp = ""
        # A short file is sound if it was killed while taking in its log, which has the rest.
        every_page |= not files.check_header(path)
        if not os.access(path, os.W_OK):
            # SQLite would make its log read-only too, and the log would stay so.
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        if stale_log.is_stale(path):
            files.set_aside(path, "stale", ("-wal",))
        with ExitStack() as opened:
            # Closing the last connection writes the log into the file, unless that connection
            # is read-only. So this one looks first, and can be left to close last.
            self._guard = opened.enter_context(closing(files.connect(path, "mode=ro", wait)))
            schema.check(self._guard, every_page=every_page)
            super().__init__(opened.enter_context(closing(files.connect(path))))
            self.db.execute("PRAGMA journal_mode = WAL")
            if schema.version_of(self.db) < len(formats.MIGRATIONS):  # The read makes the log.
                self._upgrade()
            self._seen = self._look()
            opened.pop_all()

    @property
    def disturbed(self) -> bool:
        """Whether another program has changed, replaced or removed the file.

        SQLite would not notice: it writes to its log, and reads from its cache.
        """
        return self._look() != self._seen

    @contextmanager
    def writing(self, durably: bool) -> Iterator[None]:
        # A step needn't wait for the disk. A result does, so that it outlives a power cut.
        self.db.execute(f"PRAGMA synchronous = {'FULL' if durably else 'NORMAL'}")
        self._stamp = self._stamp or stale_log.stamp(self.db)
        with schema.transaction(self.db):
            self.db.execute("UPDATE stamp SET names = ?, saves = saves + 1", (self._stamp,))
            yield
        self._seen, self.backup = self._look(), max(self.backup, Backup.BEHIND)

    def keep_copy(self, reason: str) -> None:
        self.end_backup()
        backups.make(self.path, self.db, reason)
        self.backup = Backup.URGENT  # What follows shouldn't be undone by a restore.

    def start_backup(self) -> None:
        due = self.backup > Backup.DONE and backups.age(self.path) >= BACK_UP_EVERY
        if (due or self.backup is Backup.URGENT) and not self._job:
            self.backup, self._job = Backup.DONE, backups.Job(self.path)

    def end_backup(self, only_if_done: bool = False) -> None:
        """Raises if the backup found damage."""
        if (job := self._job) and (job.done or not only_if_done):
            job.stop()
            self._job = None
            if job.error:
                self.backup = max(self.backup, Backup.BEHIND)
                if is_damage(job.error):
                    raise job.error

    def close(self) -> None:
        """Leaves one file, with no log beside it."""
        with suppress(*FAILURES):
            self.end_backup()
            if self.backup >= Backup.BEHIND and self.path.stat().st_size <= QUICK_TO_COPY:
                backups.make(self.path, self.db)
        self._guard.close()
        self.db.close()

    def let_go(self) -> None:
        """Closes without writing to the file."""
        with suppress(*FAILURES):
            self.end_backup()
        with suppress(*FAILURES):
            if not self.path.exists():  # Deleted, yet whole for as long as it stays open.
                backups.make(self.path, self.db)
        self.db.close()
        self._guard.close()

    def _look(self) -> tuple[int, ...] | None:
        try:
            file, log = self.path.stat(), files.sidecar(self.path, "-wal").stat()
        except OSError:
            return None
        return file.st_ino, file.st_size, file.st_mtime_ns, log.st_ino, log.st_size

    def _upgrade(self) -> None:
        reason = f"format-{schema.version_of(self.db)}"
        latest = backups.newest_first(self.path)[:1]
        changed = self.path.stat().st_mtime
        # An upgrade that fails is tried again every few seconds, and one backup serves them all.
        if not any(b.stem.endswith(reason) and b.stat().st_mtime >= changed for b in latest):
            backups.make(self.path, self._guard, reason)
        schema.migrate(self.db)
        stale_log.stamp(self.db)  # From here on, release 1.0 sees at a glance that it is newer.
