"""Links in and out: the clipboard, the command line and other programs."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from klondike_qt.desktop.worker import Priority, Worker
from klondike_qt.engine import LinkError, read_link
from klondike_qt.engine.links import MOST_MOVES
from klondike_qt.engine.rules import Rules
from klondike_qt.game.model import Game
from klondike_qt.ui.look import Tone
from klondike_qt.ui.window import Window
from klondike_qt.ui.wording import sentences, sharing


class Sharing(QObject):
    def __init__(self, game: Game, window: Window) -> None:
        super().__init__(window)
        self._game, self._window = game, window
        self._worker = Worker(Priority.SHOWN)

    def open_text(self, text: str, rules: Rules | None = None) -> None:
        """`rules` serve for what the text leaves unsaid. By default, those on the table do."""
        rules = rules or self._game.round.rules
        try:
            link = read_link(text, rules.draw, rules.variant)
        except LinkError as error:
            self._window.say(sentences.link_problem(error), tone=Tone.BAD)
        else:
            self._game.open(link)

    def paste(self) -> None:
        if text := QGuiApplication.clipboard().text():
            self.open_text(text)
        else:
            self._window.say(self.tr("There is no text on the clipboard."))

    def copy_deal(self) -> None:
        self._copy(self._game.round.start, self.tr("Copied the link to this deal."))

    def copy_position(self) -> None:
        if self._game.round.now.moves > MOST_MOVES:
            self._window.say(self.tr("A link holds up to 10,000 moves, and this round has more."))
        else:
            self._copy(self._game.round.link(), self.tr("Copied the link to this position."))

    def copy_table(self) -> None:
        from klondike_qt.engine.tables import write_table

        round_ = self._game.round
        if round_.view.has_unknown_cards:
            self._game.ledger.note_help(round_.start)  # Naming the unseen cards is a peek.
        text = write_table(round_.position)
        self._copy(text, self.tr("Copied this table as text, hidden cards and all."))

    def copy_challenge(self) -> None:
        if win := self._game.round.ending:
            message = sharing.challenge_message(self._game.round.start, win)
            self._copy(message, self.tr("Copied a challenge to paste to a friend."))

    def copy_daily(self) -> None:
        from klondike_qt.game.pars import with_par

        round_ = self._game.round
        if not (round_.daily and round_.ending):
            return
        day, start, win = round_.daily, round_.start, round_.ending
        streak = self._game.ledger.streak_to(day, round_.rules)

        def copy(par: int | None) -> None:
            line = sharing.daily_line(day, start, win, par, streak)
            self._copy(line, self.tr("Copied your result to paste to a friend."))

        with_par(self._game.store, self._worker, start, copy)

    def close(self) -> None:
        self._worker.cancel()

    def _copy(self, what: object, confirmation: str) -> None:
        QGuiApplication.clipboard().setText(str(what))
        self._window.say(confirmation)
