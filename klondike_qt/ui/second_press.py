"""Keeps a slip of the finger from costing a round its mark: S, W and A lie beside D."""

from PySide6.QtCore import QEvent, QObject

from klondike_qt.game.entries import Mark
from klondike_qt.game.model import Game
from klondike_qt.ui.window import Window
from klondike_qt.ui.wording import joined


class SecondPress(QObject):
    """Only a key comes to its command as a shortcut event, so menus and buttons act at once."""

    def __init__(self, game: Game, window: Window) -> None:
        super().__init__(window)
        self._game, self._window, commands = game, window, window.commands
        self._question = ""
        for action in (commands.show_how, commands.can_win, commands.rewind, commands.auto_move):
            action.installEventFilter(self)

    def withdraw(self) -> bool:
        """Whether there was a question on show."""
        asked = bool(self._question) and self._window.panels.message == self._question
        if asked:
            self._window.say("")
        return asked

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Shortcut or not (cost := self._cost(watched)):
            return False
        question = joined(cost, self.tr("Press the key again to go ahead."))
        if self._window.panels.message != question:
            self._question = question
            self._window.say(question, lasting=True)
            return True
        # A key that is held down has been pressed only once.
        return self._window.key_repeating or not self.withdraw()

    def _cost(self, action: QObject) -> str:
        round_, commands = self._game.round, self._window.commands
        if not round_.counts:
            return ""
        if action is commands.auto_move:
            if round_.daily and round_.mark is not Mark.ASSISTED:
                return self.tr(
                    "If the coach plays a move, a win won’t count for the daily streak or for "
                    "records."
                )
        elif round_.mark is Mark.CLEAN and round_.played:
            if action is commands.show_how:
                return self.tr("Being shown how is help, so this deal would set no record.")
            if action is commands.can_win:
                return self.tr("Asking if you can win is help, so this deal would set no record.")
            return self.tr(
                "Going back to the last winnable move is help, so this deal would set no record."
            )
        return ""
