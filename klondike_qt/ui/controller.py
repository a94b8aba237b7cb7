"""Joins a window to a game: commands go to the model, and its events come back."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence

from klondike_qt.desktop import worker as work
from klondike_qt.engine.moves import DRAW
from klondike_qt.game.coach import Coach, Worker
from klondike_qt.game.events import Event, Notice, Played
from klondike_qt.game.hand import Hand
from klondike_qt.game.model import Game
from klondike_qt.game.tutor import Tutor
from klondike_qt.ui.announce import announce
from klondike_qt.ui.demonstration import Demonstration
from klondike_qt.ui.drops import Drops
from klondike_qt.ui.lazy_dialogs import open_dialog
from klondike_qt.ui.narrator import Narrator
from klondike_qt.ui.presenter import Presenter
from klondike_qt.ui.prompts import Prompts
from klondike_qt.ui.second_press import SecondPress
from klondike_qt.ui.sharing import Sharing
from klondike_qt.ui.table.keyboard import Keyboard
from klondike_qt.ui.table.pointer import Pointer
from klondike_qt.ui.tutoring import Tutoring
from klondike_qt.ui.window import Window

DIALOGS = ("rounds", "daily", "open_deal", "statistics", "review", "settings", "help", "about")


class Controller(QObject):
    def __init__(
        self, window: Window, game: Game, worker: Worker, play_sound: Callable[[str], None]
    ) -> None:
        super().__init__(window)
        self.window, self.game = window, game
        self.tutor = Tutor(game, work.Worker(work.Priority.TUTOR), work.Worker(work.Priority.AHEAD))
        self.hand, self.coach = Hand(self.tutor), Coach(game, worker)
        self.pointer = Pointer(window.view, game, self.hand, partial(self._in_turn, on_table=True))
        self.keyboard = Keyboard(window.view, game, self.hand, self.pointer)
        self.presenter = Presenter(game, window.view, self.pointer, play_sound)
        tutoring = Tutoring(self.tutor, window)
        self.narrator = Narrator(game, self.coach, window)
        window.readout.follow(self.coach)
        self.demonstration = Demonstration(game, self.coach, window)
        self.prompts = Prompts(game, self.coach, window, self.demonstration, tutoring)
        self._second_press = SecondPress(game, window)
        self.sharing = Sharing(game, window)
        self._asked_by_repeat = False
        self._today = game.clock.today()
        self._midnight = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._midnight.setObjectName("midnight")
        self._midnight.timeout.connect(self.follow_date)
        self.drops = Drops(window, game, self._open_dropped)
        self._ticker = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._ticker.timeout.connect(self._tick)
        for action, command in self._commands().items():
            action.triggered.connect(partial(self._obey, action, command))
        window.commands.escape.triggered.connect(lambda: self._in_turn(self._escape))
        window.key_released.connect(self._drop_repeat)
        window.away_changed.connect(self._set_away)
        window.placed.connect(self._remember_place)
        window.stray_key.connect(self._stray_key)
        window.panels.focus_lost.connect(self.keyboard.take_focus)
        game.events.listen(self._notice)
        if window.isVisible():
            self._set_away(window.is_away)
        self.keyboard.take_focus()
        self.coach.watch()

    def play_with_tutor(self) -> None:
        self.tutor.in_turn(partial(self._run, self.game.deal_with_tutor))

    def follow_date(self) -> None:
        clock = self.game.clock
        # Or sooner, since nothing tells of a change of time zone.
        self._midnight.start(round(min(clock.seconds_to_midnight(), 60) * 1000) + 50)
        if clock.today() != self._today:
            self._today = clock.today()
            self.game.events.tell(Notice.NEW_DAY)

    def _commands(self) -> dict[QAction, Callable[[], object]]:
        game, coach, sharing, actions = self.game, self.coach, self.sharing, self.window.commands
        commands: dict[QAction, Callable[[], object]] = {
            actions.new_deal: game.new_deal,
            actions.paste: sharing.paste,
            actions.restart: game.restart,
            actions.bring_back: game.bring_back,
            actions.previous: game.go_back,
            actions.pause: lambda: game.set_paused(not game.paused),
            actions.undo: self._undo,
            actions.redo: game.redo,
            actions.draw: lambda: self.tutor.play(DRAW),
            actions.dismiss_tutor: self.tutor.dismiss,
            actions.safe_cards: game.send_safe_cards,
            actions.finish: game.finish,
            actions.strip: self._toggle_strip,
            actions.hint: partial(self._ask, coach.hint),
            actions.auto_move: partial(self._ask_unless_behind, coach.auto_move),
            actions.peek: partial(self._ask, coach.peek),
            actions.peek_and_play: partial(self._ask_unless_behind, coach.peek_and_play),
            actions.can_win: partial(self._ask, coach.can_win),
            actions.rewind: partial(self._ask, coach.rewind),
            actions.show_how: partial(self._ask, coach.show_how),
            actions.train: self._train,
            actions.copy_deal: sharing.copy_deal,
            actions.copy_position: sharing.copy_position,
            actions.copy_table: sharing.copy_table,
            actions.copy_daily: sharing.copy_daily,
            actions.copy_challenge: sharing.copy_challenge,
        }
        for name in DIALOGS:
            commands[getattr(actions, name)] = partial(open_dialog, name, game, self.window)
        for rules, action in actions.games.items():
            commands[action] = partial(game.switch, rules)
        for draw, action in actions.modes.items():
            commands[action] = partial(self._switch_draw, draw)
        for kind, action in actions.kinds.items():
            commands[action] = partial(game.change, deal_kind=kind)
        return commands

    def _in_turn(self, deed: Callable[[], object], on_table: bool = False) -> None:
        if not (self.tutor.judging and self.window.key_repeating):  # Repeats never queue.
            self.tutor.in_turn(deed, on_table)

    def _obey(self, action: QAction, command: Callable[[], object], _checked: bool = False) -> None:
        plays = self.window.commands.draw, self.window.commands.safe_cards
        self._in_turn(partial(self._run, command), on_table=action in plays)

    def _run(self, command: Callable[[], object]) -> None:
        self.pointer.cancel()
        self.hand.end_cycle()
        self.presenter.interrupt()
        self._second_press.withdraw()
        if self.coach.showing:
            self.coach.stop()
        command()

    def _open_dropped(self, text: str) -> None:
        self.tutor.in_turn(partial(self.sharing.open_text, text))

    def _train(self) -> None:
        open_dialog("train", self.game, self.window).accepted.connect(self.play_with_tutor)

    def _toggle_strip(self) -> None:
        self.game.change(show_strip=not self.game.settings.show_strip)
        strip = self.window.strip
        announce(self.window, strip.words if strip else self.tr("The stock strip is off."))

    def _switch_draw(self, draw: int) -> None:
        self.game.switch(self.game.round.rules.but(draw=draw))

    def _undo(self) -> None:
        if not self.tutor.take_back():
            self.game.undo()

    def _ask(self, ask: Callable[[], None]) -> None:
        self.tutor.take_back()  # The answer needs the panel.
        ask()

    def _ask_unless_behind(self, ask: Callable[[], None]) -> None:
        """A held key's repeats never queue, so nothing goes on after its release."""
        if not (self.window.key_repeating and self.coach.thinking):
            self._asked_by_repeat = self.window.key_repeating
            self._ask(ask)

    def _drop_repeat(self) -> None:
        if self._asked_by_repeat:
            self._asked_by_repeat = False
            self.coach.stop()

    def _escape(self) -> None:
        self.presenter.interrupt()
        if self.pointer.cancel() or self.coach.stop() or self.coach.withdraw_hint():
            return
        if self._second_press.withdraw():
            return
        if self.hand.selected:
            self.hand.select(None)
        elif self.tutor.held:
            self.tutor.take_back()
        elif (panel := self.window.panels.shown) and panel.close_button:
            panel.close_button.click()
        elif self.window.isFullScreen():
            self.window.commands.full_screen.trigger()

    def _stray_key(self, event: QKeyEvent) -> None:
        """The table's keys work from the bar too, and a disabled command says why it is."""
        game, actions = self.game, self.window.commands
        if Qt.Key.Key_1 <= event.key() <= Qt.Key.Key_7:
            self.keyboard.key(event)
        refusers = {actions.finish: game.finish, actions.undo: self._undo, actions.redo: game.redo}
        for action, refuse in refusers.items():
            pressed = QKeySequence(event.keyCombination()) in action.shortcuts()
            if pressed and not (action.isEnabled() or game.paused or event.isAutoRepeat()):
                self._in_turn(refuse)

    def _notice(self, event: Event) -> None:
        if isinstance(event, Played) and not self.game.settings.welcomed:
            self.game.change(welcomed=True)
        if event is Notice.SETTINGS:
            self.window.show_strip(self.game.settings.show_strip)
        self._wind_clock()

    def _set_away(self, away: bool) -> None:
        if away:
            self.pointer.cancel()
            self.presenter.interrupt()
            self.demonstration.pause()
            if not self.coach.showing:
                self.coach.stop()  # No move may be played while the clock stands.
        self.game.set_away(away)
        if self.tutor.judging:  # That move will start the clock.
            self.tutor.in_turn(partial(self.game.set_away, away))
        self.follow_date()  # A timer stands still while the machine sleeps.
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
        self.window.readout.refresh()
        self._wind_clock()
