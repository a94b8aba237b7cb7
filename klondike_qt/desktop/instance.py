"""One running game per data directory. Later launches hand it their message and exit."""

import time
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QDeadlineTimer, QObject, Qt, Signal

from klondike_qt.desktop.instance_lock import InstanceLock

if TYPE_CHECKING:
    from klondike_qt.desktop.instance_channel import Listener

PATIENCE_MS = 15_000  # The first launch may be starting from a cold disk.
_PAUSE = 0.05


class InstanceError(Exception):
    """The game is running, but did not take the message. The text is for the player."""


class Instance(QObject):
    received = Signal(str)
    _arrived = Signal(str)

    def __init__(self, directory: Path) -> None:
        super().__init__()
        self._directory = directory
        self._lock = InstanceLock(directory)
        self._first = False
        self._listener: Listener | None = None
        # Queued, as a receiver may open a dialog, and shouldn't do so inside a socket's signal.
        self._arrived.connect(self.received, Qt.ConnectionType.QueuedConnection)

    def claim(self, message: str) -> bool:
        """True if this launch is the first. False once the running game has the message."""
        deadline = QDeadlineTimer(PATIENCE_MS)
        while not (self._first or self._lock.take()):
            if self._hand_over(message, deadline):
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
        """Starts taking messages, if the system allows. Later launches keep trying until then.

        This is apart from `claim` so that QtNetwork can load after the first frame.
        """
        if self._first and self._lock.address and not self._listener:
            try:
                from klondike_qt.desktop.instance_channel import Listener
            except ImportError:  # QtNetwork needs system libraries that play doesn't.
                return False
            self._listener = Listener(self, self._arrived.emit)
            self._listener.start(self._lock.address)
        return self._listener is not None and self._listener.isListening()

    def release(self) -> None:
        """Call it after closing the store, since a waiting launch takes over at once."""
        if self._listener:
            self._listener.stop()
            self._listener = None
        self._lock.release()
        self._first = False

    def _hand_over(self, message: str, deadline: QDeadlineTimer) -> bool:
        try:
            from klondike_qt.desktop import instance_channel

            packet = instance_channel.pack(message)
        except (ImportError, ValueError) as error:
            text = self.tr("Klondike is already running, and cannot be reached: {0}")
            raise InstanceError(text.format(error)) from error
        address = self._lock.holder_address()
        return bool(address) and instance_channel.send(address, packet, deadline)
