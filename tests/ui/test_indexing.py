"""The indexer in the real window: it works in the player's pauses, and at no other time."""

from threading import Event

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from klondike_qt.game.grading import Grader
from klondike_qt.game.standing import Standing
from klondike_qt.ui import indexing
from support.dialogs import words
from support.games import play
from support.stores import ONE


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(indexing, "FIRST_MS", 10)
    monkeypatch.setattr(indexing, "QUIET_MS", 10)


@pytest.fixture
def held(monkeypatch):
    """The `Cancel` of each review that is begun. None ends until `go_on` is set."""

    class Held(list):
        go_on = Event()

    cancels, grade = Held(), Grader.grade

    def slowly(self, choices, cancel):
        cancels.append(cancel)
        while not cancels.go_on.wait(0.005):
            cancel.check()
        return grade(self, choices, cancel)

    monkeypatch.setattr(Grader, "grade", slowly)
    return cancels


def abandon(player):
    play(player.game, "D")
    player.game.new_deal()


def test_an_ended_round_is_reviewed_and_statistics_follows(sit, qtbot, held):
    player = sit(speed="off")
    qtbot.waitUntil(lambda: not player.app.indexing.busy)
    abandon(player)
    player.window.commands.statistics.trigger()
    dialog = QApplication.activeModalWidget()
    assert "Reviewing 1 more round" in words(dialog)
    held.go_on.set()
    qtbot.waitUntil(lambda: "2 of the 50" in words(dialog))
    assert "Reviewing" not in words(dialog)
    qtbot.waitUntil(lambda: not player.app.indexing.busy)
    dialog.reject()


def test_it_stops_before_an_input_is_acted_on_and_goes_on_later(sit, qtbot, held):
    abandon(player := sit(speed="off"))
    qtbot.waitUntil(lambda: bool(held) and not held[-1].is_set)
    begun, stopped, save = len(held), [], player.game.store.save
    player.game.store.save = lambda *rounds: stopped.append(held[-1].is_set) or save(*rounds)
    QTest.keyClick(player.handle, Qt.Key.Key_D)
    assert player.line == "D" and stopped[0]
    qtbot.waitUntil(lambda: len(held) > begun)


def test_it_waits_while_cards_move(sit, qtbot, held):
    player = sit()
    player.table.animator.now = lambda: 0.0
    abandon(player)
    for _ in range(3):
        qtbot.waitSignal(player.app.indexing._timer.timeout).wait()
    assert not held


def test_it_waits_for_a_merge(sit, qtbot, held, monkeypatch):
    player = sit(speed="off")
    monkeypatch.setattr(type(player.app.merger), "busy", True)
    abandon(player)
    for _ in range(3):
        qtbot.waitSignal(player.app.indexing._timer.timeout).wait()
    assert not held


def test_quitting_stops_it_and_the_next_start_carries_on(sit, qtbot, held):
    abandon(first := sit(stored=True, speed="off"))
    qtbot.waitUntil(lambda: bool(held))
    first.app.close()
    assert held[-1].is_set and not first.app.indexing.busy
    held.go_on.set()
    store = sit("", stored=True, speed="off").game.store
    qtbot.waitUntil(lambda: len(Standing.of(store, ONE).graded) == 1)


def test_with_no_coach_statistics_says_so(sit, qtbot, damaged_weights):
    abandon(player := sit(speed="off"))
    qtbot.waitUntil(lambda: not player.app.indexing.busy)
    player.window.commands.statistics.trigger()
    dialog = QApplication.activeModalWidget()
    assert "missing or damaged" in words(dialog)
    dialog.reject()
