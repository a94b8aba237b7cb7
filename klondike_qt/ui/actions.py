"""Every command, with its name, icon and keys, and the menus that list them."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from klondike_qt.game.model import Game
from klondike_qt.game.settings import CHOICES
from klondike_qt.ui.art.icons import icon
from klondike_qt.ui.wording import names


class Actions(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        add = self._add
        self.new_deal = add(self.tr("&New deal"), "new", "N", "Ctrl+N")
        self.kinds = {kind: add(names.deal_kind(kind)) for kind in CHOICES["deal_kind"]}
        self.daily = add(self.tr("&Daily deal…"), "calendar", "Ctrl+D")
        self.open_deal = add(self.tr("&Open deal…"), "open", "Ctrl+O")
        self.paste = add(self.tr("Open the deal on the &clipboard"), "", "Ctrl+V")
        self.restart = add(self.tr("&Restart"), "restart", "Ctrl+R")
        self.bring_back = add("", "back", "Ctrl+B")
        self.swap_practice = add("", "back", "Ctrl+G")
        self.modes = {n: add(names.draw_mode(n), f"draw{n}", f"Ctrl+{n}") for n in (1, 3)}
        self.pause = add(self.tr("&Pause"), "pause", "P")
        self.statistics = add(self.tr("&Statistics…"), "statistics", "Ctrl+I")
        self.quit = add(self.tr("&Quit"), "", "Ctrl+Q")
        self.undo = add(self.tr("&Undo"), "undo", "Ctrl+Z", "U")
        self.redo = add(self.tr("&Redo"), "redo", "Ctrl+Shift+Z", "Ctrl+Y")
        self.draw = add(self.tr("&Draw"), "", "D")
        self.safe_cards = add(self.tr("&Send safe cards home"), "", "Shift+F")
        self.finish = add(self.tr("&Finish"), "finish", "F")
        self.hint = add(self.tr("&Hint"), "hint", "H")
        self.auto_move = add(self.tr("&Auto move"), "auto", "A")
        self.judge = add(self.tr("Can I still &win?"), "verdict", "W")
        self.rewind = add(self.tr("&Back to the last winnable move"), "rewind", "B")
        self.show_how = add(self.tr("&Show me how"), "show", "S")
        self.copy_deal = add(self.tr("Copy link to this &deal"), "link", "Ctrl+C")
        self.copy_position = add(self.tr("Copy link to this &position"), "", "Ctrl+Shift+C")
        self.copy_challenge = add(self.tr("Copy &challenge link"))
        self.copy_message = add(self.tr("Copy challenge &message"))
        self.clicks = {
            "plays": add(self.tr("A click &plays the card")),
            "selects": add(self.tr("A click se&lects the card")),
        }
        self.full_screen = add(self.tr("&Full screen"), "", "F11")
        self.settings = add(self.tr("&Settings…"), "settings", "Ctrl+,")
        self.help = add(self.tr("&How to play"), "help", "F1")
        self.about = add(self.tr("&About Klondike"))
        self.menu = add(self.tr("Menu"), "menu", "F10")

        for action in (self.draw, self.undo, self.redo, self.auto_move):
            action.setAutoRepeat(True)
        for choices in (self.kinds, self.modes, self.clicks):
            group = QActionGroup(self)
            for action in choices.values():
                action.setCheckable(True)
                action.setIconVisibleInMenu(False)
                group.addAction(action)
        self.full_screen.setCheckable(True)
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)
        self.about.setMenuRole(QAction.MenuRole.AboutRole)
        self.settings.setMenuRole(QAction.MenuRole.PreferencesRole)

    def menus(self) -> list[QMenu]:
        kinds = self._menu(self.tr("New deals &are"), [*self.kinds.values()])
        return [
            self._menu(
                self.tr("&Game"),
                [self.new_deal, kinds.menuAction(), self.daily, self.open_deal, self.paste],
                [self.restart, self.bring_back, self.swap_practice],
                [*self.modes.values()],
                [self.pause, self.statistics],
                [self.quit],
            ),
            self._menu(
                self.tr("&Move"), [self.undo, self.redo], [self.draw, self.safe_cards, self.finish]
            ),
            self._menu(
                self.tr("&Coach"),
                [self.hint, self.auto_move],
                [self.judge, self.rewind, self.show_how],
            ),
            self._menu(
                self.tr("&Share"),
                [self.copy_deal, self.copy_position],
                [self.copy_challenge, self.copy_message],
            ),
            self._menu(
                self.tr("&View"), [*self.clicks.values()], [self.full_screen, self.settings]
            ),
            self._menu(self.tr("&Help"), [self.help, self.about]),
        ]

    def follow(self, game: Game) -> None:
        """Enables, checks and names the actions to suit the game."""
        round_, awake, won = game.round, not game.paused, game.position.is_won
        coach = (self.hint, self.auto_move, self.judge, self.rewind, self.show_how)
        for action in (self.draw, self.safe_cards, *coach):
            action.setEnabled(awake and not won)
        self.undo.setEnabled(awake and round_.cursor > 0)
        self.redo.setEnabled(awake and round_.cursor < len(round_.steps))
        self.finish.setEnabled(awake and game.finish_moves is not None)
        for action in (self.copy_challenge, self.copy_message):
            action.setEnabled(won and not game.practising)
        self.modes[round_.draw].setChecked(True)
        self.kinds[game.settings.deal_kind].setChecked(True)
        self.clicks[game.settings.click].setChecked(True)
        self.pause.setText(self.tr("&Pause") if awake else self.tr("Resume &play"))

        self.bring_back.setEnabled(game.shelved is not None)
        if game.shelved is None:
            self.bring_back.setText(self.tr("&Bring back the replaced round"))
        elif game.shelved.outcome is None:
            self.bring_back.setText(self.tr("&Bring back my moves"))
        else:
            self.bring_back.setText(self.tr("&Bring back deal {0}").format(game.shelved.deal))
        self.swap_practice.setVisible(game.practising or game.can_practise)
        self.swap_practice.setText(
            self.tr("Back to &my round") if game.practising else self.tr("Back to &my practice")
        )

    def _add(self, text: str, icon_name: str = "", *keys: str) -> QAction:
        action = QAction(text, self)
        action.setAutoRepeat(False)
        if icon_name:
            action.setIcon(icon(icon_name))
        if keys:
            action.setShortcuts([QKeySequence(key) for key in keys])
            key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            action.setToolTip(f"{action.iconText()} ({key})")
        self._window.addAction(action)  # So that its keys work while the menu bar is hidden.
        return action

    def _menu(self, title: str, *sections: list[QAction]) -> QMenu:
        menu = QMenu(title, self._window)
        for section in sections:
            if not menu.isEmpty():
                menu.addSeparator()
            menu.addActions(section)
        return menu
