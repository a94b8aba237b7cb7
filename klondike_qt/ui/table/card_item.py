"""One card on the table. It knows how it looks, and nothing of the game."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem

from klondike_qt.engine import Card
from klondike_qt.ui.art.metrics import ASPECT
from klondike_qt.ui.table.sprites import Sprites


class CardItem(QGraphicsPixmapItem):
    def __init__(self, card: Card, sprites: Sprites) -> None:
        super().__init__()
        self.card = card
        self.turn = 0.0  # From 0, face down, to 1, face up.
        self.lift = 0.0  # From 0, on the table, to 1, in the hand.
        self._sprites = sprites
        self._zoom = 1.0
        self._side: bool | None = None  # Which side the pixmap shows.
        self._shown = False
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setVisible(False)

    @property
    def face_up(self) -> bool:
        return self.turn > 0.5

    def dress(self, sprites: Sprites, width: int) -> None:
        """Art made for another width is scaled, which keeps resizing fluid."""
        if sprites is not self._sprites:
            self._sprites, self._side = sprites, None
        self._zoom = width / sprites.style.width
        self.setOffset(-sprites.margin, -sprites.margin)
        self._refresh()

    def set_shown(self, shown: bool) -> None:
        if shown != self._shown:
            self._shown = shown
            self._refresh()
            self.setVisible(shown)

    def move(self, x: float, y: float) -> None:
        ratio = self._sprites.style.ratio
        self.setPos(round(x * ratio) / ratio, round(y * ratio) / ratio)

    def pose(self, turn: float, lift: float) -> None:
        if (turn, lift) != (self.turn, self.lift):
            self.turn, self.lift = turn, lift
            self._refresh()

    def _refresh(self) -> None:
        if not self._shown:
            return  # A hidden card's face isn't drawn until it is seen.
        if self._side != self.face_up:
            self._side = self.face_up
            self.setPixmap(self._sprites.face(self.card) if self._side else self._sprites.back())
        width = self._sprites.style.width * self._zoom
        tall = 1 + 0.04 * self.lift
        wide = tall * max(abs(2 * self.turn - 1), 0.02)
        shift = (1 - wide) * width / 2, (1 - tall) * width * ASPECT / 2
        self.setTransform(QTransform(wide * self._zoom, 0, 0, tall * self._zoom, *shift))
        smooth = (wide, self._zoom) != (1, 1)
        modes = Qt.TransformationMode
        self.setTransformationMode(
            modes.SmoothTransformation if smooth else modes.FastTransformation
        )
