import pytest
from PySide6.QtCore import Qt

from klondike_qt.game.settings import CHOICES, Settings
from klondike_qt.ui.dialogs.settings import SettingsDialog
from support.dialogs import button, click, press, toggle_by_screen_reader


@pytest.fixture
def dialog(game, window, show):
    return show(SettingsDialog(game, window))


def test_every_setting_is_offered_and_applies_at_once(dialog, game, qtbot):
    assert set(Settings._fields) - set(dialog.controls) == {"window", "welcomed", "paused"}
    for name, control in dialog.controls.items():
        before = game.settings
        value = CHOICES[name][-1] if name in CHOICES else not getattr(before, name)
        target = control.options[value] if name in CHOICES else control
        qtbot.mouseClick(target, Qt.MouseButton.LeftButton)
        assert game.settings == before._replace(**{name: value}) != before


def test_it_opens_on_the_choices_made_before(dialog, game, window, show):
    for name in ("Slate", "Hard", "Large print", "Show the clock", "Close"):
        click(dialog, name)
    again = show(SettingsDialog(game, window))
    assert all(button(again, name).isChecked() for name in ("Slate", "Hard", "Large print"))
    assert not button(again, "Show the clock").isChecked()


def test_arrows_choose_and_space_ticks(dialog, game):
    press("Right Tab Right Right Tab Space")
    assert game.settings == Settings(click="selects", deal_kind="easy", auto_home=True)


def test_a_screen_reader_can_choose_and_tick(dialog, game):
    for name in ("Blue", "Sound"):
        toggle_by_screen_reader(dialog, name)
    assert game.settings == Settings(felt="blue", sound=True)
