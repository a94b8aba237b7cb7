"""Shows the model's events on the table: motion, highlights, sound and demonstrations."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from klondike_qt.game.coach import Coach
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

# Milliseconds between the moves of a demonstration. Without motion, the eye needs as long.
PACE = {"normal": 520, "fast": 260, "off": 520}


class Stage(QObject):
    def __init__(
        self,
        game: Game,
        coach: Coach,
        view: TableView,
        pointer: Pointer,
        play_sound: Callable[[str], None],
    ) -> None:
        super().__init__(view)
        table = view.table
        self._game, self._coach = game, coach
        self._table, self._pointer, self._play_sound = table, pointer, play_sound
        self.celebration: Celebration | None = None
        self.pacer = QTimer(self)
        self.pacer.timeout.connect(self._show_next)
        self._any_input = AnyInput(view.viewport())
        self._any_input.seen.connect(self.interrupt)
        game.events.listen(self._notice)

    def interrupt(self) -> None:
        """Ends a demonstration or the bouncing cards."""
        self._any_input.stop()
        if self._coach.showing:
            self._coach.stop()
        if self.celebration:
            self.celebration.stop()

    def _notice(self, event: Event) -> None:
        table, game, highlights = self._table, self._game, self._table.highlights
        if isinstance(event, Opened | Played | Undone) or event is Notice.PAUSE:
            self._pointer.cancel()
            highlights.hint, highlights.selected = None, None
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
                self._sound("win" if after.is_won else "turn" if turned else "move")
                if after.is_won:
                    self._celebrate()
            case Refused(card=card) if card:
                table.shake(card)
            case Selected(card):
                highlights.selected = card
                table.redraw_highlights()
            case Hinted() | Notice.HINT_WITHDRAWN:
                highlights.hint = event.hint.move if isinstance(event, Hinted) else None
                table.redraw_highlights()
            case Notice.SETTINGS:
                table.apply_settings(game.settings)
            case Notice.SHOWING:
                self._any_input.listen(swallow=True)
                self.pacer.start(PACE[game.settings.speed])
            case Notice.COACH if self.pacer.isActive() and not self._coach.showing:
                self.pacer.stop()
                if not game.position.is_won:  # Otherwise the bouncing cards are listening.
                    self._any_input.stop()

    def _show_next(self) -> None:
        self._coach.show_next()

    def _celebrate(self) -> None:
        self._any_input.listen(swallow=False)
        if self._table.tempo:
            from klondike_qt.ui.table.celebration import Celebration

            self.celebration = self.celebration or Celebration(self._table)
            self.celebration.start()

    def _sound(self, name: str) -> None:
        if self._game.settings.sound:
            self._play_sound(name)
