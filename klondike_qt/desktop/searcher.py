"""Runs the solver on a thread, and answers on the interface thread."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from klondike_qt.engine import Position
from klondike_qt.game.events import Outlook
from klondike_qt.game.notebook import Answer

if TYPE_CHECKING:
    from threading import Thread

    from klondike_qt.solver import Cancel


class BackgroundSearcher(QObject):
    _answered = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._cancel: Cancel | None = None
        self._threads: list[Thread] = []
        self._answered.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def start(self, position: Position, seconds: float, done: Callable[[Answer], None]) -> None:
        from threading import Thread

        from klondike_qt.solver import Cancel, Verdict, solve

        self.cancel()
        cancel = self._cancel = Cancel()
        outlooks = {Verdict.WINNABLE: Outlook.WINNABLE, Verdict.UNWINNABLE: Outlook.LOST}

        def search() -> None:
            answer = Answer(Outlook.UNKNOWN)
            try:
                solution = solve(position, seconds=seconds, cancel=cancel)
                answer = Answer(outlooks.get(solution.verdict, Outlook.UNKNOWN), solution.moves)
            finally:  # Even a failed search answers, or the coach would wait for ever.
                self._answered.emit(lambda: done(answer))

        self._threads = [thread for thread in self._threads if thread.is_alive()]
        self._threads.append(Thread(target=search, name="solver", daemon=True))
        self._threads[-1].start()

    def cancel(self) -> None:
        if self._cancel is not None:
            self._cancel.cancel()

    def close(self) -> None:
        self.cancel()
        for thread in self._threads:
            thread.join()

    def _deliver(self, call: Callable[[], None]) -> None:
        call()
