"""Measures time at the table."""

import sys
import time
from collections.abc import Callable
from datetime import date, datetime, timedelta

# The window reads the clock every second. A longer silence means that the machine slept,
# which the monotonic clocks of some systems count and those of others don't.
LONGEST_LAP = 4.0


class Clock:
    def __init__(
        self,
        monotonic: Callable[[], float] = time.monotonic,
        wall: Callable[[], float] = time.time,
    ) -> None:
        self._monotonic = monotonic
        self._last = monotonic()
        self.wall = wall

    def lap(self) -> float:
        """The waking seconds since the last lap."""
        last, self._last = self._last, self._monotonic()
        return self._last - last if self._last - last <= LONGEST_LAP else 0.0

    def today(self) -> date:
        _follow_time_zone()
        return date.fromtimestamp(self.wall())

    def seconds_to_midnight(self) -> float:
        tomorrow = datetime.combine(self.today() + timedelta(days=1), datetime.min.time())
        return max(tomorrow.timestamp() - self.wall(), 0)


def _follow_time_zone() -> None:
    """The C library reads the zone once, and keeps it unless it is told to look again."""
    if sys.platform == "win32":
        import ctypes

        ctypes.cdll.ucrtbase._tzset()
    else:
        time.tzset()
