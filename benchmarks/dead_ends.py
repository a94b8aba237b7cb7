"""Times the checks made after every move, for Finish and dead ends, in good and aimless play.

python benchmarks/dead_ends.py [--deals 30]
"""

import argparse
import random
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from klondike_qt.engine import Position, deal
from klondike_qt.engine.dead_ends import CAP, is_dead_end, search_for_progress
from klondike_qt.engine.finish import finish_line
from klondike_qt.engine.progress import Progress
from klondike_qt.engine.rules import Rules
from klondike_qt.solver import solve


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
        for searched, is_found in enumerate(search_for_progress(position, most_home), start=1):
            self.most_outlines = max(self.most_outlines, searched)
            if is_found:
                break
        with self.timing("dead end"):
            return is_dead_end(position, most_home)


def follow_a_win(position: Position, measures: Measures) -> None:
    progress = Progress()
    for move in solve(position, states=20_000).moves:
        measures.check(position, progress.most_home)
        before, position = position, position.apply(move)
        progress = progress.after(before, move, position)


def play_at_random(position: Position, rng: random.Random, measures: Measures) -> None:
    """Aimless play leaves the untidy tables that are hardest for the dead-end search."""
    progress = Progress()
    for _ in range(1000):
        if position.is_won or measures.check(position, progress.most_home):
            return
        move = rng.choice(position.legal_moves())
        before, position = position, position.apply(move)
        progress = progress.after(before, move, position)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures Finish and dead ends.")
    parser.add_argument("--deals", type=int, default=30, help="of each game (default 30)")
    numbers = range(1, parser.parse_args().deals + 1)
    if not numbers:
        parser.error("--deals must be at least 1")
    for rules in Rules:
        measures = Measures()
        for number in numbers:
            opening = deal(number, rules.draw, rules.variant)
            follow_a_win(opening, measures)
            play_at_random(opening, random.Random(number), measures)
        print(rules.value)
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
