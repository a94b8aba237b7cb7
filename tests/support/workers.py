"""Background work on the test's own thread."""

from concurrent.futures import Future

from klondike_qt.solver import Cancel


class SlowWorker:
    """Does the real work, but only when the test says."""

    def __init__(self):
        self.waiting = []

    def run(self, work, done):
        self.waiting.append((work, done))

    def cancel(self):
        self.waiting.clear()

    def answer(self):
        while self.waiting:
            (work, done), answer = self.waiting.pop(0), Future()
            try:
                answer.set_result(work(Cancel()))
            except Exception as error:
                answer.set_exception(error)
            done(answer)
