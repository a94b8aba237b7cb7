"""What a launch asks for, whether it is this one, a later one, or a link opened on macOS."""

import os
import sys
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFileOpenEvent, QGuiApplication, QWindow

from klondike_qt.engine.reading.words import names_variant
from klondike_qt.engine.rules import VARIANTS

# Wayland lets a window come forward only with the token that the launcher gave out.
TOKEN = "XDG_ACTIVATION_TOKEN"
# The running game may be release 1.0, which would open "deal 617, Vegas" as classic. It refuses
# a text that begins with this link, so a variant always travels behind it.
_VARIANT = "klondike://variant/"


class Request(NamedTuple):
    deal: str | None = None
    draw: int | None = None
    variant: str | None = None
    token: str = ""

    def pack(self) -> str:
        deal = self.deal or ""
        if self.variant or names_variant(deal):
            deal = f"{_VARIANT}{self.variant or ''} {deal}"
        return f"{self.draw or ''}\n{os.environ.get(TOKEN, '')[:512]}\n{deal}"

    @staticmethod
    def unpack(message: str) -> "Request":
        draw, token, deal = (*message.split("\n", 2), "", "")[:3]
        variant = None
        if deal.startswith(_VARIANT):
            variant, _, deal = deal.removeprefix(_VARIANT).partition(" ")
        return Request(
            deal or None,
            int(draw) if draw in ("1", "3") else None,
            variant if variant in VARIANTS else None,
            token if token.isprintable() else "",
        )


def end_startup_notice() -> None:
    """For a launch that hands over. X11 desktops spin the pointer until Qt has shown a window."""
    if os.environ.get("DESKTOP_STARTUP_ID") and QGuiApplication.platformName() == "xcb":
        speck = QWindow()
        speck.setFlags(Qt.WindowType.BypassWindowManagerHint)
        speck.setGeometry(-1, -1, 1, 1)
        speck.show()
        QGuiApplication.sync()


class OpenedLinks(QObject):
    """An event filter for the application, to which macOS delivers links."""

    opened = Signal(str)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return False
        url = event.url()
        if url.isLocalFile():
            # Cocoa resends the command line as files. Qt sends a link that it can't parse as one.
            name = event.file()
            if name.lower().startswith("klondike:") and name not in sys.argv:
                self.opened.emit(name)
            return True
        host = url.host()
        if host.replace(".", "").isdecimal():  # QUrl reads klondike://123 as the host 0.0.0.123.
            url.setPath(f"/{int.from_bytes(bytes(map(int, host.split('.'))))}")
            url.setHost("deal")
        self.opened.emit(url.toString())
        return True
