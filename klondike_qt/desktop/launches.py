"""What a launch asks for, whether it is this one, a later one, or a link opened on macOS."""

import os
import sys
from contextlib import suppress
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFileOpenEvent, QGuiApplication, QWindow

from klondike_qt.engine.rules import DRAW_MODES, VARIANTS

# Wayland lets a window come forward only with the token that the launcher gave out.
TOKEN = "XDG_ACTIVATION_TOKEN"


class Request(NamedTuple):
    deal: str | None = None
    draw: int | None = None
    variant: str | None = None
    token: str = ""

    def pack(self) -> bytes:
        """One line of JSON, with this launch's token."""
        import json  # Only a later launch needs it.

        fields = self._replace(token=os.environ.get(TOKEN, "")[:512])._asdict()
        return json.dumps(fields).encode() + b"\n"

    @staticmethod
    def unpack(line: bytes) -> "Request":
        """Raises ValueError for anything but a request."""
        import json

        with suppress(RecursionError):
            match json.loads(line):
                case {
                    "deal": str() | None as deal,
                    "draw": int() | None as draw,
                    "variant": variant,
                    "token": str(token),
                } if draw in (None, *DRAW_MODES) and variant in (None, *VARIANTS):
                    return Request(deal, draw, variant, token if token.isprintable() else "")
        raise ValueError("this is not a request")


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
