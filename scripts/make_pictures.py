"""Redraws the pictures in docs/images.

With --review FOLDER it draws contact sheets there instead: every state of the table, on each felt,
and every dialog, at three sizes, in light and dark. That needs a real display, such as Xvfb's.
Set QT_SCALE_FACTOR=2 for a dense screen.
"""

import argparse
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import cycle
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEventLoop, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QApplication, QDialog

from klondike_qt.app import Klondike
from klondike_qt.desktop.display import start_qt
from klondike_qt.engine import Link, Move, read_link
from klondike_qt.game.model import Game
from klondike_qt.solver import solve
from klondike_qt.ui import theme
from klondike_qt.ui.controller import DIALOGS
from klondike_qt.ui.dialogs.review.dialog import ReviewDialog
from klondike_qt.ui.translation import install_translations

Size = tuple[int, int]

IMAGES = Path(__file__).parent.parent / "docs" / "images"
SHOWN, MOVES_IN, SECONDS_IN = Link(1, 3), 24, 74
DEAD_END = "klondike://deal/55?draw=3&moves=D.2H5.D.D.D.D.JD7.D.5C6"
# A hasty round, with a fault or two and some luck.
REVIEWED = (
    "klondike://deal/67?draw=3&moves=TD4.9C4.TC3.D.9D3.D.D.ASF.ADF.D.D.3S6.2H6.8H4.KS2.D.QD2.JC2."
    "3C7.QS1.JH1.4H3.5D6.D.AHF.2HF.D.7S2.ACF.4C6.D.D.D.3HF.3D6.D.D.D.D.D.D.D.6H2.2CF.3CF.5S2.D.D."
    "D.D.D.D.D.D.D"
)
CHALLENGE = "klondike://deal/617/vegas?draw=3&beat=120&time=185"
LOOKS: dict[str, dict[str, Any]] = {
    "green": {},
    "blue": {"felt": "blue", "back": "sunburst", "four_colour": True},
    "red": {"felt": "red", "back": "waves", "left_handed": True},
    "slate": {"felt": "slate", "large_print": True},
}
SIZES = {(320, 568): 5, (1366, 768): 2, (3840, 2160): 2}  # Each with its pictures to a row.
WIDEST, GAP = 1366, 24


@cache
def winning_line() -> Sequence[Move]:
    return solve(SHOWN.opening()).moves


def play_on(game: Game, until: Callable[[Game], object]) -> None:
    for move in winning_line()[game.round.cursor :]:
        if not until(game):
            game.play(move)


def be_stuck(game: Game) -> None:
    link = read_link(DEAD_END)
    game.open(link.start)
    for move in link.moves:
        game.play(move)
    game.admit_dead_end()


STATES: dict[str, Callable[[Klondike], object]] = {
    "playing": lambda klondike: None,
    "hint": lambda klondike: klondike.controller.coach.hint(),
    "verdict": lambda klondike: klondike.controller.coach.can_win(),
    "shown how": lambda klondike: klondike.controller.coach.show_how(),
    "new deal": lambda klondike: klondike.game.new_deal(),
    "challenge": lambda klondike: klondike.game.open(read_link(CHALLENGE)),
    "stuck": lambda klondike: be_stuck(klondike.game),
    "paused": lambda klondike: klondike.game.set_paused(True),
    "finish": lambda klondike: play_on(klondike.game, lambda game: game.finish_moves),
    "won": lambda klondike: play_on(klondike.game, lambda game: False),
}


@contextmanager
def table(size: Size, state: str = "playing", **settings: Any) -> Iterator[Klondike]:
    klondike = Klondike(None)
    game = klondike.game
    game.change(speed="off", welcomed=True, show_score=True, **settings)
    game.open(SHOWN)
    play_on(game, lambda game: game.round.cursor == MOVES_IN)
    game.round.record.attempt.seconds = SECONDS_IN
    klondike.window.readout.refresh()
    klondike.window.setGeometry(50, 50, *size)  # Clear of the idle pointer.
    klondike.window.show()
    STATES[state](klondike)
    wait(lambda: not klondike.controller.coach.thinking)
    yield klondike
    klondike.close()


def wait(until: Callable[[], object] = lambda: True) -> None:
    while not until():
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    for _ in range(3):  # One thing leads to another: the cards land, and the result is laid out.
        QApplication.processEvents()


def picture(size: Size, state: str = "playing", **settings: Any) -> QPixmap:
    with table(size, state, **settings) as klondike:
        return klondike.window.grab()


def dialog_pictures(size: Size, appearance: str) -> Iterator[QPixmap]:
    with table(size, appearance=appearance) as klondike:
        for name in (*DIALOGS, "train"):
            getattr(klondike.window.commands, name).trigger()
            wait()
            dialog = QApplication.activeModalWidget()
            assert isinstance(dialog, QDialog)
            yield dialog.grab()
            dialog.reject()


def review_picture(size: Size) -> QPixmap:
    """The Review window, at the round's costliest move."""
    with table(size, appearance="dark") as klondike:
        klondike.game.open(read_link(REVIEWED))
        dialog = ReviewDialog.of_table(klondike.game, klondike.window)
        dialog.show()
        dialog.resize(*size)
        wait(lambda: dialog.story.review.done)
        dialog.transport.go_to(max(dialog.story.misses, key=lambda miss: miss.cost).number - 1)
        wait()
        shot = dialog.grab()
        dialog.reject()
        return shot


def sheet(pictures: Sequence[QPixmap], across: int) -> QPixmap:
    smooth = Qt.TransformationMode.SmoothTransformation
    pictures = [p.scaledToWidth(min(p.width(), WIDEST), smooth) for p in pictures]
    rows = [pictures[start : start + across] for start in range(0, len(pictures), across)]
    heights = [max(p.height() for p in row) for row in rows]
    width = max(sum(p.width() + GAP for p in row) for row in rows) - GAP
    whole = QPixmap(width, sum(heights) + GAP * (len(rows) - 1))
    whole.fill(Qt.GlobalColor.transparent)
    with QPainter(whole) as painter:
        top = 0
        for row, height in zip(rows, heights, strict=True):
            left = 0
            for each in row:
                painter.drawPixmap(
                    left, top + (height - each.height()) // 2, *each.size().toTuple(), each
                )
                left += each.width() + GAP
            top += height + GAP
    return whole


def contact_sheets(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for size, across in SIZES.items():
        looks = zip(STATES, cycle(LOOKS.values()))
        tables = [picture(size, state, **look) for state, look in looks]
        sheet(tables, across).save(f"{folder}/{size[0]}-table.png")
        for appearance in ("light", "dark"):  # The table is the same in both.
            dialogs = list(dialog_pictures(size, appearance))
            sheet(dialogs, across + 1).save(f"{folder}/{size[0]}-dialogs-{appearance}.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--review", type=Path, metavar="FOLDER")
    folder = parser.parse_args().review
    # Dialogs keep within the screen, and the offscreen one is small.
    start_qt(headless=folder is None)
    install_translations("" if folder else "en")
    theme.current().style_controls()
    if folder:
        contact_sheets(folder)
        return
    picture((1280, 800)).save(str(IMAGES / "table.png"))
    review_picture((1280, 800)).save(str(IMAGES / "review.png"))
    small = picture((320, 568), "hint", **LOOKS["blue"]), picture((568, 320), **LOOKS["slate"])
    sheet(small, 2).save(str(IMAGES / "small.png"))
    subprocess.run([sys.executable, Path(__file__).with_name("make_deck_sheet.py")], check=True)


if __name__ == "__main__":
    main()
