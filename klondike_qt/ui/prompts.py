"""Chooses the banner that the state of the round calls for, and what it offers."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from klondike_qt.game.coach import Coach
from klondike_qt.game.events import Event, Notice, Opened, Played
from klondike_qt.game.model import Game
from klondike_qt.game.rounds import Ending
from klondike_qt.ui.announce import announce
from klondike_qt.ui.window import Window
from klondike_qt.ui.wording import names, outcomes

Button = tuple[str, QAction]


class Prompts(QObject):
    def __init__(self, game: Game, coach: Coach, window: Window) -> None:
        super().__init__(window)
        self._game, self._coach, self._window = game, coach, window
        self._greeting = False  # A challenge has come to the table, and no move since.
        game.events.listen(self._notice)
        self._notice(Opened(game.first_arrival))

    def _notice(self, event: Event) -> None:
        game, commands, banners = self._game, self._window.commands, self._window.banners
        round_ = game.round
        if isinstance(event, Opened | Played):
            self._greeting = isinstance(event, Opened) and round_.counts
        if isinstance(event, Opened) or event is Notice.STUCK:
            banners.take_down("round")  # Asked for afresh, so up again even if it was dismissed.
        if game.paused:
            self._put(self.tr("Paused"), "", [(self.tr("Resume"), commands.pause)])
        elif round_.ending and game.position.is_won:
            self._put_win(round_.ending)
        elif game.stuck:
            self._put_dead_end()
        elif game.finish_moves and not self._coach.showing:
            if banners.put("round", choices=[(self.tr("Finish"), commands.finish)]):
                announce(self._window, self.tr("Every card can go home. Finish is on offer."))
            banners.centre("round", lambda: self._window.view.table.layout.clearing(game.position))
        elif round_.challenge and self._greeting:
            self._put(self.tr("A challenge"), outcomes.greeting(round_.challenge), [])
        else:
            banners.take_down("round")

    def _put_win(self, win: Ending) -> None:
        game, commands = self._game, self._window.commands
        figures = " · ".join(f"{caption} {value}" for caption, value in outcomes.figures(game, win))
        text = "\n".join([figures, *outcomes.records(game), *outcomes.notes(game, win)])
        share = (self.tr("Copy challenge"), commands.copy_message)
        if game.round.practice:
            share = (self.tr("Copy link"), commands.copy_deal)
        elif game.round.daily:
            share = (self.tr("Copy result"), commands.copy_daily)
        buttons = [self._onward(), (self.tr("Review"), commands.review), share]
        self._put(self.tr("You won!"), text, buttons)

    def _put_dead_end(self) -> None:
        round_, commands, text = self._game.round, self._window.commands, ""
        if round_.rules.for_money and round_.played:
            text = self.tr("This round comes to {money}.").format(money=names.money(round_.score))
        buttons = [self._onward()]
        if round_.cursor:
            buttons += [(self.tr("Undo"), commands.undo), (self.tr("Restart"), commands.restart)]
            buttons += [(self.tr("Last winnable move"), commands.rewind)]
            buttons += [(self.tr("Review"), commands.review)]
        self._put(self.tr("No moves left that help"), text, buttons)

    def _onward(self) -> Button:
        commands = self._window.commands
        if self._game.round.practice and self._game.waiting:
            return commands.previous.iconText(), commands.previous
        return self.tr("New deal"), commands.new_deal

    def _put(self, title: str, text: str, buttons: list[Button]) -> None:
        if self._window.banners.put("round", title, text, buttons, closable=not self._game.paused):
            announce(self._window, f"{title} {text}".strip())
