"""Logs unexpected exceptions and has the player told once, while play goes on."""

import sys
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal, Slot, qVersion

from klondike_qt import __version__

NAME = "errors.log"
MOST_BYTES = 256 * 1024
OLD_LOGS = 2


def install(directory: Path | None, tell: Callable[[Path | None], None]) -> None:
    """Call it on the interface thread. `tell` gets the log's path, or None if there is no log."""
    log = _CrashLog(directory, tell)
    sys.excepthook = log.record
    threading.excepthook = lambda e: log.record(e.exc_type, e.exc_value, e.exc_traceback)
    sys.unraisablehook = lambda e: log.record(e.exc_type, e.exc_value, e.exc_traceback)


class _CrashLog(QObject):
    _failed = Signal(object)

    def __init__(self, directory: Path | None, tell: Callable[[Path | None], None]) -> None:
        super().__init__()
        self._directory, self._tell = directory, tell
        self._seen: set[object] = set()
        self._turn = threading.RLock()
        # Queued even on this thread: a fault in a paint event is no place to open a dialog.
        self._failed.connect(self._pass_on, Qt.ConnectionType.QueuedConnection)

    def record(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        if not issubclass(kind, Exception):  # Ctrl+C, or a thread's exit.
            return
        import traceback

        # A fault in every frame is logged once, or it would push its own cause out of the log.
        origin = (kind, *((frame.f_code, line) for frame, line in traceback.walk_tb(trace)))
        with self._turn:
            if origin in self._seen:
                return
            first = not self._seen
            self._seen.add(origin)
            text = "".join(traceback.format_exception(kind, error, trace))
            path = self._directory and write(self._directory, text)
        with suppress(AttributeError, OSError, ValueError):  # A windowed build has no stderr.
            sys.stderr.write(text)
        if first:
            with suppress(RuntimeError):  # Qt has shut down.
                self._failed.emit(path)

    @Slot(object)
    def _pass_on(self, path: Path | None) -> None:
        self._tell(path)


def write(directory: Path, text: str) -> Path | None:
    """Adds an entry. Returns the log's path, or None if it can't be written."""
    import logging.handlers  # Start-up never pays for it.
    import time

    class Log(logging.handlers.RotatingFileHandler):
        def handleError(self, record: logging.LogRecord) -> None:
            raise  # The player must not be sent to a log that lacks the entry.

    path = directory / NAME
    versions = f"Klondike {__version__}, Python {sys.version.split()[0]}, Qt {qVersion()}"
    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S %z')} {versions}, {sys.platform}"
    try:
        directory.mkdir(parents=True, exist_ok=True)
        log = Log(path, "a", MOST_BYTES, OLD_LOGS, "utf-8", errors="backslashreplace")
        with closing(log):
            log.emit(logging.makeLogRecord({"msg": f"{heading}\n{text[: MOST_BYTES // 2]}"}))
    except OSError:
        return None
    return path
