"""Takes one window through each of its states and dialogs."""

from contextlib import contextmanager
from unittest.mock import patch

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QTabBar,
)

from klondike_qt.analysis.habits import Habit
from klondike_qt.app import Klondike
from klondike_qt.engine import read_link
from klondike_qt.engine.verdicts import Verdict
from klondike_qt.game.events import Notice, Solved
from klondike_qt.game.skill import Charge
from klondike_qt.train.lessons import LESSONS
from klondike_qt.train.solving import Stage
from klondike_qt.ui.controller import DIALOGS
from klondike_qt.ui.translation import in_use, install_translations
from support.dialogs import grade, record
from support.games import HandClock, auto_move, case, play_to
from support.puzzles import KING, charge, end_with
from support.reviews import Reviewer
from support.tutored import TWO_KINGS, WRONG_KING, with_tutor

DEAD_END = "klondike://deal/55?draw=3&moves=D.2H5.D.D.D.D.JD7.D.5C6"


@contextmanager
def speaking(language):
    install_translations(language)
    try:
        yield
    finally:
        install_translations("en")


def tour(size):
    """Yields each stop's name, and the window or dialog on show there."""
    app, reviewer = Klondike(None, HandClock()), Reviewer()
    reviewer.faults, reviewer.luck, reviewer.lost_at = {2: 30, 4: 12}, {5: 20}, 2
    reviewer.habits = {2: Habit.WRONG_COLUMN}
    app.game.change(speed="off", show_score=True, language=in_use())
    app.window.setGeometry(0, 0, *size)
    app.window.show()
    try:
        with reviewer.standing_in():
            for stops in (_states, _dialogs):
                for name in stops(app):
                    _settle()
                    yield name, QApplication.activeModalWidget() or app.window
    finally:
        while dialog := QApplication.activeModalWidget():
            dialog.reject()
        app.close()
        app.window.deleteLater()
        _settle()


def _states(app):
    game, window = app.game, app.window
    yield "first start"
    game.open(read_link("klondike://deal/617/vegas?draw=3&beat=120&time=185"))
    yield "challenge"
    game.open(read_link("klondike://deal/2/three-pass?draw=3"))
    game.events.tell(Notice.NEVER_WINNABLE)
    yield "never winnable"
    play_to(game, read_link(DEAD_END))
    game.events.tell(Solved(Verdict.UNWINNABLE))
    yield "verdict"
    window.commands.strip.trigger()
    yield "stock strip"
    window.commands.strip.trigger()
    game.admit_dead_end()
    yield "dead end"
    game.set_paused(True)
    yield "paused"
    game.set_paused(False)
    game.restart()
    yield "restarted"
    game.bring_back()
    game.new_deal()
    yield "replaced"
    game.bring_back()
    with_tutor(game, TWO_KINGS)
    app.controller.tutor.play(WRONG_KING)
    while not app.controller.tutor.held:
        QTest.qWait(5)
    yield "held by the tutor"
    window.bar.mark_clicked.emit()
    yield "tutor's mark"
    game.open(case("finish", finish="yes"))
    yield "practice, finish"
    link = case("wins")
    with patch.object(game.events, "tell"):  # Showing each move would take most of the tour's time.
        play_to(game, link._replace(moves=link.moves[:-1]))
    game.clock.run(game, 60)
    game.play(link.moves[-1])
    while not (window.panels.prompt and window.panels.prompt.figures):
        QTest.qWait(5)
    yield "won"
    link = case("wins", 3)
    play_to(game, link._replace(moves=link.moves[:9]))
    auto_move(game, link.moves[9])
    yield "auto move"
    window.bar.mark_clicked.emit()
    yield "mark"
    app.controller.coach.show_how()
    while not app.controller.coach.showing:
        QTest.qWait(5)
    yield "show me how"
    back, on = window.panels.shown.choices[-2:]
    assert back.y() == on.y()
    app.controller.coach.stop()
    window.commands.previous.trigger()


def _dialogs(app):
    record(app.game, "WLAW" * 5, app.game.round.rules)
    on_table = app.game.round
    grade(app.game, [0.03, 0.02], on_table.rules, [Charge("wrong-column", 12, 50)])
    app.game.resume(on_table.id)
    for name in DIALOGS:
        getattr(app.window.commands, name).trigger()
        dialog = QApplication.activeModalWidget()
        while name == "review" and not dialog.story.review.done:
            QTest.qWait(5)
        yield name
        if name == "statistics":
            dialog._reset.click()
            yield "reset"
            QApplication.activeModalWidget().reject()
            dialog.findChild(QTabBar).setCurrentIndex(1)
            yield "history"
            dialog.findChild(QTabBar).setCurrentIndex(2)
            yield "details"
        elif name == "review":
            dialog.guide.turn(1)
            yield "costly move"
            dialog.guide.turn(-1)
            dialog.guide.start(finding=True)
            yield "find the move"
        elif name == "help":
            for page in range(1, dialog.topics.count()):
                dialog.topics.setCurrentIndex(page)
                yield f"help {page + 1}"
        dialog.reject()
    yield from _train(app)


def _train(app):
    end_with(app.game, KING.link, charge(KING))
    app.window.commands.train.trigger()
    home = QApplication.activeModalWidget()
    yield "train"
    home._teach(LESSONS[0])
    yield "lesson"
    QApplication.activeModalWidget().reject()
    del home._sitting[1:]
    home._begin_sitting()
    sitting = QApplication.activeModalWidget()
    yield "puzzle"
    for name, line in (("wrong answer", KING.wrong), ("right answer", KING.right)):
        sitting.table.trial.play(*line)
        while sitting.solving.stage is Stage.ASKED:
            QTest.qWait(5)
        yield name
        sitting.notes.take_offer(0)
    yield "last puzzle"


def _settle():
    for _ in range(3):  # One thing leads to another: the cards land, and the panel is laid out.
        QApplication.processEvents()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
