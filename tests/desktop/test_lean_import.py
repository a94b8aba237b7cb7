import subprocess
import sys

PROGRAM = """
import sys
from klondike_qt.desktop.display import start_qt
from klondike_qt.desktop.lean_import import UNUSED

start_qt(headless=True)
print(hasattr(sys.modules[UNUSED], "__file__"))
from PySide6.QtCore import QSize
QSize("wide", 3)
"""


def test_pyside_starts_without_its_stub_writer_and_still_explains_a_wrong_call():
    done = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True)
    assert done.stdout == "False\n"
    assert "Supported signatures" in done.stderr
