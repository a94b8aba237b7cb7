import sys
from pathlib import Path

import pytest

PORTAL = Path(__file__).with_name("dark_desktop.py")
# The real program, which looks at a menu of its own before and after the desktop turns light.
PROGRAM = """
import os, signal, time
from PySide6.QtWidgets import QApplication, QMenu
from klondike_qt.__main__ import main

def watch(qt):
    menu = QMenu()
    menu.addAction("Undo")
    dark = lambda: menu.grab().toImage().pixelColor(3, 3).lightness() < 100
    print("starts", "dark" if dark() else "light")
    os.kill(os.getppid(), signal.SIGUSR1)
    deadline = time.monotonic() + 20
    while dark() and time.monotonic() < deadline:
        qt.processEvents()
    print("ends", "dark" if dark() else "light")

QApplication.exec = watch
main()
"""


@pytest.mark.parametrize("name", ["GNOME", "KDE", "sway"])
def test_the_window_follows_the_desktops_scheme(desktop, name):
    desktop.env |= {"XDG_CURRENT_DESKTOP": name, "KDE_SESSION_VERSION": "6"}
    said = desktop.run(
        "dbus-run-session", "/usr/bin/python3", PORTAL, sys.executable, "-c", PROGRAM
    )
    assert "starts dark" in said
    assert "ends light" in said
