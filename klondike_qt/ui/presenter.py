"""Shows the model's events on the table: motion, highlights and sound."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from klondike_qt.game.events import (
    Arrival,
    Event,
    Hinted,
    Notice,
    Opened,
    Played,
    Refused,
    Selected,
    Undone,
)
from klondike_qt.game.model import Game
from klondike_qt.ui.any_input import AnyInput
from klondike_qt.ui.table.pointer import Pointer
from klondike_qt.ui.table.view import TableView

if TYPE_CHECKING:
    from klondike_qt.ui.table.celebration import Celebration


class Presenter(QObject):
    def __init__(
        self,
        game: Game,
        view: TableView,
        pointer: Pointer,
        play_sound: Callable[[str], None],
    ) -> None:
        super().__init__(view)
        table = view.table
        self._game, self._view = game, view
        self._table, self._pointer, self._play_sound = table, pointer, play_sound
        self.celebration: Celebration | None = None
        self._winning = False  # The round is won, and its last cards are still on their way.
        self._any_input = AnyInput(self)
        self._any_input.seen.connect(self.interrupt)
        table.landed.connect(self._celebrate)
        game.events.listen(self._notice)

    def is_moving(self) -> bool:
        return not self._table.is_settled or bool(self.celebration and self.celebration.is_running)

    def interrupt(self) -> None:
        """Ends a celebration, or brings a win's last cards home at once."""
        self._any_input.stop()
        if self.celebration:
            self.celebration.stop()
        if self._winning:
            self._table.jump_to(self._table.position)

    def _notice(self, event: Event) -> None:
        table, game, highlights = self._table, self._game, self._table.highlights
        if isinstance(event, Opened | Played | Undone) or event is Notice.PAUSE:
            self._pointer.cancel()
            self._winning = False
            highlights.hint, highlights.lit, highlights.selected = None, (), None
            if table.concealed != game.paused:
                table.conceal(game.paused)
        match event:
            case Opened(Arrival.DEALT):
                table.deal_out(game.position)
                self._sound("deal")
            case Opened() | Undone():
                table.glide_to(game.position)
                self._sound("move")
            case Played(before, step, after):
                table.play_out(before, step.moves)
                turned = step.moves[0].card is None or before.face_down != after.face_down
                self._winning = after.is_won and table.tempo > 0
                if after.is_won:
                    self._any_input.listen()
                cheer = after.is_won and not self._winning
                self._sound("win" if cheer else "turn" if turned else "move")
            case Refused(card=card) if card:
                table.shake(card)
            case Selected(card):
                highlights.selected = card
                table.redraw_highlights()
            case Hinted(hint):
                table.point_out(hint.move, hint.lit)
            case Notice.HINT_WITHDRAWN:
                table.point_out()
            case Notice.SETTINGS:
                table.apply_settings(game.settings)

    def _celebrate(self) -> None:
        if not self._winning:
            return
        from klondike_qt.ui.table.celebration import Celebration, show_after

        self._winning = False
        self._sound("win")
        self._any_input.listen()
        self._game.change(celebration=show_after(self._game.settings.celebration))
        self.celebration = self.celebration or Celebration(self._view)
        self.celebration.start(self._game.settings.celebration)

    def _sound(self, name: str) -> None:
        if self._game.settings.sound:
            self._play_sound(name)
