import shutil
import subprocess
import sys
from pathlib import Path

import PySide6
import pytest
from PySide6.QtGui import QImage

from klondike_qt import __version__
from support.desktop import KLONDIKE, bare_environment, until


@pytest.fixture
def klondike(tmp_path):
    def run(*arguments, command=(KLONDIKE,), **env):
        options = {"cwd": tmp_path, "capture_output": True, "text": True, "timeout": 60}
        return subprocess.run([*command, *arguments], env=bare_environment() | env, **options)

    return run


def test_help_and_version_need_no_display(klondike):
    assert "--screenshot FILE" in klondike("--help").stdout
    version = klondike("--version", command=(sys.executable, "-m", "klondike_qt")).stdout
    assert version == f"klondike {__version__} (compiled solver)\n"


def test_a_screenshot_needs_no_display_and_stores_nothing(klondike, tmp_path, data_dir):
    done = klondike("617", "--screenshot", "table.png", "--size", "568x320")
    picture = QImage(str(tmp_path / "table.png"))
    assert (done.returncode, done.stderr, picture.size().toTuple()) == (0, "", (568, 320))
    felt = picture.pixelColor(284, 270)
    assert felt.green() > felt.red() + 30
    assert picture.pixelColor(1, 1).lightness() < 60  # The bar, with no gap above it.
    assert not data_dir.exists()


@pytest.mark.parametrize(
    "arguments, status, cause",
    [
        (["0"], 2, "1 to 1,000,000"),
        (["-5"], 2, "1 to 1,000,000"),
        (["617 or 618"], 2, "two numbers"),
        (["617", "618"], 2, "unrecognized arguments: 618"),
        (["--draw", "2"], 2, "--draw"),
        (["--screenshot", "a.png", "--size", "10x10"], 2, "from 320"),
        (["klondike://deal/1?moves=KS1", "--screenshot", "a.png"], 2, "Move 1, KS1, is illegal"),
        (["--screenshot", "nowhere/a.png"], 1, "nowhere/a.png could not be written"),
    ],
)
def test_bad_arguments_are_told_their_cause(klondike, arguments, status, cause):
    done = klondike(*arguments)
    assert done.returncode == status
    assert cause in done.stderr


@pytest.mark.parametrize(
    "env, cause",
    [
        ({}, "there is no display"),
        ({"WAYLAND_DISPLAY": "absent"}, "could not be opened (WAYLAND_DISPLAY=absent)"),
        ({"DISPLAY": "nonsense"}, "could not be opened (DISPLAY=nonsense)"),
    ],
)
def test_a_missing_display_gets_one_line(klondike, tmp_path, env, cause):
    done = klondike(**env, XDG_RUNTIME_DIR=str(tmp_path))
    assert done.returncode == 1
    assert cause in done.stderr
    assert done.stderr.count("\n") == 1


def test_a_missing_library_is_named(klondike, desktop, tmp_path):
    """A copy of Qt's X11 plugin is made to ask for a library that no system has."""
    plugin = Path(PySide6.__file__).parent / "Qt" / "plugins" / "platforms" / "libqxcb.so"
    (tmp_path / "platforms").mkdir()
    copy = Path(shutil.copy(plugin, tmp_path / "platforms"))
    copy.write_bytes(plugin.read_bytes().replace(b"libQt6XcbQpa.so.6", b"libxcb-absen.so.6"))
    start = "import sys, PySide6.QtCore as Q; from klondike_qt.__main__ import main;"
    start += f"Q.QCoreApplication.setLibraryPaths([{str(tmp_path)!r}]); sys.exit(main())"
    done = klondike(command=(sys.executable, "-c", start), DISPLAY=desktop.env["DISPLAY"])
    assert done.stderr == "klondike: the system library libxcb-absen.so.6 is missing\n"


def test_an_unexpected_exception_is_logged_and_play_goes_on(desktop, data_dir):
    start = "import sys; from klondike_qt.game.model import Game; Game.undo = lambda self: 1 / 0;"
    start += "from klondike_qt.__main__ import main; sys.exit(main())"
    desktop.launch("1", command=(sys.executable, "-c", start))
    desktop.xdo("key d u u d")
    desktop.wait_for_position("klondike://deal/1?draw=1&moves=D.D")
    log = data_dir / "errors.log"
    until(log.exists)
    assert log.read_text().count("ZeroDivisionError") == 1
