"""Renders the app icon for all three systems, into the folder given on the command line."""

import struct
import sys
from pathlib import Path

from product import ICON
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

LINUX_SIDES = (16, 24, 32, 48, 64, 128, 256, 512)
WINDOWS_SIDES = (16, 20, 24, 32, 40, 48, 64, 256)
MACOS_SIDES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def render(side: int, file: Path, margin: float = 0) -> bytes:
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    inset = side * margin
    with QPainter(image) as painter:
        bounds = image.rect().toRectF().adjusted(inset, inset, -inset, -inset)
        QSvgRenderer(str(ICON)).render(painter, bounds)
    file.parent.mkdir(parents=True, exist_ok=True)
    image.save(str(file))
    return file.read_bytes()


def render_side_panel(file: Path) -> None:
    """For the installer's first and last pages, at twice their size for dense screens."""
    image = QImage(328, 628, QImage.Format.Format_RGB32)
    image.fill("#08321f")
    with QPainter(image) as painter:
        QSvgRenderer(str(ICON)).render(painter, QRectF(44, 120, 240, 240))
    image.save(str(file))


def ico(pictures: dict[int, bytes]) -> bytes:
    """Qt writes one size to a file, so both containers are put together here."""
    index, offset = struct.pack("<3H", 0, 1, len(pictures)), 6 + 16 * len(pictures)
    for side, png in pictures.items():
        index += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(png), offset)
        offset += len(png)
    return index + b"".join(pictures.values())


def icns(pictures: dict[bytes, bytes]) -> bytes:
    def block(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">4sI", kind, 8 + len(body)) + body

    return block(b"icns", b"".join(block(*pair) for pair in pictures.items()))


def main(folder: Path) -> None:
    for side in LINUX_SIDES:
        render(side, folder / "hicolor" / f"{side}x{side}" / "apps" / "klondike.png")
    scratch = folder / "scratch.png"
    windows = {side: render(side, scratch) for side in WINDOWS_SIDES}
    # Icons in the Dock fill four fifths of their square.
    macos = {kind: render(side, scratch, margin=0.07) for kind, side in MACOS_SIDES.items()}
    scratch.unlink()
    render_side_panel(folder / "side.bmp")
    (folder / "klondike.ico").write_bytes(ico(windows))
    (folder / "klondike.icns").write_bytes(icns(macos))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
