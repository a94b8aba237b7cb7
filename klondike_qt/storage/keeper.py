"""Keeps a database at hand that holds every save, whatever happens to the data file.

It is in one of three states. *Saving*: the file is open. *In trouble*: `trouble` says why it is
not, and a database in memory stands in until a `retry` succeeds. *In memory*: there is no file.
"""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from klondike_qt.game.saved import StoreError
from klondike_qt.game.settings import Settings
from klondike_qt.storage import merge, recovery, schema, trouble
from klondike_qt.storage.data_file import DataFile
from klondike_qt.storage.database import Database
from klondike_qt.storage.trouble import FAILURES, ChangedError, Repair, RepairKind, Trouble

T = TypeVar("T")
NAME = "klondike.sqlite"


class Keeper:
    """With no directory, everything stays in memory. Use it from one thread at a time."""

    def __init__(self, directory: Path | None) -> None:
        self.path = directory and directory.absolute() / NAME
        self.trouble: Trouble | None = None
        self.repairs: list[Repair] = []
        self.openings = 0  # Each may be of a file that holds other rounds.
        self.on_change: Callable[[], None] | None = None  # In any of those three.
        self.found: merge.Brought | None = None  # In a file that came into reach during play.
        self._settings: dict[str, Any] = {}  # Those that were read, or chosen in this run.
        self._moment = 0
        self._file: DataFile | None = None
        self._memory: Database | None = None

    def retry(self) -> None:
        """Writes whatever is waiting, opening the file again if need be."""
        self._use(lambda _: None, reopen=True)

    def back_up(self, even_if_recent: bool = False) -> None:
        """Starts a backup in the background, if one is due."""
        self.retry()
        if self._file:
            if even_if_recent:
                self._file.finish_backup()
            self._file.start_backup(even_if_recent)

    def close(self) -> None:
        """From here on the store is in memory."""
        self.on_change = None
        self.retry()
        self._close_file(sound=True)
        self.path = self._memory = None

    @cached_property
    def _this_run(self) -> Database:
        """Every save since the start, to merge into whichever database comes into use next."""
        return Database(recovery.stand_in(None))

    def _write(self, change: Callable[[Database], object]) -> None:
        """The change must do no harm if it is made twice."""
        change(self._this_run)
        self._use(change)

    def _write_now(self, change: Callable[[Database], T]) -> T:
        """For a change to rows that only the file holds, which therefore can't wait for it."""

        def unless_in_trouble(database: Database) -> T:
            if database is not self._file and self.trouble:
                raise StoreError(self.trouble.detail)
            return change(database)

        return self._use(unless_in_trouble, reopen=True)

    def _use(self, work: Callable[[Database], T], reopen: bool = False) -> T:
        """Runs `work` on a database that holds every save: the file if it can be had."""
        before = self.trouble, len(self.repairs), self.openings
        try:
            if self.path and (self._file or reopen):
                try:
                    return self._use_file(self.path, work)
                except FAILURES as error:
                    if trouble.is_mistake(error):
                        raise
                    self._close_file()
                    self.trouble = trouble.diagnose(error, self.path)
            if not self._memory:
                self._memory = Database(recovery.stand_in(self.path))
                self._catch_up(self._memory)
            return work(self._memory)
        finally:  # Last, so that the listener may use the store.
            self._report_rounds_set_aside()
            if self.on_change and before != (self.trouble, len(self.repairs), self.openings):
                self.on_change()

    def _use_file(self, path: Path, work: Callable[[Database], T], in_doubt: bool = False) -> T:
        """Only a fresh look at every page can condemn the file, whatever raised the doubt."""
        try:
            if self._file:
                self._check(self._file)
            if is_new := not self._file:
                self._file = self._open(path, in_doubt)
                self._catch_up(self._file)
            assert self._file
            answer = work(self._file)
        except FAILURES as error:
            if in_doubt or not (trouble.is_damage(error) or trouble.is_mistake(error)):
                raise
            self._close_file()
            return self._use_file(path, work, in_doubt=True)
        if is_new and self._memory:
            self._count_rounds_found(self._file, self._memory)
        self.trouble = self._memory = None
        self.openings += is_new
        return answer

    def _check(self, file: DataFile) -> None:
        try:
            file.check()
        except ChangedError:
            self._file = None
            file.give_way()
            # The settings are this machine's, whichever file takes its place.
            self._settings = Settings()._asdict() | file.settings | self._settings

    def _open(self, path: Path, in_doubt: bool) -> DataFile:
        try:
            return DataFile(path, every_page=in_doubt)
        except FAILURES as error:
            if not (in_doubt and trouble.is_damage(error)):
                raise
            self.repairs += filter(None, [recovery.replace(path, str(error))])
        return DataFile(path)

    def _close_file(self, sound: bool = False) -> None:
        if file := self._file:
            self._file = None
            file.close(sound=sound)

    def _catch_up(self, database: Database) -> None:
        self._moment = max(self._moment, schema.latest_moment(database.db))
        if "_this_run" in vars(self):
            list(database.merging(self._this_run.db, merge.Brought(), untouched=True))
            database.save((), self._settings, self._moment)

    def _report_rounds_set_aside(self) -> None:
        for database in filter(None, (self._file, self._memory)):
            while database.set_aside:
                repair = Repair(RepairKind.ROUND_SET_ASIDE, self.path, database.set_aside.pop())
                self.repairs += [repair] if repair not in self.repairs else []

    def _count_rounds_found(self, file: Database, stand_in: Database) -> None:
        query = "SELECT (SELECT count(*) FROM results), count(*) FROM rounds WHERE state = 'waits'"
        counts = zip(*(each.db.execute(query).fetchone() for each in (file, stand_in)), strict=True)
        results, waiting = (max(now - before, 0) for now, before in counts)
        if results or waiting:
            self.found = merge.Brought(results, waiting, anything=True)
