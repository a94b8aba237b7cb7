"""Carries a later launch's message to the running game: a mark, a length, the text, a receipt."""

import struct
import sys
from collections.abc import Callable

from PySide6.QtCore import QDeadlineTimer, QObject, QTimer
from PySide6.QtNetwork import QLocalServer, QLocalSocket

HEADER = struct.Struct(">4sI")
MARK = b"KLN1"  # Names the protocol and its version.
RECEIPT = b"\x06"
MOST_BYTES = 4 * 70 * 1024  # 70 Ki characters, however wide.
STALLED_AFTER_MS = 3000
_ANY_PROCESS = -1


def pack(message: str) -> bytes:
    text = message.encode(errors="surrogatepass")
    if len(text) > MOST_BYTES:
        raise ValueError(f"a message of {len(text):,} bytes is too long to hand over")
    return HEADER.pack(MARK, len(text)) + text


def send(address: str, packet: bytes, deadline: QDeadlineTimer) -> bool:
    """Whether the running game took the message."""
    if sys.platform == "win32":
        import ctypes

        # Only the program that the player just started may give the foreground away.
        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
    socket = QLocalSocket()
    try:
        socket.connectToServer(address)
        if not socket.waitForConnected(deadline.remainingTime()):
            return False
        socket.write(packet)
        while socket.bytesToWrite() and socket.waitForBytesWritten(deadline.remainingTime()):
            pass
        if not socket.bytesAvailable():
            socket.waitForReadyRead(deadline.remainingTime())
        return socket.bytesAvailable() > 0 and socket.read(1).data() == RECEIPT
    finally:
        socket.abort()


class Listener(QLocalServer):
    def __init__(self, parent: QObject, deliver: Callable[[str], None]) -> None:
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
    def __init__(self, socket: QLocalSocket, deliver: Callable[[str], None]) -> None:
        super().__init__(socket)
        self._socket, self._deliver = socket, deliver
        socket.setReadBufferSize(HEADER.size + MOST_BYTES)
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
        if socket.bytesAvailable() < HEADER.size:
            return
        mark, length = HEADER.unpack(socket.peek(HEADER.size).data())
        if mark != MARK or length > MOST_BYTES:
            socket.abort()
        elif socket.bytesAvailable() >= HEADER.size + length:
            text = bytes(socket.readAll().data())[HEADER.size : HEADER.size + length]
            try:
                message = text.decode(errors="surrogatepass")
            except UnicodeDecodeError:
                socket.abort()
                return
            socket.write(RECEIPT)
            socket.flush()
            self._deliver(message)
