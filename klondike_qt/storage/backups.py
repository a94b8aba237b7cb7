"""Checked copies of the data file, numbered so that their order owes nothing to the clock."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from klondike_qt.storage import files, schema
from klondike_qt.storage.trouble import FAILURES, DamagedError, NewerError

ROUTINE = "routine"  # Only these rotate.
KEEP = 5


def newest_first(data_file: Path) -> list[Path]:
    try:
        found = [path for path in _folder(data_file).iterdir() if path.suffix == ".sqlite"]
    except (FileNotFoundError, NotADirectoryError):
        return []
    return sorted(filter(_number, found), key=_number, reverse=True)


def age(data_file: Path) -> float:
    """Seconds since the last backup. One from the future counts as old."""
    try:
        return abs(time.time() - newest_first(data_file)[0].stat().st_mtime)
    except (IndexError, OSError):
        return float("inf")


def make(
    data_file: Path,
    source: sqlite3.Connection,
    reason: str = ROUTINE,
    cancelled: Callable[[], bool] = lambda: False,
) -> None:
    """Adds a backup. A copy that fails its check raises, and pushes no good one out."""
    folder = _folder(data_file)
    folder.mkdir(parents=True, exist_ok=True)
    draft = folder / "draft.tmp"
    with files.drafting(draft):
        with closing(files.connect(draft, "mode=rwc")) as target:
            files.copy(source, target, cancelled)
            target.set_progress_handler(cancelled, 100_000)
            schema.check(target, every_page=True)
            target.execute("PRAGMA journal_mode = DELETE")  # So that reading it leaves no litter.
            if schema.version_of(target) > 1:  # No log belongs to a backup.
                target.execute("UPDATE stamp SET names = hex(randomblob(8))")
        earlier = newest_first(data_file)
        number = _number(earlier[0]) + 1 if earlier else 1
        files.put_in_place(draft, folder / f"{number:06}-{reason}.sqlite")
    for path in [path for path in earlier if path.stem.endswith(ROUTINE)][KEEP - 1 :]:
        with suppress(OSError, NewerError):
            with suppress(DamagedError):
                files.check_header(path)
            path.unlink()


class Job:
    """A routine backup on a thread and a connection of its own."""

    def __init__(self, data_file: Path) -> None:
        import threading

        self.error: Exception | None = None
        self._cancelled = False
        self._thread = threading.Thread(target=self._run, args=(data_file,), name="backup")
        self._thread.start()

    @property
    def done(self) -> bool:
        return not self._thread.is_alive()

    def stop(self) -> None:
        self._cancelled = True
        self._thread.join()

    def _run(self, data_file: Path) -> None:
        try:
            with closing(files.connect(data_file, "mode=ro")) as source:
                schema.check(source)
                make(data_file, source, cancelled=lambda: self._cancelled)
        except FAILURES as error:
            self.error = error


def _folder(data_file: Path) -> Path:
    return data_file.with_name("backups")


def _number(backup: Path) -> int:
    digits = backup.name.partition("-")[0]
    return int(digits) if digits.isdecimal() else 0
