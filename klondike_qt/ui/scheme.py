"""Keeps the window as light or dark as the desktop."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

Role = QPalette.ColorRole


def follow_system_scheme() -> None:
    """On GNOME, KDE and Xfce, Qt can report one scheme and hand out the other's palette."""
    hints = QApplication.styleHints()
    hints.colorSchemeChanged.connect(_follow, Qt.ConnectionType.QueuedConnection)
    if hints.colorScheme() is Qt.ColorScheme.Dark:
        set_dark(True)


def set_dark(dark: bool) -> None:
    QApplication.setPalette(QPalette())  # The system's own again.
    if dark != (QApplication.palette().window().color().lightness() < 128):
        QApplication.setPalette(_dark_palette() if dark else QApplication.style().standardPalette())


def _follow(scheme: Qt.ColorScheme) -> None:
    set_dark(scheme is Qt.ColorScheme.Dark)


def _dark_palette() -> QPalette:
    palette = QPalette(QColor("#3b3f44"), QColor("#2b2e32"))
    texts = (Role.WindowText, Role.Text, Role.ButtonText)
    colours = dict.fromkeys((*texts, Role.HighlightedText), "#f0f2f4") | {
        Role.Base: "#1e2023",
        Role.AlternateBase: "#282b2f",
        Role.PlaceholderText: "#a4abb3",
        Role.Highlight: "#2f74b5",
        Role.Accent: "#5aa7ec",
        Role.Link: "#7dbcf5",
        Role.LinkVisited: "#7dbcf5",
    }
    for role, colour in colours.items():
        palette.setColor(role, QColor(colour))
    for role in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor("#7d848c"))
    palette.setColor(QPalette.ColorGroup.Disabled, Role.Light, palette.window().color())
    return palette
