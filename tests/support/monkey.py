"""Wild input on the real widgets, with no wait for any animation."""

import random

from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QPushButton

from klondike_qt.engine import read_link
from klondike_qt.engine.cards import DECK, Pile
from klondike_qt.engine.moves import DRAW
from klondike_qt.game.settings import CHOICES
from klondike_qt.storage.store import SqliteStore
from klondike_qt.ui.panel.panel import Panel
from support.cases import rows
from support.games import play_to
from support.player import LEFT, PLAIN, RIGHT
from support.tutored import ACE_ON_WASTE, with_tutor

COMMON = "D D D U Ctrl+Y Return Return Space Left Right Up Down Tab Esc 1 2 3 4 5 6 7 A Shift+A H"
COMMON += " Shift+Return"
RARE = (
    "N Ctrl+R Ctrl+B Ctrl+G Ctrl+1 Ctrl+3 Shift+H F F P K W B S Shift+F Ctrl+C Ctrl+Shift+C Ctrl+V"
)
DIALOGS = "Ctrl+O Ctrl+I Ctrl+D Ctrl+, F1 R T"
IN_TRAIN = "D D U Return Space Left Right Up 1 4 7 PgUp PgDown"
LEAVE_TRAIN = ("Close", "&Play with the tutor")
SWITCHES = ["four_colour", "large_print", "left_handed", "auto_home", "show_chance", "show_verdict"]


class Monkey:
    def __init__(self, player, seed):
        self.player, self.random = player, random.Random(seed)
        self.held = False
        self.time = 0.0
        self.wins = 0
        player.table.animator.now = lambda: self.time
        self.tricks = {
            self.click: 20,
            self.press: 8,
            self.move: 10,
            self.release: 8,
            self.legal_drag: 12,
            self.common_key: 30,
            self.rare_key: 6,
            self.resize: 1.5,
            self.setting: 1,
            self.other_round: 0.6,
            self.dialog: 0.4,
            self.skip_ahead: 0.4,
            self.tutor: 0.4,
            self.train: 0.12,
        }

    def run(self, events):
        for count in range(1, events + 1):
            [trick] = self.random.choices(list(self.tricks), list(self.tricks.values()))
            was_won = self.player.game.position.is_won
            trick()
            self.wins += self.player.game.position.is_won and not was_won
            self.time += self.random.choice([0, 0.01, 0.03, 0.1])
            self.player.game.clock.now += 0.1
            self.player.game.clock.calendar += 0.1
            self.player.table.animator.advance()
            if self.random.random() < 0.3:
                QApplication.processEvents()
            if self.random.random() < 0.3:
                self.wait_for_tutor()
            if count % 100 == 0:
                self.check()

    def check(self):
        player = self.player
        self.release()
        self.wait_for_tutor()
        player.controller.coach.stop()
        self.time += 60
        player.table.animator.advance()
        player.table.sharpen()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        player.settle()
        position = player.game.position
        assert sorted(card for pile in Pile for card in position.cards(pile)) == list(DECK)
        assert player.game.round.link().position() == position
        assert player.warning is None
        asked = "Play it anyway" in player.buttons
        assert asked == (player.controller.tutor.held is not None)
        assert player.window.findChildren(Panel) == [*filter(None, [player.panel])]
        assert player.window.notice is None

    def wait_for_tutor(self):
        """A dialog's key may have been waiting too."""
        if self.player.controller.tutor.judging:
            self.player.wait_for_tutor()
            self.close_popups()

    def check_saved(self, directory):
        round_ = self.player.game.store.load().round
        self.player.app.close()
        saved = SqliteStore(directory).load()
        again = saved.round
        assert (again.link(), again.steps) == (round_.link(), round_.steps)

    def somewhere(self):
        player, chance = self.player, self.random.random()
        if chance < 0.8:
            return player.point(self.random.choice(DECK if chance < 0.5 else list(Pile)))
        area = player.window.view.rect()
        point = QPoint(self.random.randrange(area.width()), self.random.randrange(area.height()))
        return player.window.view.mapTo(player.window, point)

    def click(self):
        self.release()
        at, button = self.somewhere(), self.random.choice([LEFT] * 5 + [RIGHT])
        for _ in range(self.random.choice([1, 1, 2, 3])):
            QTest.mousePress(self.player.handle, button, PLAIN, at)
            QTest.mouseRelease(self.player.handle, button, PLAIN, at, 1)

    def press(self):
        self.release()
        self.held = True
        QTest.mousePress(self.player.handle, LEFT, PLAIN, self.somewhere())

    def move(self):
        QTest.mouseMove(self.player.handle, self.somewhere())

    def release(self):
        if self.held:
            self.held = False
            self.player.let_go(self.somewhere())

    def legal_drag(self):
        self.release()
        moves = [move for move in self.player.game.position.legal_moves() if move.card]
        if moves:
            self.player.drag(*self.random.choice(moves))

    def common_key(self):
        self.player.keys(self.random.choice(COMMON.split()))
        self.close_popups()

    def rare_key(self):
        self.player.keys(self.random.choice(RARE.split()))

    def resize(self):
        self.player.window.resize(self.random.randint(320, 1100), self.random.randint(320, 800))

    def setting(self):
        name = self.random.choice([*CHOICES, *SWITCHES])
        self.player.game.change(**{name: self.random.choice(CHOICES.get(name, [False, True]))})

    def other_round(self):
        commands = self.player.window.commands
        if self.random.random() < 0.6:
            self.random.choice([*commands.games.values()]).trigger()
            return
        self.wait_for_tutor()
        commands.rounds.trigger()
        for _ in range(3):
            if dialog := QApplication.activeModalWidget():
                self.random.choice(dialog.findChildren(QPushButton)).click()
        self.close_popups()
        with self.player.qtbot.waitActive(self.player.window):
            self.player.window.activateWindow()

    def dialog(self):
        self.wait_for_tutor()
        self.player.keys(self.random.choice(DIALOGS.split()))
        QApplication.processEvents()
        self.close_popups()

    def train(self):
        """Wild input in its windows, none of which may touch the round."""
        self.release()
        player, choice = self.player, self.random.choice
        player.window.commands.train.trigger()
        before = player.game.round, player.line
        for _ in range(40):
            if not (dialog := QApplication.activeModalWidget()):
                break
            table, chance = getattr(dialog, "table", None), self.random.random()
            if table and chance < 0.4:
                table.trial.play(choice(table.trial.position.legal_moves() or [DRAW]))
            elif table and chance < 0.55:
                x, y, *_ = table.scene.layout.slots[choice(list(Pile))]
                QTest.mouseClick(table.view.viewport(), LEFT, pos=QPoint(int(x) + 5, int(y) + 5))
            elif table and chance < 0.8:
                key = QKeySequence(choice(IN_TRAIN.split()))[0].key()
                QTest.keyClick(dialog.focusWidget() or dialog, key)
            else:
                buttons = [b for b in dialog.findChildren(QPushButton) if b.isVisible()]
                choice([b for b in buttons if b.text() not in LEAVE_TRAIN] or buttons).click()
            QApplication.processEvents()
        self.close_popups()
        assert (player.game.round, player.line) == before

    def close_popups(self):
        """Enter on a button in the bar may have opened one too."""
        while popup := QApplication.activePopupWidget():
            popup.close()
        if dialogs := [*filter(QDialog.isVisible, self.player.window.findChildren(QDialog))]:
            for dialog in reversed(dialogs):
                dialog.reject()
            with self.player.qtbot.waitActive(self.player.window):
                self.player.window.activateWindow()

    def tutor(self):
        """Half the time at a costly move, which random play is slow to find."""
        self.wait_for_tutor()
        if self.random.random() < 0.5 or ACE_ON_WASTE.start in self.starts():
            self.player.controller.play_with_tutor()
        else:
            self.player.game.change(auto_home=False)
            with_tutor(self.player.game, ACE_ON_WASTE)
            self.player.keys("D")

    def starts(self):
        """The tutor deals none of these."""
        game = self.player.game
        return [each.start for each in (game.round, *game.waiting())]

    def skip_ahead(self):
        """Random play seldom gets near a win or a dead end."""
        link = read_link(
            self.random.choice(rows(self.random.choice(["finish", "dead-ends"])))["link"]
        )
        self.player.game.new_deal()
        self.player.game.change(auto_home=False)
        if self.random.random() < 0.7:
            self.player.game.open(link)
        else:
            self.player.game.open(link._replace(moves=()))
            self.player.game.restart()
            play_to(self.player.game, link)
