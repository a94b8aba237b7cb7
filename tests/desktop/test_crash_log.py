import subprocess
import sys
import textwrap

import pytest

from klondike_qt.desktop.crash_log import NAME, OLD_LOGS, write
from support import stores

SCENE = """
import pathlib, sys, threading
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget
from klondike_qt.desktop import crash_log

def tell(path):
    print("told", path and path.name, threading.current_thread().name)

def fail(*_):
    raise RuntimeError("the roof fell in")

def in_a_thread(work):
    thread = threading.Thread(target=work)
    thread.start()
    thread.join()

app, directory = QApplication(), pathlib.Path(sys.argv[1])
crash_log.install(directory, tell)
{}
QTimer.singleShot(0, lambda: QTimer.singleShot(0, lambda: (print("play went on"), app.quit())))
app.exec()
app.processEvents()
"""
TOLD = ["play went on", f"told {NAME} MainThread"]


def run(directory, code):
    scene = SCENE.format(textwrap.dedent(code))
    with stores.program(scene, directory, stderr=subprocess.DEVNULL) as process:
        said = sorted(process.stdout.read().splitlines())
        assert process.wait() == 0
    return said


@pytest.mark.parametrize(
    "code",
    [
        "QTimer.singleShot(0, fail)",
        "w = type('Table', (QWidget,), {'paintEvent': fail})(); w.show(); w.update()",
        "in_a_thread(fail)",
        "type('Card', (), {'__del__': fail})()",
        "sys.stderr = None; QTimer.singleShot(0, fail)",
    ],
    ids=["a slot", "a virtual", "a thread", "a finaliser", "no stderr"],
)
def test_an_exception_is_logged_and_told_on_the_interface_thread(data_dir, code):
    assert run(data_dir, code) == TOLD
    log = (data_dir / NAME).read_text()
    # From Python 3.13 on, the source of a -c program comes between these two.
    assert "in fail\n" in log and "\nRuntimeError: the roof fell in" in log
    assert "Klondike" in log


def test_the_player_is_told_once_and_each_fault_is_logged_once(data_dir):
    code = """
        for work in [fail] * 50 + [lambda: 1 / 0]:
            in_a_thread(work)
    """
    assert run(data_dir, code) == TOLD
    log = (data_dir / NAME).read_text()
    assert (log.count("RuntimeError:"), log.count("ZeroDivisionError:")) == (1, 1)


def test_the_log_rotates(data_dir):
    code = """
        for number in range(6):
            fault = type(f"Fault{number}", (Exception,), {})
            sys.excepthook(fault, fault("x" * crash_log.MOST_BYTES), None)
    """
    run(data_dir, code)
    logs = ["errors.log", "errors.log.1", "errors.log.2"]
    assert len(list(data_dir.iterdir())) == OLD_LOGS + 1
    for name, number in zip(logs, (5, 4, 3), strict=True):
        assert f"Fault{number}" in (data_dir / name).read_text()


@pytest.mark.parametrize("code", ["directory.touch()", "crash_log.install(None, tell)"])
def test_with_nowhere_to_log_the_player_is_still_told(data_dir, code):
    assert run(data_dir, f"{code}; in_a_thread(fail)") == ["play went on", "told None MainThread"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs a device that is always full")
def test_on_a_full_disk_no_log_is_promised(tmp_path):
    (tmp_path / NAME).symlink_to("/dev/full")
    assert write(tmp_path, "100% of the roof fell in") is None


def test_a_thread_that_exits_is_no_fault(data_dir):
    assert run(data_dir, "in_a_thread(sys.exit)") == ["play went on"]


def test_the_saved_round_outlives_an_exception_in_showing_a_move(data_dir):
    code = """
        from support import stores
        game = stores.start(directory)
        game.events.listen(fail)
        for _ in range(3):
            QTimer.singleShot(0, lambda: stores.draw(game))
    """
    assert run(data_dir, code) == TOLD
    assert len(stores.stored(data_dir).rounds[-1]["now"].position.stock) == 24 - 3
