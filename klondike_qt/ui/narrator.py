"""Tells the model's events in words, to the eye and to screen readers."""

from PySide6.QtCore import QObject, QTimer

from klondike_qt.engine.verdicts import Verdict
from klondike_qt.game.coach import Coach
from klondike_qt.game.events import (
    Arrival,
    Event,
    Hinted,
    Notice,
    Opened,
    Played,
    Refusal,
    Refused,
    Selected,
    Solved,
    Undone,
)
from klondike_qt.game.model import Game
from klondike_qt.game.rounds import Mark
from klondike_qt.ui.announce import announce
from klondike_qt.ui.banners.banner import Content
from klondike_qt.ui.look import Tone
from klondike_qt.ui.window import Window
from klondike_qt.ui.wording import advice, arrivals, joined, names, sentences

NOTICEABLE_MS = 250  # A search shorter than this isn't mentioned.


class Narrator(QObject):
    def __init__(self, game: Game, coach: Coach, window: Window) -> None:
        super().__init__(window)
        self._game, self._coach, self._window = game, coach, window
        self._say, self._commands = window.say, window.commands
        self._showing = False
        self._mark = game.round.mark
        self._thinking_timer = QTimer(self, singleShot=True, interval=NOTICEABLE_MS)
        self._thinking_timer.timeout.connect(self._admit_thinking)
        game.events.listen(self._notice)
        self._notice(Opened(game.first_arrival))
        self._warn_of_help()

    def _notice(self, event: Event) -> None:
        game = self._game
        self._commands.follow(game)
        self._tell(event)
        self._mark = game.round.mark

    def _tell(self, event: Event) -> None:
        game, position, commands = self._game, self._game.position, self._commands
        match event:
            case Opened():
                self._tell_arrival(event)
            case Played():
                self._tell_move(event)
            case Undone(step, None):
                self._say("", sentences.undone(position, step))
            case Undone(_, loss) if loss:
                text = joined(self.tr("Winnable again."), advice.loss(loss))
                self._say(text, buttons=[(self.tr("Show me how"), commands.show_how)])
            case Refused(Refusal.WON):
                buttons = [(self.tr("New deal"), commands.new_deal)]
                self._say(sentences.refusal(position, event), buttons=buttons)
            case Refused():
                self._say(sentences.refusal(position, event))
            case Selected(card):
                picked_up = sentences.selected(position, card)
                self._say(picked_up if card else "", picked_up)
            case Hinted(hint, rank):
                buttons = (
                    [(self.tr("Peek", "A button: look at the hidden cards"), commands.peek)]
                    if hint.prospect
                    else []
                )
                self._say(advice.hint(position, hint, rank), buttons=buttons)
            case Solved(verdict):
                self._tell_verdict(verdict)
            case Notice.HINT_WITHDRAWN:
                self._say("")
            case Notice.MARK if not game.round.practice:
                announce(self._window, self.tr("This round is now helped: it can set no record."))
            case Notice.NEVER_WINNABLE:
                buttons = [(self.tr("New deal"), commands.new_deal)]
                self._say(advice.never_winnable(), buttons=buttons, tone=Tone.BAD)
            case Notice.NOTHING_TO_GAIN:
                buttons = [(self.tr("New deal"), commands.new_deal)]
                self._say(self.tr("Nothing more can be gained in this round."), buttons=buttons)
            case Notice.SHOWING:
                self._showing = True
                text = self.tr("Showing a way to win, in practice. Any key or click stops it.")
                self._say(text)
            case Notice.STUCK:
                self._say("")
            case Notice.PAUSE:
                self._say("", "" if game.paused else self.tr("Resumed."))
            case Notice.COACH:
                self._follow_coach()

    def _tell_arrival(self, event: Opened) -> None:
        game, round_, commands = self._game, self._game.round, self._commands
        title = f"Klondike – {names.deal(round_.start)} – {names.game(round_.rules)}"
        self._window.setWindowTitle(title)
        self._showing = False
        text = arrivals.opened(event, round_)
        # The bar has just said which deal and game it is.
        plain = event in (Opened(Arrival.DEALT), Opened(Arrival.RESUMED)) and not round_.practice
        shown = "" if plain else text
        if not game.settings.welcomed and not round_.practice:
            shown = text = self.tr("Drag a card, or click it to play it.")
        go_back = event.waits and not round_.practice  # Practice always offers the way back.
        buttons = [(commands.previous.iconText(), commands.previous)] if go_back else []
        self._say(shown, text, buttons, lasting=not game.settings.welcomed)

    def _tell_move(self, event: Played) -> None:
        before, step, after, points_lost, hint = event
        news = [sentences.points_lost(step.moves[0], points_lost)] if points_lost else []
        round_ = self._game.round
        if round_.counts and round_.mark is Mark.ASSISTED and self._mark is not Mark.ASSISTED:
            news.append(
                self.tr(
                    "This round is now assisted: a win counts, but not for records or the daily "
                    "streak. Undo at once to take that back."
                )
            )
        shown = [advice.auto_move(before, hint), *news] if hint else news
        if self._coach.showing:
            shown = [shown[0], self.tr("Any key or click stops this.")]
        spoken = [sentences.step(before, step), *news]
        self._say("" if after.is_won else joined(*shown), joined(*spoken))

    def _tell_verdict(self, verdict: Verdict) -> None:
        text, commands = advice.verdict(verdict), self._commands
        if verdict is Verdict.WINNABLE:
            self._say(text, buttons=[(self.tr("Show me how"), commands.show_how)], tone=Tone.GOOD)
        elif verdict is Verdict.UNKNOWN:
            self._say(text)
        else:
            buttons = [(self.tr("Back to the last winnable move"), commands.rewind)]
            self._say(text, buttons=buttons, tone=Tone.BAD)

    def _follow_coach(self) -> None:
        if self._coach.thinking:
            if not self._thinking_timer.isActive():
                self._thinking_timer.start()
        else:
            self._thinking_timer.stop()
            if self._window.messages.text == self.tr("Thinking…"):
                self._say("")
        if self._showing and not self._coach.showing:
            self._showing = False
            if not self._game.position.is_won:
                buttons = [(self.tr("Carry on"), self._commands.show_how)]
                self._say(self.tr("The demonstration has stopped."), buttons=buttons)

    def _admit_thinking(self) -> None:
        self._say(self.tr("Thinking…"), lasting=True)

    def _warn_of_help(self) -> None:
        """Release 1.0 let the verdict stay on show at no cost."""
        if self._game.settings.show_verdict and not self._game.settings.warned_of_help:
            self._game.change(warned_of_help=True)
            text = self.tr(
                "Keeping the verdict on show now counts as help, so your rounds set no records "
                "while it is on."
            )
            choices = [(self.tr("Settings"), self._commands.settings)]
            self._window.banners.put("help", Content(text=text, choices=choices, closable=True))
            announce(self._window, text)
