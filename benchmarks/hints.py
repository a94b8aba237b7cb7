"""Follows hints to the end of many deals: how often they win, and how long the advice takes.

python benchmarks/hints.py [--deals 1000]
"""

import argparse
import random
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from naive_player import naive_wins

from klondike_qt.engine import Position, deal
from klondike_qt.engine.dead_ends import CAP, is_dead_end, search_for_progress
from klondike_qt.engine.finish import finish_line
from klondike_qt.engine.hints import Hinter
from klondike_qt.engine.progress import Progress


class Measures:
    def __init__(self) -> None:
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self.most_outlines = 0

    @contextmanager
    def timing(self, name: str) -> Iterator[None]:
        start = time.process_time()
        yield
        self.seconds[name].append(time.process_time() - start)

    def check(self, position: Position, most_home: int) -> bool:
        """Does what the game does after every move, and says if this is a dead end."""
        if not any(position.face_down):
            with self.timing("finish"):
                finish_line(position)
        for searched, ways in enumerate(search_for_progress(position, most_home), start=1):
            self.most_outlines = max(self.most_outlines, searched)
            if ways:
                break
        with self.timing("dead end"):
            return is_dead_end(position, most_home)


def hints_win(number: int, draw: int, measures: Measures) -> bool:
    position, progress, hinter = deal(number, draw), Progress(), Hinter()
    seen = set()
    while not position.is_won and not measures.check(position, progress.most_home):
        if (position, progress.most_home) in seen:
            raise SystemExit(f"Hints loop in deal {number}, draw {draw}.")
        seen.add((position, progress.most_home))
        with measures.timing("hint"):
            move = hinter.hint(position, progress.most_home)[0]
        before, position = position, position.apply(move)
        progress = progress.after(before, move, position)
    return position.is_won


def play_at_random(number: int, draw: int, measures: Measures) -> None:
    """Aimless play leaves the untidy tables that are hardest for the dead-end search."""
    rng = random.Random(number)
    position, progress = deal(number, draw), Progress()
    for _ in range(1000):
        if position.is_won or measures.check(position, progress.most_home):
            return
        move = rng.choice(position.legal_moves())
        before, position = position, position.apply(move)
        progress = progress.after(before, move, position)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures hints, Finish and dead ends.")
    parser.add_argument("--deals", type=int, default=1000, help="per draw mode (default 1000)")
    numbers = range(1, parser.parse_args().deals + 1)
    if not numbers:
        parser.error("--deals must be at least 1")
    for draw in (1, 3):
        measures = Measures()
        hints = sum(hints_win(number, draw, measures) for number in numbers) / len(numbers)
        naive = sum(naive_wins(deal(number, draw)) for number in numbers) / len(numbers)
        for number in numbers[::10]:
            play_at_random(number, draw, measures)
        print(f"draw {draw}: hints win {hints:.1%}, naive play {naive:.1%}; no loops")
        for name, seconds in sorted(measures.seconds.items()):
            seconds.sort()
            mean, p99 = sum(seconds) / len(seconds), seconds[len(seconds) * 99 // 100]
            print(
                f"  {name:8}  CPU ms: mean {mean * 1e3:.2f}, 99th percentile {p99 * 1e3:.2f},"
                f" worst {seconds[-1] * 1e3:.1f}"
            )
        print(f"  largest dead-end search: {measures.most_outlines} outlines (cap {CAP})")


if __name__ == "__main__":
    main()
