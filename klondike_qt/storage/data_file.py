"""The data file, open for play."""

import errno
import os
from contextlib import ExitStack, closing
from pathlib import Path

from klondike_qt.storage import backups, files, schema

NAME = "klondike.sqlite"


class DataFile:
    """Raises, with the file as it was, if it is damaged, newer or out of reach."""

    def __init__(self, path: Path, wait: float = 0, *, every_page: bool = False) -> None:
        self.path = path
        # A short file is sound if it was killed while taking in its log, which has the rest.
        every_page |= not files.check_header(path)
        if not os.access(path, os.W_OK):
            # SQLite would make its log read-only too, and the log would stay so.
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        with ExitStack() as opened:
            # Closing the last connection writes the log into the file, unless that connection
            # is read-only. So this one looks first, and can be left to close last.
            self._guard = opened.enter_context(closing(files.connect(path, "mode=ro", wait)))
            schema.check(self._guard, every_page=every_page)
            self.db = opened.enter_context(closing(files.connect(path)))
            self.db.execute("PRAGMA journal_mode = WAL")
            if not schema.is_current(self.db):
                self._upgrade()
            self.db.execute("PRAGMA synchronous = NORMAL")
            schema.version_of(self.db)  # The first read makes the log.
            self.note_state()
            opened.pop_all()

    def note_state(self) -> None:
        """Call after each write."""
        self._state = self._look()

    @property
    def disturbed(self) -> bool:
        """Whether another program has changed, replaced or removed the file.

        SQLite would not notice: it writes to its log, and reads from its cache.
        """
        return self._look() != self._state

    def close(self) -> None:
        """Leaves one file, with no log beside it."""
        self._guard.close()
        self.db.close()

    def abandon(self) -> None:
        """Closes without writing to the file."""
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
