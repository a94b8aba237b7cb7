"""Stopping a search from another thread."""

from concurrent.futures import CancelledError


class Cancel:
    """Stops, from any thread, the searches that it was given to. It cannot be reset."""

    def __init__(self) -> None:
        self.flag = bytearray(1)  # The kernels read it with no GIL.

    def cancel(self) -> None:
        self.flag[0] = 1

    @property
    def is_set(self) -> bool:
        return bool(self.flag[0])

    def check(self) -> None:
        if self.is_set:
            raise CancelledError
