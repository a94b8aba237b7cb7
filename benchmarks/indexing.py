"""A move, a hint and quitting, when they come while the indexer is at work and when it is off.

python benchmarks/indexing.py [--runs 40] [--results 100000]
"""

import argparse
import os
import time
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import stores as make
from model_players import bookish, round_of
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from sitting import flush, sitting

from klondike_qt.app import Klondike
from klondike_qt.engine import Link
from klondike_qt.engine.rules import Rules
from klondike_qt.solver.fair.version import COACH_VERSION

ROUNDS, FIRST_DEAL = 60, 5000


def pause(klondike: Klondike, seconds: float, indexes: bool) -> float:
    """Gives the time at which the player acts, which may be before this thread gets its turn."""
    indexing = klondike.indexing
    indexing.close()
    if indexes:
        indexing._wake()
    due = time.perf_counter() + seconds
    loop = QEventLoop()
    timer = QTimer(timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(loop.quit)
    timer.start(round(seconds * 1000))
    loop.exec()
    assert indexing.busy == indexes, "the indexer has run out of rounds"
    return due


def answered_ms(klondike: Klondike, key: Qt.Key, due: float) -> float:
    QTest.keyClick(klondike.window.windowHandle(), key)
    while klondike.controller.coach.thinking:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    flush()
    return (time.perf_counter() - due) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=40)
    parser.add_argument("--results", type=int, default=make.RESULTS)
    options, dice = parser.parse_args(), Random(1)
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = QApplication([])
    times: dict[tuple[str, bool], list[float]] = {}
    with TemporaryDirectory() as name:
        folder = make.full(Path(name), options.results)
        with sitting(folder, 1280, 900) as klondike:
            klondike._backup_timer.stop()
            klondike.game.change(speed="off")
            for seed in range(1, ROUNDS + 1):  # The older ones repeat, so the coach knows them.
                link = round_of(bookish, seed, Rules.CLASSIC_1)
                klondike.game.open(link.start)
                for move in link.moves:
                    klondike.game.play(move)
                klondike.game.new_deal()
            for run in range(2 * options.runs):
                klondike.game.open(Link(FIRST_DEAL + run, 1))
                flush()
                for what, key in (("a move", Qt.Key.Key_D), ("a hint", Qt.Key.Key_H)):
                    due = pause(klondike, dice.uniform(0.02, 0.2), indexes := run % 2 == 1)
                    times.setdefault((what, indexes), []).append(answered_ms(klondike, key, due))
            began = time.perf_counter()
            left = len(klondike.store.ungraded(COACH_VERSION))
            print(f"listing the {left} rounds due: {(time.perf_counter() - began) * 1000:.1f} ms")
            due = pause(klondike, 0.1, indexes=True)
            klondike.close()
            print(f"quitting while it works: {(time.perf_counter() - due) * 1000:.0f} ms")
    for (what, indexes), ms in sorted(times.items()):
        spread = f"median {median(ms):.1f} ms, 9 in 10 within {quantiles(ms, n=10)[-1]:.1f} ms"
        print(f"{what}, indexer {'at work' if indexes else 'off'}: {spread}")
    app.quit()


if __name__ == "__main__":
    main()
