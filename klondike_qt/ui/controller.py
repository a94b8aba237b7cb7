"""Joins a window to a game: commands go to the model, and its events come back."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence

from klondike_qt.engine.moves import DRAW
from klondike_qt.game.coach import Coach
from klondike_qt.game.events import Event, Played
from klondike_qt.game.hand import Hand
from klondike_qt.game.model import Game
from klondike_qt.game.notebook import Searcher
from klondike_qt.ui.lazy_dialogs import open_dialog
from klondike_qt.ui.narrator import Narrator
from klondike_qt.ui.sharing import Sharing
from klondike_qt.ui.stage import Stage
from klondike_qt.ui.table.drops import Drops
from klondike_qt.ui.table.keyboard import Keyboard
from klondike_qt.ui.table.pointer import Pointer
from klondike_qt.ui.window import Window


class Controller(QObject):
    def __init__(
        self, window: Window, game: Game, searcher: Searcher, play_sound: Callable[[str], None]
    ) -> None:
        super().__init__(window)
        self.window, self.game = window, game
        self.hand, self.coach = Hand(game), Coach(game, searcher)
        self.pointer = Pointer(window.view, game, self.hand)
        self.keyboard = Keyboard(window.view, game, self.hand, self.pointer)
        self.stage = Stage(game, self.coach, window.view, self.pointer, play_sound)
        self.narrator = Narrator(game, self.coach, window)
        self.sharing = Sharing(game, window.status)
        self.drops = Drops(window, game, self.sharing.open_text)
        self._ticker = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._ticker.timeout.connect(self._tick)
        for action, command in self._commands().items():
            action.triggered.connect(partial(self._run, command))
        window.away_changed.connect(self._set_away)
        window.placed.connect(self._remember_place)
        window.stray_key.connect(self._stray_key)
        window.banners.focus_lost.connect(self.keyboard.take_focus)
        game.listeners.append(self._notice)
        window.restore(game.settings.window)
        self.keyboard.take_focus()
        self.coach.watch()

    def _commands(self) -> dict[QAction, Callable[[], object]]:
        game, coach, sharing, actions = self.game, self.coach, self.sharing, self.window.commands
        commands: dict[QAction, Callable[[], object]] = {
            actions.new_deal: game.new_deal,
            actions.paste: sharing.paste,
            actions.restart: game.restart,
            actions.bring_back: game.bring_back,
            actions.swap_practice: lambda: game.set_practising(not game.practising),
            actions.pause: lambda: game.set_paused(not game.paused),
            actions.undo: game.undo,
            actions.redo: game.redo,
            actions.draw: lambda: game.play(DRAW),
            actions.safe_cards: game.send_safe_cards,
            actions.finish: game.finish,
            actions.hint: coach.hint,
            actions.auto_move: coach.auto_move,
            actions.judge: coach.judge,
            actions.rewind: coach.rewind,
            actions.show_how: coach.show_how,
            actions.copy_deal: sharing.copy_deal,
            actions.copy_position: sharing.copy_position,
            actions.copy_challenge: sharing.copy_challenge,
            actions.copy_message: sharing.copy_message,
        }
        for name in ("daily", "open_deal", "statistics", "settings", "help", "about"):
            commands[getattr(actions, name)] = partial(open_dialog, name, game, self.window)
        for draw, action in actions.modes.items():
            commands[action] = partial(game.set_draw, draw)
        for kind, action in actions.kinds.items():
            commands[action] = partial(game.change, deal_kind=kind)
        for click, action in actions.clicks.items():
            commands[action] = partial(game.change, click=click)
        return commands

    def _run(self, command: Callable[[], object], _checked: bool = False) -> None:
        self.pointer.cancel()
        self.hand.end_cycle()
        self.stage.interrupt()
        command()

    def _stray_key(self, event: QKeyEvent) -> None:
        """The table's keys work from the toolbar too, and a disabled command says why it is."""
        game, actions = self.game, self.window.commands
        if Qt.Key.Key_1 <= event.key() <= Qt.Key.Key_7 or event.key() == Qt.Key.Key_Escape:
            self.keyboard.key(event)
        refusers = {actions.finish: game.finish, actions.undo: game.undo, actions.redo: game.redo}
        for action, refuse in refusers.items():
            pressed = QKeySequence(event.keyCombination()) in action.shortcuts()
            if pressed and not (action.isEnabled() or game.paused or event.isAutoRepeat()):
                refuse()

    def _notice(self, event: Event) -> None:
        if isinstance(event, Played) and not self.game.settings.welcomed:
            self.game.change(welcomed=True)
        self._wind_clock()

    def _set_away(self, away: bool) -> None:
        if away:
            self.pointer.cancel()
            self.stage.interrupt()
            self.coach.stop()  # No move may be played while the clock stands.
        self.game.set_away(away)
        self._wind_clock()

    def _remember_place(self, place: str) -> None:
        if place != self.game.settings.window:
            self.game.change(window=place)

    def _wind_clock(self) -> None:
        """Wakes as the next second shows, and not at all while the clock stands."""
        if not self.game.clock_running:
            self._ticker.stop()
        elif not self._ticker.isActive():
            self._ticker.start(1005 - int(self.game.round.seconds % 1 * 1000))

    def _tick(self) -> None:
        self.game.tick()
        self.narrator.show_figures()
        self._wind_clock()
