"""The real window in this process, for the benchmarks that drive it."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from klondike_qt.app import Klondike
from klondike_qt.ui import theme


@contextmanager
def sitting(directory: Path | None, width: int, height: int) -> Iterator[Klondike]:
    klondike = Klondike(directory)
    theme.current().style_controls()
    klondike.window.resize(width, height)
    klondike.window.show()
    klondike.window.activateWindow()
    flush()
    try:
        yield klondike
    finally:
        klondike.close()
        klondike.window.deleteLater()
        flush()


def flush() -> None:
    """Paints what is due. The scene, then the view, each takes a turn of the event loop."""
    for _ in range(3):
        QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def painted_ms(action: Callable[[], object]) -> float:
    began = time.perf_counter()
    action()
    flush()
    return (time.perf_counter() - began) * 1000
