"""Links in and out: the clipboard, the command line and other programs."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from klondike_qt.engine import Link, LinkError, read_link
from klondike_qt.engine.links import MOST_MOVES
from klondike_qt.game.model import Game
from klondike_qt.game.results import figures_to_beat
from klondike_qt.ui.status_bar import StatusBar
from klondike_qt.ui.wording import sentences


class Sharing(QObject):
    def __init__(self, game: Game, status: StatusBar) -> None:
        super().__init__(status)
        self._game, self._status = game, status

    def open_text(self, text: str, draw: int | None = None) -> None:
        try:
            link = read_link(text, draw or self._game.round.draw)
        except LinkError as error:
            self._status.say(sentences.link_problem(error))
        else:
            self._game.open(link)

    def paste(self) -> None:
        if text := QGuiApplication.clipboard().text():
            self.open_text(text)
        else:
            self._status.say(self.tr("There is no text on the clipboard"))

    def copy_deal(self) -> None:
        round_ = self._game.round
        self._copy(str(Link(round_.deal, round_.draw)), self.tr("Copied the link to this deal"))

    def copy_position(self) -> None:
        if self._game.round.standing.moves > MOST_MOVES:
            self._status.say(self.tr("A link holds up to 10,000 moves, and this round has more"))
        else:
            self._copy(str(self._game.round.link()), self.tr("Copied the link to this position"))

    def copy_challenge(self) -> None:
        self._copy(str(self._challenge()), self.tr("Copied a link with your figures to beat"))

    def copy_message(self) -> None:
        message = sentences.challenge_message(self._challenge(), self._game.round.assisted)
        self._copy(message, self.tr("Copied a challenge to paste to a friend"))

    def _challenge(self) -> Link:
        round_ = self._game.round
        return Link(round_.deal, round_.draw, challenge=figures_to_beat(round_))

    def _copy(self, text: str, confirmation: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self._status.say(confirmation)
