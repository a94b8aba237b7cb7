"""Tells which presses follow one another quickly in one place."""

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QGuiApplication, QMouseEvent

from klondike_qt.engine import Card, Position


class QuickClicks:
    """Qt's own double click won't do: a hand that slips loses it, and two far taps make one."""

    def __init__(self) -> None:
        self.second = False  # Whether the latest press is the second of a double click.
        self._at, self._time = QPointF(), 0
        self._button = Qt.MouseButton.NoButton
        self._face_down: set[Card] = set()  # When the run of clicks began.

    def count(self, press: QMouseEvent, position: Position, card_width: float) -> None:
        hints = QGuiApplication.styleHints()
        pause = press.timestamp() - self._time
        quick = 0 <= pause < hints.mouseDoubleClickInterval()
        quick |= press.type() == QEvent.Type.MouseButtonDblClick
        strayed = (press.position() - self._at).manhattanLength()
        near = 2 * hints.startDragDistance()
        goes_on = quick and self._button != Qt.MouseButton.NoButton
        self.second = (
            goes_on and strayed <= near and press.button() == self._button and not self.second
        )
        if not goes_on or strayed > max(near, card_width / 4):
            self._face_down = _face_down(position)
        self._at, self._time, self._button = press.position(), press.timestamp(), press.button()

    def end(self) -> None:
        self._button = Qt.MouseButton.NoButton

    def turned_up(self, position: Position) -> set[Card]:
        """Since the run began. The player has had no time to see these."""
        return self._face_down - _face_down(position)


def _face_down(position: Position) -> set[Card]:
    columns = zip(position.columns, position.face_down, strict=True)
    return {card for column, count in columns for card in column[:count]}
