"""Ends the program in good order, whoever asks: the player, a signal or the desktop's log-out."""

import os
import signal
import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSocketNotifier
from PySide6.QtGui import QGuiApplication, QSessionManager


def install(qt: QGuiApplication, save: Callable[[], None], close: Callable[[], None]) -> None:
    def before_log_out(manager: QSessionManager) -> None:
        # The desktop would start it again with `-session`, which the command doesn't take.
        manager.setRestartHint(QSessionManager.RestartHint.RestartNever)
        save()  # No more, since another program may yet call the log-out off.

    qt.commitDataRequest.connect(before_log_out)
    # At a log-out, Windows and macOS may end the process before `exec` returns.
    qt.aboutToQuit.connect(close)
    _quit_on_signals(qt)


def _quit_on_signals(qt: QGuiApplication) -> None:
    """Python runs no handler while Qt waits, but it writes a byte that Qt can wait for."""
    if sys.platform == "win32":
        import socket  # Slow to load, but Windows waits for nothing else.

        ends = socket.socketpair()
        ends[1].setblocking(False)
        reader, writer = (end.detach() for end in ends)
        endings = [signal.SIGTERM, signal.SIGBREAK]
    else:
        reader, writer = os.pipe()
        os.set_blocking(writer, False)
        under_nohup = signal.getsignal(signal.SIGHUP) is signal.SIG_IGN
        endings = [signal.SIGTERM] if under_nohup else [signal.SIGTERM, signal.SIGHUP]
    notifier = QSocketNotifier(reader, QSocketNotifier.Type.Read, qt)
    notifier.activated.connect(partial(_leave, notifier))
    signal.set_wakeup_fd(writer)
    for number in endings:
        signal.signal(number, lambda *_: None)
    # A second Ctrl+C ends a program that is slow to heed the first.
    signal.signal(signal.SIGINT, lambda *_: signal.signal(signal.SIGINT, signal.SIG_DFL))


def _leave(notifier: QSocketNotifier, *_: object) -> None:
    notifier.setEnabled(False)
    QGuiApplication.exit()  # Not `quit`, which an open dialog can refuse.
