"""How long a sound move waits for the tutor, from the input to the first frame of the played move.

python benchmarks/tutor.py [GAME ...] [--rounds 2] [--think 0.2] [--first 800001]
"""

import argparse
import os
import time
from itertools import cycle
from multiprocessing import get_context
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory
from unittest.mock import patch

from model_players import LADDER, round_of
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication
from sitting import flush, sitting

from klondike_qt.app import Klondike
from klondike_qt.engine import Link
from klondike_qt.engine.rules import Rules

MODELS = "bookish", "planner-2", "hasty"
MOST_MOVES = 80  # Of a round. After that the models mostly draw through a known stock.
FIRST_LOOK = 1.0  # Seconds, at each deal.


def rest(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def play(klondike: Klondike, link: Link, think: float | None) -> list[tuple[float, float, bool]]:
    """Each move's wait and CPU time in ms, and whether it was held. No `think` is no tutor."""
    game, tutor, found = klondike.game, klondike.controller.tutor, []
    game.switch(link.rules)
    with patch.object(game._rounds, "_pick_deal", lambda *_: link.deal):
        game.new_deal() if think is None else klondike.controller.play_with_tutor()
    rest(FIRST_LOOK)
    for move in link.moves[:MOST_MOVES]:
        rest(think or 0)
        began, worked = time.perf_counter(), time.process_time()
        tutor.play(move)
        while tutor.judging:
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        flush()
        ms = (time.perf_counter() - began) * 1000, (time.process_time() - worked) * 1000
        found.append((*ms, tutor.held is not None))
        tutor.play_anyway()
    return found


def run(links: list[Link], think: float | None) -> list[tuple[float, float, bool]]:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = QApplication([])
    with TemporaryDirectory() as name, sitting(Path(name), 1280, 900) as klondike:
        klondike._backup_timer.stop()
        klondike.game.change(auto_home=False, sound=False, speed="off")
        found = [each for link in links for each in play(klondike, link, think)]
    app.quit()
    return found


def spread(times: list[float]) -> str:
    hundredths = quantiles(times, n=100, method="inclusive")
    return f"median {hundredths[49]:.0f}, 95% {hundredths[94]:.0f}, longest {max(times):.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", type=Rules, default=[Rules.CLASSIC_1, Rules.CLASSIC_3])
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--think", type=float, default=0.2, help="seconds before each move")
    parser.add_argument("--first", type=int, default=800_001)
    options = parser.parse_args()
    ways = {"no tutor": None, "no thinking": 0.0, f"{options.think} s to think": options.think}
    for rules in options.games:
        deals = zip(range(options.first, options.first + options.rounds), cycle(MODELS))
        links = [round_of(LADDER[model], deal, rules) for deal, model in deals]
        for way, think in ways.items():
            # In a process of its own, since the fair player remembers what it has searched.
            with get_context("spawn").Pool(1) as pool:
                found = pool.apply(run, (links, think))
            waits, cpu = ([each[at] for each in found if not each[2]] for at in (0, 1))
            print(
                f"{rules.value}, {way}: {len(waits)} moves played, {len(found) - len(waits)} held"
            )
            print(f"  wait, ms: {spread(waits)}\n  CPU, ms:  {spread(cpu)}", flush=True)


if __name__ == "__main__":
    main()
