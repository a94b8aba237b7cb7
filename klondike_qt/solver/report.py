"""What klondike-solve prints."""

import json
import os
import shutil
import stat
import sys
from collections import Counter
from time import monotonic
from typing import NamedTuple

from klondike_qt.engine.links import Link
from klondike_qt.engine.moves import write_moves
from klondike_qt.solver.solving import Solution, Verdict

_BAR_SECONDS = 0.1


class Answer(NamedTuple):
    link: Link
    solution: Solution
    in_range: bool
    difficulty: str | None = None


def as_json(answer: Answer) -> str:
    link, solution = answer.link, answer.solution
    fields = {
        "deal": link.deal,
        "draw": link.draw,
        "verdict": solution.verdict,
        "states": solution.states,
        "ms": round(solution.seconds * 1000, 3),
        "moves": write_moves(solution.moves),
    }
    return json.dumps(fields | ({"difficulty": answer.difficulty} if answer.difficulty else {}))


def as_words(answer: Answer) -> str:
    link, solution = answer.link, answer.solution
    text = f"Deal {link.deal}, draw {link.draw}"
    if link.moves:
        text += f", after {_counted(len(link.moves), 'move')}"
    already_won = solution.verdict is Verdict.WINNABLE and not solution.moves
    text += ": already won" if already_won else f": {solution.verdict}"
    if solution.moves:
        text += f" in {_counted(len(solution.moves), 'move')}"
    elif solution.verdict is Verdict.UNKNOWN:
        text += ", out of time or memory"
    if answer.difficulty:
        text += f", in a deal rated {answer.difficulty}" if link.moves else f", {answer.difficulty}"
    text += f" ({_counted(solution.states, 'state')}, {solution.seconds * 1000:,.1f} ms)"
    if solution.moves and not answer.in_range:
        text += f"\n  {write_moves(solution.moves)}"
    return text


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _is_piped() -> bool:
    """Whether another program reads the answers. What it prints would run into a bar."""
    try:
        return stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)
    except (OSError, ValueError):
        return False


class Report:
    """Writes answers and complaints, above a progress bar if standard error is a terminal."""

    def __init__(self, use_json: bool, expected: int | None) -> None:
        self._use_json = use_json
        self._expected = expected
        self._verdicts: Counter[Verdict] = Counter()
        self._has_range = False
        self._started = self._bar_made = monotonic()
        self._has_bar = sys.stderr.isatty() and (expected or 0) > 1 and not _is_piped()
        self._shares_terminal = sys.stdout.isatty()
        self._bar = ""

    def answer(self, answer: Answer) -> None:
        self._verdicts[answer.solution.verdict] += 1
        self._has_range |= answer.in_range
        if self._shares_terminal:
            self.hide_bar()
        print(as_json(answer) if self._use_json else as_words(answer), flush=True)
        self._show_bar()

    def complain(self, message: str) -> None:
        self.hide_bar()
        print(f"klondike-solve: {message}", file=sys.stderr, flush=True)

    def summarize(self) -> None:
        if self._use_json or not self._has_range:
            return
        total = self._verdicts.total()
        shares = ", ".join(
            f"{self._verdicts[verdict]:,} {verdict} ({self._verdicts[verdict] / total:.1%})"
            for verdict in Verdict
        )
        seconds = monotonic() - self._started
        print(f"\n{_counted(total, 'position')} in {seconds:,.1f} s: {shares}", flush=True)

    def hide_bar(self) -> None:
        if self._bar:
            # Spaces, since older Windows consoles take no escape codes.
            print(f"\r{' ' * len(self._bar)}\r", end="", file=sys.stderr, flush=True)
            self._bar = ""

    def _show_bar(self) -> None:
        if not self._has_bar or not self._expected:
            return
        if self._bar and monotonic() - self._bar_made < _BAR_SECONDS:
            return
        done = self._verdicts.total()
        count = f" {done:,}/{self._expected:,}"
        width = max(min(shutil.get_terminal_size().columns - len(count) - 3, 40), 0)
        self._bar = f"[{'#' * (width * done // self._expected):{width or ''}}]{count}"
        self._bar_made = monotonic()
        print(f"\r{self._bar}", end="", file=sys.stderr, flush=True)
