"""Times klondike-solve and KPatience's solver, as whole commands, on the same deals.

python benchmarks/solver_kpat.py [--last 200]
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

KPAT_VERDICTS = {"won": "winnable", "lost": "unwinnable", "unknown": "unknown"}


class Run(NamedTuple):
    seconds: float
    cpu: float
    output: str


def run(command: list[str], **environment: str) -> Run:
    started, before = time.perf_counter(), os.times()
    done = subprocess.run(
        command, env=os.environ | environment, capture_output=True, text=True, check=True
    )
    after = os.times()
    cpu = after.children_user + after.children_system
    cpu -= before.children_user + before.children_system
    return Run(time.perf_counter() - started, cpu, done.stdout)


def run_kpat(kpat: str, draw: int, last: int) -> Run:
    with tempfile.TemporaryDirectory() as home:
        settings = f"[General Settings]\nKlondikeEasy={'true' if draw == 1 else 'false'}\n"
        Path(home, "kpatrc").write_text(settings, encoding="utf-8")
        folders = {f"XDG_{name}_HOME": home for name in ("CONFIG", "DATA", "CACHE")}
        command = [kpat, "--solve", "0", "--start", "1", "--end", str(last)]
        return run(command, HOME=home, QT_QPA_PLATFORM="offscreen", **folders)


def compare(kpat: str, draw: int, last: int) -> None:
    options = ["--draw", str(draw), "--seconds", "1", "--json", f"1-{last}"]
    ours = run([sys.executable, "-m", "klondike_qt.solver", *options])
    theirs = run_kpat(kpat, draw, last)
    our_verdicts = [json.loads(line)["verdict"] for line in ours.output.splitlines()]
    words = re.findall(r"^\d+ (won|lost|unknown)", theirs.output, re.MULTILINE)
    their_verdicts = [KPAT_VERDICTS[word] for word in words]

    print(f"draw {draw}, deals 1-{last}; load {os.getloadavg()[0]:.1f}")
    for name, took, verdicts in (
        ("klondike-solve", ours, our_verdicts),
        ("kpat", theirs, their_verdicts),
    ):
        undecided = verdicts.count("unknown")
        print(f"  {name:15} {took.seconds:6.2f} s, {took.cpu:6.2f} s CPU, {undecided} undecided")
    print(f"  {theirs.seconds / ours.seconds:.0f} times faster, {theirs.cpu / ours.cpu:.0f} by CPU")
    both = enumerate(zip(our_verdicts, their_verdicts, strict=True), 1)
    differ = [f"{n} ({we})" for n, (we, they) in both if we != they and "unknown" not in (we, they)]
    print(f"  deals on which they differ, with our verdict: {', '.join(differ) or 'none'}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--last", type=int, default=200)
    last = parser.parse_args().last
    kpat = shutil.which("kpat") or shutil.which("kpat", path="/usr/games")
    if not kpat:
        sys.exit("kpat is not installed.")
    for draw in (1, 3):
        compare(kpat, draw, last)


if __name__ == "__main__":
    main()
