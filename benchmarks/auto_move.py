"""Presses Shift+A in the real window until each winnable reference position is won.

python benchmarks/auto_move.py [--deals 100] [--auto-home]
"""

import argparse
import csv
import os
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from sitting import sitting

from klondike_qt.app import Klondike
from klondike_qt.engine import Link, read_link

CASES = Path(__file__).parent.parent / "tests" / "cases"
MOST_PRESSES = 1000


def winnable(name: str) -> list[dict[str, str]]:
    with (CASES / f"{name}.tsv").open() as file:
        return [row for row in csv.DictReader(file, delimiter="\t") if row["verdict"] == "winnable"]


def wins(klondike: Klondike, link: Link) -> bool:
    klondike.game.open(link)
    for _ in range(MOST_PRESSES):
        QTest.keyClick(
            klondike.window.windowHandle(), Qt.Key.Key_A, Qt.KeyboardModifier.ShiftModifier
        )
        while klondike.controller.coach.thinking:
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        if klondike.game.position.is_won or klondike.game.stuck:
            break
    return klondike.game.position.is_won


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--auto-home", action="store_true")
    arguments = parser.parse_args()
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = QApplication([])
    deals = [Link(int(row["deal"]), int(row["draw"])) for row in winnable("verdicts")]
    groups = {
        f"draw {draw}": [
            link for link in deals if link.draw == draw and link.deal <= arguments.deals
        ]
        for draw in (1, 3)
    }
    groups["positions"] = [read_link(row["link"]) for row in winnable("positions")]
    with sitting(None, 480, 480) as klondike:
        klondike.game.change(speed="off", auto_home=arguments.auto_home)
        for name, links in groups.items():
            missed = [link for link in links if not wins(klondike, link)]
            print(f"{name}: won {len(links) - len(missed)} of {len(links)}", *missed, sep="\n  ")
    app.quit()


if __name__ == "__main__":
    main()
