"""A table under its stock strip. It shows moves, or takes one from the player."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPainterPath
from PySide6.QtWidgets import QVBoxLayout, QWidget

from klondike_qt.engine import Card, Move
from klondike_qt.game.events import Event, Played, Refused, Selected
from klondike_qt.game.hand import Hand
from klondike_qt.game.settings import Settings
from klondike_qt.game.trial import Table, Trial
from klondike_qt.ui.announce import announce
from klondike_qt.ui.table.keyboard import Keyboard
from klondike_qt.ui.table.pointer import Pointer
from klondike_qt.ui.table.strip import StockStrip
from klondike_qt.ui.table.view import TableView
from klondike_qt.ui.theme import colours
from klondike_qt.ui.wording import sentences, translate

MOVE_MS, DRAW_MS = 1100, 450  # How long each move of a line is pointed out before it is made.
MOST_CARD_MOVES = 6  # Of a line. With every card seen, it may run on to the win.


class StudyTable(QWidget):
    tried = Signal(object)  # The move.
    refused = Signal(str)
    changed = Signal()

    def __init__(self, table: Table, settings: Settings) -> None:
        super().__init__()
        trial = self.trial = Trial(table, settings)
        self.view = _RoundedView(self)
        self.scene, self._hand = self.view.table, Hand(trial)
        self.scene.apply_settings(settings)
        self.scene.jump_to(table.position)
        self._pointer = Pointer(self.view, trial, self._hand)
        self.keyboard = Keyboard(self.view, trial, self._hand, self._pointer)
        self.strip = StockStrip(self.view, lambda: trial.table.view, corner=_RoundedView.CORNER)
        self._line: list[Move] = []
        self._lit: Sequence[Card] = ()
        self._step, self._laid = Table.after, table
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._advance)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(3)
        column.addWidget(self.strip)
        column.addWidget(self.view, 1)
        trial.events.listen(self._notice)

    def lay(
        self,
        table: Table,
        arrow: Move | None = None,
        lit: Sequence[Card] = (),
        *,
        playable: bool = False,
    ) -> None:
        self._timer.stop()
        self.put_back()
        self._hand.end_cycle()
        shorter, longer = sorted((table.moves, self.trial.table.moves), key=len)
        near = shorter in (longer, longer[:-1])
        self.trial.lay(table, playable=playable)
        self._laid = table
        (self.scene.glide_to if near else self.scene.jump_to)(table.position)
        self.scene.point_out(arrow, lit)
        self.changed.emit()

    def play_out(
        self, start: Table, line: Sequence[Move], lit: Sequence[Card], *, as_in_play: bool = False
    ) -> None:
        """Only `as_in_play` does it show a new card, and go on to the end of a long line."""
        self._step = Table.as_in_play if as_in_play else Table.after
        cards = [place for place, move in enumerate(line) if move.card]
        end = cards[MOST_CARD_MOVES - 1] + 1 if cards[MOST_CARD_MOVES:] and not as_in_play else None
        self._line, self._lit = list(line[:end]), lit
        self._point(start)

    def put_back(self) -> bool:
        """Whether there was a card in hand."""
        held = self._pointer.cancel() or self._hand.selected is not None
        self._hand.select(None)
        return held

    def _point(self, table: Table) -> None:
        move = self._line[0] if self._line else None
        self.lay(table, move, self._lit)
        if move:
            self._timer.start(MOVE_MS if move.card else DRAW_MS)

    def _advance(self) -> None:
        before, move = self.trial.table, self._line.pop(0)
        after = self._step(before, move)
        if after == before:  # It would draw an unseen card, so the arrow stays.
            announce(self, translate("advice", "Draw from the stock."))
            return
        announce(self, _told(before, move, after))
        self._point(after)

    def _notice(self, event: Event) -> None:
        match event:
            case Played(_, step, after):
                self.scene.highlights.selected = None
                self.scene.glide_to(after)
                announce(self, _told(self._laid, step.moves[0], self.trial.table))
                self.changed.emit()
                self.tried.emit(step.moves[0])
            case Refused(card=card):
                if card:
                    self.scene.shake(card)
                self.refused.emit(sentences.refusal(self.trial.position, event))
            case Selected(card):
                self.scene.highlights.selected = card
                self.scene.redraw_highlights()
                announce(self, sentences.selected(self.trial.position, card), aside=card is None)


def _told(before: Table, move: Move, after: Table) -> str:
    """It names no card that has stayed face down."""
    if after.position == before.position.apply(move):
        return sentences.played(before.position, move)
    if move.card is None:
        return ""
    moved = sentences.card_move(before.position, move.card, move.to)
    return translate("play", "Moved {move}.").format(move=moved)


class _RoundedView(TableView):
    CORNER = 10

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        corners = QPainterPath()
        corners.addRect(self.sceneRect().adjusted(-1, -1, 1, 1))
        corners.addRoundedRect(self.sceneRect(), self.CORNER, self.CORNER)
        painter.fillPath(corners, QColor(colours().window))
