"""Tells the model's events in words, to the eye and to screen readers."""

from PySide6.QtCore import QObject, QTimer

from klondike_qt.engine.dead_ends import has_way_on
from klondike_qt.engine.verdicts import Verdict
from klondike_qt.game.coach import Coach
from klondike_qt.game.entries import Mark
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
from klondike_qt.game.rounds import Kind
from klondike_qt.ui.announce import announce, if_joined_late
from klondike_qt.ui.look import Tone
from klondike_qt.ui.window import Window
from klondike_qt.ui.wording import advice, arrivals, joined, names, outcomes, sentences

NOTICEABLE_MS = 250  # A search shorter than this isn't mentioned.


class Narrator(QObject):
    def __init__(self, game: Game, coach: Coach, window: Window) -> None:
        super().__init__(window)
        self._game, self._coach, self._window = game, coach, window
        self._say, self._commands = window.say, window.commands
        self._showing = self._told_way_on = False
        self._mark = game.round.mark
        self._thinking_timer = QTimer(self, singleShot=True, interval=NOTICEABLE_MS)
        self._thinking_timer.timeout.connect(self._admit_thinking)
        self._arrival = ""  # As it was told, until there is a move.
        if_joined_late(self, self._catch_up)
        game.events.listen(self._notice)
        self._notice(Opened(game.first_arrival))
        window.bar.mark_clicked.connect(self._explain_mark)

    def _catch_up(self) -> None:
        panels = self._window.panels
        prompt = (panels.prompt.title, panels.prompt.text) if panels.prompt else ()
        announce(self._window, joined(*panels.warnings, self._arrival, *prompt))

    def _notice(self, event: Event) -> None:
        game = self._game
        self._commands.follow(game)
        self._tell(event)
        self._mark = game.round.mark

    def _tell(self, event: Event) -> None:
        game, position, commands = self._game, self._game.position, self._commands
        new_deal = self.tr("New deal"), commands.new_deal
        match event:
            case Opened():
                self._tell_arrival(event)
            case Played():
                self._tell_move(event)
            case Undone(step, None):
                text = sentences.undone(position, step)
                self._say(text if self._coach.showing else "", text, lasting=True)
            case Undone(_, loss) if loss:
                text = joined(self.tr("Winnable again."), advice.loss(loss))
                self._say(text, button=(self.tr("Show me how"), commands.show_how))
            case Refused(Refusal.WON):
                self._say(sentences.refusal(position, event), button=new_deal)
            case Refused():
                self._say(sentences.refusal(position, event))
            case Selected(None):
                self._say("")
                announce(self._window, sentences.selected(position, None), aside=True)
            case Selected(card):
                self._say(sentences.selected(position, card))
            case Hinted(hint, rank):
                peek = self.tr("Peek", "A button: look at the hidden cards"), commands.peek
                text = advice.hint(position, hint, rank)
                self._say(text, button=peek if hint.prospect else None, lasting=True)
            case Solved(verdict):
                self._tell_verdict(verdict)
            case Notice.HINT_WITHDRAWN:
                self._say("")
            case Notice.MARK if game.round.kind is Kind.DEAL:
                announce(self._window, self.tr("You have had help, so this round sets no record."))
            case Notice.NEVER_WINNABLE:
                self._say(advice.never_winnable(), button=new_deal, tone=Tone.BAD)
            case Notice.NO_COACH:
                self._say(advice.no_coach(), tone=Tone.BAD)
            case Notice.NOTHING_TO_GAIN:
                self._say(self.tr("Nothing more can be gained in this round."), button=new_deal)
            case Notice.SHOWING:
                self._showing = True
                self._say(self.tr("Showing a way to win, on a practice copy."), lasting=True)
            case Notice.STUCK:
                self._say("")
            case Notice.PAUSE:
                self._say("", "" if game.paused else self.tr("Resumed."))
            case Notice.COACH:
                self._follow_coach()

    def _tell_arrival(self, event: Opened) -> None:
        game, round_, commands = self._game, self._game.round, self._commands
        title = ["Klondike", names.deal(round_.start), names.game(round_.rules)]
        title += [outcomes.to_beat(round_.challenge)] if round_.challenge else []
        self._window.setWindowTitle(" – ".join(title))
        self._showing = False
        text = arrivals.opened(event, round_)
        # The bar has just said which deal and game it is.
        plain = (
            event in (Opened(Arrival.DEALT), Opened(Arrival.RESUMED)) and round_.kind is Kind.DEAL
        )
        shown = "" if plain and not round_.record.tutored else text
        if not game.settings.welcomed and round_.kind is Kind.DEAL:
            shown = self.tr("Drag a card, or click it to play it.")
            text = self.tr("Arrows move, Enter plays, D draws, L reads the table. F1 has the rest.")
        greeting = outcomes.greeting(round_.challenge) if round_.challenge and round_.counts else ""
        go_back = (commands.previous.iconText(), commands.previous) if event.waits else None
        lasting = bool(greeting) or not game.settings.welcomed
        tone = Tone.GOLD if greeting else Tone.PLAIN
        self._arrival = joined(text, greeting)
        self._say(joined(greeting, shown), self._arrival, go_back, tone, lasting)

    def _tell_move(self, event: Played) -> None:
        before, step, after, points_lost, hint = event
        self._arrival = ""
        news = [sentences.points_lost(step.moves[0], points_lost)] if points_lost else []
        round_ = self._game.round
        if round_.counts and round_.mark is Mark.ASSISTED and self._mark is not Mark.ASSISTED:
            news.append(
                self.tr(
                    "The coach has played: a win counts, but not for records or the daily "
                    "streak. Undo at once to take that back."
                )
            )
        way_on = self._way_on()
        shown = joined(advice.auto_move(before, hint) if hint else "", *news, way_on)
        spoken = joined(sentences.step(before, step), *news, "" if self._told_way_on else way_on)
        self._told_way_on = bool(way_on)
        self._say("" if after.is_won else shown, spoken, lasting=self._coach.showing)

    def _tell_verdict(self, verdict: Verdict) -> None:
        text, commands = advice.verdict(verdict), self._commands
        if verdict is Verdict.WINNABLE:
            self._say(text, button=(self.tr("Show me how"), commands.show_how), tone=Tone.GOOD)
        elif verdict is Verdict.UNKNOWN:
            self._say(text)
        else:
            back = self.tr("Back to the last winnable move"), commands.rewind
            self._say(text, button=back, tone=Tone.BAD)

    def _follow_coach(self) -> None:
        if self._coach.thinking:
            if not self._thinking_timer.isActive():
                self._thinking_timer.start()
        else:
            self._thinking_timer.stop()
            if self._window.panels.message == self.tr("Thinking…"):
                self._say("")
        if self._showing and not self._coach.showing:
            self._showing = False
            if not self._game.position.is_won:
                carry_on = self.tr("Carry on"), self._commands.show_how
                self._say(self.tr("The demonstration has stopped."), button=carry_on)

    def _admit_thinking(self) -> None:
        self._say(self.tr("Thinking…"), lasting=True)

    def _explain_mark(self) -> None:
        round_ = self._game.round
        if round_.kind is not Kind.DEAL:
            self._say(self.tr("This round is practice, so it stays out of your statistics."))
        elif round_.record.tutored and not round_.position.is_won:
            off = self._commands.dismiss_tutor
            self._say(outcomes.tutor_explained(round_.mark), button=(off.text(), off))
        else:
            self._say(outcomes.mark_explained(round_.mark))

    def _way_on(self) -> str:
        """It names no move, so it is not help."""
        game, (position, progress, *_) = self._game, self._game.round.now
        told_more = game.stuck or game.finish_moves or self._coach.showing
        idle = progress.has_seen_stock_twice(position) and not told_more
        if idle and has_way_on(position, progress.most_home):
            return self.tr("This is no dead end: there is still a way on.")
        return ""
