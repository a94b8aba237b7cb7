"""The game's store: one SQLite file, and play that goes on whatever happens to it.

It is in one of three states. *Saving*: the file is open. *In trouble*: `trouble` says why it is
not, and a database in memory stands in until a `retry` succeeds. *In memory*: there is no file.
"""

from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import TypeVar

from klondike_qt.engine import Link
from klondike_qt.engine.rules import Rules
from klondike_qt.game.results import DailyWin, Result, Statistics, TrendPoint
from klondike_qt.game.saved import Saved, StoreError
from klondike_qt.game.settings import Settings, is_valid
from klondike_qt.storage import backups, recovery, result_rows, round_rows, trouble
from klondike_qt.storage.database import Contents, Database, DataFile
from klondike_qt.storage.round_rows import Rows
from klondike_qt.storage.trouble import FAILURES, DamagedError, Repair, RepairKind, Trouble

T = TypeVar("T")
NAME = "klondike.sqlite"


class SqliteStore:
    """With no directory, everything stays in memory. Use it from one thread."""

    def __init__(self, directory: Path | None) -> None:
        self.path = directory and directory.absolute() / NAME
        self.trouble: Trouble | None = None
        self.on_trouble: Callable[[], None] | None = None
        self.repairs: list[Repair] = []
        self._saved, self._wanted = Saved(), Contents()
        self._met: set[int] = set()  # Every round that this run has read or saved.
        self._file: DataFile | None = None
        self._memory: Database | None = None
        try:
            self.retry()
        except BaseException:  # Nobody else can close it, and Windows would keep it locked.
            self._close_file()
            raise
        self._settings = self._saved.settings = Settings(**self._wanted.settings)

    def load(self) -> Saved:
        return self._saved

    def save(
        self, saved: Saved, ended: Sequence[Result] = (), withdrawn: int | None = None
    ) -> None:
        wanted, self._saved = self._wanted, saved
        wanted.rounds = round_rows.rows_of(saved)
        self._met.update(wanted.rounds)
        # Only what was chosen, so that defaults never replace what a file out of reach holds.
        wanted.settings.update(saved.settings._asdict().items() - self._settings._asdict().items())
        self._settings = saved.settings
        if withdrawn is not None:
            wanted.changes.append(("DELETE FROM results WHERE round = ?", (withdrawn,)))
        wanted.changes += [(result_rows.ADD, result_rows.row_of(result)) for result in ended]
        self._use(lambda _: None)

    def note_help(self, start: Link) -> None:
        self._change("INSERT OR IGNORE INTO helped VALUES (?, ?)", start.rules.value, start.deal)

    def was_helped(self, start: Link) -> bool:
        query, key = "SELECT 1 FROM helped WHERE game = ? AND deal = ?", start.rules.value
        return self._use(lambda it: bool(it.db.execute(query, (key, start.deal)).fetchall()))

    def note_accuracy(self, round_id: int, accuracy: float) -> None:
        self._change("UPDATE results SET accuracy = ? WHERE round = ?", accuracy, round_id)

    def statistics(self, rules: Rules) -> Statistics:
        return self._use(lambda it: result_rows.statistics(it.db, rules))

    def history(self, rules: Rules, skip: int, count: int) -> list[Result]:
        return self._use(lambda it: result_rows.history(it.db, rules, skip, count))

    def trend(self, rules: Rules, most_points: int) -> list[TrendPoint]:
        return self._use(lambda it: result_rows.trend(it.db, rules, most_points))

    def daily_wins(self, rules: Rules) -> dict[date, DailyWin]:
        return self._use(lambda it: result_rows.daily_wins(it.db, rules))

    def reset_statistics(self, rules: Rules) -> None:
        def reset(database: Database) -> None:
            if file := self._file:
                file.finish_backup()
                try:
                    backups.make(file.path, file.db, f"before-reset-of-{rules.value}")
                except OSError as error:  # Saving is not in trouble because a backup is.
                    raise StoreError(error.strerror) from error
            elif self.trouble:
                raise StoreError(self.trouble.detail)
            with database.writing(durably=True):
                database.db.execute("DELETE FROM results WHERE game = ?", (rules.value,))
            added = result_rows.ADD, rules.value
            kept = [(sql, row) for sql, row in self._wanted.changes if (sql, row[0]) != added]
            self._wanted.changes, database.holds.changes = kept, kept.copy()

        self._use(reset, reopen=True)
        self.back_up(even_if_recent=True)  # Or a restore would undo the reset.

    def retry(self) -> None:
        """Writes whatever is waiting, opening the file again if need be."""
        self._use(lambda _: None, reopen=True)

    def back_up(self, even_if_recent: bool = False) -> None:
        """Starts a backup in the background, if one is due."""
        self.retry()
        if self._file:
            self._file.start_backup(even_if_recent)

    def close(self) -> None:
        """From here on the store is in memory."""
        self.on_trouble = None
        self.retry()
        self._close_file(sound=True)
        self.path = self._memory = None

    def _change(self, statement: str, *values: object) -> None:
        self._wanted.changes.append((statement, values))
        self._use(lambda _: None)

    def _use(self, work: Callable[[Database], T], reopen: bool = False) -> T:
        """Runs `work` on a database that holds every save: the file if it can be had."""
        before = self.trouble, len(self.repairs)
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
                self._read(self._memory)
            self._memory.catch_up(self._wanted)
            return work(self._memory)
        finally:  # Last, so that the listener may use the store.
            if self.on_trouble and before != (self.trouble, len(self.repairs)):
                self.on_trouble()

    def _use_file(self, path: Path, work: Callable[[Database], T], in_doubt: bool = False) -> T:
        """Only a fresh look at every page can condemn the file, whatever raised the doubt."""
        try:
            if not self._file:
                self._file = self._open(path, in_doubt)
                self._read(self._file)
            self._file.check()
            self._file.catch_up(self._wanted)
            answer = work(self._file)
        except FAILURES as error:
            if in_doubt or not (trouble.is_damage(error) or trouble.is_mistake(error)):
                raise
            self._close_file()
            return self._use_file(path, work, in_doubt=True)
        self.trouble = self._memory = None
        return answer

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

    def _read(self, database: Database) -> None:
        """Takes in the settings and the rounds that this run has not met."""
        db, holds, defaults = database.db, database.holds, Settings._field_defaults
        for name, value in db.execute("SELECT name, value FROM settings").fetchall():
            if name in defaults and name not in self._wanted.settings:  # The rest are left alone.
                if isinstance(defaults[name], bool) and value in (0, 1):
                    value = bool(value)
                holds.settings[name] = self._wanted.settings[name] = value
                if not is_valid(name, value):
                    self._wanted.settings[name] = defaults[name]
                    self.repairs.append(Repair(RepairKind.SETTING_RESET, cause=name))
        found, stored = Saved(), {}
        for row in db.execute(round_rows.IN_PLAY).fetchall():
            try:
                stored[row[0]] = Rows() if row[0] in self._met else round_rows.read(db, row, found)
            except DamagedError as error:
                self._wanted.changes.append((round_rows.SET_ASIDE, row[:1]))
                repair = Repair(RepairKind.ROUND_SET_ASIDE, self.path, f"round {row[0]}: {error}")
                self.repairs += [repair] if repair not in self.repairs else []
        holds.rounds = stored
        self._met.update(stored)
        if self._saved.rounds:  # Play has begun, so only what can wait is of use.
            found.rounds = [round_ for round_ in found.rounds if round_.can_wait]
            self.repairs += [Repair(RepairKind.ROUNDS_FOUND)] if found.rounds else []
        if found.rounds or found.replaced:
            self._saved.rounds[:0], self._saved.replaced[:0] = found.rounds, found.replaced
            self._wanted.rounds = round_rows.rows_of(self._saved)
