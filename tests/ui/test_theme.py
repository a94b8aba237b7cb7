import re
from pathlib import Path

import pytest
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from klondike_qt.ui import theme
from klondike_qt.ui.colours import DARK, LIGHT, READABLE, contrast, high_contrast
from klondike_qt.ui.theme import Role, set_role


def desktop(paper, ink, fill, on_fill):
    palette, ink_roles = QPalette(), QPalette.ColorRole
    roles = ink_roles.Window, ink_roles.WindowText, ink_roles.Highlight, ink_roles.HighlightedText
    for role, colour in zip(roles, (paper, ink, fill, on_fill), strict=True):
        palette.setColor(role, QColor(colour))
    return palette


NIGHT = "#000000", "#ffff00", "#1aebff", "#000000"
WEAK = "#efefef", "#777777", "#308cc6", "#ffffff"


@pytest.fixture(params=["dark", "light", "night", "weak, light", "weak, dark"])
def colours(request, qapp):
    return {
        "dark": DARK,
        "light": LIGHT,
        "night": high_contrast(desktop(*NIGHT), dark=True),
        "weak, light": high_contrast(desktop(*WEAK), dark=False),
        "weak, dark": high_contrast(desktop(*WEAK), dark=True),
    }[request.param]


@pytest.fixture
def look(english):
    yield theme.current()
    theme.current().choose("system")


def test_contrast_is_wcags():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.01)


def test_every_text_can_be_read_on_every_ground_that_it_lies_on(colours):
    grounds = ("window", "panel", "field", "selected")
    pairs = [(ink, ground) for ink in ("accent", "good", "bad") for ground in grounds]
    pairs += [(ink, g) for ink in ("text", "quiet") for g in (*grounds, "raised", "hover")]
    pairs += [("on_gold", "gold"), ("on_gold", "gold_hover")]
    for ink, ground in pairs:
        assert contrast(getattr(colours, ink), getattr(colours, ground)) >= READABLE, (ink, ground)
    for ground in (colours.window, colours.panel, colours.field):
        assert contrast(colours.edge, ground) >= 3


def test_the_sheets_pictures_exist(colours):
    pictures = re.findall(r'url\("(.*?)"\)', theme.style_sheet("controls", colours))
    assert pictures and all(Path(picture).is_file() for picture in pictures)


def test_the_setting_changes_controls_that_are_already_showing(sit, look):
    player = sit()
    button = QPushButton("Close", player.window)
    for appearance, expected in (("dark", DARK), ("light", LIGHT)):
        player.game.change(appearance=appearance)
        QApplication.processEvents()
        assert button.grab().toImage().pixelColor(6, 12).name() == expected.raised
        assert player.window.palette().window().color().name() == expected.window


def test_a_role_can_change_while_a_widget_shows(look, qtbot):
    label = set_role(QLabel("Won"), Role.GOOD)
    label.ensurePolished()
    assert label.palette().windowText().color().name() == look.colours.good
    set_role(label, Role.BAD)
    assert label.palette().windowText().color().name() == look.colours.bad


def test_a_high_contrast_desktops_own_colours_are_used(qapp):
    colours = high_contrast(desktop(*NIGHT), dark=True)
    assert (colours.window, colours.text, colours.gold, colours.on_gold) == NIGHT


def test_high_contrast_overrules_the_setting(look, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(look, "_wants_contrast", lambda: True)
        look.choose("dark")
        assert look.colours not in (DARK, LIGHT)
        assert look.colours.line == look.colours.quiet == look.colours.text
