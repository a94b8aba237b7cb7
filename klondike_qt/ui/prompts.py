"""Chooses the panel that the state of the round calls for, and what it offers."""

from PySide6.QtCore import QObject

from klondike_qt.game.coach import Coach
from klondike_qt.game.entries import Ending
from klondike_qt.game.events import Event, Held, Notice, Opened, Played
from klondike_qt.game.model import Game
from klondike_qt.game.rounds import Kind
from klondike_qt.ui.demonstration import Demonstration
from klondike_qt.ui.panel.panel import Choice, Content
from klondike_qt.ui.tutoring import Tutoring
from klondike_qt.ui.window import Window
from klondike_qt.ui.wording import arrivals, joined, names, outcomes


class Prompts(QObject):
    def __init__(
        self,
        game: Game,
        coach: Coach,
        window: Window,
        demonstration: Demonstration,
        tutoring: Tutoring,
    ) -> None:
        super().__init__(window)
        self._game, self._coach, self._demonstration = game, coach, demonstration
        self._tutoring = tutoring
        self._panels, self._commands = window.panels, window.commands
        self._playing_out = False  # The winning cards are still on their way home.
        window.view.table.landed.connect(self._land)
        demonstration.changed.connect(self._choose)
        game.events.listen(self._notice)
        self._choose()

    def _notice(self, event: Event) -> None:
        if isinstance(event, Opened | Played):
            self._playing_out = isinstance(event, Played) and event.after.is_won
        if isinstance(event, Opened | Held) or event is Notice.STUCK:
            self._panels.put(None)  # Asked for afresh, so up again even if it was closed.
        self._choose()
        if isinstance(event, Played) and self._playing_out and (win := self._game.round.ending):
            content, spoken = self._win(win)  # A screen reader needn't wait for the cards.
            self._panels.speak(spoken, content.choices)

    def _land(self) -> None:
        if self._playing_out:
            self._playing_out = False
            if (win := self._game.round.ending) and self._game.position.is_won:
                self._panels.put(self._win(win)[0])  # It has been spoken.
            self._choose()

    def _choose(self) -> None:
        game, round_, commands = self._game, self._game.round, self._commands
        home = self._way_home()
        way_back = (commands.bring_back.iconText(), commands.bring_back) if game.replaced else home
        if game.paused:
            resume = self.tr("Resume"), commands.pause
            self._put(Content(self.tr("Paused"), choices=[resume], amid=True))
        elif question := self._tutoring.question():
            self._put(question)
        elif round_.ending and game.position.is_won and not self._playing_out:
            self._put(*self._win(round_.ending))
        elif self._coach.showing:
            self._put(self._demonstration.content(home))
        elif game.stuck:
            self._put_dead_end()
        elif game.finish_moves:
            finish = self.tr("Finish", "The command that sends every card home"), commands.finish
            choices = [finish, *filter(None, [way_back])]
            self._put(Content(text=self.tr("Every card can go home."), choices=choices))
        else:
            self._panels.put(None)
        self._panels.offer(None if self._playing_out else way_back)

    def _win(self, win: Ending) -> tuple[Content, str]:
        """Its panel, and what a screen reader hears."""
        game, commands = self._game, self._commands
        share = (self.tr("Copy challenge"), commands.copy_challenge)
        if game.round.kind is not Kind.DEAL:
            share = (self.tr("Copy link"), commands.copy_deal)
        elif game.round.daily:
            share = (self.tr("Copy result"), commands.copy_daily)
        content = Content(
            self.tr("You won!"),
            "\n".join(outcomes.notes(game, win)),
            [self._onward(), (self.tr("Review", "The command"), commands.review), share],
            closable=True,
            amid=True,
            subtitle=arrivals.description(game.round),
            figures=outcomes.figures(game, win),
        )
        said = [f"{name}: {value}." for row in content.figures for name, value, _ in row]
        return content, joined(content.title, *said, *outcomes.records(game), content.text)

    def _put_dead_end(self) -> None:
        """Undo is in the bar at any size."""
        round_, commands = self._game.round, self._commands
        sentences, choices = [], [self._onward()]
        if round_.cursor:
            winnable = bool(round_.difficulty or round_.daily)
            choices.insert(0 if winnable else 1, (self.tr("Try again"), commands.restart))
            choices.append((self.tr("Review", "The command"), commands.review))
            sentences += [self.tr("This deal can be won from the start.")] if winnable else []
        if round_.rules.for_money and round_.played:
            text = self.tr("This round comes to {money}.")
            sentences.append(text.format(money=names.money(round_.score)))
        title = self.tr("No moves left that help")
        self._put(Content(title, joined(*sentences), choices, closable=True))

    def _way_home(self) -> Choice | None:
        """From practice to the round that it moved aside."""
        previous = self._commands.previous
        away = self._game.round.kind is not Kind.DEAL and previous.isEnabled()
        return (previous.iconText(), previous) if away else None

    def _onward(self) -> Choice:
        return self._way_home() or (self.tr("New deal"), self._commands.new_deal)

    def _put(self, content: Content, spoken: str = "") -> None:
        if self._panels.put(content):
            self._panels.speak(spoken or f"{content.title}\n{content.text}", content.choices)
