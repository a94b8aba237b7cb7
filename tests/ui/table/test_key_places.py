import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu

from klondike_qt.ui.table.key_places import key_by_place
from support.player import PLAIN

Key, Type = Qt.Key, QEvent.Type
VE, XKB_D = "\N{CYRILLIC SMALL LETTER VE}", 40


def stroke(text, scan=0, virtual=0, kind=Type.KeyPress, repeat=False, native=0):
    key = ord(text.upper()) if isinstance(text, str) else text
    return QKeyEvent(kind, key, PLAIN, scan, virtual, native, text if key != text else "", repeat)


@pytest.mark.parametrize(
    "typed, pc, mac, meant",
    [
        (VE, 0x20, 0x02, Key.Key_D),
        ("\N{GREEK SMALL LETTER ALPHA}", 0x1E, 0x00, Key.Key_A),
        ("\N{HEBREW LETTER ZAYIN}", 0x2C, 0x06, Key.Key_Z),
        ("\N{CYRILLIC SMALL LETTER BE}", 0x33, 0x2B, Key.Key_Comma),
        ("&", 0x02, 0x12, Key.Key_1),
        ("(", 0x06, 0x17, Key.Key_5),
        ("-", 0x07, 0x16, Key.Key_6),
        ("ý", 0x08, 0x1A, Key.Key_7),
        (Key.Key_unknown, 0x30, 0x0B, Key.Key_B),  # Arabic types two letters here.
        ("[", 0x21, 0x03, Key.Key_F),  # Arabic, with Shift.
        ("'", 0x11, 0x0D, Key.Key_W),  # Hebrew.
        (Key.Key_Dead_Caron, 0x03, 0x13, Key.Key_2),
        ("'", 0x31, 0x2D, None),  # Bépo, from here.
        ("’", 0x31, 0x2D, None),
        ("é", 0x11, 0x0D, None),
        (Key.Key_Dead_Circumflex, 0x15, 0x10, None),
        ("'", 0x10, 0x0C, None),  # Dvorak, from here.
        (",", 0x11, 0x0D, None),
        (";", 0x2C, 0x06, None),
        ("ğ", 0x12, 0x0E, None),  # Turkish F.
        ("a", 0x10, 0x0C, None),  # French, where Q is on a US keyboard.
        (",", 0x33, 0x2B, None),
        ("ü", 0x1A, 0x21, None),
        (Key.Key_Left, 0x1F, 0x01, None),  # Some layouts put arrows under the letters.
    ],
)
def test_each_systems_codes_name_the_same_place(typed, pc, mac, meant):
    assert key_by_place(stroke(typed, scan=pc), "windows") == meant
    assert key_by_place(stroke(typed, virtual=mac), "cocoa") == meant
    for platform in ("xcb", "wayland"):
        assert key_by_place(stroke(typed, scan=pc + 8), platform) == meant


def test_what_alt_gr_types_is_no_command():
    assert key_by_place(stroke("ą", scan=38, native=0x80), "xcb") is None


def test_the_window_hears_of_a_held_key_and_its_release_as_of_a_latin_one(sit):
    player, heard = sit(), []

    class Ear(QObject):
        def eventFilter(self, watched, event):
            if isinstance(event, QKeyEvent):
                heard.append((event.type(), event.key(), event.isAutoRepeat()))
            return False

    player.window.installEventFilter(Ear(player.window))
    QApplication.sendEvent(player.handle, stroke(VE, XKB_D, repeat=True))
    QApplication.sendEvent(player.handle, stroke(VE, XKB_D, kind=Type.KeyRelease))
    assert heard == [(Type.ShortcutOverride, Key.Key_D, True), (Type.KeyRelease, Key.Key_D, False)]
    assert player.line == "D"


def test_a_sign_that_two_layouts_share_goes_by_the_last_letter_typed(sit):
    """Hebrew has an apostrophe where W is, and so has the French Dvorak."""
    player, asked = sit(), []
    can_win = player.window.commands.can_win
    can_win.triggered.disconnect()
    can_win.triggered.connect(lambda: asked.append(letter))
    for letter in ("x", "\N{HEBREW LETTER SAMEKH}", "x"):
        for key in (stroke(letter, scan=53), stroke("'", scan=25)):
            QApplication.sendEvent(player.handle, key)
    assert asked == ["\N{HEBREW LETTER SAMEKH}"]


def test_a_text_field_and_a_menu_get_what_was_typed(sit):
    player = sit()
    field = QLineEdit(player.window)
    field.show()
    field.setFocus()
    QApplication.sendEvent(player.handle, stroke(VE, XKB_D))
    assert field.text() == VE
    field.hide()
    menu, chosen = QMenu(player.window), []
    menu.addAction(f"&{VE}", lambda: chosen.append(VE))
    menu.popup(player.window.pos())
    QApplication.sendEvent(player.handle, stroke(VE, XKB_D))
    assert (chosen, player.line) == ([VE], "")
