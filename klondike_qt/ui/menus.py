"""The menus that list the commands."""

from collections.abc import Iterable

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from klondike_qt.ui.actions import Actions

ROOM_FOR_KEYS = 480  # On a narrower screen, a command's keys would cut its name short.


class Menus(QObject):
    def __init__(self, commands: Actions, window: QWidget) -> None:
        super().__init__(window)
        self._commands, self._window = commands, window
        menu, c = self._menu, commands
        self._kinds = menu(self.tr("New deals &are", "Opens a list: Any, Easy…"), c.kinds.values())
        games = menu(self.tr("Choose a &game"), c.games.values(), [self._kinds.menuAction()])
        peeks = menu(
            self.tr("&Peek", "Opens a list: ways to use the hidden cards"),
            [c.peek, c.peek_and_play],
            [c.rewind, c.show_how],
        )
        self.top = [
            menu(
                self.tr("&Game"),
                [c.new_deal, c.restart, c.bring_back],
                [games.menuAction(), c.daily, c.open_deal, c.paste],
                [c.previous, c.rounds],
                [c.pause, c.statistics, c.settings, c.full_screen],
                [c.quit],
            ),
            menu(
                self.tr("&Move", "A menu, and a noun"),
                [c.undo, c.redo],
                [c.draw, c.safe_cards, c.finish],
                [c.strip],
            ),
            menu(
                self.tr("&Coach"),
                [c.hint, c.auto_move, c.can_win, c.review, c.train],
                [peeks.menuAction()],
            ),
            menu(
                self.tr("&Share"),
                [c.copy_deal, c.copy_position, c.copy_table],
                [c.copy_challenge, c.copy_daily],
            ),
            menu(self.tr("&Help"), [c.help, c.about]),
        ]

    def all_in_one(self) -> QMenu:
        """For when there is no menu bar."""
        for action in self._window.actions():
            action.setShortcutVisibleInContextMenu(self._room() >= ROOM_FOR_KEYS)
        return self._passing(self._menu("", [menu.menuAction() for menu in self.top]))

    def of_games(self) -> QMenu:
        """The game chooser, as the bar opens it."""
        commands = self._commands
        return self._passing(
            self._menu("", commands.games.values(), [self._kinds.menuAction()], [commands.rounds])
        )

    def _room(self) -> int:
        return self._window.screen().availableSize().width()

    def _passing(self, menu: QMenu) -> QMenu:
        menu.aboutToHide.connect(menu.deleteLater)
        return menu

    def _menu(self, title: str, *sections: Iterable[QAction]) -> QMenu:
        menu = QMenu(title, self._window)
        for section in sections:
            if not menu.isEmpty():
                menu.addSeparator()
            menu.addActions(list(section))
        return menu
