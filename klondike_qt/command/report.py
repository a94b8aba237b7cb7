"""What klondike-solve prints."""

import json
import os
import stat
import sys
from collections import Counter
from threading import RLock
from time import monotonic
from typing import TYPE_CHECKING, NoReturn, TextIO

from klondike_qt.command.answers import Answer, counted
from klondike_qt.command.items import Remark
from klondike_qt.solver.exact.solving import Verdict

if TYPE_CHECKING:
    from tqdm import tqdm

BAR_AFTER = 0.5  # Seconds. A shorter run shows no bar, and never loads tqdm.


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
        self._started = monotonic()
        self._has_bar = sys.stderr.isatty() and (expected or 0) > 1 and not _is_piped()
        self._bar: tqdm[NoReturn] | None = None
        self.complained = False

    def answer(self, answer: Answer | None, in_range: bool) -> None:
        self._verdicts[answer and answer.fields.get("verdict")] += 1
        self._has_range |= in_range
        if answer:
            self.write(answer.as_object(), answer.as_words(in_range))
        self._advance_bar()

    def write(self, fields: dict[str, object], words: str) -> None:
        self._print(json.dumps(fields) if self._use_json else words, sys.stdout)

    def remark(self, remark: Remark) -> None:
        self.complained |= remark.is_complaint
        self._print(f"klondike-solve: {remark}", sys.stderr)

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

    def close(self) -> None:
        """Wipes the bar."""
        self._has_bar = False
        if self._bar is not None:
            self._bar.close()

    def _print(self, text: str, file: TextIO) -> None:
        if self._bar is not None and file.isatty():
            self._bar.write(text, file)
        else:
            print(text, file=file, flush=True)

    def _advance_bar(self) -> None:
        if self._bar is not None:
            self._bar.update()
        elif self._has_bar and monotonic() - self._started >= BAR_AFTER:
            from tqdm import tqdm

            tqdm.set_lock(RLock())  # Its own would start a second process, on macOS.
            done = self._verdicts.total()
            self._bar = tqdm(total=self._expected, initial=done, unit="", leave=False, miniters=1)
