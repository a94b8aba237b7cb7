"""When a failed puzzle returns."""

from collections.abc import Iterable
from typing import NamedTuple

from klondike_qt.game.saved import Try

DAY = 24 * 60 * 60
WAITS = (1, 3, 7, 21)  # In days. Once it has been solved after each, it is learnt.
SLACK = DAY // 6  # So that a sitting a little earlier than yesterday's still has it.


class Progress(NamedTuple):
    """With one puzzle."""

    tries: int = 0
    since: int = 0  # The Unix time of the last try that counted.
    waits: tuple[int, ...] = ()  # Those still to come.

    def is_due(self, now: float) -> bool:
        # A clock that was far ahead must not put the puzzle off for years.
        return bool(self.waits) and abs(now - self.since) >= self.waits[0] * DAY - SLACK

    def after(self, try_: Try) -> "Progress":
        if not try_.solved:
            return Progress(self.tries + 1, try_.tried_at, WAITS)
        if self.waits and not self.is_due(try_.tried_at):  # Early, or on both of two machines.
            return self._replace(tries=self.tries + 1)
        return Progress(self.tries + 1, try_.tried_at, self.waits[1:])


def progress_of(tries: Iterable[Try]) -> dict[str, Progress]:
    """By puzzle, in the order that they were first tried."""
    found: dict[str, Progress] = {}
    for try_ in tries:
        found[try_.puzzle] = found.get(try_.puzzle, Progress()).after(try_)
    return found


def due(progress: dict[str, Progress], now: float) -> list[str]:
    """Those that have waited longest first."""
    keys = (key for key, each in progress.items() if each.is_due(now))
    return sorted(keys, key=lambda key: progress[key].since)
