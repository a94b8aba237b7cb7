"""How long Train takes to open for the first time in a run, beside Review.

python benchmarks/opening_train.py [--runs 7] [--results 100000]
"""

import argparse
import multiprocessing
import os
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import stores as make
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from sitting import painted_ms, sitting

from klondike_qt.engine import Link
from klondike_qt.engine.moves import DRAW, write_moves
from klondike_qt.game.skill import Account, Charge, Grade
from klondike_qt.solver.fair.version import COACH_VERSION
from klondike_qt.storage import files, schema
from klondike_qt.storage.keeper import NAME
from klondike_qt.storage.store import SqliteStore

TRIES, FAILED = 5 * 365 * 5, 20  # Five years of daily sittings.
BEFORE = (DRAW,) * 80


def well_trained(folder: Path, results: int) -> Path:
    """Each of its latest rounds has three mistakes."""
    with closing(SqliteStore(make.full(folder, results))) as store:
        charges = [Charge("gave-up", 20, 50, write_moves(BEFORE[n:]), "", "D") for n in range(3)]
        for round_id, _ in store.ungraded(COACH_VERSION):
            grade = Grade(Account(80, 1100, 30), tuple(charges))
            store.keep_grade(store.papers(round_id), COACH_VERSION, grade)
    rows = [(str(Link(n, 1, BEFORE)), n, n, n > FAILED) for n in range(1, TRIES + 1)]
    with closing(files.connect(folder / NAME)) as db, schema.transaction(db):
        db.executemany("INSERT INTO puzzle_tries VALUES (?, ?, ?, ?)", rows)
    return folder


def open_once(folder: Path, command: str) -> dict[str, float]:
    """In a process of its own, so that it pays for its imports."""
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = QApplication([])
    with sitting(folder, 1280, 900) as klondike:
        klondike.game.change(speed="off")
        painted_ms(lambda: klondike.game.play(DRAW))
        began = time.process_time()
        times = {command: painted_ms(getattr(klondike.window.commands, command).trigger)}
        times[f"{command}, CPU"] = (time.process_time() - began) * 1000
        if command == "train" and (home := app.activeModalWidget()):
            began = time.process_time()
            times["a sitting"] = painted_ms(lambda: QTest.keyClick(home, Qt.Key.Key_Return))
            times["a sitting, CPU"] = (time.process_time() - began) * 1000
            assert app.activeModalWidget() is not home
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--results", type=int, default=make.RESULTS)
    options, times = parser.parse_args(), defaultdict(list)
    with (
        TemporaryDirectory() as name,
        multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool,
    ):
        stores = {
            "empty": make.empty(Path(name, "empty")),
            "full": well_trained(Path(name, "full"), options.results),
        }
        for _ in range(options.runs):
            for store, folder in stores.items():
                for command in ("review", "train"):
                    for what, ms in pool.apply(open_once, (folder, command)).items():
                        times[store, what].append(ms)
    for (store, what), found in times.items():
        print(f"{store}, {what}: median {median(found):.0f} ms, worst {max(found):.0f} ms")


if __name__ == "__main__":
    main()
