"""Makes digit and letter keys work on every keyboard layout.

In the row of digits, and on a layout with no Latin letters, a key counts as the key in its place
on a US keyboard: the French "&" is 1, and the Russian key beside Caps Lock is A. Qt doesn't say
which layout is in use, so that is told from what the key types.
"""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QInputMethodQueryEvent, QKeyEvent, QWindow

Key = Qt.Key
Modifier = Qt.KeyboardModifier
_ROWS = "1234567890", "QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM,"  # Ctrl+comma opens Settings.
# The PC's scan codes run along each row. Windows gives them as they are; XKB adds eight.
_PC = {
    first + n: key
    for first, row in zip((2, 16, 30, 44), _ROWS, strict=True)
    for n, key in enumerate(row)
}
_XKB_OFFSET, _XKB_ALT_GR = 8, 0x80
# Apple's virtual key codes, from 0. A space is a key of some other kind.
_MAC = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K  , NM"))
# The signs that Arabic, Bulgarian, Greek, Hebrew, Lao and Thai have in a command's place.
_SIGNS = {"Q": ",;/", "W": "'", "F": "[],", "Z": "~(₭", "C": "{}"}
# Latin letters, and the punctuation that their layouts have.
_LATIN = range(1, 0x370), range(0x1E00, 0x1F00), range(0x2000, 0x2C00)
_KEY_EVENTS = QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress, QEvent.Type.KeyRelease


def key_by_place(event: QKeyEvent, platform: str, after_latin: bool = False) -> Key | None:
    """What the key stands for, if that isn't what it types.

    A few kinds of Dvorak have one of the signs in the same place, so none counts `after_latin`.
    """
    key, place = event.key(), _place(event, platform)
    if Key.Key_0 <= key <= Key.Key_9 or Key.Key_A <= key <= Key.Key_Z or key == Key.Key_Space:
        return None
    if key == Key.Key_Comma and event.modifiers() & Modifier.ControlModifier:
        return None
    if Key.Key_Escape <= key < Key.Key_unknown:
        counts = place.isdigit() and Key.Key_Dead_Grave <= key <= Key.Key_Dead_Longsolidusoverlay
    elif _is_latin(key):
        counts = place.isdigit() or (not after_latin and chr(key) in _SIGNS.get(place, ""))
    else:
        counts = place != " "
    return Key(ord(place)) if counts else None


def _place(event: QKeyEvent, platform: str) -> str:
    if platform == "cocoa":
        return _MAC.get(event.nativeVirtualKey(), " ")
    if platform == "windows":
        return _PC.get(event.nativeScanCode(), " ")
    if event.nativeModifiers() & _XKB_ALT_GR:
        return " "
    return _PC.get(event.nativeScanCode() - _XKB_OFFSET, " ")


def _is_latin(code: int) -> bool:
    return any(code in codes for codes in _LATIN)


class _Resent(QKeyEvent):
    """A key that has been placed already."""


class KeyPlaces(QObject):
    """Sends such keys to the active window again as what they stand for, with no key code."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._after_latin = False
        app = QCoreApplication.instance()
        if isinstance(app, QGuiApplication):
            app.focusWindowChanged.connect(self._watch)
            self._watch(app.focusWindow())  # The table may be shown before this is made.

    def _watch(self, window: QWindow | None) -> None:
        if window is not None:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _KEY_EVENTS or isinstance(event, _Resent):
            return False
        assert isinstance(event, QKeyEvent) and isinstance(watched, QWindow)
        text, modifiers = event.text()[:1], event.modifiers()
        if text.isalpha() and not text.isupper():  # Hebrew's capitals are Latin.
            self._after_latin = _is_latin(ord(text))
        key = key_by_place(event, QGuiApplication.platformName(), self._after_latin)
        if Key.Key_A <= event.key() <= Key.Key_Z and modifiers & Modifier.ShiftModifier:
            # Hebrew types Latin with Shift, which Qt then takes as spent: Redo would be Undo.
            key = Key(event.key())
        if key is None or _takes_text(watched.focusObject()):
            return False
        if event.type() == QEvent.Type.ShortcutOverride:
            if modifiers & Modifier.AltModifier:
                return False  # A menu's own letter comes first.
            event.accept()  # It then comes back as a press.
            return True
        # The text stays, for the menus and lists that go by it.
        again = _Resent(event.type(), key, modifiers, event.text(), event.isAutoRepeat())
        again.setTimestamp(event.timestamp())
        QCoreApplication.sendEvent(watched, again)
        return True


def _takes_text(focus: QObject | None) -> bool:
    if focus is None:
        return False
    query = QInputMethodQueryEvent(Qt.InputMethodQuery.ImEnabled)
    QCoreApplication.sendEvent(focus, query)
    return bool(query.value(Qt.InputMethodQuery.ImEnabled))
