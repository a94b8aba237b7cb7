"""The one queue for background work: which job runs now, and which gives way."""

import sys
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal, Slot

from klondike_qt.solver import Cancel

LONGEST_TURN = 0.0002  # Seconds for which a thread may keep another waiting. Python's own is 0.005.


@dataclass(eq=False)
class Job:
    owner: object
    priority: int  # The lowest number goes first.
    work: Callable[[Cancel], Any]
    done: Callable[[Future[Any]], None]
    gives_way: bool
    cancel: Cancel | None = None  # Of the run that has been started. None while it waits.

    def __post_init__(self) -> None:
        # A cycle leaves it to the collector, so its thread never frees the widgets that it holds.
        self._itself = self


class WorkQueue(QObject):
    """Starts only the most urgent job.

    Each priority has a thread, so that no job waits while a lesser one notices its `Cancel`.
    """

    _ended = Signal(object, object, object)

    def __init__(self) -> None:
        super().__init__()
        sys.setswitchinterval(LONGEST_TURN)
        self._jobs: list[Job] = []  # In the order asked, until answered or dropped.
        self._threads: dict[int, SimpleQueue[Callable[[], None]]] = {}
        # Once `drop` has returned, no dropped job touches Qt, which may be shutting down.
        self._reporting = Lock()
        self._ended.connect(self._answer, Qt.ConnectionType.QueuedConnection)

    def add(self, job: Job) -> None:
        self._jobs.append(job)
        self._advance()

    def drop(self, is_dropped: Callable[[Job], bool]) -> None:
        for job in filter(is_dropped, self._jobs):
            self._stop(job)
        self._jobs = [job for job in self._jobs if not is_dropped(job)]
        self._advance()

    def _advance(self) -> None:
        first = min(self._jobs, key=lambda job: job.priority, default=None)
        if first is None or first.cancel:
            return
        for job in self._jobs:
            if job.gives_way:
                self._stop(job)
        if first.priority not in self._threads:
            calls = self._threads[first.priority] = SimpleQueue()
            # A daemon, since quitting must not wait for a job that can't be stopped.
            Thread(target=_serve, args=[calls], name=f"work-{first.priority}", daemon=True).start()
        first.cancel = Cancel()
        self._threads[first.priority].put(partial(self._work, first, first.cancel))

    def _stop(self, job: Job) -> None:
        if job.cancel:
            with self._reporting:
                job.cancel.cancel()
            job.cancel = None

    def _work(self, job: Job, cancel: Cancel) -> None:
        """On the job's thread."""
        if cancel.is_set:
            return
        answer = Future[Any]()
        try:
            answer.set_result(job.work(cancel))
        except BaseException as error:  # It is raised again where the answer is read.
            answer.set_exception(error)
        with self._reporting:
            if not cancel.is_set:
                self._ended.emit(job, cancel, answer)

    @Slot(object, object, object)
    def _answer(self, job: Job, cancel: Cancel, answer: Future[Any]) -> None:
        if cancel.is_set:  # It was stopped while its answer was on the way.
            return
        self._jobs.remove(job)
        try:
            job.done(answer)
        finally:
            self._advance()  # Only now, or a lesser job would start between a request's parts.


def _serve(calls: SimpleQueue[Callable[[], None]]) -> None:
    while True:
        calls.get()()
