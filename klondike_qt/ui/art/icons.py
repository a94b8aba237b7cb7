"""The line icons and the app icon, drawn only when Qt asks for them."""

from functools import cache

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QGuiApplication,
    QIcon,
    QIconEngine,
    QImage,
    QPainter,
    QPalette,
    QPixmap,
    QPixmapCache,
)
from PySide6.QtSvg import QSvgRenderer

from klondike_qt.assets import asset

# A window manager is given only the sizes that an icon lists.
_APP_SIZES = (16, 32, 48, 128)
# PySide does not hand a clone over to Qt, and collecting one that Qt still uses is a crash.
_clones: list[QIconEngine] = []


class _SvgEngine(QIconEngine):
    """Draws an SVG with `currentColor` as the palette's text colour of the moment.

    Qt's own SVG engine fixes the colours when it loads, and needs a plugin.
    """

    def __init__(self, path: str, sizes: tuple[int, ...] = ()) -> None:
        super().__init__()
        self._path = path
        self._sizes = sizes

    def clone(self) -> QIconEngine:
        _clones.append(_SvgEngine(self._path, self._sizes))
        return _clones[-1]

    def availableSizes(
        self, mode: QIcon.Mode = QIcon.Mode.Normal, state: QIcon.State = QIcon.State.Off
    ) -> list[QSize]:
        return [QSize(side, side) for side in self._sizes]

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        pixmap = self.scaledPixmap(rect.size(), mode, state, painter.device().devicePixelRatioF())
        side = min(rect.width(), rect.height())
        painter.drawPixmap(
            rect.x() + (rect.width() - side) // 2, rect.y() + (rect.height() - side) // 2, pixmap
        )

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        return self.scaledPixmap(size, mode, state, 1)

    def scaledPixmap(
        self, size: QSize, mode: QIcon.Mode, state: QIcon.State, scale: float
    ) -> QPixmap:
        return drawn(self._path, round(min(size.width(), size.height()) * scale), scale, _ink(mode))


def drawn(path: str, side: int, scale: float, ink: str) -> QPixmap:
    """An SVG under resources/icons, `side` device pixels across, with `currentColor` as `ink`."""
    key, pixmap = f"icon {path} {side} {scale} {ink}", QPixmap()
    if side < 1 or QPixmapCache.find(key, pixmap):
        return pixmap
    source, colour = asset("icons", f"{path}.svg").read_bytes(), QColor(ink)
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        renderer = QSvgRenderer(source.replace(b"currentColor", colour.name().encode()))
        renderer.render(painter, QRectF(image.rect()))
        # SVG has no colour with alpha, and some palettes dim disabled text that way.
        if colour.alpha() < 255 and b"currentColor" in source:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
            painter.fillRect(image.rect(), colour)
    image.setDevicePixelRatio(scale)
    pixmap = QPixmap.fromImage(image)
    QPixmapCache.insert(key, pixmap)
    return pixmap


def _ink(mode: QIcon.Mode) -> str:
    groups, roles = QPalette.ColorGroup, QPalette.ColorRole
    group = groups.Disabled if mode == QIcon.Mode.Disabled else groups.Active
    role = roles.HighlightedText if mode == QIcon.Mode.Selected else roles.WindowText
    return QGuiApplication.palette().color(group, role).name(QColor.NameFormat.HexArgb)


@cache
def icon(name: str) -> QIcon:
    return QIcon(_SvgEngine(f"actions/{name}"))


@cache
def app_icon() -> QIcon:
    return QIcon(_SvgEngine("klondike", _APP_SIZES))
