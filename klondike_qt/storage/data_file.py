"""The open data file: its log, its backups, and what other programs do to it meanwhile."""

import errno
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from klondike_qt.storage import backups, files, schema, stale_log, strays
from klondike_qt.storage.database import Database
from klondike_qt.storage.trouble import FAILURES, ChangedError, is_damage, refuses_shared_memory

if TYPE_CHECKING:
    from concurrent.futures import Future

BACK_UP_EVERY = 300  # Seconds, at the most often.
QUICK_TO_COPY = 2 * 1024 * 1024  # Bytes. Up to this size a backup doesn't hold up quitting.


class _Look(NamedTuple):
    inode: int
    size: int
    changed_at: int


class DataFile(Database):
    """Raises, with the file as it was, if it is damaged, newer or out of reach."""

    def __init__(self, path: Path, *, every_page: bool = False) -> None:
        self.path, self._stamp, self._logs = path, "", True
        self._backup: Future[None] | None = None
        self._backed_up: int | None = None  # SQLite's count of changes at this run's last backup.
        # A short file is sound if it was killed while taking in its log, which has the rest.
        every_page |= not files.check_header(path)
        if not os.access(path, os.W_OK):
            # SQLite would make its log read-only too, and the log would stay so.
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        # The last run was killed, or had no time for a backup as it quit.
        self._owes_backup = files.sidecar(path, "-wal").exists()
        self._owes_backup |= path.stat().st_size > QUICK_TO_COPY
        if files.has_log(path, "-journal"):
            with closing(files.connect(path)) as db:
                schema.version_of(db)  # Only a connection that may write can roll that back.
        try:
            self._open(every_page)
        except sqlite3.Error as error:
            if not refuses_shared_memory(error):
                raise
            self._give_up_the_log()
            self._open(every_page)

    def _open(self, every_page: bool) -> None:
        path = self.path
        self._set_aside_a_stale_log(files.READ_ONLY)
        with ExitStack() as opened:
            # Closing the last connection writes the log into the file, unless that connection
            # is read-only. So this one looks first, and can be left to close last.
            self._guard = opened.enter_context(closing(files.connect(path, files.READ_ONLY)))
            schema.check(self._guard, every_page=every_page)
            db = opened.enter_context(closing(files.connect(path)))
            if self._logs:
                db.execute("PRAGMA journal_mode = WAL")
            if (version := schema.version_of(db)) < len(schema.MIGRATIONS):
                # An upgrade that fails is tried again every few seconds. One backup serves all.
                if backups.last_made(path, f"format-{version}") < path.stat().st_mtime:
                    backups.make(path, self._guard, f"format-{version}")
                schema.migrate(db)
                stale_log.stamp(db)  # Now the header tells an older release to keep out.
            super().__init__(db)
            self._seen = self._look()  # The reads above have made the log.
            opened.pop_all()

    def _set_aside_a_stale_log(self, options: str) -> None:
        if files.has_log(self.path) and stale_log.is_stale(self.path, options):
            files.set_aside(self.path, "stale", ("-wal",))

    def _give_up_the_log(self) -> None:
        """For a rollback journal, which works anywhere, but waits for the disk at every step."""
        self._logs, self._owes_backup = False, True  # A kill then leaves no sign.
        self._set_aside_a_stale_log(files.UNLOCKED)
        with closing(files.connect(self.path, files.UNLOCKED)) as db:
            schema.check(db)  # A newer or a damaged file must not take in its log.
        with closing(files.connect(self.path)) as db:
            db.execute("PRAGMA locking_mode = EXCLUSIVE")  # Which needs no shared memory.
            db.execute("PRAGMA journal_mode = DELETE")
        files.sidecar(self.path, "-shm").unlink(missing_ok=True)

    def check(self) -> None:
        """Raises if a backup found damage, or if another program has changed or removed the file.

        SQLite would not notice that: it writes to its log, and reads from its cache.
        """
        if self._look() != self._seen:
            raise ChangedError("another program has changed the file")
        if self._backup and self._backup.done() and (error := self._backup.exception()):
            self._backup = self._backed_up = None
            if is_damage(error) or not isinstance(error, FAILURES):
                raise error

    @contextmanager
    def writing(self, durably: bool) -> Iterator[None]:
        if not self._logs:
            self.finish_backup()  # With no log, a reader locks the writer out.
        # A step needn't wait for the disk. A result does, so that it outlives a power cut.
        self.db.execute(f"PRAGMA synchronous = {'FULL' if durably or not self._logs else 'NORMAL'}")
        self._stamp = self._stamp or stale_log.stamp(self.db)
        with super().writing(durably):
            self.db.execute("UPDATE stamp SET names = ?, saves = saves + 1", (self._stamp,))
            yield
        if durably:  # Into the file itself, which is all that a sync program may carry.
            self._stamp = stale_log.stamp(self.db)
        self._seen = self._look()

    def start_backup(self, even_if_recent: bool = False) -> None:
        from concurrent.futures import ThreadPoolExecutor

        def back_up() -> None:
            with closing(files.connect(self.path, files.READ_ONLY)) as source:
                backups.make(self.path, source)

        # A backup from the future counts as old.
        is_old = abs(time.time() - backups.last_made(self.path)) >= BACK_UP_EVERY
        due, self._owes_backup = even_if_recent or is_old or self._owes_backup, False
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

    def give_way(self) -> None:
        """Closes after another program's change. What the file held is left beside it, to merge."""
        (file, log), (old_file, old_log) = self._look(), self._seen
        is_kept = False
        self.finish_backup()
        if file and old_file and file.inode != old_file.inode:
            with suppress(*FAILURES):  # The old one is whole for as long as it stays open.
                with files.copying(self.db, strays.name_for_own(self.path), every_page=False):
                    pass
                is_kept = True
        self.close(sound=False)
        with suppress(*FAILURES, IndexError):
            if is_kept and log == old_log:
                files.sidecar(self.path, "-wal").unlink()
            elif file != old_file and not is_kept:  # It was written over.
                from shutil import copyfile

                files.check_header(self.path)  # If that is damaged, a backup is restored anyway.
                copyfile(backups.newest_first(self.path)[0], strays.name_for_own(self.path))

    def _look(self) -> tuple[_Look | None, _Look | None]:
        """At the file, and at its log."""
        log = _look_at(files.sidecar(self.path, "-wal"))
        return _look_at(self.path), log and log._replace(changed_at=0)


def _look_at(path: Path) -> _Look | None:
    with suppress(OSError):
        found = path.stat()
        return _Look(found.st_ino, found.st_size, found.st_mtime_ns)
    return None
