"""Carries cards to their places. A journey can be redirected at any moment."""

import time
from collections import deque
from math import pi, sin
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from klondike_qt.ui.table.card_item import CardItem
from klondike_qt.ui.table.layout import Place

IN_FLIGHT = 1000  # Added to a card's z while it changes piles.
FRAME_MS = 16


class Leg(NamedTuple):
    place: Place
    start: float
    seconds: float
    flies: bool = False  # Over the other piles.
    shake: float = 0.0  # In pixels.


class Journey:
    def __init__(self, item: CardItem, legs: list[Leg]) -> None:
        self.item = item
        self._waiting = deque(legs)
        self.leg: Leg | None = None
        self._origin = (0.0, 0.0, 0.0, 0.0)

    @property
    def is_queued(self) -> bool:
        return bool(self._waiting)

    def advance(self, now: float) -> bool:
        """Moves the card on. False once it has arrived."""
        item = self.item
        while self._waiting and self._waiting[0].start <= now:
            self.leg = self._waiting.popleft()
            self._origin = item.x(), item.y(), item.turn, item.lift
            airborne = self.leg.flies or item.zValue() >= IN_FLIGHT
            item.setZValue(self.leg.place.level + IN_FLIGHT * airborne)
        if self.leg is None:
            return True
        place, start, seconds, _, shake = self.leg
        if now - start >= seconds:
            land(item, place)
            self.leg = None
            return bool(self._waiting)
        share = (now - start) / seconds
        eased = 1 - (1 - share) ** 3
        x, y, turn, lift = self._origin
        wobble = shake * sin(share * 5 * pi) * (1 - share) if shake else 0
        item.move(x + (place.x - x) * eased + wobble, y + (place.y - y) * eased)
        item.pose(turn + (place.face_up - turn) * min(share * 1.3, 1), lift * (1 - eased))
        return True


def land(item: CardItem, place: Place) -> None:
    item.move(place.x, place.y)
    item.pose(float(place.face_up), 0.0)
    item.setZValue(place.level)


class Animator(QObject):
    """Its timer runs only while a card is under way."""

    traffic_changed = Signal()  # A card set off or arrived.
    settled = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.now = time.perf_counter
        self.journeys: dict[CardItem, Journey] = {}
        self._timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.advance)

    def is_moving(self, item: CardItem) -> bool:
        return item in self.journeys and self.journeys[item].leg is not None

    def send(self, item: CardItem, legs: list[Leg]) -> None:
        """Replaces whatever the card was doing. It sets off from where it is now."""
        self.journeys[item] = Journey(item, legs)
        if not self._timer.isActive():
            self._timer.start()

    def halt(self, item: CardItem) -> None:
        self.journeys.pop(item, None)

    def advance(self) -> None:
        now, changed = self.now(), False
        for item, journey in list(self.journeys.items()):
            leg = journey.leg
            if not journey.advance(now):
                del self.journeys[item]
                changed = True
            changed |= journey.leg is not leg
        if changed:
            self.traffic_changed.emit()
        if not self.journeys and self._timer.isActive():
            self._timer.stop()
            self.settled.emit()
