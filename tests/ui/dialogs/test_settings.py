import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog

from klondike_qt.game.settings import CHOICES, Settings
from klondike_qt.ui.dialogs.settings.dialog import SettingsDialog
from support.dialogs import button, click, press, toggle_by_screen_reader, words


@pytest.fixture
def dialog(game, window, show):
    return show(SettingsDialog(game, window))


def test_every_setting_is_offered_and_applies_at_once(dialog, game, qtbot):
    remembered = {"window", "welcomed", "paused", "deal_kind", "picture_id", "celebration"}
    assert set(Settings._fields) - {*dialog.controls, "language", "show_strip"} == remembered
    for name, control in dialog.controls.items():
        before = game.settings
        value = CHOICES[name][1] if name in CHOICES else not getattr(before, name)
        target = control.options[value] if name in CHOICES else control
        qtbot.mouseClick(target, Qt.MouseButton.LeftButton)
        assert game.settings == before._replace(**{name: value}) != before


@pytest.mark.parametrize("name", ["Whether I can still win", "My chance of winning"])
def test_a_switch_that_helps_says_so(dialog, name):
    assert "helps every round" in button(dialog, name).accessibleDescription()
    assert "helps every round" in words(dialog)


def test_the_players_picture_gains_a_swatch(dialog, game, tmp_path, monkeypatch):
    image, path = QImage(64, 64, QImage.Format.Format_RGB32), str(tmp_path / "cat.png")
    image.fill(0x406080)
    image.save(path)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (path, ""))
    own = dialog.controls["back"].options["picture"]
    assert own.isHidden()
    dialog.controls["back"].parent().own_button.click()
    assert own.isVisible() and own.isChecked() and game.settings.back == "picture"
    for name, back in (("Waves", "waves"), ("Yours", "picture")):
        click(dialog, name)
        assert game.settings.back == back


def test_it_opens_on_the_choices_made_before(dialog, game, window, show):
    for name in ("Slate", "Fast", "Large print", "The clock", "Close"):
        click(dialog, name)
    again = show(SettingsDialog(game, window))
    assert all(button(again, name).isChecked() for name in ("Slate", "Fast", "Large print"))
    assert not button(again, "The clock").isChecked()


def test_arrows_choose_and_space_ticks(dialog, game):
    button(dialog, "Plays it").setFocus()
    press("Right Tab Right Right Tab Space")
    assert game.settings == Settings(click="selects", speed="off", auto_home=True)


def test_a_screen_reader_can_choose_and_tick(dialog, game):
    for name in ("Blue", "Sound"):
        toggle_by_screen_reader(dialog, name)
    assert game.settings == Settings(felt="blue", sound=True)


@pytest.mark.parametrize("size", [(320, 568), (1280, 900)])
def test_the_language_and_its_note_scroll_into_sight(game, window, show, size, qtbot):
    def is_in_sight(widget):
        return widget.visibleRegion().boundingRect() == widget.rect()

    window.resize(*size)
    box = show(SettingsDialog(game, window)).language
    press("Shift+Tab Shift+Tab")
    assert box.hasFocus() and is_in_sight(box)
    press("Down")
    qtbot.waitUntil(lambda: box.note.height() > 1 and is_in_sight(box.note) and is_in_sight(box))
