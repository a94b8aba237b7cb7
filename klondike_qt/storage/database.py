"""A database that is brought up to the last save: one in memory, or the data file."""

import errno
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from klondike_qt.storage import backups, files, round_rows, schema, stale_log
from klondike_qt.storage.round_rows import Rows
from klondike_qt.storage.trouble import FAILURES, DamagedError, is_damage

if TYPE_CHECKING:
    from concurrent.futures import Future

BACK_UP_EVERY = 300  # Seconds, at the most often.
QUICK_TO_COPY = 2 * 1024 * 1024  # Bytes. Up to this size a backup doesn't hold up quitting.


class Contents:
    """What a database holds, or should hold."""

    def __init__(self) -> None:
        self.rounds: dict[int, Rows] = {}
        self.settings: dict[str, Any] = {}
        # This run's other changes, as SQL that can be run again on any database.
        self.changes: list[tuple[str, tuple[object, ...]]] = []


class Database:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db, self.holds = db, Contents()

    def catch_up(self, wanted: Contents) -> None:
        """Writes the difference, all or nothing."""
        holds, db = self.holds, self.db
        changes = wanted.changes[len(holds.changes) :]
        settings = wanted.settings.items() - holds.settings.items()
        if changes or settings or wanted.rounds != holds.rounds:
            with self.writing(durably=bool(changes)):
                round_rows.write(db, holds.rounds, wanted.rounds)
                db.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", settings)
                for change in changes:
                    db.execute(*change)
            holds.rounds, holds.settings = dict(wanted.rounds), dict(wanted.settings)
            holds.changes += changes

    def writing(self, durably: bool) -> AbstractContextManager[None]:
        return schema.transaction(self.db)


class DataFile(Database):
    """Raises, with the file as it was, if it is damaged, newer or out of reach."""

    def __init__(self, path: Path, *, every_page: bool = False) -> None:
        self.path, self._stamp = path, ""
        self._backup: Future[None] | None = None
        self._backed_up: int | None = None  # SQLite's count of changes at this run's last backup.
        # A short file is sound if it was killed while taking in its log, which has the rest.
        every_page |= not files.check_header(path)
        if not os.access(path, os.W_OK):
            # SQLite would make its log read-only too, and the log would stay so.
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        if files.has_log(path) and stale_log.is_stale(path, files.READ_ONLY):
            files.set_aside(path, "stale", ("-wal",))
        with ExitStack() as opened:
            # Closing the last connection writes the log into the file, unless that connection
            # is read-only. So this one looks first, and can be left to close last.
            self._guard = opened.enter_context(closing(files.connect(path, files.READ_ONLY)))
            schema.check(self._guard, every_page=every_page)
            super().__init__(opened.enter_context(closing(files.connect(path))))
            self.db.execute("PRAGMA journal_mode = WAL")
            if (version := schema.version_of(self.db)) < len(schema.MIGRATIONS):
                # An upgrade that fails is tried again every few seconds. One backup serves all.
                if backups.last_made(path, f"format-{version}") < path.stat().st_mtime:
                    backups.make(path, self._guard, f"format-{version}")
                schema.migrate(self.db)
                stale_log.stamp(self.db)  # Now the header tells an older release to keep out.
            self._seen = self._look()  # The read above has made the log.
            opened.pop_all()

    def check(self) -> None:
        """Raises if a backup found damage, or if another program has changed or removed the file.

        SQLite would not notice that: it writes to its log, and reads from its cache.
        """
        if self._backup and self._backup.done() and (error := self._backup.exception()):
            self._backup = self._backed_up = None
            if is_damage(error) or not isinstance(error, FAILURES):
                raise error
        if self._look() != self._seen:
            raise DamagedError("another program has changed the file")

    @contextmanager
    def writing(self, durably: bool) -> Iterator[None]:
        # A step needn't wait for the disk. A result does, so that it outlives a power cut.
        self.db.execute(f"PRAGMA synchronous = {'FULL' if durably else 'NORMAL'}")
        self._stamp = self._stamp or stale_log.stamp(self.db)
        with schema.transaction(self.db):
            self.db.execute("UPDATE stamp SET names = ?, saves = saves + 1", (self._stamp,))
            yield
        self._seen = self._look()

    def start_backup(self, even_if_recent: bool = False) -> None:
        from concurrent.futures import ThreadPoolExecutor

        def back_up() -> None:
            with closing(files.connect(self.path, files.READ_ONLY)) as source:
                backups.make(self.path, source)

        # A backup from the future counts as old.
        due = even_if_recent or abs(time.time() - backups.last_made(self.path)) >= BACK_UP_EVERY
        idle = not self._backup or self._backup.done()
        if due and idle and self._backed_up != self.db.total_changes:
            self._backed_up, thread = self.db.total_changes, ThreadPoolExecutor(1, "backup")
            self._backup = thread.submit(back_up)
            thread.shutdown(wait=False)

    def finish_backup(self) -> None:
        if self._backup and self._backup.exception():
            self._backed_up = None

    def close(self, *, sound: bool) -> None:
        """A sound file takes in its log. Any other is not written to."""
        self.finish_backup()
        with suppress(*FAILURES):
            changed = sound and self.db.total_changes != (self._backed_up or 0)
            # A file that was deleted is whole for as long as it stays open.
            if not self.path.exists() or (changed and self.path.stat().st_size <= QUICK_TO_COPY):
                backups.make(self.path, self.db)
        for db in (self._guard, self.db) if sound else (self.db, self._guard):
            db.close()

    def _look(self) -> tuple[int, ...] | None:
        with suppress(OSError):
            file, log = self.path.stat(), files.sidecar(self.path, "-wal").stat()
            return file.st_ino, file.st_size, file.st_mtime_ns, log.st_ino, log.st_size
        return None
