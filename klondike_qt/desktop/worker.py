"""How a part of the game has work done elsewhere, and is answered on the interface thread."""

from collections.abc import Callable
from enum import IntEnum, auto
from typing import TYPE_CHECKING, ClassVar, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future

    from klondike_qt.desktop.work_queue import WorkQueue
    from klondike_qt.solver import Cancel

T = TypeVar("T")


class Priority(IntEnum):
    """The most urgent first."""

    TUTOR = auto()  # A move has been made, and waits for it.
    COACH = auto()  # Play stands still until it is answered.
    SHOWN = auto()  # The player is looking at the place where it will appear.
    AHEAD = auto()  # It may be wanted at any moment.
    FILES = auto()  # Nobody is watching, but it should be soon.
    IDLE = auto()


class Worker:
    """One client's share of the game's one queue. Use it on the interface thread."""

    _queue: "ClassVar[WorkQueue | None]" = None  # Start-up loads nothing for it.

    def __init__(self, priority: Priority) -> None:
        self._priority = priority

    def run(
        self,
        work: "Callable[[Cancel], T]",
        done: "Callable[[Future[T]], None]",
        *,
        gives_way: bool = True,
    ) -> None:
        """A worker's jobs run one at a time, in order, and always on the same thread.

        One that `gives_way` is cancelled when a more urgent one comes, and later begun again, so
        it must be safe to repeat. Any other is begun once, and runs on beside the more urgent.
        """
        from klondike_qt.desktop.work_queue import Job, WorkQueue

        Worker._queue = Worker._queue or WorkQueue()
        Worker._queue.add(Job(self, self._priority, work, done, gives_way))

    def cancel(self) -> None:
        """Nothing that was given to this worker until now will call back."""
        if Worker._queue:
            Worker._queue.drop(lambda job: job.owner is self)

    @staticmethod
    def cancel_all() -> None:
        """For quitting. It waits for nothing, and a job that goes on dies with the process."""
        if Worker._queue:
            Worker._queue.drop(lambda _: True)
