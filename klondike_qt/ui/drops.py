"""What is dropped on the window: a picture, or a deal as text, a link or a text file."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeDatabase, QObject, Qt, QTimer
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
        from klondike_qt.saved_text import read_table_file
        from klondike_qt.ui.dialogs.own_picture import offer_picture

        kind = QMimeDatabase().mimeTypeForFile(file)
        if kind.inherits("text/plain") and not kind.name().startswith("image/"):
            with suppress(OSError):  # What can't be read is refused below.
                return self._open_text(read_table_file(file))
        return offer_picture(Path(file), self._game, self._window)
