"""A player at a real window. Input goes to the window itself, as the system's would."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from klondike_qt.app import Klondike
from klondike_qt.engine import Card, read_link
from klondike_qt.engine.cards import Pile
from support.games import HandClock, case, line, play_to

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN = Qt.KeyboardModifier.NoModifier


class Player:
    def __init__(self, qtbot, directory, text, size, **settings):
        self.qtbot = qtbot
        self.app = Klondike(directory, HandClock())
        self.app.game.change(**settings)
        if text:
            play_to(self.app.game, read_link(str(text)))
        if size:
            self.app.window.resize(*size)
        self.follow_window()

    def follow_window(self):
        """A change of language brings a new one."""
        self.game, self.window = self.app.game, self.app.window
        self.controller, self.table = self.app.controller, self.window.view.table
        with self.qtbot.waitActive(self.window):
            self.window.show()
            self.window.activateWindow()
        self.handle = self.window.windowHandle()

    # Looking

    @property
    def line(self):
        return line(self.game)

    @property
    def status(self):
        return self.window.panels.message

    @property
    def figures(self):
        """What the bar shows, by name. The mark is under "mark"."""
        labels = filter(QWidget.isVisible, self.window.bar.figures.values())
        figures = (label.figure for label in labels)
        return {name or "mark": value for name, value, _ in figures if value}

    @property
    def panel(self):
        return self.window.panels.shown

    @property
    def buttons(self):
        """The panel's, by label."""
        buttons = self.panel.buttons if self.panel else []
        return {button.text() or button.accessibleName(): button for button in buttons}

    @property
    def prompt(self):
        """What the round calls for, such as the result of a win."""
        return self.window.panels.prompt

    @property
    def warning(self):
        """The one on show."""
        return self.panel.content.text if self.window.panels.warnings else None

    @property
    def focus(self):
        return QApplication.focusWidget().accessibleName()

    def point(self, target):
        """In the window: a card's visible strip, a pile's top, or the felt for None."""
        layout, position = self.table.layout, self.game.position
        if target is None:
            x, y = 1, layout.height - 2
        else:
            if isinstance(target, Pile):
                x, y, *_ = layout.run_box(position, target)
            else:
                x, y, *_ = self.table.places[Card.parse(str(target))]
            x, y = x + layout.card_width * 0.15, y + layout.card_height * 0.1
        return self.window.view.viewport().mapTo(self.window, QPoint(round(x), round(y)))

    def settle(self):
        """Waits for the cards to land, and checks that each is where the position says."""
        self.qtbot.waitUntil(lambda: self.table.is_settled, timeout=30_000)
        places = self.table.layout.places(self.game.position)
        assert len(places) == 52
        for card, place in places.items():
            item = self.table.cards[card]
            assert abs(item.x() - place.x) <= 0.5 and abs(item.y() - place.y) <= 0.5, card
            assert (item.turn, item.lift, item.zValue()) == (place.face_up, 0, place.level), card
        celebration = self.controller.presenter.celebration
        if not self.game.paused and not (celebration and celebration.is_running):
            for pile in Pile:
                assert all(
                    self.table.cards[c].isVisible() for c in self.game.position.movable(pile)
                )

    def wait_for_coach(self):
        if self.controller.coach.thinking:
            self.qtbot.waitUntil(lambda: not self.controller.coach.thinking, timeout=60_000)

    def wait_for_tutor(self):
        if self.controller.tutor.judging:
            self.qtbot.waitUntil(lambda: not self.controller.tutor.judging, timeout=60_000)

    # Doing

    def click(self, target, button=LEFT):
        QTest.mouseClick(self.handle, button, PLAIN, self.point(target))

    def multi_click(self, target, times=2):
        point = self.point(target)
        for turn in range(times):
            QTest.mousePress(self.handle, LEFT, PLAIN, point)
            QTest.mouseRelease(self.handle, LEFT, PLAIN, point, 1 if turn < times - 1 else -1)

    def grab(self, target, to):
        """Presses on a card and carries it to a point, without letting go."""
        start = self.point(target)
        QTest.mousePress(self.handle, LEFT, PLAIN, start)
        QTest.mouseMove(self.handle, start + QPoint(0, 30))
        QTest.mouseMove(self.handle, to)

    def let_go(self, at):
        QTest.mouseRelease(self.handle, LEFT, PLAIN, at)

    def drag(self, card, target, miss=(0, 0)):
        to = self.point(target) + QPoint(*miss)
        self.grab(card, to)
        self.let_go(to)

    def keys(self, keys):
        for name in keys.split():
            combination = QKeySequence(name)[0]
            window = QApplication.focusWindow() or self.handle
            QTest.keyClick(window, combination.key(), combination.keyboardModifiers())

    def push(self, label):
        self.press(self.buttons[label])

    def press(self, button):
        centre = button.mapTo(self.window, button.rect().center())
        QTest.mouseClick(self.handle, LEFT, PLAIN, centre)

    def wait_for_result(self):
        self.qtbot.waitUntil(lambda: bool(self.prompt and self.prompt.figures), timeout=30_000)
        return {name: value for row in self.prompt.figures for name, value, _ in row}

    def leave(self):
        self.app.close()
        self.window.deleteLater()


def last_move_of_a_win(sit, challenge=None, **settings):
    link = case("wins")
    player = sit(link._replace(moves=link.moves[:-1], challenge=challenge), **settings)
    player.game.clock.run(player.game, 125)
    return player, link
