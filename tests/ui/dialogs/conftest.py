import pytest
from PySide6.QtWidgets import QWidget

from support.games import new_game
from support.reviews import Reviewer


@pytest.fixture
def game():
    return new_game("617")


@pytest.fixture
def window(qtbot, english):
    """Stands in for the game's window, which the dialogs use only for its size."""
    window = QWidget()
    qtbot.addWidget(window)
    window.resize(780, 700)
    window.show()
    return window


@pytest.fixture
def show(qtbot):
    def show_dialog(dialog):
        dialog.open()
        dialog.activateWindow()
        qtbot.waitUntil(dialog.isActiveWindow)
        return dialog

    return show_dialog


@pytest.fixture(autouse=True)
def reviewer(monkeypatch):
    reviewer = Reviewer()
    monkeypatch.setattr("klondike_qt.ui.dialogs.review.dialog.review", reviewer)
    return reviewer
