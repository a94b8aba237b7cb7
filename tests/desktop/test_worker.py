import subprocess
import threading

import pytest

from klondike_qt.desktop.worker import Priority, Worker
from klondike_qt.engine import deal
from klondike_qt.solver import Verdict, solve
from support.stores import program


class Held:
    """Work that ignores its Cancel, and answers with the number of its run once it is let go."""

    def __init__(self):
        self.runs, self.let_go = [], threading.Event()

    def __call__(self, cancel):
        self.runs.append(cancel)
        self.let_go.wait()
        return len(self.runs)


@pytest.fixture
def held(qapp):
    yield (work := Held())
    Worker.cancel_all()
    work.let_go.set()


@pytest.fixture
def answers(qapp):
    class Answers(list):
        def __call__(self, future):
            assert threading.current_thread() is threading.main_thread()
            self.append(future.result())

    return Answers()


def test_the_most_urgent_goes_first_and_equals_keep_their_order(qtbot, held, answers):
    Worker(Priority.COACH).run(held, answers)
    for name in ("IDLE", "SHOWN first", "FILES", "SHOWN second", "COACH"):
        Worker(Priority[name.split()[0]]).run(lambda _, name=name: name, answers)
    held.let_go.set()
    qtbot.waitUntil(lambda: len(answers) == 6)
    assert answers == [1, "COACH", "SHOWN first", "SHOWN second", "FILES", "IDLE"]


@pytest.mark.parametrize("gives_way, runs", [(True, 2), (False, 1)])
def test_a_hint_never_waits_for_a_lesser_job(qtbot, held, answers, gives_way, runs):
    Worker(Priority.FILES).run(held, answers, gives_way=gives_way)
    qtbot.waitUntil(lambda: bool(held.runs))
    Worker(Priority.COACH).run(lambda _: "hint", answers)
    qtbot.waitUntil(lambda: answers == ["hint"])
    assert held.runs[0].is_set == gives_way
    held.let_go.set()
    qtbot.waitUntil(lambda: len(answers) == 2)
    assert answers == ["hint", runs]
    assert not held.runs[-1].is_set


def test_a_search_that_gave_way_answers_as_if_it_had_not(qtbot, answers):
    begun, go_on = threading.Event(), threading.Event()

    def search(cancel):
        begun.set()
        go_on.wait()
        return solve(deal(442, 1), cancel=cancel).verdict

    Worker(Priority.IDLE).run(search, answers)
    begun.wait()
    Worker(Priority.SHOWN).run(lambda _: go_on.set(), answers)
    qtbot.waitUntil(lambda: len(answers) == 2, timeout=200_000)
    assert answers[1] is not Verdict.UNKNOWN


def test_a_worker_cancels_only_its_own_jobs(qtbot, held, answers):
    mine, other, started = Worker(Priority.SHOWN), Worker(Priority.SHOWN), []
    mine.run(held, answers)
    other.run(lambda _: "other", answers)
    mine.run(started.append, answers)
    qtbot.waitUntil(lambda: bool(held.runs))
    mine.cancel()
    mine.run(lambda _: "later", answers)
    held.let_go.set()
    qtbot.waitUntil(lambda: "later" in answers)
    assert (answers, started, held.runs[0].is_set) == (["other", "later"], [], True)


def test_an_answer_on_its_way_is_cancelled_too(qtbot, answers):
    worker, sent = Worker(Priority.COACH), threading.Event()
    worker.run(lambda _: "stale", answers)
    Worker._queue._threads[Priority.COACH].put(sent.set)
    sent.wait()
    worker.cancel()
    worker.run(lambda _: "fresh", answers)
    qtbot.waitUntil(lambda: bool(answers))
    assert answers == ["fresh"]


def test_a_fault_reaches_the_interface_thread_and_holds_up_nothing(qtbot, answers):
    worker = Worker(Priority.SHOWN)
    with qtbot.captureExceptions() as faults:
        worker.run(lambda _: 1 / 0, answers)
        worker.run(lambda _: "next", answers)
        qtbot.waitUntil(lambda: answers == ["next"])
    assert [kind for kind, *_ in faults] == [ZeroDivisionError]


def test_start_up_loads_nothing_and_quitting_waits_for_nothing():
    code = """
import sys, threading
from PySide6.QtCore import QCoreApplication
from klondike_qt.desktop.worker import Priority, Worker
app, worker, begun = QCoreApplication(), Worker(Priority.FILES), threading.Event()
worker.cancel()
print([name for name in sys.modules if "solver" in name or "concurrent" in name])
worker.run(lambda _: (begun.set(), threading.Event().wait()), print, gives_way=False)
begun.wait()
Worker.cancel_all()
"""
    with program(code, stderr=subprocess.STDOUT) as process:
        assert (process.stdout.read(), process.wait()) == ("[]\n", 0)
