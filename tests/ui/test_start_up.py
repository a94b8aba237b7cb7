import subprocess
import sys

from klondike_qt.app import Klondike
from klondike_qt.desktop.launches import Request
from support.games import play

RESUME = """
import sys
from PySide6.QtWidgets import QApplication
from klondike_qt.app import Klondike, data_dir
qt = QApplication()
klondike = Klondike(data_dir(), at_once=True)
print(klondike.game.round.start, klondike.game.round.now.moves, *sys.modules)
klondike.close()
"""
FOR_LATER = ".reading.words", ".solver", ".analysis", ".train", ".study", "miniaudio", "QtNetwork"


def test_coming_back_to_a_round_loads_only_what_the_table_needs(qapp, data_dir):
    earlier = Klondike(data_dir)
    earlier.obey(Request("Deal 617, Vegas, draw 3"))
    play(earlier.game, "D")
    earlier.close()
    start, moves, *loaded = subprocess.check_output(
        [sys.executable, "-c", RESUME], text=True
    ).split()
    assert (start, moves) == ("klondike://deal/617/vegas?draw=3", "1")
    assert [name for name in loaded if any(part in name for part in FOR_LATER)] == []
