"""Answers for many positions at once, and reports them in the order asked."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from queue import SimpleQueue
from threading import Semaphore
from typing import Self

from klondike_qt.command.answers import Answer, NoAnswerError
from klondike_qt.command.items import Item, Remark, failure
from klondike_qt.command.report import Report
from klondike_qt.engine import Link
from klondike_qt.solver.exact.solving import Cancel

# Windows delivers Ctrl+C only between waits, so the main thread never waits for longer.
_PATIENCE = 0.05
# Enough that the other jobs carry on behind a hard deal, without queueing a million.
_AHEAD = 1000
_Job = Future[Answer | None]
JobMaker = Callable[[Link], Callable[[], Answer | None]]


class Batch:
    """A context in which the main thread only asks, so it can read input while answers appear."""

    def __init__(self, jobs: int, report: Report, cancel: Cancel) -> None:
        self._report = report
        self._cancel = cancel
        self._solvers = ThreadPoolExecutor(jobs)
        self._writers = ThreadPoolExecutor(1)
        self._places = Semaphore(_AHEAD)
        self._pending: SimpleQueue[tuple[Item, _Job] | Remark | None] = SimpleQueue()
        self._stopped = False
        self._writing = self._writers.submit(self._write)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stopped = True
        self._cancel.cancel()
        self._pending.put(None)
        self._solvers.shutdown(wait=False, cancel_futures=True)
        self._writers.shutdown(wait=False)
        wait([self._writing], _PATIENCE)

    def ask(self, item: Item, link: Link, job_for: JobMaker) -> None:
        """A job gives None if it only adds to a sum."""
        self._wait_for_place()
        try:
            self._pending.put((item, self._solvers.submit(job_for(link))))
        except Exception as error:
            self._pending.put(failure(item.name, error))

    def remark(self, remark: Remark) -> None:
        self._wait_for_place()
        self._pending.put(remark)

    def finish(self) -> None:
        self._pending.put(None)
        while not wait([self._writing], _PATIENCE).done:
            pass
        self._writing.result()

    def _wait_for_place(self) -> None:
        while not self._writing.done():
            if self._places.acquire(timeout=_PATIENCE):
                return
        self._writing.result()  # Raises whatever ended the writing.

    def _write(self) -> None:
        for entry in iter(self._pending.get, None):
            if not isinstance(entry, Remark):
                entry[1].exception()  # Waits for the job.
            if self._stopped:
                return
            if isinstance(entry, Remark):
                self._report.remark(entry)
            else:
                self._write_answer(*entry)
            self._places.release()

    def _write_answer(self, item: Item, job: _Job) -> None:
        try:
            answer = job.result()
        except NoAnswerError as error:
            self._report.remark(Remark(item.name, str(error)))
        except Exception as error:
            self._report.remark(failure(item.name, error))
        else:
            self._report.answer(answer, item.is_range)
