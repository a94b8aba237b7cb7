"""Looks after the data file: opens it, mends it, and decides when to back it up."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from klondike_qt.storage import backups, files, recovery, schema
from klondike_qt.storage.data_file import NAME, DataFile
from klondike_qt.storage.trouble import (
    FAILURES,
    Repair,
    code_of,
    is_busy,
    is_damage,
    nonsense_as_damage,
)

T = TypeVar("T")

BACK_UP_EVERY = 300  # Seconds, at the most often.
QUICK_TO_COPY = 2 * 1024 * 1024  # Bytes. Up to this size a backup doesn't hold up quitting.


class Keeper:
    def __init__(
        self,
        directory: Path | None,
        reopened: Callable[[], None],
        repaired: Callable[[Repair], None],
    ) -> None:
        self.path = (directory or Path()).absolute() / NAME
        self._reopened, self._repaired = reopened, repaired
        self._file: DataFile | None = None
        self._memory: sqlite3.Connection | None = None  # The whole store, or a stand-in.
        self._in_memory = directory is None
        self._may_copy = False
        self._suspect = False
        self._changed = False  # Since the last backup of this run.
        self._overdue = False
        self._job: backups.Job | None = None
        self._job_done: Callable[[], None] | None = None

    @property
    def writable(self) -> bool:
        """Whether the store is open. A write may still fail."""
        return bool(self._memory if self._in_memory else self._file)

    def open(self, wait: float = 0) -> sqlite3.Connection:
        if self._in_memory:
            self._memory = files.connect(None)
            schema.migrate(self._memory)
            return self._memory
        try:
            self._file = self._open_or_mend(wait)
        except FAILURES as error:
            self._may_copy = not is_busy(error)
            raise
        self._suspect = self._may_copy = False
        self._drop_memory()
        self._reopened()
        return self._file.db

    def use(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Runs `work` on the file, and once more on a sound one if that shows up damage."""
        if self._in_memory:
            return work(self._memory or self.open())
        try:
            return self._attempt(work)
        except FAILURES:
            if not (self._suspect and self._file):
                raise
        return self._attempt(work)

    def stand_in(self) -> sqlite3.Connection | None:
        """What can be read of a file that cannot be opened for play."""
        if self._may_copy and not self._memory:
            self._memory = files.copy_in_memory(self.path)
        return self._memory

    def back_up_if_due(self, done: Callable[[], None]) -> None:
        if not self._file or self._job:
            return
        first = self._job_done is None
        stale = (self._changed or first) and backups.age(self.path) >= BACK_UP_EVERY
        if stale or self._overdue:
            self._changed = self._overdue = False
            self._job, self._job_done = backups.Job(self.path), done

    def back_up_now(self, reason: str) -> None:
        self._end_job()
        if self._file:
            backups.make(self.path, self._file.db, reason)
            self._overdue = True  # What follows shouldn't be undone by a restore.

    def close(self) -> None:
        self._end_job()
        if self._file and not (self._suspect or self._file.disturbed):
            with suppress(*FAILURES):
                if self._changed and self.path.stat().st_size <= QUICK_TO_COPY:
                    backups.make(self.path, self._file.db)
            self._file.close()
            self._file = None
        self._abandon()
        self._drop_memory()
        self._may_copy = False

    def _attempt(self, work: Callable[[sqlite3.Connection], T]) -> T:
        if self._job and self._job.done:
            self._end_job()
        if self._file and (self._suspect or self._file.disturbed):
            self._overdue = True  # Which also has every page checked, in the background.
            self._abandon()
        db = self._file.db if self._file else self.open()
        changes = db.total_changes
        try:
            with nonsense_as_damage():
                return work(db)
        except FAILURES as error:
            if is_damage(error):
                self._suspect = True
            elif code_of(error) == sqlite3.SQLITE_READONLY:
                self._abandon()  # A connection that is read-only stays so.
            raise
        finally:
            if self._file:
                self._changed |= db.total_changes != changes
                self._file.note_state()

    def _open_or_mend(self, wait: float) -> DataFile:
        """Only a fresh look at the file can condemn it, whatever raised the suspicion."""
        try:
            return DataFile(self.path, wait, every_page=self._suspect)
        except FAILURES as error:
            if not (is_damage(error) or isinstance(error, FileNotFoundError)):
                raise
        if repair := recovery.replace(self.path):
            self._repaired(repair)
        return DataFile(self.path, wait)

    def _abandon(self) -> None:
        self._end_job()
        if self._file:
            with suppress(*FAILURES):
                if not self.path.exists():  # Deleted, yet whole for as long as it stays open.
                    backups.make(self.path, self._file.db)
            self._file.abandon()
            self._file, self._may_copy = None, True

    def _end_job(self) -> None:
        if job := self._job:
            job.stop()
            self._job = None
            if job.error:
                self._changed = True
                self._suspect |= is_damage(job.error)
            elif self._job_done:
                self._job_done()

    def _drop_memory(self) -> None:
        if self._memory:
            self._memory.close()
            self._memory = None
