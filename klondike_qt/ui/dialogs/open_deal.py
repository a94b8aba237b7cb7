"""Open deal: a number or a link, checked as it is typed."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDialogButtonBox, QLineEdit, QVBoxLayout, QWidget

from klondike_qt.engine import Link, LinkError, read_link
from klondike_qt.engine.links import MOST_TEXT
from klondike_qt.engine.rules import DRAW_MODES
from klondike_qt.game.model import Game
from klondike_qt.ui.announce import announce
from klondike_qt.ui.art.icons import icon
from klondike_qt.ui.dialogs.choices import draw_choice
from klondike_qt.ui.dialogs.frame import Dialog, Scroller
from klondike_qt.ui.dialogs.labels import scaled, text_label
from klondike_qt.ui.wording import names, sentences

_QUIET_MS = 500  # A screen reader hears the verdict when typing stops, not at every key.


class OpenDealDialog(Dialog):
    def __init__(self, game: Game, parent: QWidget | None = None) -> None:
        super().__init__(parent, 27)
        self.setWindowTitle(self.tr("Open deal"))
        self._game = game
        self._own_draw = game.round.rules.draw  # Serves while the text names no mode.
        self._link: Link | None = None

        self.field = QLineEdit()
        # One past the limit, so that a longer paste is refused and never passes as cut short.
        self.field.setMaxLength(MOST_TEXT + 1)
        self.field.setFont(scaled(self.field.font(), 1.25))
        self.field.setTextMargins(4, 4, 4, 4)
        self.field.setAccessibleName(self.tr("Deal number or link"))
        self._warning = QAction(icon("warning"), self.tr("This can’t be opened"), self)
        self.field.addAction(self._warning, QLineEdit.ActionPosition.TrailingPosition)
        prompt = text_label(self.tr("Deal number or link"), bold=True)
        self.verdict = text_label()
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.verdict.setMinimumHeight(self.lines(3.2))  # So that nothing jumps while typing.
        self.draw = draw_choice(self._own_draw)

        form = QVBoxLayout()
        form.setSpacing(self.lines(0.6))
        for widget in (prompt, self.field, self.draw):
            form.addWidget(widget)
        form.addWidget(self.verdict, 1)
        self.body.addWidget(Scroller(form))
        self.open_button = self.add_button(self.tr("Open"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.open_button.setDefault(True)
        self.add_button(self.tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)

        self._quiet = QTimer(self, singleShot=True, interval=_QUIET_MS)
        self._quiet.timeout.connect(self._announce)
        self.field.textChanged.connect(self._read)
        self.draw.chosen.connect(self._choose_draw)
        self._read()
        self._quiet.stop()
        self.field.setFocus()

    def accept(self) -> None:
        if self._link:
            super().accept()
            self._game.open(self._link)

    def _choose_draw(self, draw: int) -> None:
        self._own_draw = draw
        if self._link and not self._link.moves and not self._link.challenge:
            self._offer(self._link._replace(draw=draw))
        else:
            self._read()

    def _read(self) -> None:
        text = self.field.text()
        if len(text.encode(errors="replace")) > MOST_TEXT:
            self.field.clear()  # It is slow to draw, and no edit would mend it.
        try:
            link = read_link(text, self._own_draw)
        except LinkError as error:
            blank = len(text) <= MOST_TEXT and not text.strip()
            welcome = self.tr("Type a number from 1 to 1,000,000, or paste a link.")
            self._show(None, welcome if blank else sentences.link_problem(error), not blank)
        else:
            self._offer(link)

    def _offer(self, link: Link) -> None:
        moves, time = len(link.moves), ""
        if link.moves:
            text = self.tr("Opens deal {deal}, draw {draw}, after {moves}, for practice.")
        elif link.challenge:
            text = self.tr("Opens deal {deal}, draw {draw}, with {moves} and {time} to beat.")
            moves, time = link.challenge.moves, names.duration(link.challenge.seconds)
        else:
            text = self.tr("Opens deal {deal}, draw {draw}.")
        count = names.move_count(moves)
        self._show(link, text.format(deal=link.deal, draw=link.draw, moves=count, time=time))

    def _show(self, link: Link | None, verdict: str, wrong: bool = False) -> None:
        self._link = link
        self.draw.show_value(link.draw if link else self._own_draw)
        # Moves and a friend's figures mean nothing in the other mode.
        bound = link is not None and bool(link.moves or link.challenge)
        for mode in DRAW_MODES:
            self.draw.options[mode].setEnabled(not bound or mode == self.draw.value)
        self.open_button.setEnabled(link is not None)
        self._warning.setVisible(wrong)
        self.verdict.setText(verdict)
        self.field.setAccessibleDescription(verdict)
        self._quiet.start()

    def _announce(self) -> None:
        announce(self.field, self.verdict.text())
