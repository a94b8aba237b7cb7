"""Collects cyclic garbage on the interface thread, and on no other.

Left alone, Python collects on whichever thread allocates next. Freeing a Qt object there takes a
lock of Qt's and then Python's, while the window may hold Python's and want Qt's: the game hangs.
"""

import gc
from itertools import count

from PySide6.QtCore import QObject, QTimer

LOOK_MS = 2000
ALL_EVERY = 20  # The other collections pass over what has outlived one.

_collections = count(1)


def take_over(owner: QObject) -> None:
    gc.disable()
    timer = QTimer(owner, interval=LOOK_MS)
    timer.timeout.connect(collect_if_due)
    timer.start()


def collect_if_due() -> None:
    if gc.get_count()[0] > gc.get_threshold()[0]:
        gc.collect(1 if next(_collections) % ALL_EVERY else 2)
