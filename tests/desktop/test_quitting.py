import signal
from unittest.mock import Mock

import pytest

from klondike_qt.desktop import quitting
from support.stores import posix_only, program

SCENE = """
import signal, sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QDialog
from klondike_qt.desktop import quitting

class Stubborn(QDialog):
    def closeEvent(self, event):
        event.ignore()

{before}
app = QApplication()
quitting.install(app, lambda: print("saved"), lambda: print("closed"))
dialog = Stubborn()
QTimer.singleShot(0, lambda: print("ready"))
QTimer.singleShot(0, dialog.exec)
sys.exit(app.exec())
"""


@posix_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_a_signal_closes_an_idle_program_once_whatever_is_open(name):
    with program(SCENE.format(before="signal.signal(signal.SIGHUP, signal.SIG_DFL)")) as game:
        assert game.stdout.readline() == "ready\n"
        game.send_signal(getattr(signal, name))
        assert (game.stdout.read(), game.wait()) == ("closed\n", 0)


@posix_only
def test_under_nohup_a_hang_up_is_still_ignored():
    scene = SCENE.format(before="signal.signal(signal.SIGHUP, signal.SIG_IGN)")
    with program(scene.replace('"ready"', "signal.getsignal(signal.SIGHUP).name")) as game:
        assert game.stdout.readline() == "SIG_IGN\n"


def test_a_log_out_saves_at_the_warning_and_closes_at_the_end(monkeypatch):
    """Only a desktop can make a QSessionManager, so this plays the application's part."""
    monkeypatch.setattr(quitting, "_quit_on_signals", Mock())
    qt, save, close = Mock(), Mock(), Mock()
    quitting.install(qt, save, close)
    qt.commitDataRequest.connect.call_args.args[0](Mock())
    assert (save.call_count, close.call_count) == (1, 0)
    qt.aboutToQuit.connect.call_args.args[0]()
    assert close.call_count == 1
