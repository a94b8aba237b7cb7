import sys
from pathlib import Path

import pytest

PORTAL = Path(__file__).with_name("dark_desktop.py")
# The real program, which prints its status bar's lightness in place of running.
PROGRAM = """
from PySide6.QtWidgets import QApplication, QMainWindow
from klondike_qt.__main__ import main

def report(qt):
    [window] = [w for w in qt.topLevelWidgets() if isinstance(w, QMainWindow)]
    print("lightness", window.grab().toImage().pixelColor(2, window.height() - 2).lightness())

QApplication.exec = report
main()
"""


@pytest.mark.parametrize(
    "name, dark", [("GNOME", True), ("KDE", True), ("sway", True), ("", False)]
)
def test_the_window_follows_the_desktops_scheme(desktop, name, dark):
    desktop.env |= {"XDG_CURRENT_DESKTOP": name, "KDE_SESSION_VERSION": "6"}
    portal = ["/usr/bin/python3", PORTAL] if dark else []
    said = desktop.run("dbus-run-session", *portal, sys.executable, "-c", PROGRAM).split()
    assert (int(said[said.index("lightness") + 1]) < 100) is dark
