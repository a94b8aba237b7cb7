"""One running game per data directory. Later launches hand it their request and exit."""

import os
import stat
import sys
import time
import zlib
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_runtime_path
from PySide6.QtCore import QDeadlineTimer, QLockFile, QObject, Qt, Signal

from klondike_qt.desktop.launches import Request

if TYPE_CHECKING:
    from klondike_qt.desktop.instance_channel import Listener

PATIENCE_MS = 15_000  # The first launch may be starting from a cold disk.
_PAUSE = 0.05
# For a file that names no dead process, such as an empty one. Qt also holds a kernel lock on the
# file, and never removes one that is so held, however old.
_STALE_AFTER_MS = 2000


class InstanceError(Exception):
    """The game is running, but did not take the request. The text is for the player."""


class Instance(QObject):
    received = Signal(object)
    _arrived = Signal(object)

    def __init__(self, directory: Path) -> None:
        super().__init__()
        self._directory = directory
        self._lock: QLockFile | None = None
        self.address = ""  # Of the socket or pipe.
        with suppress(OSError):  # Where nothing can be locked, play goes on.
            place = _meeting_place(directory)
            self.address = place.name if sys.platform == "win32" else str(place)
            self._lock = QLockFile(f"{place}.lock")
            self._lock.setStaleLockTime(_STALE_AFTER_MS)
        self._first = False
        self._listener: Listener | None = None
        # Queued, as a receiver may open a dialog, and shouldn't do so inside a socket's signal.
        self._arrived.connect(self.received, Qt.ConnectionType.QueuedConnection)

    def claim(self, request: Request) -> bool:
        """True if this launch is the first. False once the running game has the request."""
        deadline = QDeadlineTimer(PATIENCE_MS)
        while not (self._first or self._take_lock()):
            if self._hand_over(request, deadline):
                return False
            if deadline.hasExpired():
                text = self.tr(
                    "Klondike is already running with the data in {0}, but does not answer. "
                    "Close it and try again."
                )
                raise InstanceError(text.format(self._directory))
            time.sleep(_PAUSE)
        self._first = True
        return True

    def listen(self) -> bool:
        """Starts taking requests, if the system allows. Later launches keep trying until then.

        This is apart from `claim` so that QtNetwork can load after the first frame.
        """
        if self._first and self.address and not self._listener:
            try:
                from klondike_qt.desktop.instance_channel import Listener
            except ImportError:  # QtNetwork needs system libraries that play doesn't.
                return False
            self._listener = Listener(self, self._arrived.emit)
            self._listener.start(self.address)
        return self._listener is not None and self._listener.isListening()

    def release(self) -> None:
        """Call it after closing the store, since a waiting launch takes over at once."""
        if self._listener:
            self._listener.stop()
            self._listener = None
        if self._lock:
            self._lock.unlock()
        self._first = False

    def _take_lock(self) -> bool:
        """False only if another launch has it."""
        lock = self._lock
        return not lock or lock.tryLock(0) or lock.error() != QLockFile.LockError.LockFailedError

    def _hand_over(self, request: Request, deadline: QDeadlineTimer) -> bool:
        try:
            from klondike_qt.desktop.instance_channel import send

            return send(self.address, request, deadline)
        except (ImportError, ValueError) as error:
            text = self.tr("Klondike is already running, and cannot be reached: {0}")
            raise InstanceError(text.format(error)) from error


def _meeting_place(directory: Path) -> Path:
    """A name for the data directory, in a folder that is this user's and this machine's alone.

    In the directory itself, a sync program could replace or delete the lock under its holder.
    """
    real = os.fsencode(os.path.normcase(os.path.realpath(directory)))
    # Every release must choose the same path, or one would open the data under another.
    return _private_folder() / f"klondike-{zlib.crc32(real):08x}{zlib.crc32(real[::-1]):08x}"


def _private_folder() -> Path:
    """It owes nothing to the environment, which differs between a terminal, a menu and a link."""
    if sys.platform == "win32":
        return user_runtime_path(ensure_exists=True)
    user = os.geteuid()
    session = Path(f"/run/user/{user}")
    folder = (session if session.is_dir() else Path("/tmp")) / f"klondike-{user}"
    folder.mkdir(0o700, exist_ok=True)
    found = folder.lstat()
    if (found.st_uid, found.st_mode) != (user, stat.S_IFDIR | 0o700):
        raise PermissionError(f"{folder} is not private")
    return folder
