"""The win: the cards bounce off the table one by one, leaving trails."""

from dataclasses import dataclass
from random import uniform

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from klondike_qt.engine import Card
from klondike_qt.engine.cards import DECK
from klondike_qt.ui.table.animator import FRAME_MS, IN_FLIGHT
from klondike_qt.ui.table.scene import TableScene
from klondike_qt.ui.table.sprites import blank

FRAMES_PER_CARD = 22
GRAVITY = 0.0011  # In table heights per frame squared.
SPRING = 0.78


@dataclass
class Bouncer:
    card: Card
    x: float
    y: float
    across: float
    down: float


class Trails(QGraphicsItem):
    """A sheet that keeps every stamp, so that a frame costs only the newest ones."""

    def __init__(self, rect: QRectF, ratio: float) -> None:
        super().__init__()
        self._rect, self._ratio = rect, ratio
        self.sheet = blank(rect.width(), rect.height(), ratio)
        self.setZValue(3 * IN_FLIGHT)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemUsesExtendedStyleOption)

    def boundingRect(self) -> QRectF:
        return self._rect

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.drawPixmap(0, 0, self.sheet)


class Celebration(QObject):
    def __init__(self, table: TableScene) -> None:
        super().__init__(table)
        self._table = table
        self._trails: Trails | None = None
        self._waiting: list[Card] = []
        self._bouncers: list[Bouncer] = []
        self._frame = 0
        self._timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.advance)
        table.animator.settled.connect(self._begin)
        table.arranged.connect(self.stop)

    @property
    def is_running(self) -> bool:
        return bool(self._waiting or self._bouncers)

    def start(self) -> None:
        """Begins once the last card has landed."""
        self._waiting, self._frame = list(DECK), 0
        if not self._table.animator.journeys:
            self._begin()

    def stop(self) -> None:
        self._timer.stop()
        self._waiting, self._bouncers = [], []
        if self._trails is not None:
            self._table.removeItem(self._trails)
            self._trails = None
            self._table.set_away(set())

    def advance(self) -> None:
        table, layout = self._table, self._table.layout
        if self._waiting and self._frame % max(round(FRAMES_PER_CARD * table.tempo), 1) == 0:
            self._launch(self._waiting.pop())
        self._frame += 1
        if self._trails is None or not self.is_running:
            self.stop()
            return
        floor, margin = layout.height - layout.card_height, table.sprites.margin
        with QPainter(self._trails.sheet) as painter:
            for bouncer in self._bouncers:
                bouncer.down += GRAVITY * layout.height
                bouncer.x += bouncer.across
                bouncer.y += bouncer.down
                if bouncer.y > floor:
                    bouncer.y, bouncer.down = floor, -bouncer.down * SPRING
                face = table.sprites.face(bouncer.card)
                corner = QPointF(round(bouncer.x - margin), round(bouncer.y - margin))
                painter.drawPixmap(corner, face)
                table.update(QRectF(corner, face.deviceIndependentSize()))
        self._bouncers = [b for b in self._bouncers if -layout.card_width < b.x < layout.width]

    def _begin(self) -> None:
        if self._waiting and self._trails is None:
            self._trails = Trails(self._table.sceneRect(), self._table.sprites.look.ratio)
            self._table.addItem(self._trails)
            self._timer.start()

    def _launch(self, card: Card) -> None:
        place, layout = self._table.places[card], self._table.layout
        inward = 1 if place.x < layout.width / 2 else -1
        across = uniform(0.004, 0.009) * layout.width * (inward if uniform(0, 1) < 0.8 else -inward)
        self._bouncers.append(
            Bouncer(card, place.x, place.y, across, uniform(-0.012, 0) * layout.height)
        )
        self._table.set_away(set(DECK) - set(self._waiting))
