"""Every command, with its name, icon and keys."""

import re

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QWidget

from klondike_qt.engine.rules import DRAW_MODES, Rules
from klondike_qt.game.model import Game
from klondike_qt.game.rounds import Kind
from klondike_qt.game.settings import CHOICES
from klondike_qt.ui.art.icons import icon
from klondike_qt.ui.wording import names


class Command(QAction):
    def setText(self, text: str) -> None:
        """Qt would leave a Japanese mnemonic, "(&N)", on a button, and Qt 6.8 the "…" too."""
        super().setText(text)
        self.setIconText(re.sub(r" *\(&.\)|&|…$", "", text))


class Actions(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        add = self._add
        self.new_deal = add(self.tr("&New deal"), "new", "N", "Ctrl+N", "F2")
        self.kinds = {kind: add(names.deal_kind(kind)) for kind in CHOICES["deal_kind"]}
        self.daily = add(self.tr("&Daily deal…"), "calendar", "Ctrl+D")
        self.open_deal = add(self.tr("&Open deal…"), "open", "Ctrl+O")
        self.paste = add(self.tr("Open the deal on the &clipboard"), "", "Ctrl+V")
        self.restart = add(self.tr("&Restart"), "restart", "Ctrl+R")
        self.bring_back = add("", "back", "Ctrl+B")
        self.previous = add("", "back", "Ctrl+G")
        self.rounds = add(self.tr("Ro&unds…"))
        self.choose_game = add(self.tr("Choose a game"))
        self.games = {rules: add(names.game(rules)) for rules in Rules}
        self.modes = {n: add(names.draw_mode(n), "", f"Ctrl+{n}") for n in DRAW_MODES}
        self.pause = add(self.tr("&Pause"), "pause", "P")
        self.statistics = add(self.tr("&Statistics…"), "statistics", "Ctrl+I")
        self.quit = add(self.tr("&Quit"), "", "Ctrl+Q")
        self.undo = add(self.tr("&Undo"), "undo", "Ctrl+Z", "U")
        self.redo = add(self.tr("&Redo"), "redo", "Ctrl+Shift+Z", "Ctrl+Y")
        self.draw = add(self.tr("&Draw", "Turn cards from the stock"), "", "D")
        self.safe_cards = add(self.tr("&Send safe cards home"), "", "Shift+F")
        self.finish = add(self.tr("&Finish", "Play every card home"), "finish", "F")
        self.strip = add(self.tr("Stoc&k strip", "A row of the stock’s cards"), "", "K")
        self.hint = add(self.tr("&Hint"), "hint", "H")
        self.auto_move = add(self.tr("&Auto move"), "auto", "A")
        self.peek = add(self.tr("Show a &winning move"), "", "Shift+H")
        self.peek_and_play = add(self.tr("&Play a winning move"), "", "Shift+A")
        self.can_win = add(self.tr("Can I still &win?"), "verdict", "W")
        self.rewind = add(self.tr("&Back to the last winnable move"), "rewind", "B")
        self.show_how = add(self.tr("&Show me how"), "show", "S")
        self.review = add(self.tr("&Review…"), "review", "R")
        self.train = add(self.tr("&Train…", "A verb: practise"), "train", "T")
        self.play_anyway = add(self.tr("Play it anyway"), "", "Shift+Return", "Shift+Enter")
        self.dismiss_tutor = add(self.tr("Turn the tutor off"))
        self.escape = add("", "", "Esc")
        self.copy_deal = add(self.tr("Copy link to this &deal"), "link", "Ctrl+C")
        self.copy_position = add(self.tr("Copy link to this &position"), "", "Ctrl+Shift+C")
        self.copy_table = add(self.tr("Copy &table as text"))
        self.copy_daily = add(self.tr("Copy daily &result"))
        self.copy_challenge = add(self.tr("Copy &challenge"))
        self.full_screen = add(self.tr("&Full screen"), "", "F11")
        self.settings = add(self.tr("Se&ttings…"), "settings", "Ctrl+,")
        self.help = add(self.tr("&How to play"), "help", "F1")
        self.about = add(self.tr("&About Klondike"))
        self.menu = add(self.tr("Menu"), "menu", "F10")

        for action in (self.draw, self.undo, self.redo, self.auto_move, self.peek_and_play):
            action.setAutoRepeat(True)
        for choices in (self.kinds, self.games):
            group = QActionGroup(self)
            for action in choices.values():
                action.setCheckable(True)
                action.setIconVisibleInMenu(False)
                group.addAction(action)
        self.full_screen.setCheckable(True)
        self.strip.setCheckable(True)
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)
        self.about.setMenuRole(QAction.MenuRole.AboutRole)
        self.settings.setMenuRole(QAction.MenuRole.PreferencesRole)

    def follow(self, game: Game) -> None:
        """Enables, checks and names the actions to suit the game."""
        round_, awake, won = game.round, not game.paused, game.position.is_won
        peeks = (self.peek, self.peek_and_play, self.can_win, self.rewind, self.show_how)
        for action in (self.draw, self.safe_cards, self.hint, self.auto_move, *peeks):
            action.setEnabled(awake and not won)
        self.review.setEnabled(awake and any(each.steps for each in round_.record.attempts))
        self.undo.setEnabled(awake and round_.cursor > 0)
        self.redo.setEnabled(awake and round_.cursor < len(round_.steps))
        self.finish.setEnabled(awake and game.finish_moves is not None)
        self.copy_table.setEnabled(awake)
        has_result = round_.ending is not None and round_.kind is Kind.DEAL
        self.copy_challenge.setEnabled(has_result)
        self.copy_daily.setEnabled(has_result and round_.daily is not None)
        self.games[round_.rules].setChecked(True)
        self.kinds[game.settings.deal_kind].setChecked(True)
        self.strip.setChecked(game.settings.show_strip)
        self.pause.setText(self.tr("&Pause") if awake else self.tr("Resume &play"))

        old = game.replaced
        self.bring_back.setEnabled(old is not None)
        if old and old.start == round_.start:
            self.bring_back.setText(self.tr("&Bring back my moves"))
        elif old and old.kind is Kind.DEAL:
            self.bring_back.setText(self.tr("&Bring back deal {0}").format(old.start.deal))
        else:
            self.bring_back.setText(self.tr("&Bring back the replaced round"))

        previous = game.previous
        self.previous.setEnabled(previous is not None)
        if previous is None or (round_.kind is not Kind.DEAL and previous.kind is Kind.DEAL):
            self.previous.setText(self.tr("Back to &my round"))
        elif previous.kind is not Kind.DEAL:
            self.previous.setText(self.tr("Back to &my practice"))
        else:
            self.previous.setText(self.tr("Bac&k to deal {0}").format(previous.start.deal))

    def _add(self, text: str, icon_name: str = "", *keys: str) -> QAction:
        action = Command(self)
        action.setText(text)
        action.setAutoRepeat(False)
        if icon_name:
            action.setIcon(icon(icon_name))
            action.setData(icon_name)  # For the bar, which draws it in its own colours.
        if keys:
            action.setShortcuts([QKeySequence(key) for key in keys])
            key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            action.setToolTip(f"{action.iconText()} ({key})")
        self._window.addAction(action)  # So that its keys work while the menu bar is hidden.
        return action
