"""Whatever may hold a Qt object is freed on the interface thread."""

import gc
import threading
import weakref

import pytest

from klondike_qt.app import Klondike
from klondike_qt.desktop import collector
from klondike_qt.desktop.worker import Priority, Worker


class Watched:
    def __init__(self, freed_on):
        weakref.finalize(self, lambda: freed_on.append(threading.current_thread()))

    def hear(self, answer):
        raise AssertionError("it was cancelled")


@pytest.fixture
def freed_on(qapp, monkeypatch):
    monkeypatch.setattr(collector, "LOOK_MS", 1)
    monkeypatch.setattr(collector, "ALL_EVERY", 1)
    gc.enable()
    klondike = Klondike(None)
    yield []
    klondike.close()
    klondike.deleteLater()
    gc.disable()


def litter(_):
    return [[] for _ in range(50_000)]


def test_a_job_that_makes_many_objects_collects_none(qtbot, freed_on):
    def work(cancel):
        garbage = Watched(freed_on)
        garbage.cycle = garbage
        del garbage
        return litter(cancel)

    answers = []
    Worker(Priority.SHOWN).run(work, answers.append)
    qtbot.waitUntil(lambda: bool(freed_on and answers))
    assert freed_on == [threading.main_thread()]


def test_a_cancelled_job_does_not_free_its_client(qtbot, freed_on):
    worker, begun, go_on, answers = Worker(Priority.SHOWN), threading.Event(), threading.Event(), []
    worker.run(lambda _: (begun.set(), go_on.wait()), Watched(freed_on).hear)
    begun.wait()
    worker.cancel()
    go_on.set()
    worker.run(litter, answers.append)
    qtbot.waitUntil(lambda: bool(freed_on and answers))
    assert freed_on == [threading.main_thread()]
