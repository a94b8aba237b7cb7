"""Starts Qt, or says in one line what the system lacks. Left to itself, Qt would abort."""

import os
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from klondike_qt.desktop.console import complain

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication


def start_qt(headless: bool) -> "QApplication":
    if sys.platform == "linux":
        if headless:
            os.environ["QT_QPA_PLATFORM"] = "offscreen"
        elif not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
            _give_up("there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set")
        elif os.environ.get("XDG_CURRENT_DESKTOP"):
            # Qt's other themes miss the desktop's choice of light or dark.
            os.environ.setdefault("QT_QPA_PLATFORMTHEME", "xdgdesktopportal")
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        _give_up(_missing_library(str(error)) or f"Qt could not be loaded: {error}")

    def listen(kind: QtMsgType, _context: object, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            _give_up(_diagnosis() if sys.platform == "linux" else message.splitlines()[0])

    qInstallMessageHandler(listen)
    try:
        # The style sheet is made for Fusion, and Windows 10's own style ignores a dark palette.
        return QApplication(["klondike", "-style", "fusion"])
    finally:
        qInstallMessageHandler(None)


def _diagnosis() -> str:
    """Loads the platform's plugin by hand, since Qt blames xcb-cursor0 whatever is missing."""
    import ctypes

    from PySide6.QtCore import QCoreApplication

    usual = "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    platform = re.split("[:;]", os.environ.get("QT_QPA_PLATFORM") or usual)[0]
    folders = QCoreApplication.libraryPaths()
    names = (f"libq{platform}.so", f"libq{platform}-generic.so")  # Wayland's, before Qt 6.10.
    plugins = (Path(folder, "platforms", name) for folder in folders for name in names)
    plugin = next(filter(Path.exists, plugins), None)
    if plugin is None:
        return f"Qt has no platform plugin called {platform}"
    try:
        ctypes.CDLL(str(plugin))
    except OSError as error:
        return _missing_library(str(error)) or str(error)
    variable = "WAYLAND_DISPLAY" if platform == "wayland" else "DISPLAY"
    return f"the display could not be opened ({variable}={os.environ.get(variable, '')})"


def _missing_library(error: str) -> str | None:
    found = re.search(r"(\S+): cannot open shared object file", error)
    return f"the system library {found[1]} is missing" if found else None


def _give_up(reason: str) -> NoReturn:
    complain(f"klondike: {reason}")
    os._exit(1)  # Returning from Qt's fatal message, even by an exception, aborts.
