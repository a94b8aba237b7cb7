import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog

from klondike_qt.engine.cards import Pile
from klondike_qt.ui.table.pile_buttons import PileButton

BEGUN = "klondike://deal/1?draw=1&moves=AHF.D"


@pytest.mark.parametrize("name", ["daily", "open_deal", "statistics", "settings", "help", "about"])
def test_the_clock_stands_behind_every_dialog(sit, qtbot, name):
    player = sit(BEGUN)
    getattr(player.window.commands, name).trigger()
    assert not player.game.clock_running
    player.window.findChild(QDialog).reject()
    player.window.activateWindow()
    qtbot.waitUntil(lambda: player.game.clock_running)


def test_the_clock_stands_while_another_window_is_the_active_one(sit, qtbot):
    player, other = sit(BEGUN), sit(BEGUN)
    assert (player.game.clock_running, other.game.clock_running) == (False, True)
    player.window.activateWindow()
    qtbot.waitUntil(lambda: player.game.clock_running and not other.game.clock_running)


@pytest.mark.parametrize("leave, return_", [("showMinimized", "showNormal"), ("hide", "show")])
def test_the_clock_stands_while_the_window_is_out_of_sight(sit, qtbot, leave, return_):
    player = sit(BEGUN)
    getattr(player.window, leave)()
    qtbot.waitUntil(lambda: not player.game.clock_running)
    getattr(player.window, return_)()
    player.window.activateWindow()
    qtbot.waitUntil(lambda: player.game.clock_running)


def test_pause_hides_the_cards_and_takes_no_move(sit):
    player = sit(BEGUN)
    player.keys("P D U A")
    assert player.prompt.title == "Paused"
    assert not any(item.isVisible() for item in player.table.cards.values())
    assert not any(
        "," in button.accessibleName() for button in player.window.findChildren(PileButton)
    )
    player.click(Pile.STOCK)
    assert (player.line, player.game.paused, player.prompt) == ("AHF.D", False, None)
    player.settle()


def test_a_paused_game_opens_paused(sit):
    first = sit(BEGUN, stored=True)
    first.keys("P")
    first.app.close()
    player = sit("", stored=True)
    assert (player.prompt.title, player.game.clock_running) == ("Paused", False)
    assert not any(item.isVisible() for item in player.table.cards.values())


def test_nothing_runs_while_nothing_moves(sit):
    player = sit()
    player.keys("D P")
    player.settle()
    player.qtbot.waitUntil(
        lambda: (
            [t.objectName() for t in player.window.findChildren(QTimer) if t.isActive()]
            == ["midnight"]
        )
    )
