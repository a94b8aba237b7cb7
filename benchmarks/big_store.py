"""Years of play beside none: 100,000 results and 1,000 waiting rounds, a long round, 1,000 deals.

python benchmarks/big_store.py [--runs 15]
"""

import argparse
import os
import shutil
import sysconfig
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import stores as make
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication, QDialog
from screen import Screen, resident_mib
from sitting import flush, painted_ms, sitting

from klondike_qt.engine.moves import DRAW
from klondike_qt.engine.rules import Rules
from klondike_qt.game.clock import Clock
from klondike_qt.game.model import Game
from klondike_qt.storage.keeper import NAME
from klondike_qt.storage.store import SqliteStore
from klondike_qt.ui.upgrading import open_older_store

DEALS = 1000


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


def in_play(stores: dict[str, Path], runs: int) -> None:
    """The stores take turns, so that the machine's drift falls on all alike."""
    moves, opening = ({name: list[float]() for name in stores} for _ in range(2))
    with ExitStack() as open_:
        games = {name: open_.enter_context(sitting(p, 1280, 900)) for name, p in stores.items()}
        for klondike in games.values():
            klondike._backup_timer.stop()
            klondike.game.change(speed="off")
        for _ in range(20 * runs):
            for name, klondike in games.items():
                moves[name].append(painted_ms(partial(klondike.game.play, DRAW)))
                painted_ms(klondike.game.undo)
        for _ in range(runs):
            for name, klondike in games.items():
                opening[name].append(painted_ms(klondike.window.commands.statistics.trigger))
                for dialog in klondike.window.findChildren(QDialog):
                    dialog.reject()
                flush()
    for what, times in (("a move", moves), ("Statistics", opening)):
        for name, ms in times.items():
            print(
                f"{what}, {name}: {median(ms):.1f} ms ({median(ms) / median(times['empty']):.2f})"
            )


def watch(what: str, work: Callable[[], object]) -> None:
    """Times work that keeps the event loop turning, and the longest that it kept it waiting."""
    turns, timer = [time.perf_counter()], QTimer(interval=5)
    timer.timeout.connect(lambda: turns.append(time.perf_counter()))
    timer.start()
    work()
    turns.append(time.perf_counter())
    longest = max(later - earlier for earlier, later in pairwise(turns))
    print(f"{what}: {turns[-1] - turns[0]:.1f} s, the longest stall {longest:.2f} s")


def merges(folder: Path, full: Path) -> None:
    old = make.full_of_format_2(folder / "old")
    watch("upgrading from format 2, with the backup", lambda: open_older_store(old).close())
    with sitting(mine := make.empty(folder / "mine"), 1280, 900) as klondike:

        def after(event: Callable[[], object]) -> None:
            event()
            flush()
            while klondike.merger.busy:
                QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)

        take = partial(after, partial(klondike.merger.take, full / NAME))
        watch("importing it into an empty store", take)
        watch("importing it again", take)
        klondike.store.back_up(even_if_recent=True)  # Which waits for the one under way.
        time.sleep(10)
        Path(shutil.copy(full / NAME, mine / "incoming")).replace(mine / NAME)
        watch("a swap under the running game", partial(after, klondike.game.save))
        assert klondike.store.statistics(Rules.CLASSIC_1).results == make.RESULTS
        watch("a reset", partial(klondike.game.ledger.reset_statistics, Rules.CLASSIC_1))


def journals(folder: Path) -> None:
    """A move's save with the log, and with the rollback journals that survive a power cut."""
    games = {}
    for mode in ("WAL", "DELETE", "TRUNCATE", "PERSIST"):
        games[mode] = Game(store := SqliteStore(folder / mode), Clock())
        assert store._file
        store._file._guard.close()
        store._file.db.execute(f"PRAGMA journal_mode = {mode}")
        store._file._seen = store._file._look()
    times = {mode: list[float]() for mode in games}
    for _ in range(300):
        for mode, game in games.items():
            began = time.perf_counter()
            game.play(DRAW)
            times[mode].append((time.perf_counter() - began) * 1000)
    for mode, ms in times.items():
        print(f"a move and its save, {mode}: {median(ms):.2f} ms")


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
        folder = Path(name)
        stores = {"empty": make.empty(folder / "empty"), "full": make.full(folder / "full")}
        make.graded(stores["full"])
        long = make.with_a_long_round(shutil.copytree(stores["full"], folder / "long"))
        print(f"the full file: {(stores['full'] / NAME).stat().st_size / 2**20:.0f} MiB")
        stores["full, with 10,000 moves on the table"] = long
        start_up(folder, stores, runs)
        in_play(stores, runs)
        merges(folder, stores["full"])
        journals(folder)
        memory(stores["empty"])
    app.quit()


if __name__ == "__main__":
    main()
