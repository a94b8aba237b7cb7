import struct
import subprocess
import sys
import zlib
from itertools import groupby

import pytest
from PySide6.QtCore import QBuffer, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QColor, QDragEnterEvent, QDropEvent, QImage, QImageReader
from PySide6.QtWidgets import QApplication, QFileDialog, QPushButton

from klondike_qt.engine.cards import COLUMNS, Pile
from klondike_qt.ui.art.felt import FELTS, felt_colour
from klondike_qt.ui.art.own_pictures import has_picture, picture_file
from klondike_qt.ui.art.picture_import import PictureError, keep_picture, read_picture
from klondike_qt.ui.colours import contrast
from klondike_qt.ui.dialogs.own_picture import choose_picture
from support.player import LEFT, PLAIN


def encoded(colour="red", size=(300, 200), kind="jpeg", left=None):
    image = QImage(*size, QImage.Format.Format_ARGB32)
    image.fill(QColor(colour))
    for y in range(size[1] if left else 0):
        for x in range(size[0] // 2):
            image.setPixelColor(x, y, QColor(left))
    buffer = QBuffer()
    assert image.save(buffer, kind)
    return buffer.data().data()


def with_exif(jpeg, orientation):
    """A camera's thumbnail ends with the same marker as the picture itself."""
    tags = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, orientation, 0, 0)
    tags += b"\xff\xd8\xff\xda\xff\xd9"
    return jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(tags) + 2) + tags + jpeg[2:]


def png_claiming(width, height):
    png = encoded(kind="png")
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def clear_png_of_16_bits(width, height):
    def chunk(data):
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    packer, row = zlib.compressobj(1), bytes(1 + 8 * width)
    pixels = b"".join([packer.compress(row) for _ in range(height)]) + packer.flush()
    header = struct.pack(">IIBBBBB", width, height, 16, 6, 0, 0, 0)
    parts = b"IHDR" + header, b"IDAT" + pixels, b"IEND"
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, parts))


@pytest.fixture
def file(tmp_path, qapp):
    def file(data, name="holiday é@2x.jpg"):
        path = tmp_path / name
        path.write_bytes(data)
        return path

    return file


# The event that Qt 6.12 would rather have is missing from the older ones.
pytestmark = pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")


def drop(player, path=None, text=""):
    data, at = QMimeData(), QPointF(player.point(COLUMNS[3]))
    data.setUrls([QUrl.fromLocalFile(path)]) if path else data.setText(text)
    deeds = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
    QApplication.sendEvent(player.handle, QDragEnterEvent(at.toPoint(), deeds, data, LEFT, PLAIN))
    event = QDropEvent(at, deeds, data, LEFT, Qt.KeyboardModifier.ShiftModifier)
    QApplication.sendEvent(player.handle, event)
    assert event.dropAction() == Qt.DropAction.CopyAction


def answer(player, label):
    player.qtbot.waitUntil(lambda: QApplication.activeModalWidget() is not None)
    dialog = QApplication.activeModalWidget()
    said = dialog.accessibleName(), dialog.accessibleDescription()
    [button] = [b for b in dialog.findChildren(QPushButton) if b.text() == label]
    button.click()
    return said


def seen(player, x, y):
    return player.window.view.viewport().grab().toImage().pixelColor(QPoint(round(x), round(y)))


def test_a_photo_is_turned_as_its_exif_says(file):
    image = read_picture(file(with_exif(encoded("blue", left="red"), orientation=6)))
    assert image.size().toTuple() == (200, 300)
    assert image.pixelColor(100, 20).red() > 240 and image.pixelColor(100, 280).blue() > 240


@pytest.mark.parametrize(
    "size, kind, kept",
    [
        ((4500, 3000), "jpeg", (3600, 2400)),
        ((9000, 30), "png", (3840, 30)),
        ((1, 1), "webp", (1, 1)),
    ],
)
def test_it_is_kept_no_larger_than_a_table_needs_whatever_its_name(file, size, kind, kept):
    keep_picture(read_picture(file(encoded(size=size, kind=kind))), "felt")
    assert QImageReader(str(picture_file("felt"))).size().toTuple() == kept
    assert has_picture("felt") and not has_picture("back")


def test_the_largest_picture_allowed_is_taken_at_16_bits_too(file):
    assert read_picture(file(clear_png_of_16_bits(15_000, 2400))).size().toTuple() == (3840, 2400)


@pytest.mark.parametrize("colour", ["white", "yellow", "lime", "transparent", "#102040"])
def test_a_table_is_dimmed_just_enough_for_white_to_be_read_on_it(file, colour):
    keep_picture(read_picture(file(encoded("black", kind="png", left=colour))), "felt")
    kept = QImage(picture_file("felt")).pixelColor(20, 20).name()
    assert contrast(kept, "#ffffff") >= 4.5
    if colour == "#102040":
        assert contrast(kept, colour) < 1.02
    elif colour != "transparent":
        assert contrast(kept, "#ffffff") < 5


@pytest.mark.parametrize(
    "data, reason",
    [
        (lambda: b"", "not a JPEG"),
        (lambda: b"Dear Ann,", "not a JPEG"),
        (lambda: b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', "not a JPEG"),
        (lambda: with_exif(encoded(left="blue"), 1)[:-200], "damaged"),
        (lambda: encoded()[:30], "damaged"),
        (lambda: encoded(kind="webp")[:14], "damaged"),
        (lambda: encoded(kind="png", left="blue")[:-200], "damaged"),
        (lambda: png_claiming(30_000, 30_000), "too large, at 30000 by 30000"),
        (lambda: png_claiming(7_000, 7_000), "too large, at 7000 by 7000"),
    ],
)
def test_a_broken_or_huge_picture_is_refused_with_the_reason(file, data, reason):
    with pytest.raises(PictureError, match=reason):
        read_picture(file(data()))


def test_so_is_a_sound_webp_where_qt_cannot_load_its_plugin(file):
    program = """
import sys, pathlib
from PySide6.QtCore import QCoreApplication
from klondike_qt.ui.art.picture_import import read_picture
QCoreApplication.setLibraryPaths([])
read_picture(pathlib.Path(sys.argv[1]))
"""
    command = [sys.executable, "-c", program, file(encoded(kind="webp"))]
    assert b"be read on this system" in subprocess.run(command, capture_output=True).stderr


def test_so_is_a_huge_file_a_folder_and_nothing_at_all(file, tmp_path):
    huge = file(encoded())
    with huge.open("r+b") as opened:
        opened.truncate(101_000_000)
    for path, reason in [(huge, "100 MB"), (tmp_path, "not a JPEG"), (tmp_path / "no", "opened")]:
        with pytest.raises(PictureError, match=reason):
            read_picture(path)


def test_a_dropped_picture_becomes_the_table_and_another_replaces_it(sit, file):
    player = sit(speed="off")
    for colour in ("#600000", "#000060"):
        path = file(encoded(colour))
        drop(player, path)
        answer(player, "Table")
        path.unlink()
        for shown in (seen(player, 3, 600), felt_colour(player.game.settings)):
            assert abs(shown.hue() % 359 - QColor(colour).hue()) < 3


def test_a_white_card_back_can_still_be_counted(sit, file, monkeypatch):
    player = sit(speed="off")
    path = file(encoded("white"))
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    assert choose_picture("back", player.game, player.window)
    layout, image = player.table.layout, player.window.view.viewport().grab().toImage()
    stock = layout.slots[Pile.STOCK]
    assert seen(player, stock.x + stock.width / 2, stock.y + stock.height / 2).lightness() > 250
    first, *_, last = layout.pile(player.game.position, COLUMNS[6])
    rows = range(round(first.y) + 2, round(last.y))
    dark = [image.pixelColor(round(first.x + stock.width / 2), y).lightness() < 100 for y in rows]
    assert sum(is_dark for is_dark, _ in groupby(dark)) >= 6


def test_a_refusal_or_cancel_changes_nothing(sit, file, data_dir):
    player = sit()
    before = player.game.settings.felt, player.game.settings.back
    drop(player, file(b"Dear Ann,", "letter.png"))
    assert answer(player, "Close")[0] == "letter.png can’t be used"
    drop(player, file(encoded()))
    answer(player, "Cancel")
    assert not data_dir.exists()
    data_dir.write_text("A file where the folder should be")
    drop(player, file(encoded()))
    answer(player, "Card back")
    assert "could not be saved" in answer(player, "Close")[1]
    assert (player.game.settings.felt, player.game.settings.back) == before


@pytest.mark.parametrize("left", [None, b"\xff\xd8 and no more"])
def test_a_missing_or_spoilt_picture_falls_back(sit, left):
    if left:
        picture_file("felt").parent.mkdir(parents=True)
        for use in ("felt", "back"):
            picture_file(use).write_bytes(left)
    plain, lost = sit(speed="off"), sit(speed="off", felt="picture", back="picture")
    assert felt_colour(lost.game.settings) == FELTS["green"].light
    assert (
        lost.window.view.viewport().grab().toImage()
        == plain.window.view.viewport().grab().toImage()
    )


def test_dropped_text_opens_as_a_deal(sit, qtbot):
    player = sit()
    drop(player, text="klondike://deal/617?draw=3&moves=D")
    qtbot.waitUntil(lambda: str(player.game.round.link()) == "klondike://deal/617?draw=3&moves=D")


def test_a_dropped_text_file_is_read_as_a_deal(sit, tmp_path):
    player = sit()
    (tmp_path / "game.txt").write_text("Deal 42, draw 3", "utf-16")
    drop(player, str(tmp_path / "game.txt"))
    player.qtbot.waitUntil(lambda: player.game.round.start.deal == 42)
