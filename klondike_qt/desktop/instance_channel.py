"""Carries a later launch's request to the running game: one line there, and a receipt back."""

import sys
from collections.abc import Callable

from PySide6.QtCore import QDeadlineTimer, QObject, QTimer
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from klondike_qt.desktop.launches import Request

RECEIPT = b"\x06"
MOST_BYTES = 400 * 1024  # The longest text that can be a deal, with every byte escaped.
STALLED_AFTER_MS = 3000
_ANY_PROCESS = -1


def send(address: str, request: Request, deadline: QDeadlineTimer) -> bool:
    """Whether the running game took the request. Raises ValueError if it is too long."""
    line = request.pack()
    if len(line) > MOST_BYTES:
        raise ValueError(f"a message of {len(line):,} bytes is too long to hand over")
    if sys.platform == "win32":
        import ctypes

        # Only the program that the player just started may give the foreground away.
        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
    socket = QLocalSocket()
    try:
        socket.connectToServer(address)
        if not socket.waitForConnected(deadline.remainingTime()):
            return False
        socket.write(line)
        while socket.bytesToWrite() and socket.waitForBytesWritten(deadline.remainingTime()):
            pass
        if not socket.bytesAvailable():
            socket.waitForReadyRead(deadline.remainingTime())
        return socket.bytesAvailable() > 0 and socket.read(1).data() == RECEIPT
    finally:
        socket.abort()


class Listener(QLocalServer):
    def __init__(self, parent: QObject, deliver: Callable[[Request], None]) -> None:
        super().__init__(parent)
        self._deliver = deliver
        self.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self.newConnection.connect(self._answer)

    def start(self, address: str) -> bool:
        """Only for the holder of the lock: this would take a live listener's place too."""
        QLocalServer.removeServer(address)
        return self.listen(address)

    def stop(self) -> None:
        """Callers that have no receipt yet will try again, and one of them will be first."""
        for socket in self.findChildren(QLocalSocket):
            socket.abort()
        self.close()

    def _answer(self) -> None:
        while self.hasPendingConnections():
            _Call(self.nextPendingConnection(), self._deliver)


class _Call(QObject):
    def __init__(self, socket: QLocalSocket, deliver: Callable[[Request], None]) -> None:
        super().__init__(socket)
        self._socket, self._deliver = socket, deliver
        socket.setReadBufferSize(MOST_BYTES)
        socket.readyRead.connect(self._read)
        socket.disconnected.connect(self._clear_up)
        timer = QTimer(self, singleShot=True, interval=STALLED_AFTER_MS)
        timer.timeout.connect(self._hang_up)
        timer.start()
        if socket.bytesAvailable():
            QTimer.singleShot(0, self, self._read)

    def _hang_up(self) -> None:
        self._socket.abort()

    def _clear_up(self) -> None:
        self._socket.deleteLater()

    def _read(self) -> None:
        socket = self._socket
        if not socket.canReadLine() and socket.bytesAvailable() < MOST_BYTES:
            return
        try:
            request = Request.unpack(bytes(socket.readLine().data()))
        except ValueError:
            socket.abort()
        else:
            socket.write(RECEIPT)
            socket.flush()
            self._deliver(request)
