"""Runs analysis on a thread, and answers on the interface thread."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

    from klondike_qt.solver import Cancel

T = TypeVar("T")


class Worker(QObject):
    """It does one thing at a time, in order, and loads nothing until the first."""

    _posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._thread: ThreadPoolExecutor | None = None
        self._cancel: Cancel | None = None
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def run(self, work: "Callable[[Cancel], T]", done: "Callable[[Future[T]], None]") -> None:
        from concurrent.futures import ThreadPoolExecutor

        from klondike_qt.solver import Cancel

        self._thread = self._thread or ThreadPoolExecutor(1, "analysis")
        cancel = self._cancel = self._cancel or Cancel()
        answer = self._thread.submit(lambda: work(cancel))
        answer.add_done_callback(
            lambda _: self.post(lambda: None if cancel.is_set else done(answer))
        )

    def post(self, call: Callable[[], object]) -> None:
        """From any thread, has the interface thread make a call."""
        self._posted.emit(call)

    def cancel(self) -> None:
        """Nothing that was given to `run` until now will call back."""
        if self._cancel:
            self._cancel.cancel()
            self._cancel = None

    def close(self) -> None:
        self.cancel()
        if self._thread:
            self._thread.shutdown(cancel_futures=True)
            self._thread = None

    def _deliver(self, call: Callable[[], object]) -> None:
        call()
