"""One palette and one style sheet for the whole program, as light or dark as the player asks."""

import re
from enum import StrEnum
from functools import cache
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QFontInfo, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from klondike_qt.assets import asset
from klondike_qt.ui.colours import DARK, LIGHT, Colours, high_contrast, is_dark

Widget = TypeVar("Widget", bound=QWidget)
Scheme = Qt.ColorScheme
QT_TELLS_CONTRAST = hasattr(Qt, "ContrastPreference")  # From 6.10 on.

SCHEMES = {"system": Scheme.Unknown, "light": Scheme.Light, "dark": Scheme.Dark}
TYPE_SIZES = {"heading_size": 1.15, "title_size": 1.5, "figure_size": 1.9}  # Of the usual size.


class Role(StrEnum):
    """What a widget is for. resources/style/controls.qss gives each its look."""

    PRIMARY = "primary"  # The gold button.
    FLAT = "flat"  # A button with no fill until it is pointed at.
    LINK = "link"  # A button that stands among words, and leads to another page.
    SEGMENT = "segment"  # One of a row of checkable buttons.
    TITLE = "title"
    HEADING = "heading"
    FIGURE = "figure"
    QUIET = "quiet"
    GOOD = "good"
    BAD = "bad"
    NOTICE = "notice"  # A warning that stays in sight.
    PANEL = "panel"


class Theme(QObject):
    changed = Signal()

    def __init__(self) -> None:
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        super().__init__(app)
        self._app, self._hints = app, app.styleHints()
        self._appearance, self._styled = "", False
        self.colours, self.high_contrast = DARK, False
        # On macOS, Tab would otherwise skip every button.
        self._hints.setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        # Without this, a style sheet stops a widget's font and palette reaching its children.
        app.setAttribute(Qt.ApplicationAttribute.AA_UseStyleSheetPropagationInWidgetStyles)
        later = Qt.ConnectionType.QueuedConnection  # Qt tells before its palette has followed.
        self._hints.colorSchemeChanged.connect(self.refresh, later)
        if QT_TELLS_CONTRAST:
            self._hints.accessibility().contrastPreferenceChanged.connect(self.refresh, later)

    def choose(self, appearance: str) -> None:
        if appearance != self._appearance:
            self._appearance = appearance
            self._hints.setColorScheme(SCHEMES[appearance])  # For title bars and file dialogs.
            self.refresh()

    def style_controls(self) -> None:
        """The table's first frame needs only the palette, so the style sheet can wait for this."""
        if not self._styled:
            self._styled = True
            self._app.setStyleSheet(style_sheet("controls", self.colours))

    def refresh(self) -> None:
        self._app.setPalette(QPalette())  # The desktop's own again, to be read.
        desktop = self._app.palette()
        # On GNOME, KDE and Xfce, Qt can report one scheme and hand out the other's palette.
        scheme = self._hints.colorScheme()
        dark = scheme is Scheme.Dark
        if scheme is Scheme.Unknown:
            dark = is_dark(desktop.window().color().name())
        self.high_contrast = self._wants_contrast()
        if self.high_contrast:
            self.colours = high_contrast(desktop, dark)
        else:
            self.colours = {"dark": DARK, "light": LIGHT}.get(
                self._appearance, DARK if dark else LIGHT
            )
        self._app.setPalette(self.colours.palette())
        if self._styled:
            self._app.setStyleSheet(style_sheet("controls", self.colours))
        self.changed.emit()

    def _wants_contrast(self) -> bool:
        if not QT_TELLS_CONTRAST:
            return False
        preference = self._hints.accessibility().contrastPreference()
        return preference is Qt.ContrastPreference.HighContrast


@cache
def current() -> Theme:
    return Theme()


def colours() -> Colours:
    """Ask when painting: a widget is repainted when these change."""
    return current().colours


def set_role(widget: Widget, role: Role | None) -> Widget:
    widget.setProperty("role", role and role.value)
    if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
        widget.style().polish(widget)  # A style sheet doesn't watch properties.
        widget.update()
    return widget


def style_sheet(name: str, colours: Colours) -> str:
    """A sheet from resources/style, with each @name filled in."""
    points = QFontInfo(QApplication.font()).pointSizeF()
    values = colours._asdict() | {
        "folder": asset("style").as_posix(),
        "text_shade": "dark" if is_dark(colours.text) else "light",
        "on_gold_shade": "dark" if is_dark(colours.on_gold) else "light",
        # Where a button's fill is the window's, it needs an outline.
        "button_edge": colours.edge if colours.raised == colours.window else "transparent",
    }
    values |= {key: f"{points * scale:.1f}pt" for key, scale in TYPE_SIZES.items()}
    sheet = asset("style", f"{name}.qss").read_text(encoding="utf-8")
    return re.sub(r"@(\w+)", lambda found: values[found[1]], sheet)
