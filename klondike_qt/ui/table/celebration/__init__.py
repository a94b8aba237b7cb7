"""The win: three celebrations, which take turns."""

from collections.abc import Iterator
from random import Random

from PySide6.QtCore import QObject, Qt, QTimer

from klondike_qt.ui.table.animator import FRAME_MS
from klondike_qt.ui.table.celebration.fireworks import fireworks
from klondike_qt.ui.table.celebration.ribbons import ribbons
from klondike_qt.ui.table.celebration.sheet import Pose, Sheet
from klondike_qt.ui.table.celebration.wreath import wreath
from klondike_qt.ui.table.view import TableView

# Each draws on a sheet, and yields the cards that are in the air, frame by frame.
SHOWS = {"ribbons": ribbons, "fireworks": fireworks, "wreath": wreath}


def show_after(last: str) -> str:
    names = [*SHOWS]
    return names[(names.index(last) + 1) % len(names)] if last in SHOWS else names[0]


class Celebration(QObject):
    """Its last picture stays, at no cost, until it is stopped or the table changes."""

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._view = view
        self.sheet: Sheet | None = None
        self._frames: Iterator[list[Pose]] = iter(())
        self.timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self.timer.timeout.connect(self.advance)
        view.table.arranged.connect(self.stop)

    @property
    def is_running(self) -> bool:
        return self.timer.isActive()

    def start(self, name: str, seed: int | None = None) -> None:
        self.stop()
        self.sheet = Sheet(self._view)
        self._frames = SHOWS[name](self.sheet, Random(seed))
        self.timer.start()
        self.advance()

    def stop(self) -> None:
        self.timer.stop()
        if self.sheet is not None:
            self.sheet.hide()
            self.sheet.deleteLater()
            self.sheet, self._frames = None, iter(())

    def advance(self) -> None:
        poses = None
        for _ in range(2 if self._view.table.settings.speed == "fast" else 1):
            poses = next(self._frames, None)
        if self.sheet is not None:
            self.sheet.show_poses(poses or [])
        if poses is None:
            self.timer.stop()
