"""Tells the model's events in words: the status line, the banners and screen readers."""

from PySide6.QtCore import QObject, QTimer

from klondike_qt.game.coach import Coach
from klondike_qt.game.events import (
    Arrival,
    Event,
    Hinted,
    Judged,
    Notice,
    Opened,
    Played,
    Refused,
    Rewound,
    Selected,
    Undone,
)
from klondike_qt.game.model import Game
from klondike_qt.ui.announce import announce
from klondike_qt.ui.banner import Choice
from klondike_qt.ui.window import Window
from klondike_qt.ui.wording import advice, names, outcomes, sentences

NOTICEABLE_MS = 250  # A search shorter than this isn't mentioned.


class Narrator(QObject):
    def __init__(self, game: Game, coach: Coach, window: Window) -> None:
        super().__init__(window)
        self._game, self._coach, self._window = game, coach, window
        self._say = window.status.say
        self._showing = False
        self._thinking_timer = QTimer(self, singleShot=True, interval=NOTICEABLE_MS)
        self._thinking_timer.timeout.connect(self._admit_thinking)
        game.events.listen(self._notice)
        self._notice(Opened(game.arrival))

    def show_figures(self) -> None:
        self._window.status.show_figures(self._game, self._coach.outlook)

    def _notice(self, event: Event) -> None:
        self._tell(event)
        game, commands = self._game, self._window.commands
        commands.follow(game)
        offer = commands.bring_back if game.shelved else None
        if game.practising and not (offer and game.arrival is Arrival.RESTARTED):
            offer = commands.swap_practice
        self._window.status.set_offer(offer)
        self.show_figures()
        self._update_banners(event)

    def _tell(self, event: Event) -> None:
        game, position = self._game, self._game.position
        match event:
            case Opened(arrival):
                self._tell_arrival(arrival)
            case Played(before, step, reason, first_assist):
                spoken = sentences.step(before, step)
                shown = advice.auto_move(before, step.moves[0], reason) if reason else ""
                if first_assist:
                    shown = self.tr("This round is now assisted: a win counts, but sets no record")
                    spoken = f"{spoken}. {shown}"
                if self._coach.showing:
                    shown = self.tr("{0}. Any key stops this").format(shown)
                self._say("" if position.is_won else shown, spoken)
            case Undone(step):
                self._say("", sentences.undone(position, step))
            case Refused():
                self._say(sentences.refusal(position, event))
            case Selected(card):
                picked_up = sentences.selected(position, card)
                self._say(picked_up if card else "", picked_up)
            case Hinted(move, reason):
                self._say(advice.hint(position, move, reason))
            case Judged(outlook):
                self._say(advice.verdict(outlook))
            case Rewound():
                self._say(advice.rewound(event))
            case Notice.NEVER_WINNABLE:
                self._say(self.tr("This deal never was winnable. No move of yours lost it"))
            case Notice.SHOWING:
                self._showing = True
                self._say(self.tr("Showing a way to win. Any key or click stops it"))
            case Notice.STUCK:
                self._say(self.tr("No moves left"), "")
            case Notice.PAUSE if not game.paused:
                self._say("", self.tr("Resumed"))
            case Notice.COACH if self._showing and not self._coach.showing:
                self._showing = False
                self._thinking_timer.stop()
                if not position.is_won:
                    self._say(self.tr("Stopped. S carries on"))
            case Notice.COACH if self._coach.thinking:
                if not self._thinking_timer.isActive():
                    self._thinking_timer.start()
            case Notice.COACH:
                self._thinking_timer.stop()
                if self._window.status.message.text() == self._thinking_text():
                    self._say("")

    def _tell_arrival(self, arrival: Arrival) -> None:
        game, round_ = self._game, self._game.round
        title = self.tr("Klondike – deal {0}, {1}")
        self._window.setWindowTitle(title.format(round_.deal, names.draw_mode(round_.draw).lower()))
        text = sentences.arrival(arrival, round_)
        if not game.settings.welcomed and not game.practising:
            text = self.tr(
                "Drag a card, or click to play it. The View menu changes what a click does"
            )
        spoken = text
        if game.shelved:
            spoken += ". " + self.tr("Ctrl+B brings back the round that you left")
        if round_.challenge:
            spoken += ". " + outcomes.to_beat(round_.challenge)
        self._say(text, spoken)

    def _thinking_text(self) -> str:
        return self.tr("Thinking…")

    def _admit_thinking(self) -> None:
        self._say(self._thinking_text())

    def _update_banners(self, event: Event) -> None:
        game, commands, banners = self._game, self._window.commands, self._window.banners
        choices: list[Choice]
        onward = (self.tr("New deal"), commands.new_deal)
        if game.practising:  # Here New deal would replace the round that waits, out of sight.
            onward = (self.tr("Back to my round"), commands.swap_practice)
        if isinstance(event, Opened) or event is Notice.STUCK:
            banners.take_down("round")  # Asked for afresh, so up again even if it was dismissed.
        if game.paused:
            title, text = self.tr("Paused"), ""
            choices = [(self.tr("Resume"), commands.pause)]
        elif game.position.is_won:
            title, text = self.tr("You won!"), outcomes.win(game)
            choices = [onward, (self.tr("Copy link"), commands.copy_deal)]
            if not game.practising:
                choices.append((self.tr("Copy challenge"), commands.copy_message))
        elif game.stuck:
            title, text = self.tr("No moves left"), ""
            choices = [onward, (self.tr("Undo"), commands.undo)]
            choices += [(self.tr("Restart"), commands.restart)]
            choices += [(self.tr("Last winnable move"), commands.rewind)]
        elif game.finish_moves and not self._coach.showing:
            if banners.put("round", choices=[(self.tr("Finish"), commands.finish)]):
                announce(self._window, self.tr("Every card can go home. F finishes"))
            banners.centre("round", lambda: self._window.view.table.layout.clearing(game.position))
            return
        else:
            banners.take_down("round")
            return
        if banners.put("round", title, text, choices, closable=not game.paused):
            announce(self._window, f"{title} {text}".strip())
