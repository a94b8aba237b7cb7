"""The game's store: one SQLite file, and play that goes on whatever happens to it."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import TypeVar

from klondike_qt.game.results import Result, Statistics, TrendPoint
from klondike_qt.game.saved import Saved, StoreError
from klondike_qt.storage import schema
from klondike_qt.storage.keeper import Keeper
from klondike_qt.storage.result_book import ResultBook
from klondike_qt.storage.seat_book import SeatBook
from klondike_qt.storage.setting_book import SettingBook
from klondike_qt.storage.trouble import (
    FAILURES,
    Repair,
    RepairKind,
    Trouble,
    diagnose,
    nonsense_as_damage,
)

T = TypeVar("T")

_WAIT_AT_START = 0.25  # Seconds. A lock that passes shouldn't hide the saved round.


class SqliteStore:
    """With no directory, everything stays in memory. Use it from one thread."""

    def __init__(self, directory: Path | None) -> None:
        self.trouble: Trouble | None = None
        self.on_trouble: Callable[[], None] | None = None
        self.repairs: list[Repair] = []
        self._news = False
        self._saved: Saved | None = None
        self._seats_read = False
        self._just_reopened = False
        self._closed = False
        self._seats, self._settings, self._results = SeatBook(), SettingBook(), ResultBook()
        self._keeper = Keeper(directory, self._reopened, self._repaired)
        try:
            self._keeper.open(_WAIT_AT_START)
        except FAILURES as error:
            self._fail(error)

    def load(self) -> Saved:
        """The first call reads the file. Later ones give what was last saved."""
        if self._saved is None:
            self._saved = self._ask(self._read)
            self._announce()
        return self._saved

    def save(self, saved: Saved, ended: Result | None = None, withdrawn: int | None = None) -> None:
        self._saved = saved
        if withdrawn is not None:
            self._results.enter(withdrawn, None)
        if ended:
            self._results.enter(ended.round_id, ended)
        if self._keeper.writable:
            self.retry()

    def retry(self) -> None:
        """Writes whatever is waiting, opening the file again if need be."""
        if self._closed:
            return
        try:
            self._keeper.use(self._write)
        except FAILURES as error:
            self._fail(error)
        else:
            self._set_trouble(None)
        self._announce()

    def statistics(self, draw: int) -> Statistics:
        return self._ask(lambda db: self._results.statistics(db, draw))

    def history(self, draw: int, skip: int, count: int) -> list[Result]:
        return self._ask(lambda db: self._results.history(db, draw, skip, count))

    def trend(self, draw: int, most_points: int) -> list[TrendPoint]:
        return self._ask(lambda db: self._results.trend(db, draw, most_points))

    def daily_wins(self, draw: int) -> dict[date, bool]:
        return self._ask(lambda db: self._results.daily_wins(db, draw))

    def reset_statistics(self, draw: int) -> None:
        def reset(db: sqlite3.Connection) -> None:
            self._write(db)
            self._keeper.back_up_now(f"before-reset-of-draw-{draw}")
            self._results.clear(db, draw)

        try:
            self._keeper.use(reset)
        except FAILURES as error:
            raise StoreError(diagnose(error, self._keeper.path).detail) from error
        finally:
            self._announce()

    def back_up(self) -> None:
        """Starts a backup in the background, if one is due."""
        self.retry()
        if not (self.trouble or self._closed):
            included = dict(self._results.since_backup)
            self._keeper.back_up_if_due(lambda: self._results.backed_up(included))

    def close(self) -> None:
        self.on_trouble = None
        self.retry()
        self._closed = True
        self._keeper.close()

    def _read(self, db: sqlite3.Connection | None) -> Saved:
        saved = Saved()
        self._seats, self._settings = SeatBook(), SettingBook()  # This may be a second try.
        if db:
            reset = self._settings.read(db, saved)
            self._read_seats(db, saved)
            for name in reset:
                self._repaired(Repair(RepairKind.SETTING_RESET, name=name))
        return saved

    def _read_seats(self, db: sqlite3.Connection, saved: Saved) -> None:
        for deal in self._seats.read(db, saved.seats):
            self._repaired(Repair(RepairKind.ROUND_SET_ASIDE, self._keeper.path, deal))
        for number in self._seats.unseated:
            self._repaired(Repair(RepairKind.ROUND_WAITS, name=str(number)))
        self._seats_read = True

    def _write(self, db: sqlite3.Connection) -> None:
        saved = self._saved
        if saved is None:
            return
        if not self._seats_read:  # Play began with the file out of reach.
            self._read_seats(db, saved)
            self._seats.forget()
        edit, settings = self._seats.edit(saved.seats), self._settings.edit(saved)
        if not (edit or settings or self._results.unwritten):
            return
        # A step needn't wait for the disk. A result does, so that it outlives a power cut.
        db.execute(f"PRAGMA synchronous = {'FULL' if self._results.unwritten else 'NORMAL'}")
        with schema.transaction(db):
            if edit:
                self._seats.write(db, edit)
            self._settings.write(db)
            self._results.write(db)
        if edit:
            self._seats.written(edit)
        self._settings.written()
        self._results.written()

    def _ask(self, query: Callable[[sqlite3.Connection | None], T]) -> T:
        if self._keeper.writable:
            self._just_reopened = False
            try:
                answer = self._keeper.use(query)
            except FAILURES as error:
                self._fail(error)
            else:
                if self._just_reopened:  # It may be a backup now, which lacks the last steps.
                    self.retry()
                self._announce()
                return answer
        self._announce()
        with suppress(*FAILURES), nonsense_as_damage():
            return query(self._keeper.stand_in())
        return query(None)

    def _reopened(self) -> None:
        self._just_reopened = True
        for book in (self._seats, self._settings, self._results):
            book.forget()

    def _repaired(self, repair: Repair) -> None:
        self.repairs.append(repair)
        self._news = True

    def _fail(self, error: Exception) -> None:
        self._set_trouble(diagnose(error, self._keeper.path))

    def _set_trouble(self, trouble: Trouble | None) -> None:
        self._news |= trouble != self.trouble
        self.trouble = trouble

    def _announce(self) -> None:
        """Comes last in each call, so that the listener may use the store."""
        if self._news and self.on_trouble:
            self._news = False
            self.on_trouble()
