"""Redraws the pictures in docs/images.

With --review FOLDER it draws every felt, face and dialog there instead, at three sizes, in light
and dark, on a real display. Set QT_SCALE_FACTOR=2 for a dense screen.
"""

import argparse
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QApplication, QDialog

from klondike_qt.app import Klondike
from klondike_qt.desktop.display import start_qt
from klondike_qt.engine import Link
from klondike_qt.engine.hints import Hinter
from klondike_qt.ui import theme
from klondike_qt.ui.translation import install_translations

IMAGES = Path(__file__).parent.parent / "docs" / "images"
SHOWN, MOVES_IN, SECONDS_IN = Link(1, 3), 24, 74
LOOKS: dict[str, dict[str, Any]] = {
    "green": {},
    "blue": {"felt": "blue", "back": "sunburst", "four_colour": True},
    "red": {"felt": "red", "back": "waves", "left_handed": True},
    "slate": {"felt": "slate", "large_print": True},
}
DIALOGS = ("open_deal", "daily", "statistics", "settings", "help", "about")


@contextmanager
def table(width: int, height: int, **settings: Any) -> Iterator[Klondike]:
    """A round some way in, played by the plain hint."""
    klondike = Klondike(None)
    game, hinter = klondike.game, Hinter()
    game.change(speed="off", welcomed=True, **settings)
    game.open(SHOWN)
    for _ in range(MOVES_IN):
        game.play(hinter.hint(game.position, game.round.now.progress.most_home)[0])
    game.round.seconds = SECONDS_IN
    klondike.controller.narrator.show_figures()
    klondike.window.setGeometry(50, 50, width, height)  # Clear of the idle pointer.
    klondike.window.show()
    QApplication.processEvents()
    yield klondike
    klondike.close()


def picture(width: int, height: int, hint: bool = False, **settings: Any) -> QPixmap:
    with table(width, height, **settings) as klondike:
        if hint:
            klondike.controller.coach.hint()
        return klondike.window.grab()


def side_by_side(*pictures: QPixmap) -> QPixmap:
    gap = 24
    sheet = QPixmap(sum(p.width() + gap for p in pictures) - gap, max(p.height() for p in pictures))
    sheet.fill(Qt.GlobalColor.transparent)
    with QPainter(sheet) as painter:
        left = 0
        for each in pictures:
            painter.drawPixmap(left, (sheet.height() - each.height()) // 2, each)
            left += each.width() + gap
    return sheet


def review(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for scheme in ("light", "dark"):
        for size in ((320, 568), (1280, 800), (1920, 1080)):
            prefix = f"{folder}/{scheme}-{size[0]}"
            for name, look in LOOKS.items():
                picture(*size, hint=True, appearance=scheme, **look).save(f"{prefix}-{name}.png")
            with table(*size, appearance=scheme) as klondike:
                for name in DIALOGS:
                    getattr(klondike.window.commands, name).trigger()
                    QApplication.processEvents()
                    dialog = QApplication.activeModalWidget()
                    assert isinstance(dialog, QDialog)
                    dialog.grab().save(f"{prefix}-{name}.png")
                    dialog.reject()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--review", type=Path, metavar="FOLDER")
    folder = parser.parse_args().review
    # Dialogs keep within the screen, and the offscreen one is small.
    install_translations(start_qt(headless=folder is None))
    theme.current().style_controls()
    if folder:
        review(folder)
        return
    picture(1280, 800).save(str(IMAGES / "table.png"))
    small = picture(320, 568, hint=True, **LOOKS["blue"]), picture(568, 320, **LOOKS["slate"])
    side_by_side(*small).save(str(IMAGES / "small.png"))
    subprocess.run([sys.executable, Path(__file__).with_name("make_deck_sheet.py")], check=True)


if __name__ == "__main__":
    main()
