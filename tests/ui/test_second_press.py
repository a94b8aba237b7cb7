import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from klondike_qt.engine import Link
from klondike_qt.game.entries import Mark
from support.player import PLAIN

DEAL = Link(777, 3)


def mark_after(player, keys):
    round_ = player.game.round
    player.keys(keys)
    player.wait_for_coach()
    return round_.mark


def at_the_daily_deal(sit, monkeypatch):
    monkeypatch.setattr("klondike_qt.game.model.daily_deal", lambda day, rules: DEAL.deal)
    return sit(DEAL, speed="off")


@pytest.mark.parametrize("key", "SWB")
def test_a_peeks_key_says_its_cost_and_acts_on_a_second_press(sit, key):
    player = sit(DEAL, speed="off")
    assert mark_after(player, f"D D {key}") is Mark.CLEAN
    assert player.status.endswith("would set no record. Press the key again to go ahead.")
    assert not player.game.store.was_helped(DEAL.deal)
    player.keys(key)
    player.wait_for_coach()
    assert player.game.store.was_helped(DEAL.deal)


@pytest.mark.parametrize("between", ["D", "Esc", "W", "Ctrl+C"])
def test_anything_in_between_makes_it_a_first_press_again(sit, between):
    assert mark_after(sit(DEAL, speed="off"), f"D S {between} S") is Mark.CLEAN


@pytest.mark.parametrize("before", ["", "D H"], ids=["no move", "helped"])
def test_with_nothing_to_lose_the_key_acts_at_once(sit, before):
    player = sit(DEAL, speed="off")
    mark_after(player, before)
    mark_after(player, "W")
    assert player.status.startswith("Yes")


def test_a_button_and_a_menu_act_at_once(sit):
    player = sit(DEAL, speed="off")
    player.keys("D")
    player.press(player.window.bar.buttons["can_win"])
    player.wait_for_coach()
    assert player.status.startswith("Yes")
    player = sit(DEAL, speed="off")
    player.keys("D")
    player.window.menus.top[2].popup(player.window.pos())
    assert mark_after(player, "W") is Mark.HELPED


def test_auto_moves_key_asks_only_in_a_daily_round(sit, monkeypatch):
    assert mark_after(sit(DEAL, speed="off"), "D A") is Mark.ASSISTED
    player = at_the_daily_deal(sit, monkeypatch)
    assert mark_after(player, "D A") is Mark.CLEAN
    assert "daily streak" in player.status
    assert mark_after(player, "A") is Mark.ASSISTED
    mark_after(player, "A")
    assert player.game.round.cursor == 3


def test_a_key_that_is_held_down_is_one_press(sit, monkeypatch):
    player = at_the_daily_deal(sit, monkeypatch)
    for repeat in (False, True, True):
        held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_A, PLAIN, "a", repeat)
        QApplication.sendEvent(QApplication.focusWidget(), held)
    assert mark_after(player, "") is Mark.CLEAN and "daily streak" in player.status
