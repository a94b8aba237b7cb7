"""Takes in a picture of the player's: checks it, turns it, scales it, tones it and keeps it."""

import mmap
import re
from pathlib import Path

from PySide6.QtCore import QRect, QSaveFile, QSize, Qt
from PySide6.QtGui import QColor, QColorSpace, QImage, QImageReader, QPainter

from klondike_qt.ui.art.own_pictures import LONGEST_SIDE, picture_file
from klondike_qt.ui.colours import READABLE, contrast, mix
from klondike_qt.ui.wording import translate

FORMATS = "jpeg", "png", "webp", "gif", "bmp"  # packaging/contents.py carries their plugins.
MOST_MEGABYTES = 100
# A JPEG shrinks as it is decoded. Any other kind takes four bytes a pixel first, or eight.
MOST_MEGAPIXELS, MOST_JPEG_MEGAPIXELS = 36, 70
# Qt has a limit of its own, which must not refuse what those allow.
MOST_MEBIBYTES = max(8 * MOST_MEGAPIXELS, 4 * MOST_JPEG_MEGAPIXELS)
SHORT_SIDE = {"felt": 2400, "back": 900}  # The most that is kept, which is enough for 4K.
FOR_JPEG = 0.2  # Contrast to spare, since saving shifts colours a little.
UNDER_CLEAR_PARTS = "#2a323c"


class PictureError(Exception):
    """Its text is for the player."""


def read_picture(path: Path) -> QImage:
    """Upright and no larger than a table needs. A file's size is checked before it is decoded."""
    try:
        reader = _checked_reader(path)
    except OSError as error:
        text = translate("pictures", "The file could not be opened: {reason}")
        raise PictureError(text.format(reason=error.strerror)) from error
    reader.setAllocationLimit(MOST_MEBIBYTES)
    reader.setAutoTransform(True)
    reader.setScaledSize(_shrunk(reader.size(), SHORT_SIDE["felt"]))
    image = reader.read()
    if image.isNull():
        raise _damaged()
    part = QRect(0, 0, min(image.width(), LONGEST_SIDE), min(image.height(), LONGEST_SIDE))
    part.moveCenter(image.rect().center())
    if image.colorSpace().isValid():
        image.convertToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    # A new image also leaves behind what the camera noted, such as where it was.
    plain = QImage(part.size(), QImage.Format.Format_RGB32)
    plain.fill(QColor(UNDER_CLEAR_PARTS))
    image.setDevicePixelRatio(1)  # Qt reads one from a name such as photo@2x.png.
    with QPainter(plain) as painter:
        painter.drawImage(plain.rect(), image, part)
    return plain


def keep_picture(image: QImage, use: str) -> None:
    """Replaces the picture for "felt" or "back". If that fails, the old one stays."""
    image = _scaled(image, _shrunk(image.size(), SHORT_SIDE[use]))
    if use == "felt":
        _dim(image)
    path = picture_file(use)
    failed = translate("pictures", "The picture could not be saved: {reason}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise PictureError(failed.format(reason=error.strerror)) from error
    file = QSaveFile(str(path))
    opened = file.open(QSaveFile.OpenModeFlag.WriteOnly)
    if not (opened and image.save(file, "JPEG", 92) and file.commit()):  # type: ignore[call-overload]
        raise PictureError(failed.format(reason=file.errorString()))


def _checked_reader(path: Path) -> QImageReader:
    unknown = translate("pictures", "It is not a JPEG, PNG, WebP, GIF or BMP picture.")
    size = path.stat().st_size
    if not path.is_file():
        raise PictureError(unknown)
    if size > MOST_MEGABYTES * 1e6:
        text = translate("pictures", "The file is too large: the most is {limit} MB.")
        raise PictureError(text.format(limit=MOST_MEGABYTES))
    with path.open("rb") as file:
        reader = QImageReader(str(path))
        reader.setDecideFormatFromContent(True)
        kind = bytes(reader.format().data()).decode()
        if kind not in FORMATS:
            is_webp = re.match(rb"(?s)RIFF....WEBP", file.read(12))
            raise _unread_webp(reader) if is_webp else PictureError(unknown)
        width, height = reader.size().width(), reader.size().height()
        limit = MOST_JPEG_MEGAPIXELS if kind == "jpeg" else MOST_MEGAPIXELS
        if width * height > limit * 1e6:
            text = translate(
                "pictures",
                "The picture is too large, at {width} by {height}. The most is {limit} megapixels.",
            )
            raise PictureError(text.format(width=width, height=height, limit=limit))
        with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
            if min(width, height) < 1 or (kind == "jpeg" and _is_cut_short(data)):
                raise _damaged()
    return reader


def _is_cut_short(jpeg: mmap.mmap) -> bool:
    """Qt would fill in the missing part with grey. The headers may hold a whole thumbnail."""
    start_of_scan, end_of_image = b"\xff\xda", b"\xff\xd9"
    at = 2
    while jpeg[at : at + 1] == b"\xff" and jpeg[at : at + 2] != start_of_scan:
        is_padding = jpeg[at + 1 : at + 2] == b"\xff"
        at += 1 if is_padding else 2 + int.from_bytes(jpeg[at + 2 : at + 4], "big")
    return jpeg.find(end_of_image, at) < 0


def _unread_webp(reader: QImageReader) -> PictureError:
    """The plugin in Qt 6.8 for Arm needs an older libwebp than Debian 12 has."""
    if reader.error() != QImageReader.ImageReaderError.UnsupportedFormatError:
        return _damaged()
    return PictureError(
        translate("pictures", "WebP can’t be read on this system. Save it as a JPEG or PNG.")
    )


def _damaged() -> PictureError:
    return PictureError(
        translate("pictures", "The picture is damaged, or only part of it is there.")
    )


def _shrunk(size: QSize, short_side: int) -> QSize:
    return size * min(short_side / min(size.width(), size.height()), 1)


def _scaled(image: QImage, size: QSize) -> QImage:
    return image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)


def _dim(image: QImage) -> None:
    """Darkens it just enough that its brightest patch is no brighter than a felt."""
    patches = _scaled(image, image.size().boundedTo(QSize(128, 128)))
    colours = {QColor(rgb).name() for rgb in set(memoryview(patches.constBits()).cast("I"))}
    brightest = min(colours, key=lambda colour: contrast(colour, "#ffffff"))
    shade = 0
    while contrast(mix(brightest, "#000000", shade / 255), "#ffffff") < READABLE + FOR_JPEG:
        shade += 1
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), QColor(0, 0, 0, shade))
