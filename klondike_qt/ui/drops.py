"""What is dropped on the window: a file is a picture, and text or a link is a deal."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

from klondike_qt.game.model import Game

_OFFERS = QEvent.Type.DragEnter, QEvent.Type.DragMove, QEvent.Type.Drop


class Drops(QObject):
    def __init__(self, window: QWidget, game: Game, open_text: Callable[[str], None]) -> None:
        super().__init__(window)
        self._window, self._game, self._open_text = window, game, open_text
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _OFFERS or not isinstance(event, QDropEvent):
            return False
        data = event.mimeData()
        if not (data.hasUrls() or data.hasText()):
            return False
        event.setDropAction(Qt.DropAction.CopyAction)  # After a move, the source would delete it.
        event.accept()
        if event.type() == QEvent.Type.Drop:
            files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()]
            deed = (
                partial(self._offer, files[0]) if files else partial(self._open_text, data.text())
            )
            QTimer.singleShot(0, self, deed)  # The other program waits until this returns.
        return True

    def _offer(self, file: str) -> None:
        from klondike_qt.ui.dialogs.own_picture import offer_picture

        offer_picture(Path(file), self._game, self._window)
