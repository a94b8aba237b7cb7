"""Years of play beside none: 100,000 stored rounds, a 10,000-move round, and 1,000 deals.

python benchmarks/big_store.py [--runs 15]
"""

import argparse
import os
import random
import shutil
import sqlite3
import sysconfig
import time
import zlib
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication, QDialog
from screen import Screen, resident_mib
from sitting import flush, painted_ms, sitting

from klondike_qt.engine import Link, deal
from klondike_qt.engine.moves import DRAW, write_moves
from klondike_qt.engine.progress import makes_progress
from klondike_qt.engine.rules import Rules
from klondike_qt.game.clock import Clock
from klondike_qt.game.model import Game
from klondike_qt.solver import solve
from klondike_qt.storage.keeper import NAME
from klondike_qt.storage.store import SqliteStore

ROUNDS, MOVES, OPENING, DEALS = 100_000, 10_000, 40, 1000
SAMPLE = Path(__file__).parents[1] / "tests" / "storage" / "samples" / "format-1.sqlite"


def make_stores(folder: Path) -> dict[str, Path]:
    empty, full, long, aside = (folder / name for name in ("empty", "full", "long", "aside"))
    game = Game(store := SqliteStore(empty), Clock())
    game.open(Link(617, 1))
    store.close()

    # The results come through the migration, which is timed on the way.
    full.mkdir()
    shutil.copy(SAMPLE, full / NAME)
    dice, moves = random.Random(1), solve(deal(5, 1)).moves
    line = zlib.compress(write_moves(moves).encode())
    with closing(sqlite3.connect(full / NAME)) as db, db:
        for table in ("results", "rounds", "steps", "settings"):
            db.execute(f"DELETE FROM {table}")
        rows = [(n, dice.choice("WLA"), 10**9 + 5000 * n, len(moves), line) for n in range(ROUNDS)]
        db.executemany(
            "INSERT INTO results VALUES (NULL, ?, 5, 1, ?, ?, ?, 300, 0, NULL, NULL, ?)", rows
        )
    began = time.process_time()
    store = SqliteStore(full)
    print(
        f"migrating {ROUNDS:,} results, with the backup: {time.process_time() - began:.2f} s of CPU"
    )
    assert store.statistics(Rules.CLASSIC_1).results == ROUNDS
    store.close()

    game = Game(store := SqliteStore(shutil.copytree(full, long)), Clock())
    game.open(Link(5, 1))
    for move in moves[:OPENING]:
        game.play(move)
    for count in range(MOVES - OPENING):
        # Moves that get nowhere, so that it is neither won nor at a dead end, and has no panel.
        position, progress, *_ = game.round.now
        cards = [move for move in position.legal_moves() if move.card] if count % 4 == 0 else []
        idle = [
            m for m in cards if not makes_progress(position, position.apply(m), progress.most_home)
        ]
        game.play(dice.choice(idle or [DRAW]))
    store.close()

    game = Game(store := SqliteStore(shutil.copytree(long, aside)), Clock())
    game.open(Link(617, 3))
    store.close()
    return {
        "empty": empty,
        f"{ROUNDS:,} rounds, the long one waiting": aside,
        f"{ROUNDS:,} rounds, the long one open": long,
    }


def start_up(folder: Path, stores: dict[str, Path], runs: int) -> None:
    times: dict[str, list[float]] = {name: [] for name in stores}
    command = [f"{sysconfig.get_path('scripts')}/klondike"]
    with Screen(folder) as screen:
        for _ in range(runs):
            for name, path in stores.items():
                with screen.launch(command, KLONDIKE_DATA_DIR=str(path)) as (_, seconds):
                    times[name].append(seconds)
    for name, seconds_ in times.items():
        ratio = median(seconds_) / median(times["empty"])
        print(f"start-up, {name}: {median(seconds_):.3f} s ({ratio:.2f})")


def in_play(stores: dict[str, Path]) -> None:
    for name, path in stores.items():
        with sitting(path, 1280, 900) as klondike:
            game, costs = klondike.game, []
            for _ in range(300):
                costs.append(painted_ms(partial(game.play, DRAW)))
                painted_ms(game.undo)
            game.switch(Rules.CLASSIC_1)  # The game that has the results.
            opening = []
            for _ in range(5):
                opening.append(painted_ms(klondike.window.commands.statistics.trigger))
                for dialog in klondike.window.findChildren(QDialog):
                    dialog.reject()
                flush()
        print(f"{name}: a move {median(costs):.1f} ms, Statistics {median(opening):.0f} ms")


def memory(path: Path) -> None:
    with sitting(path, 1280, 900) as klondike:
        klondike.game.change(speed="off")
        for count in range(1, DEALS + 1):
            klondike.game.new_deal()
            for _ in range(10):
                painted_ms(lambda: klondike.game.play(klondike.game.position.legal_moves()[0]))
            if count in (100, DEALS // 2, DEALS):
                print(f"memory after {count} deals: {resident_mib(os.getpid()):.1f} MiB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=15)
    runs = parser.parse_args().runs
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = QApplication([])
    with TemporaryDirectory() as name:
        stores = make_stores(Path(name))
        start_up(Path(name), stores, runs)
        in_play(stores)
        memory(stores["empty"])
    app.quit()


if __name__ == "__main__":
    main()
