import subprocess
import sys

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QIcon, QImage, QPalette

from klondike_qt.assets import asset
from klondike_qt.ui.art.icons import app_icon, icon

NAMES = sorted(path.stem for path in asset("icons", "actions").glob("*.svg"))


@pytest.fixture
def set_text_colour(qapp):
    def set_text_colour(colour, group=QPalette.ColorGroup.Active):
        palette = qapp.palette()
        palette.setColor(group, QPalette.ColorRole.WindowText, colour)
        qapp.setPalette(palette)

    yield set_text_colour
    qapp.setPalette(QPalette())


def pixels(pixmap):
    image = pixmap.toImage().convertToFormat(QImage.Format.Format_ARGB32)
    return tuple(image.constBits().cast("I"))


def test_every_icon_draws_something_of_its_own(qapp):
    drawn = {pixels(icon(name).pixmap(24)) for name in NAMES}
    assert len(drawn) == len(NAMES) > 0
    assert all(any(image) for image in drawn)


def test_an_icon_follows_the_palette(set_text_colour):
    undo = icon("undo")
    for colour in (QColor("black"), QColor("white")):
        set_text_colour(colour)
        assert max(pixels(undo.pixmap(24))) == colour.rgba()


def test_a_disabled_icon_is_as_faint_as_disabled_text(set_text_colour):
    faint = QColor(255, 255, 255, 90)
    set_text_colour(faint, QPalette.ColorGroup.Disabled)
    assert max(pixels(icon("undo").pixmap(24, QIcon.Mode.Disabled))) == faint.rgba()


@pytest.mark.parametrize("ratio", [1, 1.5, 2, 3])
def test_an_icon_has_every_pixel_of_a_dense_screen(qapp, ratio):
    pixmap = icon("hint").pixmap(QSize(24, 24), ratio)
    assert (pixmap.width(), pixmap.devicePixelRatio()) == (24 * ratio, ratio)


def test_the_app_icon_offers_sizes_to_the_window_manager(qapp):
    assert QSize(16, 16) in app_icon().availableSizes()
    assert app_icon().pixmap(256).toImage().pixelColor(128, 20).alpha() == 255


def test_every_commands_icon_exists(sit):
    named = {action.data() for action in sit().window.actions() if not action.icon().isNull()}
    assert named and named <= set(NAMES)


def test_icons_survive_copying_collection_and_exit():
    program = """
import gc
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QToolBar
from klondike_qt.ui.art.icons import app_icon, icon
app = QApplication([])
app.setWindowIcon(app_icon())
bar = QToolBar()
for _ in range(50):
    copy = QIcon(icon("undo"))
    copy.setIsMask(True)  # Makes Qt clone the engine.
    bar.clear()
    bar.addAction(copy, "Undo")
    icon.cache_clear()
    del copy
    gc.collect()
    assert not bar.actions()[0].icon().pixmap(24).isNull()
    bar.grab()
bar.show()
app.processEvents()
"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert "Error" not in result.stderr
