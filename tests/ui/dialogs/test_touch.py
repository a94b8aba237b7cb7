import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QScroller

from klondike_qt.ui.lazy_dialogs import open_dialog
from support.dialogs import button, click, record


@pytest.fixture
def touch(qtbot):
    device = QTest.createTouchDevice()

    def slide(widget, start, steps):
        window = widget.window().windowHandle()
        start = widget.mapTo(widget.window(), start)
        QTest.touchEvent(window, device).press(0, start, window).commit()
        for step in range(1, steps + 1):
            QTest.touchEvent(window, device).move(0, start - QPoint(0, 12 * step), window).commit()
            qtbot.wait(1)  # A finger takes time.
        QTest.touchEvent(window, device).release(0, start - QPoint(0, 12 * steps), window).commit()

    yield slide
    for scroller in QScroller.activeScrollers():  # One that coasts would take the next touch.
        scroller.stop()


@pytest.fixture
def narrow(game, window, qtbot):
    def open_narrow(name, *clicks):
        window.resize(320, 568)
        open_dialog(name, game, window)
        dialog = QApplication.activeModalWidget()
        qtbot.waitExposed(dialog)
        for text in clicks:
            click(dialog, text)
        (area,) = (a for a in dialog.findChildren(QAbstractScrollArea) if a.isVisible())
        return dialog, area

    return open_narrow


@pytest.mark.parametrize("way", [["help"], ["statistics"], ["statistics", "History"]], ids="-".join)
def test_a_finger_scrolls(narrow, touch, game, qtbot, way):
    record(game, "WL" * 20)
    _, area = narrow(*way)
    touch(area.viewport(), QPoint(100, 200), 10)
    qtbot.waitUntil(lambda: area.verticalScrollBar().value() > 40)


def test_a_slide_that_starts_on_a_control_scrolls_and_a_tap_chooses(narrow, touch, game, qtbot):
    dialog, area = narrow("settings")
    waves, before = button(dialog, "Waves"), game.settings
    touch(waves, waves.rect().center(), 0)
    qtbot.waitUntil(lambda: game.settings.back == "waves")
    game.change(back=before.back)
    red = button(dialog, "Red")
    touch(red, red.rect().center(), 8)
    qtbot.waitUntil(lambda: area.verticalScrollBar().value() > 20)
    assert game.settings == before and not red.isDown()
