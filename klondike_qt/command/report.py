"""What klondike-solve prints."""

import json
import os
import shutil
import stat
import sys
from collections import Counter
from time import monotonic

from klondike_qt.command.answers import Answer, counted
from klondike_qt.command.items import Remark
from klondike_qt.solver.exact.solving import Verdict

_BAR_SECONDS = 0.1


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
        self._verdicts: Counter[object] = Counter()
        self._has_range = False
        self._started = self._bar_made = monotonic()
        self._has_bar = sys.stderr.isatty() and (expected or 0) > 1 and not _is_piped()
        self._shares_terminal = sys.stdout.isatty()
        self._bar = ""
        self.complained = False

    def answer(self, answer: Answer, in_range: bool) -> None:
        self._verdicts[answer.fields.get("verdict")] += 1
        self._has_range |= in_range
        if self._shares_terminal:
            self.hide_bar()
        text = json.dumps(answer.as_object()) if self._use_json else answer.as_words(in_range)
        print(text, flush=True)
        self._show_bar()

    def remark(self, remark: Remark) -> None:
        self.complained |= remark.is_complaint
        self.hide_bar()
        print(f"klondike-solve: {remark}", file=sys.stderr, flush=True)

    def summarize(self) -> None:
        if self._use_json or not self._has_range or None in self._verdicts:
            return
        total = self._verdicts.total()
        shares = ", ".join(
            f"{self._verdicts[verdict]:,} {verdict} ({self._verdicts[verdict] / total:.1%})"
            for verdict in Verdict
        )
        seconds = monotonic() - self._started
        print(f"\n{counted(total, 'position')} in {seconds:,.1f} s: {shares}", flush=True)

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
