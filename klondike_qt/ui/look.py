"""How the bar and the panel look: the felt's own dark tones, in type that suits the window."""

from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtGui import (
    QFont,
    QFontInfo,
    QFontMetrics,
    QGuiApplication,
    QPainter,
)

from klondike_qt.ui import theme
from klondike_qt.ui.art.icons import drawn
from klondike_qt.ui.colours import DARK, Colours, mix

SMALLEST_EM = 12
ROOMY = QSize(1600, 940)  # In a larger window the type grows, as the cards do.


class Tone(Enum):
    """Each value names one of the `Colours`."""

    PLAIN = "text"
    GOOD = "good"
    BAD = "bad"
    GOLD = "accent"


class Look(NamedTuple):
    colours: Colours = DARK
    em: float = SMALLEST_EM  # The height of the smallest type, in pixels. Every length follows it.

    def px(self, ems: float) -> int:
        return round(ems * self.em)

    def font(self, ems: float = 1, bold: bool = False) -> QFont:
        return _font(self.px(ems), bold)

    def width(self, text: str, ems: float = 1, bold: bool = False) -> int:
        return _width(text, self.px(ems), bold)

    def ink(self, tone: Tone) -> str:
        return str(getattr(self.colours, tone.value))

    def scaled(self, scale: float) -> "Look":
        return self._replace(em=self.em * scale)


def _font(pixels: int, bold: bool) -> QFont:
    font = QGuiApplication.font()
    font.setPixelSize(pixels)
    font.setBold(bold)
    return font


@lru_cache(256)
def _width(text: str, pixels: int, bold: bool) -> int:
    return QFontMetrics(_font(pixels, bold)).horizontalAdvance(text)


def look_for(felt: str, window: QSize) -> Look:
    usual = max(SMALLEST_EM, 0.85 * QFontInfo(QGuiApplication.font()).pixelSize())
    zoom = min(window.width() / ROOMY.width(), window.height() / ROOMY.height())
    colours = theme.colours() if theme.current().high_contrast else tones_of(felt)
    return Look(colours, round(max(usual, SMALLEST_EM * zoom)))


@lru_cache(1)
def tones_of(felt: str) -> Colours:
    ground = mix(felt, "#020406", 0.74)
    pale = mix(felt, "#ffffff", 0.8)
    return DARK._replace(
        window=ground,
        panel=mix(ground, pale, 0.07),
        raised=mix(ground, pale, 0.13),
        line=mix(ground, pale, 0.17),
        hover=mix(ground, pale, 0.2),
        faint=mix(ground, pale, 0.42),
        edge=mix(ground, pale, 0.5),
        quiet=pale,
    )


def paint_icon(painter: QPainter, name: str, x: float, y: float, side: int, ink: str) -> None:
    """In `ink`, not the palette's text colour: the frame is dark in a light appearance too."""
    ratio = painter.device().devicePixelRatioF()
    picture = drawn(f"actions/{name}", round(side * ratio), ratio, ink)
    painter.drawPixmap(round(x), round(y), picture)
