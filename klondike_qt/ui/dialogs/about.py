"""About: the version, the licences and the credits."""

import platform
import sqlite3
import sys
from pathlib import Path

from PySide6 import __version__ as pyside_version
from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from klondike_qt import __version__
from klondike_qt.solver.exact.build import is_compiled
from klondike_qt.ui.art.icons import app_icon
from klondike_qt.ui.dialogs.parts.frame import Dialog
from klondike_qt.ui.dialogs.parts.labels import Panel, text_label
from klondike_qt.ui.dialogs.parts.scroller import Scroller
from klondike_qt.ui.theme import Role
from klondike_qt.ui.wording import joined


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, 30)
        self.setWindowTitle(self.tr("About Klondike"))
        page = QVBoxLayout()
        page.setSpacing(self.lines(0.5))
        page.addLayout(self._masthead())
        page.addWidget(
            text_label(
                self.tr("Free software under the MIT licence. It makes no network connection.")
            )
        )
        page.addWidget(Panel(self.tr("The solver"), text_label(self._solver())))
        parts = Panel(self.tr("Built with"))
        parts.column.addLayout(self._parts())
        parts.column.addWidget(text_label(self._licences(), Role.QUIET))
        page.addWidget(parts)
        page.addStretch()
        self.body.addWidget(Scroller(page, self.tr("About Klondike")))
        close = self.add_close_button()
        close.setDefault(True)

    def _masthead(self) -> QHBoxLayout:
        emblem, side = QLabel(), self.lines(4.4)
        emblem.setPixmap(app_icon().pixmap(side, side))
        emblem.setAccessibleName(self.tr("The game’s icon"))
        version = text_label(self.tr("Version {number}").format(number=__version__), Role.QUIET)
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addStretch()
        words.addWidget(text_label(self.tr("Klondike"), Role.FIGURE))
        words.addWidget(version)
        words.addStretch()
        row = QHBoxLayout()
        row.setSpacing(self.lines(1))
        row.addWidget(emblem)
        row.addLayout(words, 1)
        return row

    def _solver(self) -> str:
        credit = self.tr("Its method owes much to lonelybot, and to Solvitaire by Blake and Gent.")
        if is_compiled():
            return joined(self.tr("It is compiled, and runs at full speed."), credit)
        return joined(self.tr("It is not compiled here, so it takes longer to answer."), credit)

    def _licences(self) -> str:
        if getattr(sys, "frozen", False):
            folder = Path(sys.executable).resolve().parent / "licences"
            if folder.is_dir():
                return self.tr("The full texts of the licences are in {folder}").format(
                    folder=folder
                )
        return self.tr("The packages carry the full texts in their “licences” folder.")

    def _parts(self) -> QGridLayout:
        parts = {
            f"Qt {qVersion()}": "LGPL v3",
            f"PySide6 {pyside_version}": "LGPL v3",
            f"Python {platform.python_version()}": self.tr("PSF licence"),
            f"SQLite {sqlite3.sqlite_version}": self.tr("Public domain"),
            "platformdirs": "MIT",
            "miniaudio": "MIT",
            "cffi": "MIT-0",
            "tqdm": "MPL 2.0, MIT",
        }
        if getattr(sys, "frozen", False):
            parts["PyInstaller"] = self.tr("GPL v2, with exception")
            if sys.platform == "linux":
                parts |= {"ICU": "Unicode", "XCB": "MIT"}
        grid = QGridLayout()
        grid.setVerticalSpacing(self.lines(0.2))
        for row, texts in enumerate(parts.items()):
            for column, text in enumerate(texts):
                grid.addWidget(text_label(text, Role.QUIET if column else None), row, column)
                grid.setColumnStretch(column, 1)
        return grid
