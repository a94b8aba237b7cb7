"""Chooses the banner that the state of the round calls for, and what it offers."""

from PySide6.QtCore import QObject

from klondike_qt.game.coach import Coach
from klondike_qt.game.events import Event, Notice, Opened, Played
from klondike_qt.game.model import Game
from klondike_qt.game.rounds import Ending
from klondike_qt.ui.banners.banner import Content
from klondike_qt.ui.banners.choices import Choice
from klondike_qt.ui.bar.figures import Figure
from klondike_qt.ui.look import Tone
from klondike_qt.ui.window import Window
from klondike_qt.ui.wording import arrivals, joined, names, outcomes


class Prompts(QObject):
    def __init__(self, game: Game, coach: Coach, window: Window) -> None:
        super().__init__(window)
        self._game, self._coach, self._window = game, coach, window
        self._greeting = False  # A challenge has come to the table, and no move since.
        self._playing_out = False  # The winning cards are still on their way home.
        window.view.table.landed.connect(self._land)
        game.events.listen(self._notice)
        self._notice(Opened(game.first_arrival))

    def _notice(self, event: Event) -> None:
        if isinstance(event, Opened | Played):
            self._greeting = isinstance(event, Opened) and self._game.round.counts
            self._playing_out = isinstance(event, Played) and event.after.is_won
        if isinstance(event, Opened) or event is Notice.STUCK:
            # Asked for afresh, so up again even if it was dismissed.
            self._window.banners.take_down("round")
        self._choose()

    def _land(self) -> None:
        if self._playing_out:
            self._playing_out = False
            self._choose()

    def _choose(self) -> None:
        self._choose_banner()
        game, commands = self._game, self._window.commands
        offers = [commands.previous] if game.round.practice and game.waiting else []
        offers += [commands.bring_back] if game.replaced else []
        banner = self._window.banners.shown.get("round")
        given = [action for _, action in banner.content.choices] if banner else []
        busy = self._coach.showing or self._playing_out or game.paused
        self._window.messages.set_offers(
            [] if busy else [offer for offer in offers if offer not in given]
        )

    def _choose_banner(self) -> None:
        game, round_, commands = self._game, self._game.round, self._window.commands
        if game.paused:
            self._put(Content(self.tr("Paused"), choices=[(self.tr("Resume"), commands.pause)]))
        elif round_.ending and game.position.is_won and not self._playing_out:
            self._put_win(round_.ending)
        elif game.stuck:
            self._put_dead_end()
        elif game.finish_moves and not self._coach.showing:
            finish = self.tr("Finish", "The command that sends every card home"), commands.finish
            self._put(Content(text=self.tr("Every card can go home."), choices=[finish]))
        elif round_.challenge and self._greeting:
            text = outcomes.greeting(round_.challenge)
            self._put(Content(self.tr("A challenge"), text, tone=Tone.GOLD, closable=True))
        else:
            self._window.banners.take_down("round")

    def _put_win(self, win: Ending) -> None:
        game, commands = self._game, self._window.commands
        share = (self.tr("Copy challenge"), commands.copy_message)
        if game.round.practice:
            share = (self.tr("Copy link"), commands.copy_deal)
        elif game.round.daily:
            share = (self.tr("Copy result"), commands.copy_daily)
        figures = outcomes.figures(game, win)
        content = Content(
            self.tr("You won!"),
            "\n".join(outcomes.notes(game, win)),
            [self._onward(), (self.tr("Review", "The command"), commands.review), share],
            closable=True,
            subtitle=arrivals.description(game.round),
            figures=[
                Figure(name, value, Tone.GOLD if best else Tone.PLAIN)
                for name, value, best in figures
            ],
        )
        said = [f"{name}: {value}." for name, value, _ in figures]
        self._put(content, joined(content.title, *said, *outcomes.records(game), content.text))

    def _put_dead_end(self) -> None:
        round_, commands, text = self._game.round, self._window.commands, ""
        if round_.rules.for_money and round_.played:
            text = self.tr("This round comes to {money}.").format(money=names.money(round_.score))
        buttons = [self._onward()]
        if round_.cursor:
            buttons += [(self.tr("Undo"), commands.undo), (self.tr("Restart"), commands.restart)]
            buttons += [(self.tr("Last winnable move"), commands.rewind)]
            buttons += [(self.tr("Review", "The command"), commands.review)]
        self._put(Content(self.tr("No moves left that help"), text, buttons, closable=True))

    def _onward(self) -> Choice:
        commands = self._window.commands
        if self._game.round.practice and self._game.waiting:
            return commands.previous.iconText(), commands.previous
        return self.tr("New deal"), commands.new_deal

    def _put(self, content: Content, spoken: str = "") -> None:
        if self._window.banners.put("round", content):
            spoken = spoken or joined(content.title, content.text)
            self._window.messages.speak(spoken, content.choices)
