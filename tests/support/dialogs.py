"""Using a dialog as a player does, and filling the history that dialogs show."""

from itertools import count

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QTabBar

from klondike_qt.engine import Link
from klondike_qt.engine.moves import DRAW
from klondike_qt.engine.rules import Rules
from klondike_qt.game.entries import Ending, Mark, Outcome
from klondike_qt.game.events import Notice
from klondike_qt.game.results import Result
from klondike_qt.game.skill import Account, Grade
from klondike_qt.solver.fair.version import COACH_VERSION
from support.stores import add_results

_ids = count(1)


def name_of(widget):
    text = widget.text() if isinstance(widget, QAbstractButton) else ""
    return widget.accessibleName() or text.replace("&", "")


def button(dialog, name):
    buttons = dialog.findChildren(QAbstractButton)
    (found,) = (b for b in buttons if b.isVisible() and name_of(b) == name)
    return found


def click(dialog, name):
    """A button or a tab."""
    for bar in dialog.findChildren(QTabBar):
        for tab in range(bar.count()):
            if bar.tabText(tab) == name:
                QTest.mouseClick(bar, Qt.MouseButton.LeftButton, pos=bar.tabRect(tab).center())
                return
    QTest.mouseClick(button(dialog, name), Qt.MouseButton.LeftButton)


def press(keys):
    for name in keys.split():
        key = QKeySequence(name)[0]
        QTest.keyClick(QApplication.focusWidget(), key.key(), key.keyboardModifiers())


def words(dialog):
    """Its labels, as a screen reader has them."""
    labels = (label for label in dialog.findChildren(QLabel) if label.isVisible())
    return "\n".join(label.accessibleName() or label.text() for label in labels)


def says(dialog, *lines):
    return set(lines) <= set(words(dialog).splitlines())


def record(
    game, letters, rules=Rules.CLASSIC_1, mark=Mark.CLEAN, score=500, on_its_day=False, **facts
):
    """Ends a round for each of W, L and A."""
    outcomes = {"W": Outcome.WON, "L": Outcome.LOST, "A": Outcome.ABANDONED}
    now, results = int(game.clock.wall()), []
    for deal, letter in enumerate(letters, 1):
        ending = Ending(outcomes[letter], 120, 65, score, mark)
        result = Result(next(_ids), Link.to_deal(deal, rules), ending, now, "D")
        results.append(result._replace(**facts))
    add_results(game.store, results, on_its_day)
    game.events.tell(Notice.STATISTICS)


def toggle_by_screen_reader(dialog, name):
    QAccessible.queryAccessibleInterface(button(dialog, name)).actionInterface().doAction("Toggle")


def grade(game, rates, rules=Rules.CLASSIC_1, charges=()):
    """Ends a round of 60 choices for each share of its stakes lost, a day apart."""
    for deal, rate in enumerate(rates, 2001):
        game.open(Link.to_deal(deal, rules))
        game.play(DRAW)
        round_id = game.round.id
        game.clock.calendar += 24 * 60 * 60
        game.end(round_id)
        found = Grade(Account(60, 1000.0, 1000.0 * rate), tuple(charges))
        game.store.keep_grade(game.store.papers(round_id), COACH_VERSION, found)
