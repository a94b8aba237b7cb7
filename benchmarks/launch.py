"""Launch time, memory and idle CPU, beside KPatience and a bare PySide6 window.

python benchmarks/launch.py [--runs 15] [KLONDIKE ...]

Each KLONDIKE is an installed copy's command. It needs Debian's kpat.
"""

import argparse
import subprocess
import sys
import sysconfig
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from screen import Screen, cpu_seconds, resident_mib

KPATIENCE = ["/usr/games/kpat", "--gametype", "klondike", "-qwindowgeometry", "1280x900"]
IDLE_SECONDS = 20


def at_rest(screen: Screen, command: list[str]) -> tuple[float, float]:
    """Memory, and the share of a core used, after a draw has set the clock going."""
    with screen.launch(command) as (process, _):
        time.sleep(1)
        subprocess.run(["xdotool", "key", "d"], env=screen.env, check=True)
        time.sleep(8)  # KPatience runs its solver after a move.
        before = cpu_seconds(process.pid)
        time.sleep(IDLE_SECONDS)
        return resident_mib(process.pid), (cpu_seconds(process.pid) - before) / IDLE_SECONDS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "klondike", nargs="*", default=[f"{sysconfig.get_path('scripts')}/klondike"]
    )
    parser.add_argument("--runs", type=int, default=15)
    arguments = parser.parse_args()
    bare = [sys.executable, str(Path(__file__).with_name("bare_window.py"))]
    programs = {"KPatience": KPATIENCE, "bare window": bare}
    programs |= {path: [path] for path in arguments.klondike}
    times: dict[str, list[float]] = {name: [] for name in programs}
    with TemporaryDirectory() as folder, Screen(Path(folder)) as screen:
        for path in arguments.klondike:
            with screen.launch([path, "617"]):
                time.sleep(1)
        # This also fills each program's caches, and leaves the game a round to resume.
        resting = {name: at_rest(screen, command) for name, command in programs.items()}
        for _ in range(arguments.runs):
            for name, command in programs.items():
                with screen.launch(command) as (_, seconds):
                    times[name].append(seconds)
    peer_time, peer_memory = median(times["KPatience"]), resting["KPatience"][0]
    for name, (memory, cpu) in resting.items():
        seconds = median(times[name])
        print(
            f"{name}: cards in {seconds:.3f} s ({seconds / peer_time:.2f}), "
            f"{memory:.0f} MiB ({memory / peer_memory:.2f}), idle CPU {cpu:.2%}"
        )


if __name__ == "__main__":
    main()
