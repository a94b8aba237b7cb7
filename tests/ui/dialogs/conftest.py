import pytest
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QDialog, QWidget

from support.games import new_game
from support.reviews import Reviewer


@pytest.fixture
def game():
    return new_game("617")


@pytest.fixture
def window(qtbot, english):
    """Stands in for the game's window, which the dialogs use only for its size."""
    window = QWidget()
    window.resize(780, 700)
    window.show()
    yield window
    for dialog in window.findChildren(QDialog):
        dialog.reject()
    window.deleteLater()
    # With no event loop to do this, every later change of style would visit its widgets.
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def show(qtbot):
    def show_dialog(dialog):
        dialog.open()
        dialog.activateWindow()
        qtbot.waitUntil(dialog.isActiveWindow)
        return dialog

    return show_dialog


@pytest.fixture(autouse=True)
def reviewer():
    with Reviewer().standing_in() as reviewer:
        yield reviewer
