"""The player's own pictures, as the data directory keeps them: upright, scaled and toned."""

from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter

from klondike_qt.desktop.paths import data_dir
from klondike_qt.ui.art.canvas import pixel

PICTURE = "picture"  # As a value of the settings `felt` and `back`, which name the two uses.
LONGEST_SIDE = 3840


def picture_file(use: str) -> Path:
    return data_dir() / "pictures" / f"{use}.jpg"


def has_picture(use: str) -> bool:
    return picture_colour(use) is not None


def picture_colour(use: str) -> QColor | None:
    """Its average. None if it is missing or can't be read."""
    image = _load(use, QSize(1, 1))
    if image.isNull():
        return None
    smooth = Qt.TransformationMode.SmoothTransformation
    return image.scaled(1, 1, mode=smooth).pixelColor(0, 0)


def paint_picture(painter: QPainter, rect: QRectF, use: str) -> None:
    """Fills a rectangle with the picture's middle."""
    pixels = (rect.size() / pixel(painter)).toSize()
    image = _load(use, pixels)
    if image.isNull() or pixels.isEmpty():
        return
    part = pixels.scaled(image.size(), Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
    source = QRectF(0, 0, part.width(), part.height())
    source.moveCenter(QRectF(image.rect()).center())
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(rect, image, source)
    painter.restore()


def _load(use: str, covering: QSize) -> QImage:
    """Halved for as long as it still covers a size: that spares memory, and keeps it smooth."""
    path = picture_file(use)
    try:
        version = path.stat()
    except OSError:
        return QImage()
    size = QImageReader(str(path), b"jpeg").size()
    if size.isEmpty() or max(size.width(), size.height()) > LONGEST_SIDE:
        return QImage()
    least = covering.expandedTo(QSize(32, 32))
    while size.width() >= 2 * least.width() and size.height() >= 2 * least.height():
        size = QSize(size.width() // 2, size.height() // 2)
    return _decode(path, (version.st_ino, version.st_mtime_ns), size.width(), size.height())


@lru_cache(maxsize=4)  # Each use, and its thumbnail.
def _decode(path: Path, _version: object, width: int, height: int) -> QImage:
    reader = QImageReader(str(path), b"jpeg")
    reader.setScaledSize(QSize(width, height))
    return reader.read()
