"""What a frame costs, beside 52 plain pixmap items that all move, and during a hard search.

python benchmarks/frames.py
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from statistics import mean, median

from bare_window import bare_table
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from sitting import flush, painted_ms, sitting

from klondike_qt.app import Klondike
from klondike_qt.desktop.worker import Priority, Worker
from klondike_qt.engine import Link, deal
from klondike_qt.engine.cards import COLUMNS
from klondike_qt.solver import solve
from klondike_qt.ui.table.celebration import SHOWS

FRAMES = 200
HARD_DEAL = 620, 3
LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def floor(width: int, height: int, card_width: int) -> list[float]:
    view, items = bare_table(width, height, card_width)
    flush()

    def move_all(way: int) -> None:
        for item in items:
            item.moveBy(way, way)

    costs = [painted_ms(partial(move_all, 3 if n % 20 < 10 else -3)) for n in range(FRAMES)]
    view.close()
    return costs


def dragging(klondike: Klondike, win: Link) -> list[float]:
    """Carries the longest run that the winning line ever builds."""
    links = (win._replace(moves=win.moves[:count]) for count in range(1, len(win.moves)))
    link = max(links, key=lambda link: max(len(link.position().movable(p)) for p in COLUMNS))
    klondike.game.open(link)
    table, handle = klondike.window.view.table, klondike.window.windowHandle()
    table.jump_to(klondike.game.position)
    x, y, *_ = table.places[max(map(table.position.movable, COLUMNS), key=len)[0]]
    start = klondike.window.view.mapTo(klondike.window, QPoint(int(x) + 9, int(y) + 9))
    QTest.mousePress(handle, LEFT, PLAIN, start)
    stride = table.layout.width / 150
    sweep = (QPoint(int(abs(n % 200 - 100) * stride) + 50, start.y() - 40) for n in range(FRAMES))
    costs = [painted_ms(partial(QTest.mouseMove, handle, point)) for point in sweep]
    klondike.controller.pointer.cancel()
    QTest.mouseRelease(handle, LEFT, PLAIN, start)
    return costs


def dealing(klondike: Klondike) -> list[float]:
    """Each frame of five deals, with the faces that they have to draw."""
    animator, costs, now = klondike.window.view.table.animator, [], [0.0]
    animator.now = lambda: now[0]
    for number in range(1, 6):
        costs.append(painted_ms(partial(klondike.game.open, Link(number, 1))))
        while animator.journeys:
            now[0] += 1 / 60
            costs.append(painted_ms(animator.advance))
    return costs


def winning(klondike: Klondike, win: Link) -> dict[str, list[float]]:
    """The first ten seconds of each celebration, behind the result."""
    klondike.game.open(win._replace(moves=win.moves[:-1]))
    klondike.game.play(win.moves[-1])
    klondike.window.view.table.jump_to(klondike.game.position)
    flush()
    celebration, costs = klondike.controller.presenter.celebration, {}
    assert celebration is not None
    for name in SHOWS:
        celebration.start(name, seed=1)
        celebration.timer.setInterval(10**6)  # Only the frames that are timed.
        costs[name] = list[float]()
        while celebration.is_running and len(costs[name]) < 3 * FRAMES:
            costs[name].append(painted_ms(celebration.advance))
    return costs


@contextmanager
def hard_search() -> Iterator[None]:
    worker = Worker(Priority.COACH)

    def search_again(_answer: object = None) -> None:
        worker.run(lambda cancel: solve(deal(*HARD_DEAL), cancel=cancel), search_again)

    search_again()
    yield
    worker.cancel()


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = QApplication([])
    win = Link(5, 1, solve(deal(5, 1)).moves)
    for size in ((1920, 1080), (3840, 2160)):
        with sitting(None, *size) as klondike:
            costs = {"drag": dragging(klondike, win), "deal": dealing(klondike)}
            costs |= winning(klondike, win)
            quiet, searching = [], []
            for _ in range(3):
                quiet += dragging(klondike, win)
                with hard_search():
                    searching += dragging(klondike, win)
            card_width = klondike.window.view.table.layout.card_width
        base = median(floor(*size, card_width))
        print(f"{size[0]}x{size[1]}: floor {base:.1f} ms")
        for name, frames in costs.items():
            middle = median(frames)
            print(f"  {name}: {middle:.1f} ms ({middle / base:.2f}), mean {mean(frames):.1f} ms")
        print(f"  drag during a search: {median(searching) / median(quiet):.2f} of one without")
    app.quit()


if __name__ == "__main__":
    main()
