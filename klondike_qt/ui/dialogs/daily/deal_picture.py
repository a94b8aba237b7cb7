"""A deal's seven face-up cards, fanned on the felt."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from klondike_qt.engine import Card, Position
from klondike_qt.game.settings import Settings
from klondike_qt.ui.art.faces import paint_face
from klondike_qt.ui.art.felt import paint_cloth
from klondike_qt.ui.art.metrics import ASPECT

_DEGREES_APART = 8
_PIVOT = 3.2  # How far below the cards' tops the fan turns, in card widths.


class DealPicture(QWidget):
    """It takes whatever room is spare, and is blank if that is too little."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._cards: list[Card] = []
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def show_deal(self, opening: Position) -> None:
        self._cards = [column[-1] for column in opening.columns]
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        width = round(min(self.width() / 4.1, self.height() / 2.2))
        if width < 2 * self.fontMetrics().height():
            return
        with QPainter(self) as painter:
            paint_cloth(painter, QRectF(self.rect()), self._settings.felt)
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.translate(self.width() / 2, self.height() / 2 + (_PIVOT - 0.87) * width)
            painter.rotate(-_DEGREES_APART * (len(self._cards) - 1) / 2)
            box = QRectF(-width / 2, -_PIVOT * width, width, width * ASPECT)
            for card in self._cards:
                four_colour = self._settings.four_colour
                paint_face(painter, box, card, four_colour=four_colour, large_print=False)
                painter.rotate(_DEGREES_APART)
