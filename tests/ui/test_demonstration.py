import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog

from klondike_qt.engine import Link
from klondike_qt.engine.cards import Pile
from support.games import case
from support.player import LEFT


def watching(sit, link=None):
    player = sit(link or Link(5, 1), speed="off")
    player.window.commands.show_how.trigger()
    player.wait_for_coach()
    return player, player.controller.demonstration.pacer


def let_time_pass(player, pacer):
    assert pacer.isActive()
    pacer.stop()
    pacer.timeout.emit()
    player.wait_for_coach()


def test_each_move_stays_long_enough_to_be_read_until_the_win(sit):
    link = case("wins")
    player, pacer = watching(sit, link._replace(moves=link.moves[:-6]))
    assert [*player.buttons] == ["Back to my round", "Pause", "Back", "Next"]
    panel, read = player.panel, ""
    while not player.game.position.is_won:
        assert player.panel is panel and panel.content.text == player.status
        if player.status != read:
            assert pacer.interval() >= len(player.status.split()) * 60_000 / 250  # Words a minute.
        read = player.status
        let_time_pass(player, pacer)
    assert not pacer.isActive()
    player.wait_for_result()


@pytest.mark.parametrize("by", ["buttons", "keys"])
def test_back_next_and_pause(sit, by):
    player, pacer = watching(sit)

    def use(button, key):
        player.push(button) if by == "buttons" else player.keys(key)
        player.wait_for_coach()
        return player.game.round.cursor, pacer.isActive()

    assert use("Pause", "Space") == (0, False)
    assert use("Next", "Right") == (1, False)
    assert use("Next", "Right") == (2, False)
    line = player.line
    assert use("Back", "Left") == (1, False)
    assert player.status.startswith("Took back")
    assert use("Play", "Space") == (2, True)
    assert player.line == line
    assert use("Back", "Left") == (1, False)


def test_two_quick_clicks_on_next_show_two_moves(sit):
    player, _ = watching(sit)
    player.push("Pause")
    button = player.buttons["Next"]
    QTest.mouseDClick(player.handle, LEFT, pos=button.mapTo(player.window, button.rect().center()))
    player.wait_for_coach()
    assert player.game.round.cursor == 2


def test_the_keyboard_stays_on_the_pause_button(sit):
    player, pacer = watching(sit)
    player.buttons["Pause"].setFocus()
    player.keys("Return")
    assert player.buttons["Play"].hasFocus() and not pacer.isActive()


@pytest.mark.parametrize("stop", ["D", "Esc", "click"])
def test_other_input_ends_it_and_does_nothing_else(sit, stop):
    player, pacer = watching(sit)
    let_time_pass(player, pacer)
    line = player.line
    player.click(Pile.STOCK) if stop == "click" else player.keys(stop)
    assert (player.line, pacer.isActive(), player.figures["mark"]) == (line, False, "Practice")
    assert player.status == "The demonstration has stopped."
    player.keys("D")
    assert player.line == f"{line}.D"


def test_it_waits_while_the_player_is_elsewhere(sit):
    player, pacer = watching(sit)
    player.window.away_changed.emit(True)
    assert "Play" in player.buttons and not pacer.isActive()


def test_a_dialog_over_it_keeps_its_own_keys(sit, qtbot):
    player, _ = watching(sit)
    dialog = QDialog(player.window)
    dialog.open()
    qtbot.waitUntil(dialog.isActiveWindow)
    qtbot.keyClick(dialog, Qt.Key.Key_Escape)
    assert dialog.isHidden() and player.controller.coach.showing
